//! What hits do to bricks, and what bricks do to one another.

use super::state::wall::BrickAction;
use super::{Event, Round};
use crate::rules::brickout::level::{Bonus, Brick, COURT, Falling, Hue};
use crate::rules::brickout::{Bounds, Slot, Vec2};

/// The extra points that each brick of a combo earns over the brick before it.
const EXTRA_POINTS_PER_COMBO_BRICK: u32 = 20;
const MAX_PAID_COMBO_LENGTH: u32 = 25;
const WEAK_BALL_NO_DAMAGE_CHANCE: f64 = 0.4;
/// The minimum gap between a newly grown brick and any ball, in pixels.
const NEW_BRICK_GAP_TO_BALL: f64 = 1.5;

impl Round {
    pub(super) fn hit_with_ball(&mut self, slot: Slot, brick: Brick, events: &mut Vec<Event>) {
        let is_fireball = self.has(Bonus::Explosive) && brick.is_required();
        let fail_chance = if self.has(Bonus::Weak) { WEAK_BALL_NO_DAMAGE_CHANCE } else { 0.0 }
            .max(f64::from(self.stats.no_damage_percent) / 100.0);
        if !is_fireball && fail_chance > 0.0 && self.random.chance(fail_chance) {
            return events.push(Event::Struck(slot, brick));
        }
        if is_fireball {
            self.explode(slot, events);
        } else {
            self.hit(slot, brick, events);
        }
        if brick.is_required() {
            events.push(Event::BallHit(slot, brick));
        }
    }

    pub fn has_required_brick(&self, slot: Slot) -> bool {
        self.bricks().get(slot).is_some_and(Brick::is_required)
    }

    /// Destroys the brick in `slot` if it is a required one, or hurts the boss at its weak point.
    pub fn smash(&mut self, slot: Slot, events: &mut Vec<Event>) {
        if self.has_required_brick(slot) || self.is_weak_point(slot) {
            self.destroy(slot, events);
        }
    }

    /// Smashes the brick in `slot`, and blasts its neighbours.
    pub fn explode(&mut self, slot: Slot, events: &mut Vec<Event>) {
        self.smash(slot, events);
        self.blast(slot, events);
    }

    /// The brick at a point of the court, if there is one.
    pub fn brick_at(&self, point: Vec2) -> Option<(Slot, Brick)> {
        self.wall.deepest_brick(Bounds::around(point, 1.0, 1.0), |_| -1.0)
    }

    /// Applies one ordinary hit to the brick in `slot`.
    pub(super) fn hit(&mut self, slot: Slot, brick: Brick, events: &mut Vec<Event>) {
        if !self.is_in_view(slot) {
            return;
        }
        if self.is_weak_point(slot) {
            return self.hurt_boss(1, events);
        }
        let Some(damaged) = brick.after_hit() else { return self.destroy(slot, events) };
        self.score_brick(slot, brick.points() - damaged.points());
        self.wall.set(slot, Some(damaged), self.counts.ms);
        events.push(Event::Struck(slot, damaged));
    }

    /// Adds a brick's points, unless the brick belongs to a boss, which would rebuild it for
    /// endless points.
    fn score_brick(&mut self, slot: Slot, points: u32) {
        if !self.is_part_of_boss(slot) {
            self.counts.score(points);
        }
    }

    /// Destroys the brick in `slot` however many hits it has left, or hurts the boss if the slot
    /// is its weak point.
    pub fn destroy(&mut self, slot: Slot, events: &mut Vec<Event>) {
        let Some(brick) = self.bricks().get(slot) else { return };
        if !self.is_in_view(slot) {
            return;
        }
        if self.is_weak_point(slot) {
            return self.hurt_boss(1, events);
        }
        self.take_brick(slot, brick);
        events.push(Event::Broke(slot, brick));
    }

    /// Removes a brick from the wall, and gives the player its points and its bonus.
    pub(super) fn take_brick(&mut self, slot: Slot, brick: Brick) {
        self.wall.set(slot, None, self.counts.ms);
        self.score_brick(
            slot,
            brick.points()
                + EXTRA_POINTS_PER_COMBO_BRICK * self.counts.combo.min(MAX_PAID_COMBO_LENGTH),
        );
        self.counts.destroyed = self.counts.destroyed.saturating_add(1);
        self.counts.add_to_combo();
        self.refill_pull();
        if !self.is_part_of_boss(slot) && !self.is_endgame() {
            self.rockets.on_progress();
        }
        let gold = self.has(Bonus::GoldRush).then_some(Bonus::Points1000);
        if let Some(bonus) = self.bonuses.set(slot, None).or(gold) {
            self.drop_bonus(bonus, slot);
        }
    }

    pub fn drop_bonus(&mut self, bonus: Bonus, slot: Slot) {
        self.falling
            .push(Falling { bonus, centre: COURT.nearest(self.brick_bounds(slot).centre()) });
    }

    fn blast(&mut self, slot: Slot, events: &mut Vec<Event>) {
        events.push(Event::Blast(slot));
        for neighbour in self.wall.neighbours(slot) {
            if self.has_required_brick(neighbour) {
                self.destroy(neighbour, events);
            }
        }
    }

    pub(super) fn has_room_for_brick(&self, slot: Slot) -> bool {
        self.bricks().get(slot).is_none()
            && self.balls().all(|ball| ball.gap_to(self.brick_bounds(slot)) > NEW_BRICK_GAP_TO_BALL)
    }

    fn grow(&mut self, around: Slot, events: &mut Vec<Event>) {
        for slot in self.wall.neighbours(around) {
            if self.has_room_for_brick(slot) && !self.is_gate(slot) {
                self.wall.set(slot, Some(Brick::Plain(Hue::Green)), self.counts.ms);
                events.push(Event::Grew(slot));
            }
        }
    }

    /// Runs the explosions, growth and healing that are due. Call this after the balls have moved.
    pub(super) fn run_brick_actions(&mut self, events: &mut Vec<Event>) {
        while let Some((action, slot)) = self.wall.take_due(self.counts.ms) {
            let brick = self.bricks().get(slot);
            match (action, brick, brick.and_then(Brick::healed)) {
                (BrickAction::Blast, ..) => self.blast(slot, events),
                (BrickAction::Grow, ..) => self.grow(slot, events),
                (BrickAction::Hit, Some(brick), _) => self.hit(slot, brick, events),
                (BrickAction::Heal, _, Some(healed)) => {
                    self.wall.set(slot, Some(healed), self.counts.ms);
                    events.push(Event::Healed(slot));
                }
                (BrickAction::Hit | BrickAction::Heal, ..) => {}
            }
        }
    }
}
