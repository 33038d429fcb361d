//! The Records screen: the score tables, the finished runs, their chart and totals, and the pages
//! that modes add.

mod chart;
mod page;
mod runs;
mod scores;
mod screen;
mod stats;
mod totals;

pub use page::{ModeRecords, RecordsPage};
pub use runs::describe_ending;
pub use screen::Records;
