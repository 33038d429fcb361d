//! `highscores.txt`: a table that players also edit in Notepad and spreadsheets.

mod cells;
mod date;
mod entry;
mod layout;
pub mod name;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use entry::{Entry, Game, Rules, ranked};
pub use jiff::civil::Date;
pub use read::read;
pub use write::{with_entry, with_entry_updated};
