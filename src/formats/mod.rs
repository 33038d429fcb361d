//! The players' files as bytes in and values out, and back. Nothing here opens a file.

pub mod config;
pub mod levels;
mod loose;
pub mod placement;
mod problem;
pub mod progress;
pub mod saved_run;
pub mod scores;
mod text_file;
mod versioned;
pub mod wav;
pub mod words;

pub use problem::Problems;
