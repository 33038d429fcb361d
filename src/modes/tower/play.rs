//! Tower's `Mode` implementation, which moves from stage to stage and reports the run's outcome.

use std::rc::Rc;

use clap::Args;

use super::climb::{Climb, TowerSource};
use super::daily::daily_seed;
use super::flags::TowerFlags;
use super::help;
use super::lobby::Lobby;
use super::pick::Pick;
use super::results::{Report, TowerResults};
use super::stage::stage_of;
use super::tables::{ID, TABLES, table_of};
use crate::gfx::{Frame, Rect};
use crate::input::Input;
use crate::modes::Run;
use crate::modes::launch::{IfSaved, Player};
use crate::modes::mode::{Heading, Mode, ModeInfo, ModeRequest, Outcome, PlayerScore};
use crate::playfield::{Playfield, Score};
use crate::rules::brickout::Command;
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::perks::{Perk, RoundGame};
use crate::rules::brickout::round::{Event, Phase, RoundRules};
use crate::rules::brickout::tower::Step;
use crate::rules::seats::Party;
use crate::store::config::Settings;
use crate::store::saves::{RunInfo, SavedRun};
use crate::ui::{Context, ScreenFlags, Transition, View};
use crate::words::{plural, with_commas};

pub static INFO: ModeInfo = ModeInfo {
    id: ID,
    screen_id: "Tower",
    title: "Tower",
    blurb: "A short climb: pick perks, beat a boss. New every day.",
    picture: help::draw_card,
    badge: |view| {
        let progress = &view.store.progress().tower;
        let today = view.today;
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
    score_requirement: "clear a wall",
    tables: TABLES,
    help: &[("Tower", help::draw)],
    previews: &[],
    takes_party: |party| matches!(party, Party::Alone | Party::Coop),
    open: |_| {
        Transition::push(Lobby::new(&INFO, |source, party, cx| start(source, party, &[], None, cx)))
    },
    add_flags: TowerFlags::augment_args,
    launch: |matches, options, _| {
        let flags = TowerFlags::of(matches);
        Ok(Rc::new(move |cx| {
            let source = match flags.daily_date(cx.today) {
                Some(date) => TowerSource::Daily(date),
                None => TowerSource::Seed(cx.new_seed()),
            };
            start(source, options.party, &flags.perks, options.bot(), cx)
        }))
    },
    load: |saved| Ok(Box::new(TowerMode::playing(Climb::load(saved)?, Vec::new()))),
};

fn start(
    source: TowerSource,
    party: Party,
    perks: &[Perk],
    bot: Option<Skill>,
    cx: &mut Context,
) -> Transition {
    cx.store.reload();
    let mode = TowerMode::starting(Climb::new(source, party, perks, cx), bot);
    let if_saved = match mode.climb.counted_date() {
        Some(date) => IfSaved::OnlyTry { file_number: daily_seed(date) as u32 },
        None => IfSaved::Ask,
    };
    let player = Player::bot_if(mode.playfield.is_autoplay());
    Run::start(mode, player, if_saved, cx)
}

struct TowerMode {
    climb: Climb,
    playfield: Playfield,
}

impl TowerMode {
    fn starting(climb: Climb, bot: Option<Skill>) -> Self {
        let bots = bot.map(|skill| Bot::team(skill, climb.tower.seed(), climb.tower.round()));
        Self::playing(climb, bots.unwrap_or_default())
    }

    fn playing(climb: Climb, bots: Vec<Bot>) -> Self {
        Self { playfield: Playfield::new(stage_of(&climb), climb.tower.round(), bots), climb }
    }

    fn results_screen(&self, view: &View) -> TowerResults {
        let climb = &self.climb;
        let progress = &view.store.progress().tower;
        let player = Player::bot_if(self.playfield.is_autoplay());
        let tower_label =
            climb.daily.map_or(format!("seed {}", climb.tower.seed()), |date| date.to_string());
        let subtitle = match climb.daily {
            Some(_) if climb.is_practice => format!("Practice on the tower of {tower_label}"),
            Some(date) => {
                format!(
                    "The tower of {tower_label}. Streak: {}",
                    plural(progress.streak(date), "day")
                )
            }
            None => format!("The tower of {tower_label}"),
        };
        let is_scored = player == Player::Human
            && self.outcome().scores.iter().any(|it| it.is_recorded(view.settings));
        let next_unlock = Perk::all().get(progress.open_perks()).copied();
        let is_practice = climb.is_practice || !climb.first_perks.is_empty();
        let tower_label =
            if is_practice { format!("{tower_label}, practice") } else { tower_label };
        let report =
            Report { tower_label, subtitle, found: climb.found.clone(), next_unlock, is_scored };
        TowerResults::new(&climb.tower, report, player)
    }

    /// Shows what comes after a round that has ended: the results, a pick or the next stage.
    fn next_step(&mut self, cx: &mut Context) -> ModeRequest {
        let tower = &mut self.climb.tower;
        match tower.step() {
            Step::Playing => ModeRequest::Stay,
            Step::Summit | Step::Lost => ModeRequest::checkpoint(self.results_screen(&cx.view())),
            Step::Offer => {
                let bot = self.playfield.bots.first_mut();
                let bots_choice = bot.and_then(|bot| bot.choose_perk(tower.offer().len()));
                ModeRequest::checkpoint(Pick::new(tower, bots_choice))
            }
            Step::Cleared => {
                cx.apply(tower, Command::Continue);
                *self = Self::playing(self.climb.clone(), std::mem::take(&mut self.playfield.bots));
                ModeRequest::Checkpoint(None)
            }
        }
    }
}

impl Mode for TowerMode {
    fn info(&self) -> &'static ModeInfo {
        &INFO
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> ModeRequest {
        ModeRequest::pause_if(self.playfield.handle(input, self.climb.tower.round(), &cx.controls))
    }

    fn tick(&mut self, cx: &mut Context) -> ModeRequest {
        let had_begun = self.climb.tower.has_begun();
        let events = self.playfield.tick(&mut self.climb.tower, cx);
        let has_just_begun = !had_begun && self.climb.tower.has_begun();
        let has_result =
            events.iter().any(|event| matches!(event, Event::Cleared | Event::LifeLost));
        // Saving at once means that killing the game neither gives a second try nor undoes a loss.
        if (has_just_begun || has_result) && !self.playfield.is_autoplay() {
            self.climb.record_progress(cx);
            return ModeRequest::Checkpoint(None);
        }
        if self.playfield.is_over(self.climb.tower.round()) {
            self.next_step(cx)
        } else {
            ModeRequest::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View, best: Option<u64>) {
        let tower = &self.climb.tower;
        self.playfield.draw(frame, tower, Score { points: tower.score(), best }, view);
    }

    fn flags(&self) -> ScreenFlags {
        self.playfield.flags(self.climb.tower.round())
    }

    fn party(&self) -> Party {
        self.climb.tower.party()
    }

    fn notice_area(&self, content: Rect) -> Rect {
        Playfield::court(content)
    }

    fn is_in_play(&self) -> bool {
        self.playfield.is_in_play(self.climb.tower.round())
    }

    fn resume(&mut self) {
        self.playfield.resume(self.climb.tower.round());
    }

    fn answer_checkpoint(&mut self, command: Command, cx: &mut Context) -> ModeRequest {
        cx.apply(&mut self.climb.tower, command);
        self.next_step(cx)
    }

    /// Restarts a daily tower as practice, unless its first try has not begun. Any other tower is
    /// replaced by one with a new seed.
    fn restart(&mut self, _: bool, cx: &mut Context) {
        let source =
            self.climb.daily.map_or_else(|| TowerSource::Seed(cx.new_seed()), TowerSource::Daily);
        if self.climb.tower.has_begun() && !self.playfield.is_autoplay() {
            self.climb.record_progress(cx);
        }
        let mut climb = Climb::new(source, self.party(), &self.climb.first_perks, cx);
        let is_unused_first_try =
            self.climb.counted_date().is_some() && !self.climb.tower.has_begun();
        climb.is_practice = climb.daily.is_some() && !is_unused_first_try;
        *self = Self::starting(climb, self.playfield.skill());
    }

    fn outcome(&self) -> Outcome {
        let tower = &self.climb.tower;
        let is_practice = self.climb.is_practice;
        let has_ended = tower.round().phase() == Phase::Over;
        // One cleared wall qualifies for the score table, but the heading only shows a win once
        // the boss is beaten.
        let score = PlayerScore {
            player_index: None,
            score: tower.score(),
            is_win: !tower.medals().is_empty(),
            levels: Some((1, tower.stage())),
        };
        let practice = if is_practice { ", as practice" } else { "" };
        Outcome {
            has_begun: tower.has_begun(),
            has_cleared: score.is_win,
            has_ended,
            table: table_of(self.climb.daily, self.party()),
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
            RoundRules { lives: RoundRules::default().lives, ..*self.climb.tower.round().rules() };
        !rules.are_standard() || !self.climb.first_perks.is_empty()
    }

    fn slot(&self) -> String {
        self.climb.slot()
    }

    fn save(&self, info: RunInfo) -> SavedRun {
        SavedRun::new(info, ID, self.climb.clone())
    }
}
