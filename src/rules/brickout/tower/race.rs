//! Compares a climb, stage by stage, with an earlier one.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Step, Tower};
use crate::rules::brickout::perks::RoundGame;

/// The scores of a finished climb, which another can race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    pub score: u64,
    /// The score at the end of each stage. Empty if only the final score is known.
    pub stage_scores: Vec<u64>,
}

/// Who has more points, and by how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Ahead(u64),
    Level,
    Behind(u64),
}

/// How a climb stands against a `Pace`.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The lead at the end of each stage that has ended.
    pub stage_leads: Vec<Lead>,
    /// The lead now, or `None` while there is nothing to compare.
    pub lead: Option<Lead>,
    /// The other climb's score at the end of the current stage, if it is known to have got there.
    pub stage_target: Option<u64>,
}

impl Lead {
    pub fn of(own_score: u64, other_score: u64) -> Self {
        match own_score.cmp(&other_score) {
            Ordering::Greater => Self::Ahead(own_score - other_score),
            Ordering::Equal => Self::Level,
            Ordering::Less => Self::Behind(other_score - own_score),
        }
    }
}

impl Pace {
    /// Compares the scores at the ends of stages, because a stage pays much of its points only when
    /// it is cleared. Where that is not possible, compares with the final score.
    pub fn standing_of(&self, tower: &Tower) -> Standing {
        let mut own_scores = tower.stage_scores();
        let can_compare_stages = !own_scores.is_empty() && !self.stage_scores.is_empty();
        if !tower.round().has_ended() {
            own_scores.pop();
        }
        let mut stage_leads = Vec::new();
        if can_compare_stages {
            let other_scores = self.stage_scores.iter().chain(std::iter::repeat(&self.score));
            let score_pairs = own_scores.iter().zip(other_scores);
            stage_leads.extend(score_pairs.map(|(&own, &other)| Lead::of(own, other)));
        }
        let stage_target = self.stage_scores.get(tower.stage() as usize - 1).copied();
        let has_climbed_further = !self.stage_scores.is_empty() && stage_target.is_none();
        let lead =
            if tower.step() == Step::Over || has_climbed_further || tower.score() > self.score {
                Some(Lead::of(tower.score(), self.score))
            } else {
                stage_leads.last().copied()
            };
        Standing { stage_leads, lead, stage_target }
    }
}
