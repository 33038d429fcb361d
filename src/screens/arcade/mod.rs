//! Arcade's screens: choosing levels, playing them, and what comes between and after.

mod browser;
mod cabinet;
mod callouts;
mod ending;
mod intro;
mod picker;
mod play;
mod playfield;
mod scene;
mod sounds;
mod tally;

pub use browser::Browser;
pub use picker::Picker;
pub use play::ArcadeScreen;
pub use playfield::Playfield;

use crate::formats::words::{plural, with_commas};
use crate::rules::brickout::arcade::{Arcade, Level};

/// A game in a sentence.
pub fn summary(game: &Arcade) -> String {
    let points = with_commas(game.score());
    if game.is_complete() {
        format!("{points} points over {}.", plural(game.levels_cleared(), "level"))
    } else {
        format!("{points} points, at level {}.", game.level().number)
    }
}

/// For a level that has none of its own, its number.
fn title_of(level: &Level) -> String {
    if level.title.is_empty() { format!("Level {}", level.number) } else { level.title.clone() }
}
