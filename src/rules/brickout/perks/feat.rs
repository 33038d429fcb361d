//! The achievements that unlock perks and paddles.

use serde::{Deserialize, Serialize};

use crate::i18n::Phrase;

/// Something that is counted over all of a player's runs of Tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    WallsCleared,
    BricksBroken,
    MedalsWon,
    /// The walls on which the player won all three medals.
    PerfectWalls,
    Wins,
    /// The number of different fusions that the player has made.
    FusionsFound,
    HighestStage,
    HighestTierWon,
    LongestCombo,
    HighestScore,
}

/// A named goal, which is reached when a record is at least `target`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    pub name: Phrase,
    pub record: Record,
    pub target: u64,
}

pub(super) const fn feat(name: Phrase, record: Record, target: u64) -> Option<Feat> {
    Some(Feat { name, record, target })
}
