//! The player's progress in Tower, which is stored in `progress.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::brickout::perks::Perk;
use crate::rules::brickout::tower::FIRST_PERKS;
use crate::store::scores::Date;

/// The result so far of the first try at a daily tower.
#[derive(Clone, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct DailyResult {
    pub score: u64,
    /// One symbol for each stage played, showing its medals or that the run was lost there.
    pub marks: String,
}

/// The number of perks unlocked by playing, and the results of the daily towers tried.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TowerProgress {
    pub perks_found: usize,
    pub dailies: BTreeMap<Date, DailyResult>,
}

impl TowerProgress {
    /// The number of unlocked perks, counted from the start of `Perk::all()`.
    pub fn open_perks(&self) -> usize {
        FIRST_PERKS.saturating_add(self.perks_found).min(Perk::all().len())
    }

    /// The number of consecutive days with a daily tower played. The streak ends today, or
    /// yesterday if today's tower has not been tried yet.
    pub fn streak(&self, today: Date) -> u32 {
        let last = if self.dailies.contains_key(&today) { Some(today) } else { today.pred_opt() };
        std::iter::successors(last, Date::pred_opt)
            .take_while(|day| self.dailies.contains_key(day))
            .count() as u32
    }

    /// Records the result of a day's first try, unless a better result is already stored.
    pub fn add_daily_result(&mut self, date: Date, result: &DailyResult) {
        let stored = self.dailies.entry(date).or_default();
        if result > stored {
            stored.clone_from(result);
        }
    }
}
