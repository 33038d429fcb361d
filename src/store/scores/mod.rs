//! `highscores.txt`: a table that players also edit in Notepad and spreadsheets.

mod cells;
mod date;
mod entry;
mod file;
#[cfg(test)]
mod file_tests;
mod layout;
mod list;
pub mod name;
mod number;
mod pending;
mod read;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod write;

pub use chrono::NaiveDate as Date;
pub use entry::{Entry, RulesTag, last_name};
pub use file::{NotSaved, ScoreFile};
pub use read::read;
pub use table::{TableId, TableKind};
pub use write::NewScore;
