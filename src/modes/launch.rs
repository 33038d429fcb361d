//! The options for starting a game of any mode. Each mode adds its own flags to these options.

use std::rc::Rc;

use crate::rules::brickout::bot::Skill;
use crate::rules::seats::Party;
use crate::store::Problems;
use crate::ui::{Context, Transition};

/// The options that apply to a game of any mode.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayOptions {
    /// The bot's skill, or `None` if people play.
    pub bot: Option<Skill>,
    pub party: Party,
    pub if_saved: IfSaved,
    /// The seed that the player has asked for with `--seed`.
    pub given_seed: Option<u64>,
}

/// What starting a game does if a run of the same kind is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum IfSaved {
    /// Starts the new run, but first asks what to do with a saved run that has cleared anything.
    #[default]
    Ask,
    /// Continues the saved run, unless another window has it open.
    Continue,
    /// Allows only one attempt: continues the saved run if there is one, and refuses if another
    /// window has it open. All windows use save file `file_number`, so only one can claim it.
    OnlyTry { file_number: u32 },
}

/// Opens a game that the command line asked for, once there is a window.
pub type Launch = Rc<dyn Fn(&mut Context) -> Transition>;

/// Why the game that the command line asked for cannot be played.
#[derive(Debug)]
pub struct LaunchError {
    /// Other problems found while loading, which may explain the cause.
    pub warnings: Problems,
    pub cause: Problems,
}
