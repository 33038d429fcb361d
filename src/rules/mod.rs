//! The games themselves: state, one step, events out. No SDL, clock, file or sound.

pub mod brickout;
mod random;
pub mod strikeout;

pub use random::Random;
