//! Reads and writes the player's files, with one module for each kind of file. `Store` has a method
//! for each player action that saves something, and writes go through one background queue.

pub mod config;
mod devices;
mod file;
mod hash;
pub mod history;
pub mod languages;
pub mod levels;
pub mod loose;
mod open_files;
mod paths;
pub mod placement;
mod problems;
pub mod progress;
pub mod saves;
pub mod scores;
mod set_links;
mod sounds;
mod text;
mod versioned;
mod writes;

pub use devices::has_graphics_card;
#[cfg(test)]
pub use file::{FileError, testing};
pub use open_files::{NotSaved, Store};
pub use paths::Paths;
pub use problems::Problems;
pub use sounds::DecodeWav;
pub use writes::Report;
