//! The whole arcade without a window: how the screens follow one another, and what gets saved.

mod access;
mod arcade;
pub mod cabinet;
mod continuing;
mod editing;
mod files;
mod flow;
mod lightness;
mod table;
mod timing;
