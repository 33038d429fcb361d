//! Arcade in the window: choosing levels, playing them, and what comes between and after.

mod ending;
mod flags;
mod friends_help;
mod help;
mod picker;
mod play;
mod standings;
mod tally;
mod text;

pub use flags::LevelFlags;
pub use play::{INFO, launch_file, play_set};
