//! The players' files as bytes in and values out, and back. Nothing here opens a file.

pub mod config;
mod loose;
mod problem;
pub mod scores;
mod text_file;
pub mod wav;

pub use problem::{Problems, quoted};
