//! Arcade as a mode: from level to level, and how the game stands.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ending::Ending;
use super::picker::Picker;
use super::tally::TallyScreen;
use super::text::{ID, summary, table_of};
use super::{help, stage_of};
use crate::gfx::{Frame, Rect};
use crate::input::Input;
use crate::modes::Run;
use crate::modes::mode::{Heading, Mode, ModeInfo, ModeRequest, Outcome, Player, PlayerScore};
use crate::modes::playfield::{Playfield, Score};
use crate::rules::brickout::arcade::{Arcade, Bot, Event, Goals, LevelSet, Phase, Skill};
use crate::store::config::Settings;
use crate::store::levels::{self, Best};
use crate::store::saves::{RunInfo, SavedRun};
use crate::store::scores::TableKind;
use crate::ui::{Context, ScreenFlags, Transition, View};
use crate::words::plural;

pub static INFO: ModeInfo = ModeInfo {
    id: ID,
    title: "Arcade",
    blurb: "Five worlds of bonuses, bombs and bosses.",
    picture: help::draw_card,
    badge,
    keeps_best: true,
    tables: &[TableKind { id: ID, title: "Arcade", has_variants: true, is_always_shown: true }],
    help: help::PAGES,
    previews: &[],
    plays_levels: true,
    open: |cx| {
        let on_start = |set, index, cx: &mut _| start(None, set, index, cx);
        Transition::push(Picker::new(levels::campaign(), on_start, &cx.view()))
    },
    start: |options, cx| {
        let (set, index) = options.levels.clone().unwrap_or((levels::campaign(), 0));
        start(options.bot(), set, index, cx)
    },
    load: |saved| {
        let Saved { state } = saved.state(|saved: &Saved| saved.state.is_playable())?;
        Ok(Box::new(ArcadeMode::playing(state, None)))
    },
};

fn badge(view: &View) -> Option<String> {
    let (progress, set) = (&view.store.progress, levels::campaign());
    if progress.furthest(&set) == 0 {
        return Some("Start here".into());
    }
    Some(plural(progress.medal_count(&set) as u32, "medal"))
}

fn start(bot: Option<Skill>, set: Arc<LevelSet>, index: usize, cx: &mut Context) -> Transition {
    let Some(mode) = ArcadeMode::new(bot, set, index, cx) else { return Transition::Stay };
    let player = mode.playfield.player();
    Run::start(mode, player, cx)
}

#[derive(Serialize, Deserialize)]
struct Saved {
    state: Arcade,
}

struct ArcadeMode {
    game: Arcade,
    playfield: Playfield,
    /// The level that was just cleared had been cleared before, but with fewer points.
    is_new_best: bool,
}

impl ArcadeMode {
    /// `None` if no level from `index` on has anything to destroy.
    fn new(bot: Option<Skill>, set: Arc<LevelSet>, index: usize, cx: &mut Context) -> Option<Self> {
        let seed = cx.new_seed();
        let game = Arcade::new(cx.settings().arcade, set, index, seed)?;
        Some(Self::playing(game, bot.map(|skill| Bot::new(skill, seed))))
    }

    fn playing(game: Arcade, bot: Option<Bot>) -> Self {
        let playfield = Playfield::new(stage_of(&game), &game.round, bot);
        Self { game, playfield, is_new_best: false }
    }

    fn record_level(&mut self, cx: &mut Context) {
        let game = &self.game;
        let (set, level) = (game.set(), game.level());
        let counts = game.round.counts();
        let result = Best {
            score: game.tally().total(),
            ms: counts.ms,
            medals: Goals::of(level).medals(counts),
        };
        let progress = &mut cx.store.progress;
        progress.adopt_old_results(set);
        self.is_new_best = progress.best(set, level).is_some_and(|it| it.score < result.score);
        if let Err(problems) = progress.record(set, level, result) {
            cx.notices.report(&problems);
        }
    }
}

impl Mode for ArcadeMode {
    fn info(&self) -> &'static ModeInfo {
        &INFO
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> ModeRequest {
        if self.playfield.handle(input, &self.game.round) {
            ModeRequest::Pause
        } else {
            ModeRequest::Stay
        }
    }

    fn tick(&mut self, cx: &mut Context) -> ModeRequest {
        if self.playfield.tick(&mut self.game.round, cx).contains(&Event::Cleared)
            && self.playfield.player() == Player::Human
        {
            self.record_level(cx);
        }
        if !self.playfield.is_over(&self.game.round) {
            ModeRequest::Stay
        } else if self.game.round.phase() == Phase::Cleared {
            let tally = TallyScreen::new(&self.game, self.is_new_best, self.playfield.player());
            ModeRequest::Checkpoint(Some(Box::new(tally)))
        } else {
            ModeRequest::End
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View, best: Option<u64>) {
        // Until the tally is up, the score does not give away what that will add.
        let points =
            if view.is_on_top { self.game.score_before_tally() } else { self.game.score() };
        self.playfield.draw(frame, &self.game.round, Score { points, best }, view);
    }

    fn flags(&self) -> ScreenFlags {
        self.playfield.flags(&self.game.round)
    }

    fn notice_area(&self, content: Rect) -> Rect {
        Playfield::court(content)
    }

    fn is_in_play(&self) -> bool {
        self.game.round.phase() == Phase::InPlay
    }

    fn resume(&mut self) {
        self.playfield.resume(&self.game.round);
    }

    fn continue_from_checkpoint(&mut self, _: &mut Context) -> ModeRequest {
        if self.game.is_complete() {
            return ModeRequest::Checkpoint(Some(Box::new(Ending::new(
                self.game.clone(),
                self.playfield.player(),
            ))));
        }
        self.game.next_level();
        *self = Self::playing(self.game.clone(), self.playfield.bot.take());
        ModeRequest::Checkpoint(None)
    }

    /// The new game starts at the level that this one reached, or at the first after the ending.
    fn restart(&mut self, _: bool, cx: &mut Context) {
        self.game.next_level();
        let index = if self.game.is_complete() { 0 } else { self.game.index() };
        let skill = self.playfield.bot.as_ref().map(|bot| bot.skill);
        if let Some(new) = Self::new(skill, self.game.set().clone(), index, cx) {
            *self = new;
        }
    }

    fn outcome(&self) -> Outcome {
        let game = &self.game;
        // One cleared level earns a place in the scores, but only the last is cheered as a win.
        let is_win = game.levels_cleared() > 0;
        Outcome {
            has_begun: game.has_begun(),
            has_ended: game.has_ended(),
            table: table_of(game.set()),
            scores: vec![PlayerScore { player_index: None, score: game.score(), is_win }],
            levels: Some((game.first_level().number, game.level().number)),
            heading: Heading::of(game.is_complete(), game.has_ended()),
            summary: summary(game),
        }
    }

    fn is_custom(&self, _: &Settings) -> bool {
        !self.game.round.rules().are_standard()
    }

    fn slot(&self) -> String {
        levels::set_id(self.game.set())
    }

    fn save(&self, info: RunInfo) -> io::Result<SavedRun> {
        SavedRun::new(info, ID, Saved { state: self.game.clone() })
    }
}
