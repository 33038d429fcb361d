//! Ice that hangs from anchors, the mechanic of Aurora Peaks.

use crate::rules::brickout::level::{Brick, COURT, FIELD, GRID};
use crate::rules::brickout::round::boss::MECHANIC_BOSS_DAMAGE;
use crate::rules::brickout::round::{Event, FallingIce, Round};
use crate::rules::brickout::{Slot, Vec2};

/// The acceleration of falling ice, in px/ms².
const ICE_GRAVITY: f64 = 0.0007;

impl Round {
    /// Whether a brick in this slot would stay up: it is not ice, or is an anchor, or has ice
    /// beside it.
    pub(in super::super) fn would_hang(&self, slot: Slot) -> bool {
        !self.fixtures.is_ice(slot)
            || self.fixtures.anchors().any(|anchor| anchor == slot)
            || GRID.side_neighbours(slot).any(|next| self.has_ice_at(next))
    }

    fn has_ice_at(&self, slot: Slot) -> bool {
        self.bricks().get(slot).is_some() && self.fixtures.is_ice(slot)
    }

    /// Lets all ice fall that this tick's `events` have cut off from its anchors.
    pub(in super::super) fn drop_loose_ice(&mut self, events: &mut Vec<Event>) {
        let removes_brick = |event: &Event| matches!(event, Event::Broke(..) | Event::Crushed(..));
        if self.fixtures.ice().is_empty() || !events.iter().any(removes_brick) {
            return;
        }
        let anchors = self.fixtures.anchors().collect();
        let hanging = self.bricks().grid().flood(anchors, |slot| self.has_ice_at(slot));
        let is_loose = |&(slot, _): &(Slot, Brick)| {
            self.fixtures.is_ice(slot) && hanging.binary_search(&slot).is_err()
        };
        let loose: Vec<_> = self.bricks().filled().filter(is_loose).collect();
        for (slot, brick) in loose {
            let centre = COURT.nearest(self.brick_bounds(slot).centre());
            self.take_brick(slot, brick);
            self.fixtures.falling_ice.push(FallingIce { centre, speed: 0.0 });
            events.push(Event::IceFell(slot));
        }
    }

    pub(super) fn move_falling_ice(&mut self, events: &mut Vec<Event>) {
        let mut falling = std::mem::take(&mut self.fixtures.falling_ice);
        falling.retain_mut(|ice| {
            ice.speed += ICE_GRAVITY;
            ice.centre.y += ice.speed;
            let has_shattered = self.land_ice(ice.centre, events);
            if has_shattered {
                events.push(Event::IceShattered(ice.centre));
            }
            !has_shattered
        });
        self.fixtures.falling_ice = falling;
    }

    /// Smashes the brick or hurts the boss that falling ice has reached. Returns whether the ice
    /// has hit something, or has reached the bottom of the field.
    fn land_ice(&mut self, centre: Vec2, events: &mut Vec<Event>) -> bool {
        let lower_edge = centre + Vec2::new(0.0, f64::from(GRID.row_height) / 2.0);
        match self.brick_at(lower_edge) {
            Some((slot, _)) if self.is_weak_point(slot) => {
                self.hurt_boss(MECHANIC_BOSS_DAMAGE, events)
            }
            Some((slot, _)) => self.smash(slot, events),
            None => return centre.y >= FIELD.bottom().into(),
        }
        true
    }
}
