//! The names and sentences that several of Arcade's screens use.

use crate::rules::brickout::arcade::{Arcade, Level, LevelSet};
use crate::store::scores::TableId;
use crate::words::{plural, with_commas};

/// The mode's id, which also names its score tables.
pub const ID: &str = "arcade";

pub fn table_of(set: &LevelSet) -> TableId {
    TableId::new(ID, set.name.as_deref())
}

/// A game in one sentence.
pub fn summary(game: &Arcade) -> String {
    let points = with_commas(game.score());
    if game.is_complete() {
        format!("{points} points over {}.", plural(game.levels_cleared(), "level"))
    } else if game.level().boss.is_some() {
        format!("{points} points, against {}.", game.level().title)
    } else {
        format!("{points} points, at level {}.", game.level().number)
    }
}

/// A level's title, or its number if it has none.
pub fn title_of(level: &Level) -> String {
    if level.title.is_empty() { format!("Level {}", level.number) } else { level.title.clone() }
}
