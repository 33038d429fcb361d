//! The screens that every mode shares. They name no mode: a mode hands them its pages.

mod help;
mod options;
pub mod pause;
mod prompt;
mod scores;
pub mod tips;

pub use help::Help;
pub use options::Options;
pub use prompt::Prompt;
pub use scores::ScoreTable;
