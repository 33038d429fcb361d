//! Arcade in the window: choosing levels, playing them, and what comes between and after.

mod ending;
mod friends_help;
mod help;
mod picker;
mod play;
mod standings;
mod tally;
mod text;

pub use play::INFO;
