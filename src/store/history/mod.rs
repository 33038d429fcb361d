//! `history.jsonl`: a line for each finished run. It is read only when something needs it, so its
//! length never slows the start of the game.

mod file;
mod run;
#[cfg(test)]
mod tests;

pub use file::History;
pub(super) use file::add;
pub use run::{Ending, FinishedClimb, FinishedRun, RunResult};
