//! Tower as a mode: from stage to stage, and what a run leaves in the player's progress.

use std::io;

use serde::{Deserialize, Serialize};

use super::closing::{Closing, Report};
use super::daily::{COOP_ID, DAILY_ID, ID, daily_seed, result_of, table_of};
use super::help;
use super::lobby::{Lobby, Which};
use super::pick::Pick;
use crate::audio::Track;
use crate::gfx::{Frame, Rect};
use crate::input::Input;
use crate::modes::Run;
use crate::modes::mode::{Heading, Mode, ModeInfo, ModeRequest, Outcome, Player, PlayerScore};
use crate::modes::playfield::{Playfield, Score, Stage};
use crate::rules::brickout::arcade::{ArcadeRules, Bot, Event, Perk, Phase, Skill};
use crate::rules::brickout::tower::{STAGES, Tower};
use crate::rules::seats::Party;
use crate::store::config::Settings;
use crate::store::saves::{RunInfo, SavedRun};
use crate::store::scores::{Date, ScoreFile, TableId, TableKind};
use crate::ui::worlds::World;
use crate::ui::{Context, ScreenFlags, Transition, View};
use crate::words::{plural, with_commas};

/// A run opens a perk for reaching each of these stages.
const UNLOCK_STAGES: [u32; 2] = [2, 5];

pub static INFO: ModeInfo = ModeInfo {
    id: ID,
    title: "Tower",
    blurb: "A short climb: pick perks, beat a boss. New every day.",
    picture: help::draw_card,
    badge: |view| {
        let (progress, today) = (view.store.progress.tower(), ScoreFile::today());
        let streak = progress.streak(today);
        (streak > 0).then(|| {
            if progress.dailies.contains_key(&today) {
                plural(streak, "day")
            } else {
                "Daily!".into()
            }
        })
    },
    keeps_best: true,
    tables: &[
        TableKind { id: ID, title: "Tower", has_variants: false, is_always_shown: true },
        TableKind { id: DAILY_ID, title: "Daily", has_variants: true, is_always_shown: false },
        TableKind {
            id: COOP_ID,
            title: "Co-op Tower",
            has_variants: false,
            is_always_shown: false,
        },
    ],
    help: &[("Tower", help::draw)],
    previews: &[],
    plays_levels: false,
    takes_party: |party| matches!(party, Party::Alone | Party::Coop),
    open: |_| {
        Transition::push(Lobby::new(&INFO, |which, party, cx| start(which, party, &[], None, cx)))
    },
    start: |options, cx| {
        let which = options.daily.map_or_else(|| Which::Seed(cx.new_seed()), Which::Daily);
        start(which, options.party, &options.perks, options.bot(), cx)
    },
    load: |saved| {
        Ok(Box::new(TowerMode::playing(
            saved.state(|it: &Saved| it.state.is_playable())?,
            Vec::new(),
        )))
    },
};

fn start(
    which: Which,
    party: Party,
    perks: &[Perk],
    bot: Option<Skill>,
    cx: &mut Context,
) -> Transition {
    let mode = TowerMode::new(which, party, perks, bot, cx);
    let player = mode.playfield.player();
    Run::start(mode, player, cx)
}

#[derive(Clone, Serialize, Deserialize)]
struct Saved {
    state: Tower,
    /// The day on which a daily tower began.
    daily: Option<Date>,
    /// A daily tower that is not a lone player's first try on its own day.
    is_practice: bool,
    first_perks: Vec<Perk>,
    /// The perks that this run has opened.
    found: Vec<Perk>,
    /// The player has seen the summit and chosen to go on.
    climbs_on: bool,
}

struct TowerMode {
    run: Saved,
    playfield: Playfield,
}

fn stage_of(run: &Saved) -> Stage {
    let (tower, boss) = (&run.state, run.state.level().boss);
    let (world, number) = (World::at(tower.world()), tower.stage());
    let greeting = match run.daily {
        Some(date) if run.is_practice => format!("Practice on the tower of {date}"),
        Some(date) => format!("The daily tower of {date}. This try counts."),
        None => format!("Seed {}. Clear the wall to pick a perk.", tower.seed()),
    };
    Stage {
        world,
        track: if boss.is_some() { Track::Boss } else { world.track },
        place: if number > STAGES {
            format!("Stage {number}")
        } else {
            format!("Stage {number}/{STAGES}")
        },
        title: tower.level().title.clone(),
        subtitle: boss.map(|it| it.row().about.into()).or((number == 1).then_some(greeting)),
        teaches_pull: number == 2 && tower.round.pull_gauge().is_some(),
        new_items: Vec::new(),
        goals: tower.goals(),
        turn: None,
        pause_hint: "pause",
    }
}

impl TowerMode {
    fn new(
        which: Which,
        party: Party,
        perks: &[Perk],
        bot: Option<Skill>,
        cx: &mut Context,
    ) -> Self {
        // Another window may have made today's first try.
        if let Err(problems) = cx.store.progress.load() {
            cx.notices.report(&problems);
        }
        let progress = cx.store.progress.tower();
        let (mut state, daily) = match which {
            Which::Seed(seed) => {
                (Tower::new(cx.settings().arcade, seed, progress.open_perks(), perks), None)
            }
            Which::Daily(date) => (
                Tower::new(ArcadeRules::default(), daily_seed(date), Perk::ALL.len(), perks),
                Some(date),
            ),
        };
        if party == Party::Coop {
            state.round.add_partner();
        }
        let is_usual = perks.is_empty() && party == Party::Alone;
        let is_practice = daily.is_some_and(|date| {
            date != ScoreFile::today() || progress.dailies.contains_key(&date) || !is_usual
        });
        let bots = bot.map(|skill| Bot::team(skill, state.seed(), &state.round));
        Self::playing(
            Saved {
                state,
                daily,
                is_practice,
                first_perks: perks.into(),
                found: Vec::new(),
                climbs_on: false,
            },
            bots.unwrap_or_default(),
        )
    }

    fn party(&self) -> Party {
        if self.run.state.round.is_coop() { Party::Coop } else { Party::Alone }
    }

    fn playing(run: Saved, bots: Vec<Bot>) -> Self {
        Self { playfield: Playfield::new(stage_of(&run), &run.state.round, bots), run }
    }

    /// Notes a daily tower's first try, and opens the perks that the run has earned. It is called at
    /// the first serve too, so that no way of leaving gives a second first try.
    fn record_progress(&mut self, cx: &mut Context) {
        let Saved { state, daily, is_practice, found, .. } = &mut self.run;
        let earned =
            UNLOCK_STAGES.partition_point(|&stage| stage as usize <= state.medals().len() + 1);
        let saved = cx.store.progress.update_tower(|progress| {
            if let Some(date) = daily.filter(|_| !*is_practice) {
                progress.dailies.insert(date, result_of(state));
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

    fn closing(&self, view: &View) -> Closing {
        let (run, progress, player) =
            (&self.run, view.store.progress.tower(), self.playfield.player());
        let which = run.daily.map_or(format!("seed {}", run.state.seed()), |date| date.to_string());
        let note = match run.daily {
            Some(_) if run.is_practice => format!("Practice on the tower of {which}"),
            Some(date) => {
                format!("The tower of {which}. Streak: {}", plural(progress.streak(date), "day"))
            }
            None => format!("The tower of {which}"),
        };
        let is_scored = player == Player::Human
            && self.outcome().scores.iter().any(|it| it.is_recorded(view.settings));
        let next = Perk::ALL.get(progress.open_perks()).copied();
        let report = Report { which, note, found: run.found.clone(), next, is_scored };
        Closing::new(&run.state, report, player, || answer(|mode| mode.run.climbs_on = true))
    }

    /// What comes after a round that has ended: the closing screen, a pick or the next stage.
    fn next_step(&mut self, cx: &mut Context) -> ModeRequest {
        let tower = &mut self.run.state;
        if tower.round.phase() == Phase::Over || (tower.is_won() && !self.run.climbs_on) {
            return ModeRequest::Checkpoint(Some(Box::new(self.closing(&cx.view()))));
        }
        if tower.offer().is_empty() {
            tower.climb();
            *self = Self::playing(self.run.clone(), std::mem::take(&mut self.playfield.bots));
            return ModeRequest::Checkpoint(None);
        }
        let bots_choice =
            self.playfield.bots.first_mut().and_then(|bot| bot.choose(&tower.offer()));
        let pick =
            Pick::new(tower, bots_choice, |perk| answer(move |mode| mode.run.state.take(perk)));
        ModeRequest::Checkpoint(Some(Box::new(pick)))
    }
}

/// Closes a screen, makes its change to the game, and goes on.
fn answer(change: impl FnOnce(&mut TowerMode) + 'static) -> Transition {
    Transition::answer(|run: &mut Run, cx| run.change_and_continue(change, cx))
}

impl Mode for TowerMode {
    fn info(&self) -> &'static ModeInfo {
        &INFO
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> ModeRequest {
        if self.playfield.handle(input, &self.run.state.round, &cx.controls) {
            ModeRequest::Pause
        } else {
            ModeRequest::Stay
        }
    }

    fn tick(&mut self, cx: &mut Context) -> ModeRequest {
        let had_begun = self.run.state.has_begun();
        let events = self.playfield.tick(&mut self.run.state.round, cx);
        let begins = !had_begun && self.run.state.has_begun();
        let is_news =
            begins || events.iter().any(|it| matches!(it, Event::Cleared | Event::LifeLost));
        if is_news && self.playfield.player() == Player::Human {
            self.record_progress(cx);
        }
        if self.playfield.is_over(&self.run.state.round) {
            self.next_step(cx)
        } else {
            ModeRequest::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View, best: Option<u64>) {
        let tower = &self.run.state;
        self.playfield.draw(frame, &tower.round, Score { points: tower.score(), best }, view);
    }

    fn flags(&self) -> ScreenFlags {
        self.playfield.flags(&self.run.state.round)
    }

    fn party_to_join(&self) -> Option<Party> {
        Some(self.party()).filter(|&party| party != Party::Alone)
    }

    fn notice_area(&self, content: Rect) -> Rect {
        Playfield::court(content)
    }

    fn is_in_play(&self) -> bool {
        self.run.state.round.phase() == Phase::InPlay
    }

    fn resume(&mut self) {
        self.playfield.resume(&self.run.state.round);
    }

    fn continue_from_checkpoint(&mut self, cx: &mut Context) -> ModeRequest {
        self.next_step(cx)
    }

    /// A daily tower comes again as practice. Any other gives way to a new one.
    fn restart(&mut self, _: bool, cx: &mut Context) {
        let which = self.run.daily.map_or_else(|| Which::Seed(cx.new_seed()), Which::Daily);
        *self = Self::new(which, self.party(), &self.run.first_perks, self.playfield.skill(), cx);
    }

    fn outcome(&self) -> Outcome {
        let (tower, is_practice) = (&self.run.state, self.run.is_practice);
        let has_ended = tower.round.phase() == Phase::Over;
        // One cleared wall earns a place in the scores, but only the boss is cheered as a win.
        let score = PlayerScore {
            player_index: None,
            score: tower.score(),
            is_win: !tower.medals().is_empty(),
            levels: Some((1, tower.stage())),
        };
        let practice = if is_practice { ", as practice" } else { "" };
        Outcome {
            has_begun: tower.has_begun(),
            has_ended,
            table: if self.party() == Party::Coop {
                TableId::new(COOP_ID, None)
            } else {
                table_of(self.run.daily)
            },
            scores: if is_practice { Vec::new() } else { vec![score] },
            heading: Heading::of(tower.is_won(), has_ended),
            summary: format!(
                "{} points, at stage {}{practice}.",
                with_commas(tower.score()),
                tower.stage()
            ),
        }
    }

    fn is_custom(&self, _: &Settings) -> bool {
        let rules =
            ArcadeRules { lives: ArcadeRules::default().lives, ..*self.run.state.round.rules() };
        !rules.are_standard() || !self.run.first_perks.is_empty()
    }

    /// Practice must not replace a first try that waits to be continued.
    fn slot(&self) -> String {
        match self.run.daily {
            Some(_) if self.run.is_practice => "practice".into(),
            Some(_) => DAILY_ID.into(),
            None if self.party() == Party::Coop => COOP_ID.into(),
            None => String::new(),
        }
    }

    fn save(&self, info: RunInfo) -> io::Result<SavedRun> {
        SavedRun::new(info, ID, &self.run)
    }
}
