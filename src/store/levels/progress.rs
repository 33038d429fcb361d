//! `progress.json`: the best result on each level that has been cleared.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::store::file::{self, FileError};
use crate::store::scores::TableId;
use crate::store::{Problems, text, versioned};

const VERSION: u32 = 1;
const MAX_MEGABYTES: usize = 16;

/// The highest score and the shortest time, which need not come from the same run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: u64,
    pub ms: u32,
}

/// The results by a set's score table, and then by the level's number.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    #[serde(skip)]
    path: PathBuf,
    sets: BTreeMap<TableId, BTreeMap<u32, Best>>,
}

impl Progress {
    pub fn new(path: PathBuf) -> Self {
        Self { path, ..Self::default() }
    }

    pub fn load(&mut self) -> Result<(), Problems> {
        let fix = "mend it and give it its name back to keep your levels";
        file::read_or_set_aside(&self.path.clone(), MAX_MEGABYTES, fix, |text| self.merge(text))
    }

    pub fn best(&self, set: &TableId, level: u32) -> Option<Best> {
        self.sets.get(set)?.get(&level).copied()
    }

    /// How many of the set's levels have been cleared.
    pub fn count(&self, set: &TableId) -> usize {
        self.sets.get(set).map_or(0, BTreeMap::len)
    }

    /// The number of the furthest level that has been cleared, or 0.
    pub fn furthest(&self, set: &TableId) -> u32 {
        self.sets.get(set).and_then(|levels| levels.keys().last().copied()).unwrap_or(0)
    }

    /// Adds a result and saves it, together with any that another window has written meanwhile.
    pub fn record(&mut self, set: TableId, level: u32, result: Best) -> Result<(), Problems> {
        self.improve(set, level, result);
        let path = self.path.clone();
        let saved = file::update(&path, MAX_MEGABYTES, |bytes| {
            self.merge(&text::decode(&bytes)).map_err(FileError::Content)?;
            Ok(versioned::to_text(VERSION, self)?.into())
        });
        saved.map_err(|error| {
            Problems::of_file(&path, format!("the result is not saved, as {error}"))
        })
    }

    /// Takes whatever is better from the text of a file. An empty file has no results.
    fn merge(&mut self, text: &str) -> Result<(), String> {
        if text.is_empty() {
            return Ok(());
        }
        for (set, levels) in versioned::parse::<Self>(VERSION, text)?.sets {
            for (level, best) in levels {
                self.improve(set.clone(), level, best);
            }
        }
        Ok(())
    }

    fn improve(&mut self, set: TableId, level: u32, result: Best) {
        let best = self.sets.entry(set).or_default().entry(level).or_insert(result);
        *best = Best { score: best.score.max(result.score), ms: best.ms.min(result.ms) };
    }
}
