//! What a level and a set are known by. It is what they hold, since names and places change.

use crate::rules::brickout::level::{Level, LevelSet};
use crate::store::hash::stable_hash;

/// It follows from the bricks and the bonuses, so a new title keeps it. A boss's is its number.
pub fn level_id(level: &Level) -> String {
    if let Some(boss) = level.boss {
        return format!("boss-{}", boss.number());
    }
    let cells = String::from(level.bricks.clone()) + &String::from(level.bonuses.clone());
    stable_hash(cells.as_bytes())
}

/// The campaign's is empty, because it stays the same set when its levels are retuned.
pub fn set_id(set: &LevelSet) -> String {
    if set.name.is_none() {
        return String::new();
    }
    stable_hash(set.levels.iter().map(level_id).collect::<String>().as_bytes())
}
