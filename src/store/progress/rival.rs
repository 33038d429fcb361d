//! A result in Tower as friends pass it on. One that the player has pasted is a rival.

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, msg};
use crate::rules::brickout::perks::Perk;
use crate::rules::brickout::tower::{Pace, RULES_VERSION, Tier};
use crate::store::scores::Date;

/// What another player needs to know in order to climb the same tower.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TowerId {
    Daily(Date),
    Seed { seed: u64, tier: Tier, paddle: Perk },
}

/// One player's result on one tower.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedResult {
    /// The player's name, which is empty if the result came without one.
    pub name: String,
    pub tower: TowerId,
    pub pace: Pace,
    /// One symbol for each stage, showing its medals or that the run was lost there.
    pub marks: String,
    /// Whether the run had an advantage: a second try at a daily, a partner or custom rules.
    pub is_practice: bool,
    /// The version of Tower's rules, or `None` from a release that did not say.
    pub rules: Option<u32>,
}

impl SharedResult {
    pub fn display_name(&self) -> Message {
        if self.name.is_empty() { msg!("Friend").into() } else { self.name.as_str().into() }
    }

    pub fn has_current_rules(&self) -> bool {
        self.rules == Some(RULES_VERSION)
    }
}
