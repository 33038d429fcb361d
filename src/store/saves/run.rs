//! The format of a save file: the fields common to all runs, plus the game mode's own state.

use std::io;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::i18n::Message;
use crate::rules::via_json;
use crate::store::history::FinishedRun;
use crate::store::scores::{Entry, NewScore};
use crate::store::versioned;

const SAVE_FORMAT_VERSION: u32 = 6;

/// The saved fields that are common to runs of all game modes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunInfo {
    /// A unique id for the run, also across windows.
    pub id: u64,
    /// Whether the run has had rules or assists that mark its score as custom.
    pub is_custom: bool,
    /// The name in a one-player run: the last one typed for this run, or else the last used before.
    pub player: Option<String>,
    /// The play time in milliseconds, or `None` for a run that was started by an older version.
    pub ms: Option<u64>,
    /// The high score at the time when the run began.
    pub best: Option<u64>,
    /// Each player's index and score table entry. The entry is replaced when the run scores more.
    #[serde(default)]
    pub entries: Vec<(usize, Entry)>,
    /// Whether the run's entry for the history has been made.
    #[serde(default)]
    pub has_history_entry: bool,
    /// Whether the run cannot be continued. Its file is then kept only until its scores and its
    /// entry in the history are written.
    #[serde(default)]
    pub is_over: bool,
}

/// What a save carries until it has reached the other files.
#[derive(Default)]
pub struct Unwritten {
    pub scores: Vec<NewScore>,
    pub finished_runs: Vec<FinishedRun>,
}

impl Unwritten {
    pub fn is_empty(&self) -> bool {
        self.scores.is_empty() && self.finished_runs.is_empty()
    }
}

#[derive(Serialize, Deserialize)]
struct StoredRun {
    #[serde(flatten, deserialize_with = "via_json")]
    info: RunInfo,
    /// The scores that may not have reached the score file.
    #[serde(default)]
    unwritten_scores: Vec<NewScore>,
    /// The entries that may not have reached the history.
    #[serde(default)]
    unwritten_history: Vec<FinishedRun>,
    /// The field in which version 3 of the format stored `unwritten_scores`.
    #[serde(default, skip_serializing, rename = "unconfirmed")]
    version_3_scores: Vec<Version3Score>,
    /// The run's only score entry in versions 1 and 2 of the format, which had no `player` field.
    #[serde(skip_serializing, rename = "line")]
    version_2_entry: Option<Entry>,
    /// A map with a single item, from the game mode's id to that mode's state.
    game: Map<String, Value>,
}

#[derive(Deserialize)]
struct Version3Score {
    score: NewScore,
    #[serde(rename = "twins")]
    matching_entries_before: usize,
}

/// A saved game: the common run information and the game mode's own state.
#[derive(Clone)]
pub struct SavedRun {
    pub info: RunInfo,
    /// The id of the run's mode.
    pub mode: String,
    /// The version of the save format that the mode's state was written in.
    format_version: u32,
    /// Turns the mode's state into JSON. A large state is slow to convert, so that is left to the
    /// writer thread.
    mode_state_to_json: Arc<dyn Fn() -> serde_json::Result<Value> + Send + Sync>,
}

impl SavedRun {
    pub fn new(info: RunInfo, mode: &str, state: impl Serialize + Send + Sync + 'static) -> Self {
        let mode_state_to_json = Arc::new(move || serde_json::to_value(&state));
        Self { info, mode: mode.into(), format_version: SAVE_FORMAT_VERSION, mode_state_to_json }
    }

    /// Parses a save file into the run and what may not have reached the other files. The error
    /// says what is wrong with the text.
    pub fn parse(text: &str) -> Result<(Self, Unwritten), Message> {
        let format_version = versioned::version_of(text)?;
        let StoredRun {
            mut info,
            mut unwritten_scores,
            unwritten_history,
            version_3_scores,
            version_2_entry,
            game,
        } = versioned::parse(SAVE_FORMAT_VERSION, text)?;
        if let Some(entry) = version_2_entry {
            info.player = Some(entry.name.clone());
            info.entries.push((0, entry));
        }
        for Version3Score { score, matching_entries_before } in version_3_scores {
            unwritten_scores
                .push(NewScore { matching_entries_before: Some(matching_entries_before), ..score });
        }
        let (mode, state) = game.into_iter().next().unwrap_or_default();
        let state = Arc::new(move || Ok(state.clone()));
        let unwritten = Unwritten { scores: unwritten_scores, finished_runs: unwritten_history };
        Ok((Self { info, mode, format_version, mode_state_to_json: state }, unwritten))
    }

    pub(super) fn to_text(&self, unwritten: Unwritten) -> io::Result<String> {
        let mut game = Map::new();
        game.insert(self.mode.clone(), (self.mode_state_to_json)()?);
        let stored_run = StoredRun {
            info: self.info.clone(),
            unwritten_scores: unwritten.scores,
            unwritten_history: unwritten.finished_runs,
            version_3_scores: Vec::new(),
            version_2_entry: None,
            game,
        };
        versioned::to_text(self.format_version, &stored_run)
    }

    /// Deserializes the game mode's state, and fails if it is damaged or `is_valid` rejects it.
    pub fn state<T: DeserializeOwned>(&self, is_valid: fn(&T) -> bool) -> Result<T, Message> {
        let mode_state = (self.mode_state_to_json)()
            .and_then(serde_json::from_value)
            .map_err(versioned::invalid_json)?;
        if is_valid(&mode_state) {
            Ok(mode_state)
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
        let parse_error_of = |text| SavedRun::parse(text).err().unwrap();
        assert_eq!(
            parse_error_of(r#"{"version": 99, "game": 0}"#).to_string(),
            "it is from a newer Brickout"
        );
        assert!(parse_error_of("{\n\"version\": 1, \"ga").to_string().contains("line 2"));
    }
}
