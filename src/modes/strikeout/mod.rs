//! Strike Out in the window, alone or in turns.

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
