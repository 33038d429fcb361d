//! A run of Tower with all that is saved beside its rules, and what it leaves in the player's progress.

use serde::{Deserialize, Serialize};

use super::daily::{daily_seed, daily_slot, result_of};
use super::tables::COOP_ID;
use crate::rules::brickout::arcade::{ArcadeRules, Perk};
use crate::rules::brickout::tower::Tower;
use crate::rules::seats::Party;
use crate::store::scores::{Date, ScoreFile};
use crate::ui::Context;

/// A run opens a perk for reaching each of these stages.
const UNLOCK_STAGES: [u32; 2] = [2, 5];

/// Which tower to climb.
#[derive(Clone, Copy)]
pub enum Which {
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
    /// The player has seen the summit and chosen to go on.
    pub climbs_on: bool,
}

/// Whether this day's first try has been made, in this window or another.
fn is_tried(date: Date, cx: &mut Context) -> bool {
    if let Err(problems) = cx.store.progress.load() {
        cx.notices.report(&problems);
    }
    cx.store.progress.tower().dailies.contains_key(&date)
}

impl Climb {
    pub fn new(which: Which, party: Party, perks: &[Perk], cx: &mut Context) -> Self {
        let (mut tower, daily) = match which {
            Which::Seed(seed) => {
                let open_perks = cx.store.progress.tower().open_perks();
                (Tower::new(cx.settings().arcade, seed, open_perks, perks), None)
            }
            Which::Daily(date) => (
                Tower::new(ArcadeRules::default(), daily_seed(date), Perk::ALL.len(), perks),
                Some(date),
            ),
        };
        if party == Party::Coop {
            tower.round.add_partner();
        }
        let is_usual = perks.is_empty() && party == Party::Alone;
        let is_practice =
            daily.is_some_and(|date| date != ScoreFile::today() || !is_usual || is_tried(date, cx));
        Self {
            tower,
            daily,
            is_practice,
            first_perks: perks.into(),
            found: Vec::new(),
            climbs_on: false,
        }
    }

    pub fn party(&self) -> Party {
        if self.tower.round.is_coop() { Party::Coop } else { Party::Alone }
    }

    /// Nothing may replace a day's first try that waits to be continued.
    pub fn slot(&self) -> String {
        match self.daily {
            Some(_) if self.is_practice => "practice".into(),
            Some(date) => daily_slot(date),
            None if self.party() == Party::Coop => COOP_ID.into(),
            None => String::new(),
        }
    }

    /// At the first serve. A first try counts from here, so that no way of leaving gives a second.
    pub fn begin(&mut self, cx: &mut Context) {
        self.is_practice |= self.daily.is_some_and(|date| is_tried(date, cx));
        self.record_progress(cx);
    }

    /// Notes how far a first try has come, and opens the perks that the run has earned.
    pub fn record_progress(&mut self, cx: &mut Context) {
        let Self { tower, daily, is_practice, found, .. } = self;
        let earned =
            UNLOCK_STAGES.partition_point(|&stage| stage as usize <= tower.medals().len() + 1);
        let saved = cx.store.progress.update_tower(|progress| {
            if let Some(date) = daily.filter(|_| !*is_practice) {
                progress.dailies.insert(date, result_of(tower));
            }
            if found.len() < earned
                && let Some(&perk) = Perk::ALL.get(progress.open_perks())
            {
                found.push(perk);
                progress.perks_found += 1;
            }
        });
        if let Err(problems) = saved {
            cx.notices.report(&problems);
        }
    }
}
