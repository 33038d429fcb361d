//! The games themselves: state, one step, events out. No SDL, clock, file or sound.

pub mod brickout;
mod random;
pub mod strikeout;

pub use random::Random;

/// Why a saved game that reads well is refused all the same.
pub const NOT_PLAYABLE: &str = "its numbers do not make a game";
