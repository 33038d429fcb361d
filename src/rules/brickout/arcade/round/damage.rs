//! What hits do to bricks, and what bricks do to one another.

use super::Round;
use crate::rules::brickout::Slot;
use crate::rules::brickout::arcade::wall::BrickAction;
use crate::rules::brickout::arcade::{Bonus, Brick, Event, Falling, GRID, Hue};

/// Each brick of a combo is worth this much more than the one before, up to the limit.
const COMBO_STEP: u32 = 20;
const MAX_COMBO_STEPS: u32 = 25;
const WEAK_FAIL_CHANCE: f64 = 0.4;
/// Nothing grows closer to a ball than this.
const GROWTH_CLEARANCE: f64 = 1.5;

impl Round {
    pub(super) fn hit_with_ball(&mut self, slot: Slot, brick: Brick, events: &mut Vec<Event>) {
        if self.has(Bonus::Explosive) && brick.is_required() {
            self.destroy(slot, events);
            self.blast(slot, events);
        } else if self.has(Bonus::Weak) && self.random.between(0.0, 1.0) < WEAK_FAIL_CHANCE {
            events.push(Event::Struck(slot, brick));
        } else {
            self.hit(slot, brick, events);
        }
    }

    /// One plain hit.
    pub(super) fn hit(&mut self, slot: Slot, brick: Brick, events: &mut Vec<Event>) {
        let Some(rest) = brick.after_hit() else { return self.destroy(slot, events) };
        self.counts.score(brick.points() - rest.points());
        self.wall.set(slot, Some(rest), self.counts.ms);
        events.push(Event::Struck(slot, rest));
    }

    /// Takes away whatever stands in the slot, however many hits it had left.
    pub(super) fn destroy(&mut self, slot: Slot, events: &mut Vec<Event>) {
        let Some(brick) = self.bricks().get(slot) else { return };
        self.wall.set(slot, None, self.counts.ms);
        let counts = &mut self.counts;
        counts.score(brick.points() + COMBO_STEP * counts.combo.min(MAX_COMBO_STEPS));
        counts.destroyed = counts.destroyed.saturating_add(1);
        counts.combo = counts.combo.saturating_add(1);
        counts.best_combo = counts.best_combo.max(counts.combo);
        self.rockets.on_brick_destroyed(self.wall.left());
        let gold = self.has(Bonus::GoldRush).then_some(Bonus::Points1000);
        if let Some(bonus) = self.bonuses.set(slot, None).or(gold) {
            self.falling.push(Falling { bonus, centre: GRID.bounds(slot).centre() });
        }
        events.push(Event::Broke(slot, brick));
    }

    fn blast(&mut self, slot: Slot, events: &mut Vec<Event>) {
        events.push(Event::Blast(slot));
        for neighbour in GRID.neighbours(slot) {
            if self.bricks().get(neighbour).is_some_and(Brick::is_required) {
                self.destroy(neighbour, events);
            }
        }
    }

    fn grow(&mut self, around: Slot, events: &mut Vec<Event>) {
        for slot in GRID.neighbours(around) {
            let has_room =
                self.balls().all(|ball| ball.gap_to(GRID.bounds(slot)) > GROWTH_CLEARANCE);
            if has_room && self.bricks().get(slot).is_none() {
                self.wall.set(slot, Some(Brick::Plain(Hue::Green)), self.counts.ms);
                events.push(Event::Grew(slot));
            }
        }
    }

    /// Explodes, grows and heals the bricks that are due. It comes last in a tick, once the balls
    /// have moved.
    pub(super) fn run_brick_actions(&mut self, events: &mut Vec<Event>) {
        while let Some((action, slot)) = self.wall.take_due(self.counts.ms) {
            match (action, self.bricks().get(slot).and_then(Brick::healed)) {
                (BrickAction::Blast, _) => self.blast(slot, events),
                (BrickAction::Grow, _) => self.grow(slot, events),
                (BrickAction::Heal, None) => {}
                (BrickAction::Heal, healed) => {
                    self.wall.set(slot, healed, self.counts.ms);
                    events.push(Event::Healed(slot));
                }
            }
        }
    }
}
