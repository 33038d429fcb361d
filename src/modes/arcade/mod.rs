//! Arcade in the window: choosing levels, playing them, and what comes between and after.

mod browser;
mod callouts;
mod ending;
mod help;
mod hud;
mod intro;
mod picker;
mod play;
mod playfield;
mod scene;
mod sounds;
mod tally;
mod text;

pub use browser::Browser;
pub use play::INFO;
pub use playfield::Playfield;
