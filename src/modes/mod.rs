//! The games in the window. Each has a folder and a line in `MODES`, and `Run` plays any of them.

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
pub use launch::{IfSaved, Launch, LaunchError, PlayOptions, Player};
pub use mode::ModeInfo;
pub use registry::{MODES, describe, find, pages, tables};
pub use run::Run;
