//! The file of one saved run: what every run has, around a state that only its mode understands.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::store::scores::{Entry, NewScore};
use crate::store::versioned;

const VERSION: u32 = 4;

/// What is saved for a run of any mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunInfo {
    /// Tells the run from any other, in this window or another.
    pub id: u64,
    /// Whether the run has had rules or assists that mark its score as custom.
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
    /// Whether the run cannot be continued. Its file is then kept only until its scores are written.
    #[serde(default)]
    pub is_over: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    info: RunInfo,
    /// The scores that may not have reached the score file.
    #[serde(default)]
    unwritten_scores: Vec<NewScore>,
    /// Version 3's form of `unwritten_scores`.
    #[serde(default, skip_serializing)]
    unconfirmed: Vec<Version3Score>,
    /// Versions 1 and 2 had this one entry, and no player.
    #[serde(skip_serializing)]
    line: Option<Entry>,
    /// One item: the mode's id and its state.
    game: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct Version3Score {
    score: NewScore,
    twins: usize,
}

/// A run that can be continued.
#[derive(Clone)]
pub struct SavedRun {
    pub info: RunInfo,
    /// The id of the run's mode.
    pub mode: String,
    /// The format version that the mode's state is in.
    version: u32,
    /// Turns the mode's state into JSON. A large state is slow to convert, so that is left to the
    /// writer thread.
    state: Arc<dyn Fn() -> serde_json::Result<Value> + Send + Sync>,
}

impl SavedRun {
    pub fn new(info: RunInfo, mode: &str, state: impl Serialize + Send + Sync + 'static) -> Self {
        let state = Arc::new(move || serde_json::to_value(&state));
        Self { info, mode: mode.into(), version: VERSION, state }
    }

    /// The run, and its scores that may not have reached the score file. The error says what is
    /// wrong with the text.
    pub fn parse(text: &str) -> Result<(Self, Vec<NewScore>), String> {
        let version = versioned::version_of(text)?;
        let Stored { mut info, mut unwritten_scores, unconfirmed, line, mut game } =
            versioned::parse(VERSION, text)?;
        if let Some(entry) = line {
            info.player = Some(entry.name.clone());
            info.entries.push((0, entry));
        }
        for Version3Score { score, twins } in unconfirmed {
            unwritten_scores.push(NewScore { matching_entries_before: Some(twins), ..score });
        }
        let (mode, state) = game.pop_first().unwrap_or_default();
        let state = Arc::new(move || Ok(state.clone()));
        Ok((Self { info, mode, version, state }, unwritten_scores))
    }

    pub(super) fn to_text(&self, unwritten_scores: &[NewScore]) -> io::Result<String> {
        let stored = Stored {
            info: self.info.clone(),
            unwritten_scores: unwritten_scores.into(),
            unconfirmed: Vec::new(),
            line: None,
            game: [(self.mode.clone(), (self.state)()?)].into(),
        };
        versioned::to_text(self.version, &stored)
    }

    /// The mode's own state, if it can be read and passes the mode's check.
    pub fn state<T: DeserializeOwned>(&self, is_playable: fn(&T) -> bool) -> Result<T, String> {
        let state = (self.state)().and_then(serde_json::from_value).map_err(versioned::damaged)?;
        if is_playable(&state) {
            Ok(state)
        } else {
            Err(versioned::damaged(crate::rules::NOT_PLAYABLE))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_file_is_told_from_a_damaged_one() {
        let error = |text| SavedRun::parse(text).err().unwrap();
        assert_eq!(error(r#"{"version": 99, "game": 0}"#), "it is from a newer Brickout");
        assert!(error("{\n\"version\": 1, \"ga").contains("line 2"));
    }
}
