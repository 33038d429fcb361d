//! Ids for levels and level sets. An id is a hash of the contents, because names and paths change.

use crate::rules::brickout::level::{Level, LevelSet};
use crate::store::hash::stable_hash;

/// Returns a level's id: a hash of its bricks and bonuses, or `boss-N` for a boss level.
pub fn level_id(level: &Level) -> String {
    if let Some(boss) = level.boss {
        return format!("boss-{}", boss.number());
    }
    let brick_and_bonus_symbols =
        String::from(level.bricks.clone()) + &String::from(level.bonuses.clone());
    stable_hash(brick_and_bonus_symbols.as_bytes())
}

/// Returns a level set's id: a hash of its levels' ids. The built-in campaign's id is empty, so
/// that it stays the same when the campaign's levels are adjusted.
pub fn set_id(set: &LevelSet) -> String {
    if set.name.is_none() {
        return String::new();
    }
    stable_hash(set.levels.iter().map(level_id).collect::<String>().as_bytes())
}
