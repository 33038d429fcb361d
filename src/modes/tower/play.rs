//! Tower's `Mode` implementation, which moves from stage to stage and reports the run's outcome.

use std::rc::Rc;

use clap::Args;

use super::build_list::{BUILD_LIST_TITLE, BuildList};
use super::calendar::Calendar;
use super::climb::{Climb, ClimbChoices, TowerSource};
use super::climb_details::ClimbDetails;
use super::daily::{daily_seed, streak_text};
use super::flags::TowerFlags;
use super::fusion::FusionScreen;
use super::help;
use super::lobby::Lobby;
use super::own_best::OwnBest;
use super::pick::Pick;
use super::results::{Report, TowerResults};
use super::rivals;
use super::sharing::shared_result;
use super::stage::{seed_and_tier, stage_of};
use super::tables::{ID, TABLES, table_of};
use crate::art::perk_art;
use crate::gfx::{Frame, Rect};
use crate::i18n::{Message, msg, tr};
use crate::input::Input;
use crate::menus::ModeRecords;
use crate::menus::pause::RunDetails;
use crate::modes::Run;
use crate::modes::launch::IfSaved;
use crate::modes::mode::{Heading, Mode, ModeInfo, ModeRequest, Outcome, PlayerScore};
use crate::playfield::{Playfield, Score};
use crate::rules::brickout::Command;
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::perks::{Perk, RoundGame};
use crate::rules::brickout::round::Event;
use crate::rules::brickout::tower::Step;
use crate::rules::seats::Party;
use crate::store::config::Settings;
use crate::store::history::RunResult;
use crate::store::saves::{RunInfo, SavedRun};
use crate::ui::{Context, ScreenFlags, Transition, View, WindowShape};

pub static INFO: ModeInfo = ModeInfo {
    id: ID,
    screen_id: "Tower",
    title: msg!("Tower"),
    blurb: msg!("The walls come down. Pick perks, fuse them, beat the boss."),
    picture: help::draw_card,
    badge: |view| {
        let progress = &view.store.progress().tower;
        let today = view.today;
        let streak = progress.streak(today);
        (streak > 0).then(|| {
            if progress.dailies.contains_key(&today) {
                tr!("Streak {days}", days = streak)
            } else {
                tr!("Daily!").into()
            }
        })
    },
    keeps_best: true,
    score_requirement: msg!("To enter the scores, clear a wall."),
    tables: TABLES,
    help: &[(msg!("Tower"), help::draw)],
    previews: &[],
    records: Some(&ModeRecords {
        page: |runs, view| Box::new(Calendar::new(runs, start_as_player, view)),
        run_details: |run| ClimbDetails::of(run, start_as_player).map(Transition::push),
        rival_entries: rivals::daily_entries,
    }),
    takes_party: |party| matches!(party, Party::Alone | Party::Coop),
    open: |_| Transition::push(Lobby::new(&INFO, start_as_player)),
    add_flags: TowerFlags::augment_args,
    launch: |matches, options, _| {
        let flags = TowerFlags::of(matches);
        Ok(Rc::new(move |cx| {
            let source = match (flags.daily_date(cx.today), options.given_seed) {
                (Some(date), _) => TowerSource::Daily(date),
                (None, Some(seed)) => TowerSource::Seed(seed),
                (None, None) => TowerSource::New,
            };
            let choices = ClimbChoices {
                source,
                party: options.party,
                paddle: flags.paddle(),
                tier: flags.tier(),
                first_perks: flags.perks.clone(),
            };
            start(choices, options.bot, cx)
        }))
    },
    load: |saved| Ok(Box::new(TowerMode::playing(Climb::load(saved)?, Vec::new()))),
};

pub fn start_as_player(choices: ClimbChoices, cx: &mut Context) -> Transition {
    start(choices, None, cx)
}

fn start(choices: ClimbChoices, bot: Option<Skill>, cx: &mut Context) -> Transition {
    cx.store.reload();
    let mode = TowerMode::starting(Climb::new(choices, cx), bot, cx);
    let if_saved = match mode.climb.counted_date() {
        Some(date) => IfSaved::OnlyTry { file_number: daily_seed(date) as u32 },
        None => IfSaved::Ask,
    };
    Run::start(mode, if_saved, cx)
}

struct TowerMode {
    climb: Climb,
    playfield: Playfield,
}

impl TowerMode {
    fn starting(mut climb: Climb, bot: Option<Skill>, cx: &Context) -> Self {
        climb.is_practice |= bot.is_some() && climb.daily.is_some();
        let bots = bot.map(|skill| Bot::team(skill, climb.tower.seed(), climb.tower.round()));
        let mut mode = Self::playing(climb, bots.unwrap_or_default());
        if bot.is_none() {
            mode.climb.own_best = OwnBest::among(
                &cx.store.load_history().runs,
                mode.climb.tower_id(),
                &mode.outcome().table,
                mode.climb.has_custom_rules() || cx.settings().access.is_assisting(),
            );
        }
        mode
    }

    fn playing(climb: Climb, bots: Vec<Bot>) -> Self {
        Self { playfield: Playfield::new(stage_of(&climb), climb.tower.round(), bots), climb }
    }

    /// The line under the title of the results screen.
    fn results_subtitle(&self, view: &View) -> Message {
        let tower = &self.climb.tower;
        let opened_tier =
            if tower.is_won() && !self.is_autoplay() { tower.tier().next() } else { None };
        match (self.climb.daily, opened_tier) {
            (Some(date), _) if self.climb.is_practice => {
                msg!("Practice on the tower of {date}", date)
            }
            (Some(date), _) => {
                let streak = streak_text(view.store.progress().tower.streak(date));
                msg!("The tower of {date}. {streak}", date, streak)
            }
            (None, Some(next)) => {
                seed_and_tier(tower).then(msg!("Tier {tier} is open.", tier = next.number()))
            }
            (None, None) => seed_and_tier(tower),
        }
    }

    fn results_screen(&self, view: &View) -> TowerResults {
        let is_scored = !self.is_autoplay()
            && self.outcome().scores.iter().any(|score| score.is_recorded(view.settings));
        let is_custom =
            self.climb.has_custom_rules() || self.climb.has_used_assist || self.is_autoplay();
        let race = self.climb.race(view.store.progress());
        let is_over = self.climb.tower.step() == Step::Over;
        let report = Report {
            shared_result: shared_result(
                &self.climb.details(),
                self.climb.tower.score(),
                is_custom,
                &self.outcome().table,
            ),
            verdict: race.and_then(|race| race.verdict(is_over, view.theme)),
            subtitle: self.results_subtitle(view),
            unlocked: self.climb.unlocked.clone(),
            next_unlock: view.store.progress().tower.next_unlock(),
            is_scored,
        };
        TowerResults::new(&self.climb.tower, report)
    }

    /// Records what the last command has changed in the player's progress. A bot records nothing.
    fn record_progress(&mut self, had_stage_ended: bool, cx: &mut Context) {
        if self.is_autoplay() || !self.climb.tower.has_begun() {
            return;
        }
        self.climb.record_daily_result(cx);
        if self.climb.tower.round().has_ended() && !had_stage_ended {
            self.climb.record_stage(cx);
        }
    }

    /// Shows what comes after a round that has ended: the results, a pick or the next stage.
    fn next_step(&mut self, cx: &mut Context) -> ModeRequest {
        let tower = &mut self.climb.tower;
        match tower.step() {
            Step::Playing => ModeRequest::Stay,
            Step::Summit | Step::Over => ModeRequest::checkpoint(self.results_screen(&cx.view())),
            Step::Offer => {
                let bot = self.playfield.bots.first_mut();
                let bots_choice = bot.map(|bot| bot.choose_perk(&tower.offer(), &[]));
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
        self.climb.has_used_assist |= self.is_in_play() && cx.settings().access.is_assisting();
        let has_just_begun = !had_begun && self.climb.tower.has_begun();
        let has_result =
            events.iter().any(|event| matches!(event, Event::Cleared | Event::LifeLost));
        // Saving at once means that killing the game neither gives a second try nor undoes a loss.
        if (has_just_begun || has_result) && !self.is_autoplay() {
            self.record_progress(false, cx);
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
        let race = self.climb.race(view.store.progress());
        let score = Score { points: tower.score(), best, race: race.as_ref() };
        self.playfield.draw(frame, tower, score, view);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            window_shape: WindowShape::Wide,
            ..self.playfield.flags(self.climb.tower.round())
        }
    }

    fn is_autoplay(&self) -> bool {
        self.playfield.is_autoplay()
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
        let had_stage_ended = self.climb.tower.round().has_ended();
        let events = cx.apply(&mut self.climb.tower, command);
        self.record_progress(had_stage_ended, cx);
        if let [Event::Fused(id)] = events[..]
            && let Some(fusion) = Perk::with_id(id)
        {
            if !self.is_autoplay() {
                self.climb.record_fusion(fusion, cx);
            }
            return ModeRequest::checkpoint(FusionScreen::new(fusion));
        }
        self.next_step(cx)
    }

    fn is_between_rounds(&self) -> bool {
        self.climb.tower.round().has_ended()
    }

    fn details(&self) -> Option<RunDetails> {
        let build = self.climb.tower.build().clone();
        let listed_build = build.clone();
        Some(RunDetails {
            page: (
                BUILD_LIST_TITLE,
                Box::new(move || Transition::push(BuildList::screen(&listed_build))),
            ),
            text: seed_and_tier(&self.climb.tower),
            draw_picture: Box::new(move |frame, area, theme| {
                perk_art::build_row(frame, area, &build, None, theme)
            }),
        })
    }

    /// Restarts a daily tower as practice, unless its first try has not begun.
    fn restart(&mut self, _: bool, cx: &mut Context) {
        self.record_progress(true, cx);
        let mut choices = self.climb.choices_for_next_run();
        // A bot shows one tower after another.
        if self.is_autoplay()
            && let TowerSource::Seed(seed) = choices.source
        {
            choices.source = TowerSource::Seed(seed.wrapping_add(1));
        }
        let mut climb = Climb::new(choices, cx);
        let is_unused_first_try =
            self.climb.counted_date().is_some() && !self.climb.tower.has_begun();
        climb.is_practice = climb.daily.is_some() && !is_unused_first_try;
        *self = Self::starting(climb, self.playfield.skill(), cx);
    }

    fn outcome(&self) -> Outcome {
        let tower = &self.climb.tower;
        let is_practice = self.climb.is_practice;
        let has_ended = tower.step() == Step::Over;
        // One cleared wall qualifies for the score table, but the heading only shows a win once
        // the boss is beaten.
        let score = PlayerScore {
            player_index: None,
            score: tower.score(),
            is_win: !tower.medals().is_empty(),
            levels: Some((1, tower.stage())),
            // A run that began before there were paddles and tiers has no tier.
            tier: tower.paddle().map(|_| tower.tier().number()),
        };
        let points = msg!("{count} point" | "{count} points", count = tower.score());
        Outcome {
            has_begun: tower.has_begun(),
            has_cleared: score.is_win,
            has_ended,
            table: table_of(self.climb.daily, self.party()),
            scores: if is_practice { Vec::new() } else { vec![score] },
            // The results screen has already said how the run ended, and whom it has beaten.
            heading: match Heading::of(tower.is_won(), has_ended) {
                Heading::Lost(_) => Heading::Neutral(msg!("Your score").into()),
                heading => heading,
            },
            summary: if is_practice {
                msg!("{points}, at stage {stage}, as practice.", points, stage = tower.stage())
            } else {
                msg!("{points}, at stage {stage}.", points, stage = tower.stage())
            },
        }
    }

    fn result(&self) -> RunResult {
        self.climb.result()
    }

    fn is_custom(&self, _: &Settings) -> bool {
        self.climb.has_custom_rules()
    }

    fn slot(&self) -> String {
        self.climb.slot()
    }

    fn save(&self, info: RunInfo) -> SavedRun {
        SavedRun::new(info, ID, self.climb.clone())
    }
}
