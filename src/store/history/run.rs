//! What the history keeps of a finished run.

use serde::{Deserialize, Serialize};

use crate::rules::brickout::perks::{Build, Perk};
use crate::rules::brickout::tower::Tier;
use crate::store::scores::{Date, TableId};

/// One entry of the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedRun {
    /// The run's id, by which a repeated write knows that the entry is there already.
    pub id: u64,
    pub game: TableId,
    /// The day on which the run ended.
    pub date: Date,
    pub is_custom: bool,
    /// How long a ball was in play. `None` for a game without a ball.
    pub seconds: Option<u32>,
    pub result: RunResult,
}

/// What a mode reports about a finished run. With several players, it is that of the best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunResult {
    pub score: u64,
    pub ending: Ending,
    /// The number of the stage, level or wall on which the run ended.
    pub stage: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub climb: Option<FinishedClimb>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won,
    Lost,
    /// The player ended the run before it was won or lost.
    Ended,
}

/// The details of a finished run of Tower.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedClimb {
    /// The date of the daily tower, if it was one.
    pub daily: Option<Date>,
    /// Whether it was a daily tower that did not count.
    pub is_practice: bool,
    pub seed: u64,
    pub tier: Tier,
    /// `None` for a run that began before there were paddles.
    pub paddle: Option<Perk>,
    /// The perks and fusions, each once for every level of it.
    pub perks: Vec<Perk>,
    /// The run's score at the end of each stage. Empty if the run began before these were kept.
    pub stage_scores: Vec<u64>,
    /// One symbol for each stage, showing its medals or that the run was lost there.
    pub marks: String,
    /// The version of Tower's rules.
    pub rules: u32,
}

impl FinishedRun {
    pub fn is_practice(&self) -> bool {
        self.result.climb.as_ref().is_some_and(|climb| climb.is_practice)
    }
}

impl Ending {
    /// The ending of a run. A win stays a win, however the run went on.
    pub fn of(is_won: bool, is_ended_by_rules: bool) -> Self {
        match (is_won, is_ended_by_rules) {
            (true, _) => Self::Won,
            (false, true) => Self::Lost,
            (false, false) => Self::Ended,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Ended => "ended",
        }
    }
}

impl FinishedClimb {
    pub fn build(&self) -> Build {
        Build::of(self.paddle.iter().chain(&self.perks).copied())
    }
}
