//! What a player has done in Tower. It is a part of `progress.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::brickout::perks::Perk;
use crate::rules::brickout::tower::FIRST_PERKS;
use crate::store::scores::Date;

/// The first try at a daily tower, as far as it has come.
#[derive(Clone, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct DailyResult {
    pub score: u64,
    /// A character for each stage.
    pub marks: String,
}

/// The perks that play has opened, and the daily towers that were tried.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TowerProgress {
    pub perks_found: usize,
    pub dailies: BTreeMap<Date, DailyResult>,
}

impl TowerProgress {
    /// How many of `Perk::all()` are open.
    pub fn open_perks(&self) -> usize {
        FIRST_PERKS.saturating_add(self.perks_found).min(Perk::all().len())
    }

    /// The days in a row with a daily tower, up to today or, while today's is still to come, yesterday.
    pub fn streak(&self, today: Date) -> u32 {
        let last = if self.dailies.contains_key(&today) { Some(today) } else { today.pred_opt() };
        std::iter::successors(last, Date::pred_opt)
            .take_while(|day| self.dailies.contains_key(day))
            .count() as u32
    }

    /// Notes how far the first try of a day has come. A result never goes backwards.
    pub fn add_daily_result(&mut self, date: Date, result: &DailyResult) {
        let known = self.dailies.entry(date).or_default();
        if result > known {
            known.clone_from(result);
        }
    }
}
