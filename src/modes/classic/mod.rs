//! The screens, drawing and sounds of Classic.

mod help;
mod play;
mod preview;
mod scene;
mod sounds;
mod status_bar;

pub use play::INFO;
