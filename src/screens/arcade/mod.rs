//! Arcade's screens: choosing levels, playing them, and what comes between and after.

mod browser;
mod cabinet;
mod callouts;
mod ending;
mod intro;
mod picker;
mod play;
mod scene;
mod sounds;
mod stage;
mod tally;

pub use browser::Browser;
pub use picker::Picker;
pub use play::ArcadeScreen;
pub use stage::Stage;

use crate::formats::words::{counted, grouped};
use crate::rules::brickout::arcade::{Arcade, Level};

/// A game in a sentence.
pub fn summary(game: &Arcade) -> String {
    let points = grouped(game.score());
    if game.is_complete() {
        format!("{points} points over {}.", counted(game.levels_cleared(), "level"))
    } else {
        format!("{points} points, at level {}.", game.level().number)
    }
}

/// For a level that has none of its own, its number.
fn title_of(level: &Level) -> String {
    if level.title.is_empty() { format!("Level {}", level.number) } else { level.title.clone() }
}
