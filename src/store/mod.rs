//! The player's files. Each kind has its values, its reading and its writing in one place. `Store`
//! has one call for each thing that a player does, and all writes go through one queue.

pub mod config;
mod devices;
mod file;
mod hash;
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
