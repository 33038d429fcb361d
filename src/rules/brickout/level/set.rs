//! Levels, sets of levels, and the list of bosses.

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

    /// The number of this boss's world, counted from 1.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }
}

/// A level's definition, before any play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// The level's position in its file, counted from 1. A damaged level leaves a gap in the
    /// numbers. A boss level has the same number as the level before it.
    pub number: u32,
    pub title: String,
    pub author: String,
    pub bricks: Cells<Brick>,
    pub bonuses: Cells<Bonus>,
    /// The groups of moving bricks. Level files cannot set this field or the ones below, so custom
    /// levels play exactly as drawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Group>,
    /// Extra ball speed on this level, in percent.
    #[serde(default)]
    pub extra_speed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss: Option<Boss>,
    /// The hits that the boss takes, if they differ from its usual health.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss_health: Option<u32>,
    /// How fast the whole wall comes down, in pixels per second, if it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub descent_speed: Option<f64>,
}

impl Level {
    /// The index of this level's world, counted from 0 with no upper limit.
    pub fn world(&self) -> usize {
        (self.number.saturating_sub(1) / LEVELS_PER_WORLD) as usize
    }

    /// Whether the level has a boss or a brick that must be destroyed.
    pub fn is_playable(&self) -> bool {
        self.boss.is_some() || self.bricks.to_destroy().next().is_some()
    }
}

/// The levels of one file, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelSet {
    /// The set's name, or `None` for the campaign.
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
    pub fn to_destroy(&self) -> impl DoubleEndedIterator<Item = Slot> {
        self.filled().filter(|(_, brick)| brick.is_required()).map(|(slot, _)| slot)
    }

    /// The required bricks that a plain ball can never reach.
    pub fn walled_in(&self) -> Vec<Slot> {
        let lowest_row = GRID.slots().filter(|slot| slot.row == GRID.rows - 1).collect();
        let reached = GRID.flood(lowest_row, |slot| self.get(slot).is_none_or(Brick::is_required));
        self.to_destroy().filter(|slot| !reached.contains(slot)).collect()
    }
}
