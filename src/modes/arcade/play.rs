//! Arcade as a mode: from level to level, and how the game stands.

use std::sync::Arc;

use super::ending::Ending;
use super::help;
use super::picker::Picker;
use super::standings::Standings;
use super::tally::TallyScreen;
use super::text::{COOP_ID, ID, slot_of, summary, summary_of_turns, table_of};
use crate::gfx::{Frame, Rect};
use crate::input::Input;
use crate::modes::Run;
use crate::modes::mode::{
    Heading, Mode, ModeInfo, ModeRequest, Outcome, PlayOptions, Player, PlayerScore,
};
use crate::playfield::{Playfield, Score, Stage, stage_of};
use crate::rules::brickout::arcade::{Arcade, Turns};
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::level::LevelSet;
use crate::rules::brickout::round::{Event, Goals, Phase};
use crate::rules::seats::Party;
use crate::store::config::Settings;
use crate::store::levels::{self, OpenedSet};
use crate::store::progress::Best;
use crate::store::saves::{RunInfo, SavedRun};
use crate::store::scores::{TableKind, TableVariants};
use crate::ui::{Context, ScreenFlags, Transition, View};
use crate::words::plural;

pub static INFO: ModeInfo = ModeInfo {
    id: ID,
    title: "Arcade",
    blurb: "Five worlds of bonuses, bombs and bosses.",
    picture: help::draw_card,
    badge,
    keeps_best: true,
    least_win: "clear a level",
    tables: &[
        TableKind {
            id: ID,
            title: "Arcade",
            variants: TableVariants::ForEachSet,
            is_always_shown: true,
        },
        TableKind {
            id: COOP_ID,
            title: "Co-op Arcade",
            variants: TableVariants::ForEachSet,
            is_always_shown: false,
        },
    ],
    help: help::PAGES,
    previews: &[],
    plays_levels: true,
    takes_party: |_| true,
    open: |cx| {
        let campaign = OpenedSet::built_in(levels::campaign());
        Transition::push(Picker::new(campaign, Party::Alone, start, &cx.view()))
    },
    start,
    load: |saved| Ok(Box::new(ArcadeMode::playing(saved.state(Turns::is_playable)?, Vec::new()))),
};

fn badge(view: &View) -> Option<String> {
    let (progress, set) = (view.store.progress(), levels::campaign());
    if progress.furthest(&set) == 0 {
        return Some("Start here".into());
    }
    Some(plural(progress.medal_count(&set) as u32, "medal"))
}

fn start(options: &PlayOptions, cx: &mut Context) -> Transition {
    let (mut set, index) =
        (levels::campaign(), options.levels.as_ref().map_or(0, |(_, index)| *index));
    if let Some((opened, _)) = &options.levels {
        set = opened.set.clone();
        // A run's copy of its set has the name of the set's score table.
        if options.player == Player::Human
            && let table_name = cx.store.reserve_table_for(opened)
            && table_name != set.name
        {
            Arc::make_mut(&mut set).name = table_name;
        }
    }
    match ArcadeMode::new(options.bot(), options.party, set, index, cx) {
        Some(mode) => Run::start(mode, options.player, options.if_saved, cx),
        None => Transition::Stay,
    }
}

struct ArcadeMode {
    turns: Turns,
    playfield: Playfield,
    /// The level that was just cleared had been cleared before, but with fewer points.
    is_new_best: bool,
}

impl ArcadeMode {
    /// `None` if no level from `index` on has anything to destroy.
    fn new(
        bot: Option<Skill>,
        party: Party,
        set: Arc<LevelSet>,
        index: usize,
        cx: &mut Context,
    ) -> Option<Self> {
        let seed = cx.new_seed();
        let turns = Turns::new(Arcade::new(cx.settings().arcade, set, index, seed)?, party);
        let bots = bot.map(|skill| Bot::team(skill, seed, &turns.game.round));
        Some(Self::playing(turns, bots.unwrap_or_default()))
    }

    fn playing(turns: Turns, bots: Vec<Bot>) -> Self {
        let stage = Stage { turn: turns.seat(), ..stage_of(&turns.game) };
        let playfield = Playfield::new(stage, &turns.game.round, bots);
        Self { turns, playfield, is_new_best: false }
    }

    /// Puts the round that is now due on the playfield.
    fn show_new_round(&mut self) {
        *self = Self::playing(self.turns.clone(), std::mem::take(&mut self.playfield.bots));
    }

    /// Hands over to the next player, or else shows who has won.
    fn end_turn(&mut self) -> ModeRequest {
        if self.turns.is_turn_over() {
            self.turns.pass();
            self.show_new_round();
        }
        ModeRequest::Checkpoint(Some(Box::new(Standings::new(
            &self.turns,
            Player::bot_if(self.playfield.is_autoplay()),
        ))))
    }

    fn record_level(&mut self, cx: &mut Context) {
        let game = &self.turns.game;
        let (set, level) = (game.set(), game.level());
        let counts = game.round.counts();
        let result = Best {
            score: game.tally().total(),
            ms: counts.ms,
            medals: Goals::of(level).medals(counts),
        };
        let best = cx.store.progress().best(set, level);
        self.is_new_best = best.is_some_and(|best| best.score < result.score);
        let (set, index) = (set.clone(), game.index());
        cx.store
            .update_progress(move |progress| progress.add_result(&set, &set.levels[index], result));
    }
}

impl Mode for ArcadeMode {
    fn info(&self) -> &'static ModeInfo {
        &INFO
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> ModeRequest {
        ModeRequest::pause_if(self.playfield.handle(input, &self.turns.game.round, &cx.controls))
    }

    fn tick(&mut self, cx: &mut Context) -> ModeRequest {
        self.playfield.is_stopped = self.turns.is_turn_over();
        let events = self.playfield.tick(&mut self.turns.game.round, cx);
        if events.contains(&Event::Cleared) && !self.playfield.is_autoplay() {
            self.record_level(cx);
        }
        if events.contains(&Event::LifeLost) {
            self.turns.on_life_lost();
        }
        if !self.playfield.is_over(&self.turns.game.round) {
            ModeRequest::Stay
        } else if self.turns.game.round.phase() == Phase::Cleared {
            let tally = TallyScreen::new(
                &self.turns.game,
                self.is_new_best,
                Player::bot_if(self.playfield.is_autoplay()),
            );
            ModeRequest::Checkpoint(Some(Box::new(tally)))
        } else if self.turns.seat().is_some() {
            self.end_turn()
        } else {
            ModeRequest::End
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View, best: Option<u64>) {
        // Until the tally is up, the score does not give away what that will add.
        let points = if view.is_on_top {
            self.turns.game.score_before_tally()
        } else {
            self.turns.game.score()
        };
        self.playfield.draw(frame, &self.turns.game.round, Score { points, best }, view);
    }

    fn flags(&self) -> ScreenFlags {
        self.playfield.flags(&self.turns.game.round)
    }

    fn party_to_join(&self) -> Option<Party> {
        Some(self.turns.party()).filter(|&party| party != Party::Alone)
    }

    fn notice_area(&self, content: Rect) -> Rect {
        Playfield::court(content)
    }

    fn is_in_play(&self) -> bool {
        self.playfield.is_in_play(&self.turns.game.round)
    }

    fn resume(&mut self) {
        self.playfield.resume(&self.turns.game.round);
    }

    fn continue_from_checkpoint(&mut self, _: &mut Context) -> ModeRequest {
        if self.turns.game.is_complete() && self.turns.seat().is_some() {
            return self.end_turn();
        }
        if self.turns.game.is_complete() {
            return ModeRequest::Checkpoint(Some(Box::new(Ending::new(
                self.turns.game.clone(),
                Player::bot_if(self.playfield.is_autoplay()),
            ))));
        }
        self.turns.game.next_level();
        self.show_new_round();
        ModeRequest::Checkpoint(None)
    }

    /// The new game starts at the level that this one reached, or at the first after the ending.
    /// Players in turns have reached different levels, so they start where they did before.
    fn restart(&mut self, _: bool, cx: &mut Context) {
        self.turns.game.next_level();
        let (game, party) = (&self.turns.game, self.turns.party());
        let index = match party {
            Party::Turns(_) => game.first_index(),
            _ if game.is_complete() => 0,
            _ => game.index(),
        };
        if let Some(new) = Self::new(self.playfield.skill(), party, game.set().clone(), index, cx) {
            *self = new;
        }
    }

    fn outcome(&self) -> Outcome {
        let (turns, game) = (&self.turns, &self.turns.game);
        let score = |(seat, game): (usize, &Arcade)| PlayerScore {
            player_index: turns.seat().map(|_| seat),
            score: game.score(),
            // One cleared level earns a place in the scores, but only the last is cheered as a win.
            is_win: game.levels_cleared() > 0,
            levels: Some((game.set().levels[game.first_index()].number, game.level().number)),
        };
        let (heading, summary) = match turns.seat() {
            Some(_) => (Heading::of_winners(&turns.winners()), summary_of_turns(turns)),
            None => (Heading::of(game.is_complete(), game.has_ended()), summary(game)),
        };
        Outcome {
            has_begun: turns.games().any(Arcade::has_begun),
            has_cleared: turns.games().any(|game| game.levels_cleared() > 0),
            has_ended: turns.has_ended(),
            table: table_of(game.set().name.as_deref(), turns.party()),
            scores: turns.games().enumerate().map(score).collect(),
            heading,
            summary,
        }
    }

    fn is_custom(&self, _: &Settings) -> bool {
        !self.turns.game.round.rules().are_standard()
    }

    fn slot(&self) -> String {
        slot_of(self.turns.game.set(), self.turns.party())
    }

    fn save(&self, info: RunInfo) -> SavedRun {
        SavedRun::new(info, ID, self.turns.clone())
    }
}
