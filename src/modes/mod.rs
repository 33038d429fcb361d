//! The games in the window. Each has a folder and a line in `MODES`, and `Run` plays any of them.

pub mod arcade;
pub mod classic;
mod court;
mod mode;
mod run;
mod strikeout;

pub use mode::{Mode, ModeInfo, PlayOptions, Player};
pub use run::Run;

use crate::store::saves::SavedRun;
use crate::store::scores::TableKind;
use crate::ui::ModePages;

/// Every mode, in the order of the title screen.
pub static MODES: &[&ModeInfo] = &[&classic::INFO, &arcade::INFO, &strikeout::INFO];

pub fn find(id: &str) -> Option<&'static ModeInfo> {
    MODES.iter().copied().find(|mode| mode.id == id)
}

pub fn tables() -> Vec<TableKind> {
    MODES.iter().flat_map(|mode| mode.tables).copied().collect()
}

pub fn pages() -> ModePages {
    ModePages {
        help: MODES.iter().flat_map(|mode| mode.help).copied().collect(),
        previews: MODES.iter().flat_map(|mode| mode.previews).copied().collect(),
    }
}

/// Restores a saved game. The error says why it cannot be played.
pub fn load(saved: &SavedRun) -> Result<Box<dyn Mode>, String> {
    (find(&saved.mode).ok_or("it is of a game that this Brickout does not have")?.load)(saved)
}

/// A saved run in one sentence, for the title screen.
pub fn describe(saved: &SavedRun) -> Result<String, String> {
    let outcome = load(saved)?.outcome();
    Ok(format!("{}: {}", outcome.table.title(&tables()), outcome.summary))
}
