//! The high-score table, and the screen that shows a new entry in it.

mod columns;
mod list;
mod new_entry;

pub use list::{RIVAL_COLOR, ScoreList, rival_entries};
pub use new_entry::ScoreTable;
