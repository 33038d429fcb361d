//! `progress.json`: what the player has achieved, apart from the recorded scores.

mod choices;
mod file;
mod results;
mod rival;
mod set_tables;
mod tower;

pub(super) use file::ProgressFile;
pub use results::{Best, Progress};
pub use rival::{SharedResult, TowerId};
pub(super) use set_tables::SetIdentity;
pub use tower::{DailyResult, TowerProgress};
