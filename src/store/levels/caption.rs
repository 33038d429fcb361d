//! Cleans a level's title and author for display.

use crate::rules::brickout::level::Level;
use crate::store::loose;
use crate::words::printable;

/// The length at which a level's title or author is truncated.
pub const MAX_CAPTION_CHARS: usize = 1000;

pub fn with_tidy_captions(level: Level) -> Level {
    Level { title: caption(&level.title), author: caption(&level.author), ..level }
}

/// Cleans a level's title or author for display: truncates it, trims it and makes it printable.
pub fn caption(text: &str) -> String {
    loose::trim(&printable(&text.chars().take(MAX_CAPTION_CHARS).collect::<String>())).into()
}
