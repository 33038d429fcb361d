//! The screens of Arcade: level picker, play, tally, standings and ending.

mod ending;
mod flags;
mod friends_help;
mod help;
mod party;
mod picker;
mod play;
mod standings;
mod tally;
mod text;

pub use flags::LevelFlags;
pub use play::{INFO, launch_file, play_set};
