//! The saved state of a Tower run, and how a run updates the player's progress.

use serde::{Deserialize, Serialize};

use super::daily::{daily_seed, daily_slot, result_of};
use super::tables::{COOP_ID, ID, table_of};
use crate::rules::brickout::perks::Perk;
use crate::rules::brickout::round::RoundRules;
use crate::rules::brickout::tower::{Step, Tower};
use crate::rules::brickout::{Command, Game};
use crate::rules::seats::Party;
use crate::store::Store;
use crate::store::saves::SavedRun;
use crate::store::scores::Date;
use crate::ui::Context;

/// A run unlocks one perk on reaching each of these stages.
const UNLOCK_STAGES: [u32; 2] = [2, 5];

/// Where a tower's seed comes from: a given number, or the date of a daily tower.
#[derive(Clone, Copy)]
pub enum TowerSource {
    Seed(u64),
    Daily(Date),
}

/// One run of Tower: the game state, and the details that are saved with it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Climb {
    #[serde(rename = "state")]
    pub tower: Tower,
    /// The date of the daily tower, or `None` if this run is not a daily tower.
    pub daily: Option<Date>,
    /// Whether this run is unscored practice on a daily tower. Only a solo first try, on the
    /// tower's own day and with no starting perks, is scored.
    pub is_practice: bool,
    /// The perks that the run started with, from `--perks`.
    pub first_perks: Vec<Perk>,
    /// The perks that this run has unlocked.
    pub found: Vec<Perk>,
    /// Whether the player continued past the summit. Only saves up to version 3 have this field;
    /// newer saves keep the fact in `Tower`.
    #[serde(default, skip_serializing)]
    climbs_on: bool,
}

/// The status of the player's first try at a daily tower.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstTry {
    NotBegun,
    Saved,
    Over,
}

/// The status of the first try on `date`. The saves, the progress file and the score file are all
/// checked, so that one unwritable file does not give the player a second try.
pub fn first_try(date: Date, store: &Store) -> FirstTry {
    let table = table_of(Some(date), Party::Alone);
    if store.saves.in_slot(ID, &daily_slot(date)).next().is_some() {
        FirstTry::Saved
    } else if store.progress().tower.dailies.contains_key(&date)
        || store.scores.entries.iter().any(|entry| entry.game == table)
    {
        FirstTry::Over
    } else {
        FirstTry::NotBegun
    }
}

impl Climb {
    pub fn new(source: TowerSource, party: Party, perks: &[Perk], cx: &mut Context) -> Self {
        let (tower, daily) = match source {
            TowerSource::Seed(seed) => {
                let open_perks = cx.store.progress().tower.open_perks();
                (Tower::new(cx.settings().arcade, seed, party, open_perks, perks), None)
            }
            TowerSource::Daily(date) => (
                Tower::new(
                    RoundRules::default(),
                    daily_seed(date),
                    party,
                    Perk::all().len(),
                    perks,
                ),
                Some(date),
            ),
        };
        let is_solo_without_perks = perks.is_empty() && party == Party::Alone;
        let is_first_try = |date| match first_try(date, &cx.store) {
            FirstTry::NotBegun => date == cx.today,
            FirstTry::Saved => true,
            FirstTry::Over => false,
        };
        let is_practice = daily.is_some_and(|date| !is_solo_without_perks || !is_first_try(date));
        Self {
            tower,
            daily,
            is_practice,
            first_perks: perks.into(),
            found: Vec::new(),
            climbs_on: false,
        }
    }

    pub fn load(saved: &SavedRun) -> Result<Self, String> {
        let mut climb = saved.state(|climb: &Self| climb.tower.is_playable())?;
        if climb.climbs_on && climb.tower.step() == Step::Summit {
            climb.tower.apply(Command::Continue);
        }
        Ok(climb)
    }

    /// The name of this run's save slot. Each day's first try has its own slot, so that no other
    /// run can overwrite it.
    pub fn slot(&self) -> String {
        match self.daily {
            Some(_) if self.is_practice => "practice".into(),
            Some(date) => daily_slot(date),
            None if self.tower.party() == Party::Coop => COOP_ID.into(),
            None => String::new(),
        }
    }

    /// The date of the daily tower, if this is its first try.
    pub fn counted_date(&self) -> Option<Date> {
        if self.is_practice { None } else { self.daily }
    }

    /// Records the result so far of a daily first try, and unlocks any perk the run has earned.
    pub fn record_progress(&mut self, cx: &mut Context) {
        if let Some(date) = self.counted_date() {
            let result = result_of(&self.tower);
            cx.store
                .update_progress(move |progress| progress.tower.add_daily_result(date, &result));
        }
        let stage_reached = self.tower.medals().len() as u32 + 1;
        let earned = UNLOCK_STAGES.partition_point(|&stage| stage <= stage_reached);
        if self.found.len() < earned
            && let Some(&perk) = Perk::all().get(cx.store.progress().tower.open_perks())
        {
            self.found.push(perk);
            cx.store.update_progress(|progress| progress.tower.perks_found += 1);
        }
    }
}
