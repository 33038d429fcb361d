//! Problems in a level that can be found without playing it.

use crate::rules::brickout::Slot;
use crate::rules::brickout::level::{Brick, Fixture, GRID, Level};

/// A level's warnings. Warnings never prevent a set from being saved or played.
#[derive(Debug, Default, PartialEq)]
pub struct Warnings {
    pub is_empty: bool,
    /// The bricks that must be destroyed and that no plain ball can reach.
    pub walled_in: Vec<Slot>,
    pub is_boss_walled_in: bool,
    /// Anchors that hold nothing, because their slot has no brick that can freeze.
    pub empty_anchors: Vec<Slot>,
    /// Bonuses that can never fall: on steel, or where no brick stands or can grow.
    pub stray_bonuses: Vec<Slot>,
}

impl Warnings {
    pub fn of(level: &Level) -> Self {
        let bricks = level.bricks_in_play();
        let is_stray_bonus = |slot: &Slot| match bricks.get(*slot) {
            Some(brick) => brick == Brick::Steel,
            None => GRID.neighbours(*slot).all(|next| bricks.get(next) != Some(Brick::Seed)),
        };
        let ice = level.ice();
        let anchors = level.fixtures.iter().filter_map(Fixture::anchor);
        Self {
            is_empty: !level.is_playable(),
            // A boss falls whatever bricks are left.
            walled_in: if level.boss.is_some() {
                Vec::new()
            } else {
                bricks.walled_in(&level.fixtures)
            },
            is_boss_walled_in: level.is_boss_walled_in(),
            empty_anchors: anchors.filter(|anchor| !ice.contains(anchor)).collect(),
            stray_bonuses: level
                .bonuses
                .filled()
                .map(|(slot, _)| slot)
                .filter(is_stray_bonus)
                .collect(),
        }
    }
}
