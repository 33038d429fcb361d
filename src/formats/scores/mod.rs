//! `highscores.txt`: a table that players also edit in Notepad and spreadsheets.

mod cells;
mod date;
mod entry;
mod layout;
pub mod name;
mod read;
mod rows;
#[cfg(test)]
mod tests;
mod write;

pub use chrono::NaiveDate as Date;
pub use entry::{Entry, Game, Rules, last_name, ranked};
pub use read::read;
pub use write::NewScore;
