//! The best result on each level that has been cleared, and each game's best score.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::set_tables::SetTables;
use super::tower::TowerProgress;
use crate::rules::brickout::level::{Level, LevelSet};
use crate::rules::brickout::round::{Goals, Medals};
use crate::store::levels::level_id;
use crate::store::scores::{RulesTag, TableId};

/// The highest score, the shortest time and the medals, which need not come from the same run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: u64,
    pub ms: u32,
    #[serde(default)]
    pub medals: Medals,
}

/// All that `progress.json` holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The campaign's results by the level's number, which stays when a level is retuned. Version 1
    /// had every set here under its name, and a set's results stay until that set is seen.
    sets: BTreeMap<TableId, BTreeMap<u32, Best>>,
    /// All other results, by `level_id`.
    #[serde(default)]
    levels: BTreeMap<String, Best>,
    /// The best score of any run, won or lost.
    #[serde(default)]
    scores: BTreeMap<TableId, BTreeMap<RulesTag, u64>>,
    #[serde(default)]
    pub(in crate::store) set_tables: SetTables,
    #[serde(default)]
    pub tower: TowerProgress,
}

/// The key in `Progress::sets` of the set with this name. The campaign has no name.
fn key_of(name: Option<&str>) -> TableId {
    TableId::new("arcade", name)
}

fn is_kept_by_number(set: &LevelSet, level: &Level) -> bool {
    set.name.is_none() && level.boss.is_none()
}

fn improve<Key: Ord>(results: &mut BTreeMap<Key, Best>, key: Key, result: Best) {
    let best = results.entry(key).or_insert(result);
    best.score = best.score.max(result.score);
    best.ms = best.ms.min(result.ms);
    best.medals = best.medals.with(result.medals);
}

impl Progress {
    pub fn best(&self, set: &LevelSet, level: &Level) -> Option<Best> {
        if is_kept_by_number(set, level) {
            self.sets.get(&key_of(None))?.get(&level.number).copied()
        } else {
            self.levels.get(&level_id(level)).copied()
        }
    }

    /// A result from before there were medals has the one that its time proves.
    pub fn medals(&self, set: &LevelSet, level: &Level) -> Medals {
        let Some(Best { ms, mut medals, .. }) = self.best(set, level) else {
            return Medals::default();
        };
        medals.time |= Goals::of(level).is_in_time(ms);
        medals
    }

    pub fn medal_count(&self, set: &LevelSet) -> usize {
        set.levels.iter().map(|level| self.medals(set, level).count()).sum()
    }

    /// The levels of the set that have been cleared.
    pub fn cleared<'a>(&self, set: &'a LevelSet) -> impl DoubleEndedIterator<Item = &'a Level> {
        set.levels.iter().filter(|level| self.best(set, level).is_some())
    }

    /// The number of the furthest level that has been cleared, or 0.
    pub fn furthest(&self, set: &LevelSet) -> u32 {
        self.cleared(set).next_back().map_or(0, |level| level.number)
    }

    /// Keeps whatever is better in a new result.
    pub fn add_result(&mut self, set: &LevelSet, level: &Level, result: Best) {
        if is_kept_by_number(set, level) {
            improve(self.sets.entry(key_of(None)).or_default(), level.number, result);
        } else {
            improve(&mut self.levels, level_id(level), result);
        }
    }

    pub fn best_score(&self, table: &TableId, rules: RulesTag) -> Option<u64> {
        self.scores.get(table)?.get(&rules).copied()
    }

    /// Keeps the score if it is the best so far.
    pub fn add_score(&mut self, table: &TableId, rules: RulesTag, score: u64) {
        if score > self.best_score(table, rules).unwrap_or(0) {
            self.scores.entry(table.clone()).or_default().insert(rules, score);
        }
    }

    /// The tables under which a best score or a result of version 1 is kept.
    pub(in crate::store) fn tables(&self) -> impl Iterator<Item = &TableId> {
        self.sets.keys().chain(self.scores.keys())
    }

    /// Ties the results that version 1 kept under this set's name to its levels.
    pub(in crate::store) fn adopt_old_results(&mut self, set: &LevelSet) {
        if set.name.is_none() || set.levels.is_empty() {
            return;
        }
        let by_number = self.sets.remove(&key_of(set.name.as_deref())).unwrap_or_default();
        for level in &set.levels {
            if let Some(best) = by_number.get(&level.number) {
                improve(&mut self.levels, level_id(level), *best);
            }
        }
    }
}
