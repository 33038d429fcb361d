//! The list of modes. Shared code uses this list instead of naming any particular mode.

use super::mode::ModeInfo;
use super::{arcade, classic, run, strikeout, tower};
use crate::i18n::{Message, msg};
use crate::menus::ModeRecords;
use crate::store::progress::Progress;
use crate::store::saves::{RunSummary, SavedRun};
use crate::store::scores::TableKind;
use crate::ui::ModePages;

/// Every mode, in the order of the title screen.
pub static MODES: &[&ModeInfo] = &[&classic::INFO, &arcade::INFO, &tower::INFO, &strikeout::INFO];

pub fn find(id: &str) -> Option<&'static ModeInfo> {
    MODES.iter().copied().find(|mode| mode.id == id)
}

/// The index in `MODES` of the mode that the title opens on: the last one played, or else Arcade.
pub fn recommended_index(progress: &Progress) -> usize {
    let index_of = |id: &str| MODES.iter().position(|mode| mode.id == id);
    let last_played = progress.last_choices.mode.as_deref().and_then(index_of);
    last_played.or(index_of(arcade::INFO.id)).unwrap_or(0)
}

pub fn tables() -> Vec<TableKind> {
    MODES.iter().flat_map(|mode| mode.tables).copied().collect()
}

pub fn records() -> Vec<&'static ModeRecords> {
    MODES.iter().filter_map(|mode| mode.records).collect()
}

pub fn pages() -> ModePages {
    ModePages {
        help: MODES.iter().flat_map(|mode| mode.help.iter().map(|&page| (mode.id, page))).collect(),
        previews: MODES.iter().flat_map(|mode| mode.previews).copied().collect(),
        rival_entries: records().iter().map(|records| records.rival_entries).collect(),
    }
}

/// Summarises a saved run, or returns a message saying why it cannot be played.
pub fn describe(saved: &SavedRun) -> Result<RunSummary, Message> {
    let mode = find(&saved.mode).ok_or(msg!("it is of a game that this Brickout does not have"))?;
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
