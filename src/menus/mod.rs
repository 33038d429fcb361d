//! The screens that every mode shares. Each mode supplies its own pages, so none is named here.

mod help;
mod level_text;
mod options;
pub mod pause;
mod prompt;
mod records;
mod scores;
mod set_browser;
pub mod tips;

pub use help::Help;
pub use level_text::{credits, title_of};
pub use options::Options;
pub use prompt::Prompt;
pub use records::{ModeRecords, Records, RecordsPage, describe_ending};
pub use scores::{RIVAL_COLOR, ScoreTable};
pub use set_browser::SetBrowser;
