//! The earlier run of the player's own that a climb races if it has no rival.

use serde::{Deserialize, Serialize};

use super::sharing::tower_of;
use crate::rules::brickout::tower::{Pace, RULES_VERSION};
use crate::store::history::FinishedRun;
use crate::store::progress::TowerId;
use crate::store::scores::{Date, TableId};

#[derive(Clone, Serialize, Deserialize)]
pub struct OwnBest {
    pub date: Date,
    pub is_same_tower: bool,
    pub pace: Pace,
}

impl OwnBest {
    /// The best run on this very tower or, if there is none, the best in the same table. A run that
    /// did not get past its first stage is not worth racing.
    pub fn among(
        runs: &[FinishedRun],
        tower: TowerId,
        table: &TableId,
        is_custom: bool,
    ) -> Option<Self> {
        let climbs = runs.iter().filter_map(|run| Some((run, run.result.climb.as_ref()?)));
        let comparable_climbs = climbs.filter(|(run, climb)| {
            (&run.game, run.is_custom, climb.rules) == (table, is_custom, RULES_VERSION)
                && climb.stage_scores.len() > 1
        });
        let (run, climb) = comparable_climbs
            .max_by_key(|(run, climb)| (tower_of(climb) == tower, run.result.score))?;
        Some(Self {
            date: run.date,
            is_same_tower: tower_of(climb) == tower,
            pace: Pace { score: run.result.score, stage_scores: climb.stage_scores.clone() },
        })
    }
}
