//! The game rules: each game takes a command, updates its state and returns events. This module
//! uses no SDL, clock, files or sound.

use crate::i18n::{Phrase, msg};

pub mod brickout;
mod random;
pub mod seats;
pub mod strikeout;
mod via_json;

pub use random::Random;
pub use via_json::via_json;

/// The error message for a saved game that parses but holds invalid values.
pub const NOT_PLAYABLE: Phrase = msg!("its numbers do not make a game");
