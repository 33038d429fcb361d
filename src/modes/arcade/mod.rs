//! Arcade in the window: choosing levels, playing them, and what comes between and after.

mod browser;
mod demo;
mod ending;
mod friends_help;
mod help;
mod picker;
mod play;
mod stage;
mod standings;
mod tally;
mod text;

pub use browser::Browser;
pub use demo::Demo;
pub use play::INFO;
pub use stage::stage_of;
pub use text::credits;
