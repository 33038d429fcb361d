//! The saved state of a Tower run, and how a run updates the player's progress.

use serde::{Deserialize, Serialize};

use super::daily::{daily_seed, daily_slot, result_of};
use super::own_best::OwnBest;
use super::rivals;
use super::sharing::tower_id;
use super::tables::{COOP_ID, ID, table_of};
use crate::i18n::Message;
use crate::playfield::{Opponent, Race};
use crate::rules::brickout::perks::{Perk, RoundGame};
use crate::rules::brickout::round::RoundRules;
use crate::rules::brickout::tower::{RULES_VERSION, Setup, Step, Tier, Tower};
use crate::rules::brickout::{Command, Game};
use crate::rules::seats::Party;
use crate::store::Store;
use crate::store::history::{Ending, FinishedClimb, RunResult};
use crate::store::progress::{Progress, TowerId, TowerProgress};
use crate::store::saves::SavedRun;
use crate::store::scores::Date;
use crate::ui::{Context, Transition, View};

/// Where a tower's seed comes from.
#[derive(Clone, Copy)]
pub enum TowerSource {
    /// A new seed. Only the perks that the player has unlocked are offered.
    New,
    /// A seed that the player gave. Every perk is offered, so the tower is the same in every home.
    Seed(u64),
    Daily(Date),
}

/// What the player has chosen for a run. A daily tower has its own paddle and tier.
#[derive(Clone)]
pub struct ClimbChoices {
    pub source: TowerSource,
    pub party: Party,
    pub paddle: Perk,
    pub tier: Tier,
    pub first_perks: Vec<Perk>,
}

impl ClimbChoices {
    pub fn new(source: TowerSource, party: Party) -> Self {
        let paddle = Perk::first_paddle();
        Self { source, party, paddle, tier: Tier::default(), first_perks: Vec::new() }
    }

    /// The choices for climbing a known tower alone.
    pub fn of_tower(tower: TowerId) -> Self {
        match tower {
            TowerId::Daily(date) => Self::new(TowerSource::Daily(date), Party::Alone),
            TowerId::Seed { seed, tier, paddle } => {
                Self { tier, paddle, ..Self::new(TowerSource::Seed(seed), Party::Alone) }
            }
        }
    }
}

/// The function that starts a climb. Screens are given it, because importing it would be a cycle.
pub type StartClimb = fn(ClimbChoices, &mut Context) -> Transition;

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
    /// Whether the player gave the seed, which a restart then keeps.
    #[serde(default)]
    has_given_seed: bool,
    /// The perks and paddles that this run has unlocked.
    #[serde(rename = "found")]
    pub unlocked: Vec<Perk>,
    /// The run to race if there is no rival.
    #[serde(default)]
    pub own_best: Option<OwnBest>,
    /// Whether an assist has been on with a ball in play. A save has this in its `RunInfo`.
    #[serde(skip)]
    pub has_used_assist: bool,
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

/// Whether playing the tower of `date` now would be its first try, or would continue that.
pub fn would_count(date: Date, view: &View) -> bool {
    match first_try(date, view.store) {
        FirstTry::NotBegun => date == view.today,
        FirstTry::Saved => true,
        FirstTry::Over => false,
    }
}

impl Climb {
    pub fn new(choices: ClimbChoices, cx: &mut Context) -> Self {
        let ClimbChoices { source, party, paddle, tier, first_perks } = choices;
        let with_seed = |seed| Setup { paddle, tier, ..Setup::new(seed) };
        let (setup, daily) = match source {
            TowerSource::New => {
                let locked_perks = cx.store.progress().tower.locked_perks();
                (Setup { locked_perks, ..with_seed(cx.new_seed()) }, None)
            }
            TowerSource::Seed(seed) => (with_seed(seed), None),
            TowerSource::Daily(date) => (Setup::daily(daily_seed(date)), Some(date)),
        };
        let settings = if daily.is_some() { RoundRules::default() } else { cx.settings().arcade };
        let is_solo_without_perks = first_perks.is_empty() && party == Party::Alone;
        Self {
            tower: Tower::new(settings, party, Setup { first_perks: first_perks.clone(), ..setup }),
            daily,
            is_practice: daily
                .is_some_and(|date| !is_solo_without_perks || !would_count(date, &cx.view())),
            first_perks,
            has_given_seed: matches!(source, TowerSource::Seed(_)),
            unlocked: Vec::new(),
            own_best: None,
            has_used_assist: false,
            climbs_on: false,
        }
    }

    /// The choices for playing again: the same tower if the player chose it, or else a new one,
    /// which is on the next tier after a win.
    pub fn choices_for_next_run(&self) -> ClimbChoices {
        let tower = &self.tower;
        let (source, tier) = match self.daily {
            Some(date) => (TowerSource::Daily(date), tower.tier()),
            None if self.has_given_seed => (TowerSource::Seed(tower.seed()), tower.tier()),
            None if tower.is_won() => {
                (TowerSource::New, tower.tier().next().unwrap_or(tower.tier()))
            }
            None => (TowerSource::New, tower.tier()),
        };
        ClimbChoices {
            source,
            party: tower.party(),
            paddle: tower.paddle().unwrap_or_else(Perk::first_paddle),
            tier,
            first_perks: self.first_perks.clone(),
        }
    }

    pub fn load(saved: &SavedRun) -> Result<Self, Message> {
        let mut climb = saved.state(|climb: &Self| climb.tower.is_valid())?;
        climb.has_used_assist = saved.info.is_custom;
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

    pub fn has_custom_rules(&self) -> bool {
        !self.tower.has_standard_rules() || !self.first_perks.is_empty()
    }

    pub fn tower_id(&self) -> TowerId {
        tower_id(self.daily, self.tower.seed(), self.tower.tier(), self.tower.paddle())
    }

    /// The race against this tower's rival or else the player's own best, if there is either. The
    /// rival is not saved with the run, so that one can be pasted while it waits to be continued.
    pub fn race(&self, progress: &Progress) -> Option<Race> {
        let (opponent, pace) = match progress.tower.rival_on(self.tower_id()) {
            Some(rival) => (
                Opponent::Rival { name: rival.display_name(), caveat: rivals::caveat(rival) },
                &rival.pace,
            ),
            None => {
                let OwnBest { date, is_same_tower, pace } = self.own_best.as_ref()?;
                (Opponent::OwnRun { date: *date, is_same_tower: *is_same_tower }, pace)
            }
        };
        Some(Race { opponent, final_score: pace.score, standing: pace.standing_of(&self.tower) })
    }

    /// The date of the daily tower, if this is its first try.
    pub fn counted_date(&self) -> Option<Date> {
        if self.is_practice { None } else { self.daily }
    }

    /// What the history keeps of the run if it goes no further.
    pub fn result(&self) -> RunResult {
        let tower = &self.tower;
        let is_ended_by_rules = tower.step() == Step::Over && !tower.has_retired();
        RunResult {
            score: tower.score(),
            ending: Ending::of(tower.is_won(), is_ended_by_rules),
            stage: Some(tower.stage()),
            climb: Some(self.details()),
        }
    }

    pub fn details(&self) -> FinishedClimb {
        let tower = &self.tower;
        FinishedClimb {
            daily: self.daily,
            is_practice: self.is_practice,
            seed: tower.seed(),
            tier: tower.tier(),
            paddle: tower.paddle(),
            perks: tower.build().picks().collect(),
            stage_scores: tower.stage_scores(),
            marks: result_of(tower).marks,
            rules: RULES_VERSION,
        }
    }

    /// Records the result so far, if this run is the first try at a daily tower.
    pub fn record_daily_result(&self, cx: &mut Context) {
        if let Some(date) = self.counted_date() {
            let result = result_of(&self.tower);
            cx.store
                .update_progress(move |progress| progress.tower.add_daily_result(date, &result));
        }
    }

    /// Adds the stage that has just ended to the player's records. Call this once for each stage.
    pub fn record_stage(&mut self, cx: &mut Context) {
        let result = self.tower.stage_result();
        self.update_records(move |progress| progress.records.add_stage(&result), cx);
    }

    pub fn record_fusion(&mut self, fusion: Perk, cx: &mut Context) {
        self.update_records(move |progress| progress.records.add_fusion(fusion), cx);
    }

    /// Changes the player's progress, and remembers what that unlocks.
    fn update_records(
        &mut self,
        change: impl Fn(&mut TowerProgress) + Send + Sync + 'static,
        cx: &mut Context,
    ) {
        let locked_before = cx.store.progress().tower.locked_perks();
        cx.store.update_progress(move |progress| change(&mut progress.tower));
        let progress = &cx.store.progress().tower;
        self.unlocked.extend(locked_before.into_iter().filter(|&perk| progress.is_unlocked(perk)));
    }
}
