//! The games themselves: state, one step, events out. No SDL, clock, file or sound.

pub mod brickout;
mod random;
pub mod seats;
pub mod strikeout;

pub use random::Random;

/// Why a saved game is refused although its file can be parsed.
pub const NOT_PLAYABLE: &str = "its numbers do not make a game";
