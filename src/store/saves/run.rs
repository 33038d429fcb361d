//! The file of one saved run: what every run has, around a state that only its mode understands.

use std::collections::BTreeMap;
use std::io;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::store::scores::{Entry, NewScore};
use crate::store::versioned;

const VERSION: u32 = 3;

/// What is saved for a run of any mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunInfo {
    /// Tells the run from any other, in this window or another.
    pub id: u64,
    /// It has had rules or assists that mark its score as custom.
    pub is_custom: bool,
    /// A lone player's name: the last one typed for this run, or else the last one used before it.
    pub player: Option<String>,
    /// How long a ball has been in play. `None` for a run that an older version began.
    pub ms: Option<u64>,
    /// The best score when the run began.
    pub best: Option<u64>,
    /// Each player's index and entry in the scores. The entry is replaced when the run scores more.
    #[serde(default)]
    pub entries: Vec<(usize, Entry)>,
    #[serde(default)]
    pub unconfirmed: Vec<Unconfirmed>,
}

/// A score that is saved with its run before it is recorded, so that a crash between the two files
/// neither loses nor doubles it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unconfirmed {
    pub score: NewScore,
    /// How many entries like it the scores had before. With one more, it has arrived.
    pub twins: usize,
}

#[derive(Serialize, Deserialize)]
struct Stored<State> {
    #[serde(flatten)]
    info: RunInfo,
    /// Versions 1 and 2 had one entry, and no player.
    #[serde(skip_serializing)]
    line: Option<Entry>,
    /// One item: the mode's id and its state.
    game: BTreeMap<String, State>,
}

/// A run that can be continued.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedRun {
    pub info: RunInfo,
    /// The id of its mode.
    pub mode: String,
    pub(super) text: String,
}

impl SavedRun {
    pub fn new(info: RunInfo, mode: &str, state: impl Serialize) -> io::Result<Self> {
        let stored = Stored { info, line: None, game: [(mode.to_owned(), state)].into() };
        let text = versioned::to_text(VERSION, &stored)?;
        Ok(Self { info: stored.info, mode: mode.into(), text })
    }

    /// The error says what is wrong with the file.
    pub fn parse(text: &str) -> Result<Self, String> {
        let Stored::<IgnoredAny> { mut info, line, game } = versioned::parse(VERSION, text)?;
        if let Some(entry) = line {
            info.player = Some(entry.name.clone());
            info.entries.push((0, entry));
        }
        Ok(Self { info, mode: game.into_keys().next().unwrap_or_default(), text: text.into() })
    }

    /// The mode's own state, if it can be read and passes the mode's check.
    pub fn state<T: DeserializeOwned>(&self, is_playable: fn(&T) -> bool) -> Result<T, String> {
        let Stored { game, .. } = versioned::parse(VERSION, &self.text)?;
        let state = game.into_values().next().filter(is_playable);
        state.ok_or_else(|| versioned::damaged(crate::rules::NOT_PLAYABLE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_file_is_told_from_a_damaged_one() {
        let error = |text| SavedRun::parse(text).unwrap_err();
        assert_eq!(error(r#"{"version": 99, "game": 0}"#), "it is from a newer Brickout");
        assert!(error("{\n\"version\": 1, \"ga").contains("line 2"));
    }
}
