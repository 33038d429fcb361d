//! The screens, drawing and sounds of Strike Out, for one to four players.

mod dice;
mod felt;
mod help;
mod history;
mod layout;
mod odds;
mod play;
mod scoreboard;
mod throw;

pub use play::INFO;
