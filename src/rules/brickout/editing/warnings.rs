//! Problems in a level that can be found without playing it.

use crate::rules::brickout::Slot;
use crate::rules::brickout::level::{Brick, GRID, Level};

/// A level's warnings. Warnings never prevent a set from being saved or played.
#[derive(Debug, Default, PartialEq)]
pub struct Warnings {
    pub is_empty: bool,
    pub walled_in: Vec<Slot>,
    /// Bonuses that can never fall: on steel, or where no brick stands or can grow.
    pub stray_bonuses: Vec<Slot>,
}

impl Warnings {
    pub fn of(level: &Level) -> Self {
        let is_stray_bonus = |slot: &Slot| match level.bricks.get(*slot) {
            Some(brick) => brick == Brick::Steel,
            None => GRID.neighbours(*slot).all(|next| level.bricks.get(next) != Some(Brick::Seed)),
        };
        Self {
            is_empty: level.bricks.to_destroy().next().is_none(),
            walled_in: level.bricks.walled_in(),
            stray_bonuses: level
                .bonuses
                .filled()
                .map(|(slot, _)| slot)
                .filter(is_stray_bonus)
                .collect(),
        }
    }
}
