//! The player's progress in Tower, which is stored in `progress.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rival::{SharedResult, TowerId};
use crate::rules::brickout::perks::Perk;
use crate::rules::brickout::tower::{Records, Tier};
use crate::store::scores::Date;

/// The order in which runs unlocked perks when the file was at version 2.
const VERSION_2_UNLOCK_ORDER: [&str; 13] = [
    "nest", "cushion", "swarm", "rocket", "homing", "juggler", "blaze", "ward", "hail", "calm",
    "hammer", "magnet", "all-in",
];

/// The result so far of the first try at a daily tower.
#[derive(Clone, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct DailyResult {
    pub score: u64,
    /// One symbol for each stage played, showing its medals or that the run was lost there.
    pub marks: String,
}

impl DailyResult {
    /// Becomes `other` if that is the better result.
    pub fn raise_to(&mut self, other: &Self) {
        if other > self {
            self.clone_from(other);
        }
    }
}

/// What the player has achieved and unlocked in Tower, and the daily towers that they have tried.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TowerProgress {
    /// How many of `VERSION_2_UNLOCK_ORDER` the player unlocked before there were feats.
    perks_found: usize,
    pub records: Records,
    /// The paddle and the tier that the player chose last.
    pub last_choice: Option<(Perk, Tier)>,
    pub dailies: BTreeMap<Date, DailyResult>,
    /// The results that the player has pasted, the latest last.
    pub rivals: Vec<SharedResult>,
}

impl TowerProgress {
    pub fn is_unlocked(&self, perk: Perk) -> bool {
        self.records.feat_progress(perk) >= 1.0
            || VERSION_2_UNLOCK_ORDER.iter().take(self.perks_found).any(|&id| id == perk.id())
    }

    /// The perks and paddles that the player has not unlocked yet.
    pub fn locked_perks(&self) -> Vec<Perk> {
        Perk::all().iter().copied().filter(|&perk| !self.is_unlocked(perk)).collect()
    }

    /// The locked perk or paddle whose feat is nearest to being done.
    pub fn next_unlock(&self) -> Option<Perk> {
        let progress = |perk: &Perk| self.records.feat_progress(*perk);
        self.locked_perks().into_iter().min_by(|a, b| progress(b).total_cmp(&progress(a)))
    }

    /// The number of consecutive days with a daily tower played. The streak ends today, or
    /// yesterday if today's tower has not been tried yet.
    pub fn streak(&self, today: Date) -> u32 {
        let last = if self.dailies.contains_key(&today) { Some(today) } else { today.pred_opt() };
        std::iter::successors(last, Date::pred_opt)
            .take_while(|day| self.dailies.contains_key(day))
            .count() as u32
    }

    /// The rival to race on a tower, which is the one that was pasted last.
    pub fn rival_on(&self, tower: TowerId) -> Option<&SharedResult> {
        self.rivals.iter().rfind(|rival| rival.tower == tower)
    }

    /// Makes `rival` the latest. Pasting the same result again does not list it twice.
    pub fn add_rival(&mut self, rival: &SharedResult) {
        self.rivals.retain(|known| known != rival);
        self.rivals.push(rival.clone());
    }

    /// Records the result of a day's first try, unless a better result is already stored.
    pub fn add_daily_result(&mut self, date: Date, result: &DailyResult) {
        self.dailies.entry(date).or_default().raise_to(result);
    }
}
