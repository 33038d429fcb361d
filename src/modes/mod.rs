//! The games in the window. Each has a folder and a line in `MODES`, and `Run` plays any of them.

pub mod arcade;
pub mod classic;
mod join;
mod mode;
mod run;
mod strikeout;
pub mod tower;

pub use mode::{IfSaved, ModeInfo, PlayOptions, Player};
pub use run::Run;

use crate::store::saves::{RunSummary, SavedRun};
use crate::store::scores::TableKind;
use crate::ui::ModePages;

/// Every mode, in the order of the title screen.
pub static MODES: &[&ModeInfo] = &[&classic::INFO, &arcade::INFO, &tower::INFO, &strikeout::INFO];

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

/// The error says why the saved run cannot be played.
pub fn describe(saved: &SavedRun) -> Result<RunSummary, String> {
    let mode = find(&saved.mode).ok_or("it is of a game that this Brickout does not have")?;
    Ok(run::summary((mode.load)(saved)?.as_ref()))
}

#[cfg(test)]
mod tests {
    /// The save of a mode with any other id would be written, but never found again.
    #[test]
    fn an_id_has_only_letters() {
        assert!(super::MODES.iter().all(|mode| mode.id.chars().all(char::is_alphabetic)));
    }
}
