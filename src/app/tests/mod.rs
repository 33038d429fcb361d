//! The whole arcade without a window: how the screens follow one another, and what gets saved.

mod cabinet;
mod files;
mod flow;
mod timing;
