//! `progress.json`: the best result on each level that has been cleared.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::scores::Game;
use super::versioned;

const VERSION: u32 = 1;

/// The highest score and the shortest time, which need not come from the same run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: u64,
    pub ms: u32,
}

/// By the name that a set has in the scores, and then by the level's number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    sets: BTreeMap<String, BTreeMap<u32, Best>>,
}

impl Progress {
    pub fn best(&self, set: &Game, level: u32) -> Option<Best> {
        self.sets.get(&set.to_string())?.get(&level).copied()
    }

    /// How many of the set's levels have been cleared.
    pub fn count(&self, set: &Game) -> usize {
        self.sets.get(&set.to_string()).map_or(0, BTreeMap::len)
    }

    /// The number of the furthest level that has been cleared, or 0.
    pub fn furthest(&self, set: &Game) -> u32 {
        self.sets
            .get(&set.to_string())
            .and_then(|levels| levels.keys().last().copied())
            .unwrap_or(0)
    }

    pub fn note(&mut self, set: &Game, level: u32, result: Best) {
        self.improve(set.to_string(), level, result);
    }

    /// Takes whatever is better in `other`.
    pub fn merge(&mut self, other: Self) {
        for (set, levels) in other.sets {
            levels.into_iter().for_each(|(level, best)| self.improve(set.clone(), level, best));
        }
    }

    fn improve(&mut self, set: String, level: u32, result: Best) {
        let best = self.sets.entry(set).or_default().entry(level).or_insert(result);
        *best = Best { score: best.score.max(result.score), ms: best.ms.min(result.ms) };
    }

    pub fn to_bytes(&self) -> serde_json::Result<Vec<u8>> {
        versioned::to_bytes(VERSION, self)
    }

    /// An empty file is no progress. The error says what is wrong with any other.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        if bytes.is_empty() { Ok(Self::default()) } else { versioned::from_bytes(VERSION, bytes) }
    }
}
