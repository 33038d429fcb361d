//! A player's totals and bests over all runs of Tower, and what they unlock.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{STAGES, Tier};
use crate::rules::brickout::perks::{Perk, Record};
use crate::rules::brickout::round::{Counts, Medal, Medals};

/// What a stage that has ended adds to the records.
#[derive(Clone, Copy, Debug)]
pub struct StageResult {
    pub stage: u32,
    pub tier: Tier,
    pub counts: Counts,
    /// The medals that were won, or `None` if the stage was lost.
    pub medals: Option<Medals>,
    /// The score of the whole run so far.
    pub score: u64,
}

/// A player's totals and bests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    values: BTreeMap<Record, u64>,
    /// The ids of the fusions that the player has made.
    fusions: BTreeSet<String>,
}

impl Records {
    pub fn get(&self, record: Record) -> u64 {
        match record {
            Record::FusionsFound => self.fusions.len() as u64,
            _ => self.values.get(&record).copied().unwrap_or(0),
        }
    }

    fn add(&mut self, record: Record, amount: u64) {
        self.raise_to(record, self.get(record).saturating_add(amount));
    }

    fn raise_to(&mut self, record: Record, value: u64) {
        if value > self.get(record) {
            self.values.insert(record, value);
        }
    }

    pub fn add_stage(&mut self, result: &StageResult) {
        self.add(Record::BricksBroken, result.counts.destroyed.into());
        self.raise_to(Record::LongestCombo, result.counts.best_combo.into());
        self.raise_to(Record::HighestScore, result.score);
        let Some(medals) = result.medals else { return };
        self.add(Record::WallsCleared, 1);
        self.add(Record::MedalsWon, medals.count() as u64);
        self.add(Record::PerfectWalls, u64::from(medals.count() == Medal::ALL.len()));
        self.raise_to(Record::HighestStage, u64::from(result.stage) + 1);
        if result.stage == STAGES {
            self.add(Record::Wins, 1);
            self.raise_to(Record::HighestTierWon, result.tier.number().into());
        }
    }

    pub fn add_fusion(&mut self, fusion: Perk) {
        self.fusions.insert(fusion.id().into());
    }

    pub fn has_found(&self, fusion: Perk) -> bool {
        self.fusions.contains(fusion.id())
    }

    /// How much of the perk's feat the player has done, from 0 to 1. At 1 the perk is unlocked.
    pub fn feat_progress(&self, perk: Perk) -> f64 {
        perk.feat()
            .map_or(1.0, |feat| self.get(feat.record).min(feat.target) as f64 / feat.target as f64)
    }

    /// The highest tier that the player may choose, which is the one above the highest win.
    pub fn highest_open_tier(&self) -> Tier {
        let last = Tier::ALL.len() as u64 - 1;
        Tier::ALL[self.get(Record::HighestTierWon).min(last) as usize]
    }
}
