//! Finding the bricks to aim at, for bots, rockets and perks.

use super::Round;
use crate::rules::brickout::{Slot, Vec2};

/// How many of a descending wall's lowest rows are the most urgent to hit.
const LOWEST_ROWS_TO_TARGET: u32 = 2;

impl Round {
    /// The slots to aim at: the boss's weak point if it is in view, or else the lowest bricks of a
    /// descending wall, or else all the required bricks.
    pub fn targets(&self) -> Vec<Slot> {
        if self.fight.is_some() && !self.is_boss_above_ceiling() {
            let slots = self.bricks().filled().map(|(slot, _)| slot);
            return slots.filter(|&slot| self.is_weak_point(slot)).collect();
        }
        if self.descent.is_none() {
            return self.bricks().to_destroy().collect();
        }
        let mut from_bottom = self.bricks_in_view().rev().peekable();
        let lowest_row = from_bottom.peek().map_or(0, |slot| slot.row);
        from_bottom.take_while(|slot| slot.row + LOWEST_ROWS_TO_TARGET > lowest_row).collect()
    }

    /// Curves each rising ball towards the nearest target above it.
    pub fn steer_rising_balls(&mut self, strength: f64) {
        let slots = self.targets().into_iter();
        let targets: Vec<_> = slots.map(|slot| self.brick_bounds(slot).centre()).collect();
        for ball in self.flying_balls_mut().filter(|ball| ball.velocity.y < 0.0) {
            let distance = |target: &Vec2| (*target - ball.centre).length();
            let above = targets.iter().filter(|target| target.y < ball.centre.y);
            if let Some(target) = above.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                // The goal allows for the ball's sideways speed, so that it does not overshoot.
                let ms = (target.y - ball.centre.y) / ball.velocity.y;
                ball.bend_towards(target.x - ball.velocity.x * ms, strength);
            }
        }
    }

    /// The required bricks that are below the ceiling, from the top left.
    pub fn bricks_in_view(&self) -> impl DoubleEndedIterator<Item = Slot> {
        self.bricks().to_destroy().filter(|&slot| self.is_in_view(slot))
    }

    /// The slots that a perk can strike from afar, from the top left: one slot of a boss's weak
    /// point if that is in view, and the required bricks in view.
    pub fn perk_targets(&self) -> Vec<Slot> {
        let mut slots = self.bricks().filled().map(|(slot, _)| slot);
        let weak_point = slots.rfind(|&it| self.is_weak_point(it) && self.is_in_view(it));
        weak_point.into_iter().chain(self.bricks_in_view()).collect()
    }

    /// The required bricks that no ball can reach. Bosses and descending walls have none.
    pub(super) fn walled_in_bricks(&self) -> Vec<Slot> {
        if self.fight.is_some() || self.descent.is_some() {
            return Vec::new();
        }
        let fixtures: Vec<_> = self.fixtures.all.iter().map(|in_play| in_play.fixture).collect();
        self.bricks().walled_in(&fixtures)
    }
}
