//! Classic in the window.

mod demo;
mod help;
mod play;
mod preview;
mod scene;
mod sounds;
mod status_bar;

pub use demo::Demo;
pub use play::INFO;
