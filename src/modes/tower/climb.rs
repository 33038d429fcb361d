//! A run of Tower with all that is saved beside its rules, and what it leaves in the player's progress.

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

/// A run opens a perk for reaching each of these stages.
const UNLOCK_STAGES: [u32; 2] = [2, 5];

/// TowerSource tower to climb.
#[derive(Clone, Copy)]
pub enum TowerSource {
    Seed(u64),
    Daily(Date),
}

/// One run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Climb {
    #[serde(rename = "state")]
    pub tower: Tower,
    /// The day on which a daily tower began.
    pub daily: Option<Date>,
    /// A daily tower that is not a lone player's first try on its own day.
    pub is_practice: bool,
    pub first_perks: Vec<Perk>,
    /// The perks that this run has opened.
    pub found: Vec<Perk>,
    /// Saves up to version 3 say here that the player has left the summit. `Tower` says so now.
    #[serde(default, skip_serializing)]
    climbs_on: bool,
}

/// How a day's first try stands.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstTry {
    NotBegun,
    Saved,
    Over,
}

/// Each of the three files is proof of a try, so no single file that cannot be written gives a second.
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
    pub fn new(which: TowerSource, party: Party, perks: &[Perk], cx: &mut Context) -> Self {
        let (tower, daily) = match which {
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
        let is_usual = perks.is_empty() && party == Party::Alone;
        let counts = |date| match first_try(date, &cx.store) {
            FirstTry::NotBegun => date == cx.today,
            FirstTry::Saved => true,
            FirstTry::Over => false,
        };
        let is_practice = daily.is_some_and(|date| !is_usual || !counts(date));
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

    /// Nothing may replace a day's first try that waits to be continued.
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

    /// Notes how far a first try has come, and opens the perks that the run has earned.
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
