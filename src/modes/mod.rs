//! The game modes shown in the window. Each has a folder and an entry in `MODES`, and `Run` can
//! play any of them.

pub mod arcade;
pub mod classic;
mod flags;
mod join;
mod launch;
mod mode;
mod registry;
mod run;
mod strikeout;
pub mod tower;

pub use arcade::{launch_file, play_set};
pub use flags::ModeFlags;
pub use launch::{IfSaved, Launch, LaunchError, PlayOptions};
pub use mode::ModeInfo;
pub use registry::{MODES, describe, find, pages, recommended_index, records, tables};
pub use run::Run;
