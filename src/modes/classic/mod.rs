//! Classic in the window.

mod help;
mod play;
mod preview;
mod scene;
mod sounds;
mod status_bar;

pub use play::INFO;
