//! `progress.json`: the best result on each level that has been cleared, and each game's best score.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::id::level_id;
use super::sets::list_sets;
use super::tower::TowerProgress;
use crate::rules::brickout::arcade::{Goals, Level, LevelSet, Medals};
use crate::store::file::{self, FileError};
use crate::store::scores::{RulesTag, TableId};
use crate::store::{Paths, Problems, text, versioned};

const VERSION: u32 = 2;
const MAX_MEGABYTES: usize = 16;

/// The highest score, the shortest time and the medals, which need not come from the same run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: u64,
    pub ms: u32,
    #[serde(default)]
    pub medals: Medals,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Results {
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
    tower: TowerProgress,
}

#[derive(Debug, Default)]
pub struct Progress {
    path: PathBuf,
    results: Results,
    is_put_off: bool,
}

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

impl Results {
    /// Takes whatever is better from the text of a file. An empty file has no results.
    fn merge(&mut self, text: &str) -> Result<(), String> {
        if text.is_empty() {
            return Ok(());
        }
        let stored: Self = versioned::parse(VERSION, text)?;
        // The file decides which old results are left, as another window may have adopted some.
        self.sets.retain(|key, _| key.variant().is_none());
        for (key, levels) in stored.sets {
            let known = self.sets.entry(key).or_default();
            for (number, best) in levels {
                improve(known, number, best);
            }
        }
        for (id, best) in stored.levels {
            improve(&mut self.levels, id, best);
        }
        self.tower.merge(stored.tower);
        for (table, scores) in stored.scores {
            for (rules, score) in scores {
                self.improve_score(table.clone(), rules, score);
            }
        }
        Ok(())
    }

    fn improve_score(&mut self, table: TableId, rules: RulesTag, score: u64) {
        let best = self.scores.entry(table).or_default().entry(rules).or_default();
        *best = score.max(*best);
    }

    fn adopt(&mut self, set: &LevelSet) {
        let by_number = self.sets.remove(&key_of(set.name.as_deref())).unwrap_or_default();
        for level in &set.levels {
            if let Some(best) = by_number.get(&level.number) {
                improve(&mut self.levels, level_id(level), *best);
            }
        }
    }
}

impl Progress {
    pub fn new(path: PathBuf) -> Self {
        Self { path, ..Self::default() }
    }

    pub fn load(&mut self) -> Result<(), Problems> {
        let fix = "fix it and give it its name back to keep your levels";
        file::read_or_set_aside(&self.path, MAX_MEGABYTES, fix, |text| self.results.merge(text))
    }

    pub fn best(&self, set: &LevelSet, level: &Level) -> Option<Best> {
        if is_kept_by_number(set, level) {
            self.results.sets.get(&key_of(None))?.get(&level.number).copied()
        } else {
            self.results.levels.get(&level_id(level)).copied()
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

    pub fn best_score(&self, table: &TableId, rules: RulesTag) -> Option<u64> {
        self.results.scores.get(table)?.get(&rules).copied()
    }

    /// Saves the score if it is the best so far.
    pub fn record_score(
        &mut self,
        table: TableId,
        rules: RulesTag,
        score: u64,
    ) -> Result<(), Problems> {
        if score <= self.best_score(&table, rules).unwrap_or(0) {
            return Ok(());
        }
        self.results.improve_score(table, rules, score);
        self.save_result()
    }

    pub fn tower(&self) -> &TowerProgress {
        &self.results.tower
    }

    /// Makes a change and saves it. Only steps forward are kept.
    pub fn update_tower(
        &mut self,
        change: impl FnOnce(&mut TowerProgress),
    ) -> Result<(), Problems> {
        change(&mut self.results.tower);
        self.save_result()
    }

    /// The levels of the set that have been cleared.
    pub fn cleared<'a>(&self, set: &'a LevelSet) -> impl DoubleEndedIterator<Item = &'a Level> {
        set.levels.iter().filter(|level| self.best(set, level).is_some())
    }

    /// The number of the furthest level that has been cleared, or 0.
    pub fn furthest(&self, set: &LevelSet) -> u32 {
        self.cleared(set).next_back().map_or(0, |level| level.number)
    }

    /// Adds a result and saves it.
    pub fn record(&mut self, set: &LevelSet, level: &Level, result: Best) -> Result<(), Problems> {
        if is_kept_by_number(set, level) {
            improve(self.results.sets.entry(key_of(None)).or_default(), level.number, result);
        } else {
            improve(&mut self.results.levels, level_id(level), result);
        }
        self.save_result()
    }

    fn save_result(&mut self) -> Result<(), Problems> {
        self.save(|_| {}).map_err(|error| {
            Problems::of_file(&self.path, format!("the result is not saved, as {error}"))
        })
    }

    /// Ties version 1's results to the levels of the listed sets, before those can be edited.
    pub fn adopt_for_listed_sets(&mut self, paths: &Paths) {
        if self.results.sets.keys().any(|key| key.variant().is_some()) {
            for file in list_sets(paths) {
                if self.has_old_results(&file.name) {
                    self.adopt_old_results(&file.open().set);
                }
            }
        }
    }

    /// Ties the results that version 1 kept under this set's name to its levels.
    pub fn adopt_old_results(&mut self, set: &LevelSet) {
        if set.name.as_ref().is_some_and(|name| self.has_old_results(name))
            && !set.levels.is_empty()
        {
            self.results.adopt(set);
            // If this fails, the file keeps them under the name for the next time.
            _ = self.save(|results| results.adopt(set));
        }
    }

    fn has_old_results(&self, name: &str) -> bool {
        self.results.sets.contains_key(&key_of(Some(name)))
    }

    /// Writes the results, together with any that another window has written meanwhile.
    fn save(&mut self, change: impl FnOnce(&mut Results)) -> Result<(), FileError> {
        let saved = file::update(&self.path, MAX_MEGABYTES, |bytes| {
            self.results.merge(&text::decode(&bytes)).map_err(FileError::Content)?;
            change(&mut self.results);
            Ok(versioned::to_text(VERSION, &self.results)?.into())
        });
        self.is_put_off = file::is_busy(&saved);
        saved
    }

    /// Tries again a save that another game's lock put off. Returns whether it is still put off.
    pub fn retry(&mut self) -> bool {
        self.is_put_off && file::is_busy(&self.save(|_| {}))
    }
}
