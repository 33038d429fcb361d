//! Levels as their authors made them.

use serde::{Deserialize, Serialize};

use super::{Bonus, Brick, Cells, GRID, Group};
use crate::rules::brickout::Slot;

pub const LEVELS_PER_WORLD: u32 = 7;

/// The bosses, in the order of their worlds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boss {
    Crab,
    Snake,
    Glacier,
    Builder,
    King,
}

impl Boss {
    pub const ALL: [Self; 5] = [Self::Crab, Self::Snake, Self::Glacier, Self::Builder, Self::King];

    /// That of its world, from 1.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }
}

/// One level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// Its place in the file, from 1. A damaged level before it leaves a gap. A boss has no number
    /// of its own, and shares that of the level before it.
    pub number: u32,
    pub title: String,
    pub author: String,
    pub bricks: Cells<Brick>,
    pub bonuses: Cells<Bonus>,
    /// A level file cannot say the rest, so other people's levels play as drawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Group>,
    /// How much faster than usual its balls fly, in percent.
    #[serde(default)]
    pub extra_speed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss: Option<Boss>,
}

impl Level {
    /// Counted from 0, and on without end.
    pub fn world(&self) -> usize {
        (self.number.saturating_sub(1) / LEVELS_PER_WORLD) as usize
    }
    /// Whether it has something to destroy.
    pub fn is_playable(&self) -> bool {
        self.boss.is_some() || self.bricks.to_destroy().next().is_some()
    }
}

/// The levels of one file, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
