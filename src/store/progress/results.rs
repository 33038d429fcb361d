//! The best result on each level that has been cleared, and each game's best score.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::choices::LastChoices;
use super::set_tables::SetTables;
use super::tower::TowerProgress;
use crate::rules::brickout::level::{Level, LevelSet};
use crate::rules::brickout::round::{Goals, Medals};
use crate::store::levels::level_id;
use crate::store::scores::{RulesTag, TableId};

/// The par time of each campaign level while `progress.json` had versions 1 to 3.
const VERSION_3_PAR_SECONDS: [u32; 35] = [
    114, 106, 130, 125, 142, 112, 125, 116, 124, 138, 110, 112, 113, 152, 100, 98, 150, 102, 154,
    102, 128, 148, 101, 120, 111, 135, 132, 96, 200, 110, 196, 114, 135, 142, 178,
];

/// A level's best score, best time and medals, which need not come from the same run.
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
    /// The campaign's results, by level number. Version 1 of the file also stored other sets'
    /// results here by set name, and those stay until that set is found and migrated.
    #[serde(rename = "sets")]
    results_by_number: BTreeMap<TableId, BTreeMap<u32, Best>>,
    /// The results of boss levels and of levels outside the campaign, keyed by `level_id`.
    #[serde(default, rename = "levels")]
    results_by_id: BTreeMap<String, Best>,
    /// The best score of any run, won or lost, by score table and by standard or custom rules.
    #[serde(default, rename = "scores")]
    best_scores: BTreeMap<TableId, BTreeMap<RulesTag, u64>>,
    #[serde(default)]
    pub(in crate::store) set_tables: SetTables,
    #[serde(default)]
    pub tower: TowerProgress,
    #[serde(default)]
    pub last_choices: LastChoices,
}

/// The key in `Progress::results_by_number` of the set with this name. The campaign has no name.
fn arcade_table_id(name: Option<&str>) -> TableId {
    TableId::new("arcade", name)
}

fn is_stored_by_level_number(set: &LevelSet, level: &Level) -> bool {
    set.name.is_none() && level.boss.is_none()
}

fn merge_best_result<Key: Ord>(results: &mut BTreeMap<Key, Best>, key: Key, result: Best) {
    let best_result = results.entry(key).or_insert(result);
    best_result.score = best_result.score.max(result.score);
    best_result.ms = best_result.ms.min(result.ms);
    best_result.medals = best_result.medals.with(result.medals);
}

impl Progress {
    pub fn best(&self, set: &LevelSet, level: &Level) -> Option<Best> {
        if is_stored_by_level_number(set, level) {
            self.results_by_number.get(&arcade_table_id(None))?.get(&level.number).copied()
        } else {
            self.results_by_id.get(&level_id(set, level)).copied()
        }
    }

    /// Returns the medals earned on a level. The time medal is also derived from the best time, for
    /// results that were saved before medals existed.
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

    /// Merges a new result into the level's record, keeping the best score, best time and all
    /// medals.
    pub fn add_result(&mut self, set: &LevelSet, level: &Level, result: Best) {
        if is_stored_by_level_number(set, level) {
            merge_best_result(
                self.results_by_number.entry(arcade_table_id(None)).or_default(),
                level.number,
                result,
            );
        } else {
            merge_best_result(&mut self.results_by_id, level_id(set, level), result);
        }
    }

    pub fn best_score(&self, table: &TableId, rules: RulesTag) -> Option<u64> {
        self.best_scores.get(table)?.get(&rules).copied()
    }

    /// Records the score if it is the best so far for this table and these rules.
    pub fn add_score(&mut self, table: &TableId, rules: RulesTag, score: u64) {
        if score > self.best_score(table, rules).unwrap_or(0) {
            self.best_scores.entry(table.clone()).or_default().insert(rules, score);
        }
    }

    /// Returns the ids of the score tables that have a best score or results stored by level
    /// number.
    pub(in crate::store) fn tables(&self) -> impl Iterator<Item = &TableId> {
        self.results_by_number.keys().chain(self.best_scores.keys())
    }

    /// Awards the time medals that results from files up to version 3 had earned. Those files did
    /// not always store the medal, and the campaign's levels have other par times now.
    pub(super) fn migrate_version_3_medals(&mut self) {
        let campaign_results = self.results_by_number.get_mut(&arcade_table_id(None));
        for (number, best) in campaign_results.into_iter().flatten() {
            let par_seconds = VERSION_3_PAR_SECONDS.get((*number as usize).wrapping_sub(1));
            best.medals.time |= par_seconds.is_some_and(|&par| best.ms / 1000 < par);
        }
    }

    /// Migrates the results that version 1 stored under this set's name to keys based on
    /// `level_id`.
    pub(in crate::store) fn migrate_version_1_results(&mut self, set: &LevelSet) {
        if set.name.is_none() || set.levels.is_empty() {
            return;
        }
        let results_by_level_number = self
            .results_by_number
            .remove(&arcade_table_id(set.name.as_deref()))
            .unwrap_or_default();
        for level in &set.levels {
            if let Some(best) = results_by_level_number.get(&level.number) {
                merge_best_result(&mut self.results_by_id, level_id(set, level), *best);
            }
        }
    }
}
