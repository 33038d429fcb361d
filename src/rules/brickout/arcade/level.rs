//! Levels as their authors made them.

use serde::{Deserialize, Serialize};

use super::{Bonus, Brick, Cells, GRID};
use crate::rules::brickout::Slot;

const LEVELS_PER_WORLD: u32 = 7;

/// One level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// Its place in the file, from 1. A damaged level before it leaves a gap.
    pub number: u32,
    pub title: String,
    pub author: String,
    pub bricks: Cells<Brick>,
    pub bonuses: Cells<Bonus>,
}

impl Level {
    /// Counted from 0, and on without end.
    pub fn world(&self) -> usize {
        (self.number.saturating_sub(1) / LEVELS_PER_WORLD) as usize
    }
    /// Whether it has something to destroy.
    pub fn is_playable(&self) -> bool {
        self.bricks.to_destroy().next().is_some()
    }
}

/// The levels of one file, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelSet {
    /// `None` for the campaign.
    pub name: Option<String>,
    pub levels: Vec<Level>,
}

impl LevelSet {
    /// The index of the first level from `index` on that has something to destroy.
    pub fn playable_from(&self, index: usize) -> Option<usize> {
        (index..self.levels.len()).find(|&index| self.levels[index].is_playable())
    }

    pub fn title(&self) -> &str {
        self.name.as_deref().unwrap_or("Campaign")
    }
}

impl Cells<Brick> {
    /// The slots of the bricks that must be destroyed.
    pub fn to_destroy(&self) -> impl Iterator<Item = Slot> {
        self.filled().filter(|(_, brick)| brick.is_required()).map(|(slot, _)| slot)
    }

    /// The required bricks that a plain ball can never reach.
    pub fn walled_in(&self) -> Vec<Slot> {
        let lowest_row = GRID.slots().filter(|slot| slot.row == GRID.rows - 1).collect();
        let reached = GRID.flood(lowest_row, |slot| self.get(slot).is_none_or(Brick::is_required));
        self.to_destroy().filter(|slot| !reached.contains(slot)).collect()
    }
}
