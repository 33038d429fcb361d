//! Ids for levels and level sets. An id is a hash of the contents, because names and paths change.

use super::extras;
use crate::rules::brickout::level::{Level, LevelSet};
use crate::store::hash::stable_hash;

/// Returns the id of a level of `set`: `boss-N` for a boss of the campaign, and otherwise a hash of
/// all that decides how the level plays.
pub fn level_id(set: &LevelSet, level: &Level) -> String {
    if let Some(boss) = set.campaign_boss(level) {
        return format!("boss-{}", boss.number());
    }
    let mut text = String::from(level.bricks.clone()) + &String::from(level.bonuses.clone());
    let extras = extras::lines_of(level).into_iter().filter(|line| line.keyword != "world");
    text.extend(extras.map(|line| line.to_short_text()));
    stable_hash(text.as_bytes())
}

/// Returns a level set's id: a hash of its levels' ids. The built-in campaign's id is empty, so
/// that it stays the same when the campaign's levels are adjusted.
pub fn set_id(set: &LevelSet) -> String {
    if set.name.is_none() {
        return String::new();
    }
    stable_hash(set.levels.iter().map(|level| level_id(set, level)).collect::<String>().as_bytes())
}
