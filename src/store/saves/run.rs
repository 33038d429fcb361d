//! The file of one saved run: what every run has, around a state that only its mode understands.

use std::collections::BTreeMap;
use std::io;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::store::scores::Entry;
use crate::store::versioned;

const VERSION: u32 = 2;

/// What is saved for a run of any mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunInfo {
    /// Tells the run from any other, in this window or another.
    pub id: u64,
    /// It has had rules or assists that mark its score as custom.
    pub is_custom: bool,
    /// Its entry in the scores, which is replaced when the run scores more.
    #[serde(rename = "line")]
    pub recorded_entry: Option<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Stored<State> {
    #[serde(flatten)]
    info: RunInfo,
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
        let stored = Stored { info, game: [(mode.to_owned(), state)].into() };
        let text = versioned::to_text(VERSION, &stored)?;
        Ok(Self { info: stored.info, mode: mode.into(), text })
    }

    /// The error says what is wrong with the file.
    pub fn parse(text: &str) -> Result<Self, String> {
        let Stored::<IgnoredAny> { info, game } = versioned::parse(VERSION, text)?;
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
