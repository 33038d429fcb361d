//! What a perk's effect has to work with.

use super::numbers::Numbers;
use crate::rules::brickout::round::{Event, Round};
use crate::rules::brickout::{Slot, Vec2};

/// The time between two calls of a perk's `on_step`.
pub const STEP_MS: u32 = 8;

/// One perk's access to the round while its effect runs.
pub struct Effect<'a> {
    pub numbers: Numbers,
    pub round: &'a mut Round,
    pub events: &'a mut Vec<Event>,
    /// The bricks destroyed in this round, up to and including the event that is being handled.
    pub bricks_destroyed: u32,
}

impl Effect<'_> {
    /// The value of one of the perk's numbers at its current level.
    pub fn number(&self, name: &str) -> u32 {
        self.numbers.number(name)
    }

    /// The value of a number that is in percent, as a fraction.
    pub fn fraction(&self, name: &str) -> f64 {
        f64::from(self.number(name)) / 100.0
    }

    /// Reports that the perk has done something, which lights up its tile.
    pub fn light_up(&mut self) {
        self.events.push(Event::PerkWorked(self.numbers.perk_id));
    }

    /// Destroys the brick at `target` with a bolt of lightning.
    pub fn zap(&mut self, from: Vec2, target: Slot) {
        self.events.push(Event::Zapped(from, target));
        self.round.destroy(target, self.events);
    }
}

/// The gauge of a perk that works each time that `count` reaches a multiple of `every`.
pub fn progress_to_next(count: u32, every: u32) -> Option<f64> {
    Some(f64::from(count % every + 1) / f64::from(every))
}

/// The item whose position is nearest to `point`.
pub fn nearest<T>(items: impl Iterator<Item = (T, Vec2)>, point: Vec2) -> Option<T> {
    let distance = |(_, position): &(T, Vec2)| (*position - point).dot(*position - point);
    items.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|(item, _)| item)
}
