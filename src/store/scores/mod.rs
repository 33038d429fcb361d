//! `highscores.txt`: a table that players also edit in Notepad and spreadsheets.

mod cells;
mod date;
mod disk;
mod entry;
mod fallback;
mod file;
#[cfg(test)]
mod file_tests;
mod layout;
mod list;
#[cfg(test)]
mod list_tests;
pub mod name;
mod number;
#[cfg(test)]
mod properties;
mod read;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod write;

pub use chrono::NaiveDate as Date;
pub use date::today;
pub(super) use disk::ScoresOnDisk;
pub use entry::{Entry, RulesTag, last_name};
pub use file::ScoreFile;
#[cfg(test)]
pub use read::read;
pub use table::{TableId, TableKind, TableVariants};
pub use write::NewScore;
pub(super) use write::mark_for_write_attempt;
