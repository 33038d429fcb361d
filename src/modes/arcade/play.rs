//! Arcade's implementation of `Mode`, which moves from level to level and reports the outcome.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use clap::Args;

use super::ending::Ending;
use super::flags::LevelFlags;
use super::help;
use super::picker::Picker;
use super::standings::Standings;
use super::tally::TallyScreen;
use super::text::{
    ARCADE_MODE_ID, COOP_SCORE_TABLE_ID, run_summary, save_slot_name, score_table_id,
    summary_of_turns,
};
use crate::gfx::{Frame, Rect};
use crate::i18n::{msg, tr};
use crate::input::Input;
use crate::modes::Run;
use crate::modes::launch::{Launch, LaunchError, PlayOptions};
use crate::modes::mode::{Heading, Mode, ModeInfo, ModeRequest, Outcome, PlayerScore};
use crate::playfield::{Playfield, Score, stage_of};
use crate::rules::brickout::Command;
use crate::rules::brickout::arcade::{Arcade, PlayerRun};
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::level::LevelSet;
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::round::{Event, Goals};
use crate::rules::seats::Party;
use crate::store::Paths;
use crate::store::config::Settings;
use crate::store::history::{self, RunResult};
use crate::store::levels::{self, OpenedSet};
use crate::store::progress::Best;
use crate::store::saves::{RunInfo, SavedRun};
use crate::store::scores::{TableKind, TableVariants};
use crate::ui::{Context, ScreenFlags, Transition, View, WindowShape};

pub static INFO: ModeInfo = ModeInfo {
    id: ARCADE_MODE_ID,
    screen_id: "Arcade",
    title: msg!("Arcade"),
    blurb: msg!("Five worlds of bonuses and bosses, for one to four."),
    picture: help::draw_card,
    badge,
    keeps_best: true,
    score_requirement: msg!("To enter the scores, clear a level."),
    tables: &[
        TableKind {
            id: ARCADE_MODE_ID,
            title: msg!("Arcade"),
            variants: TableVariants::ForEachSet,
            is_always_shown: true,
        },
        TableKind {
            id: COOP_SCORE_TABLE_ID,
            title: msg!("Co-op Arcade"),
            variants: TableVariants::ForEachSet,
            is_always_shown: false,
        },
    ],
    help: help::HELP_PAGES,
    previews: &[],
    records: None,
    takes_party: |_| true,
    open: |cx| {
        let campaign = OpenedSet::built_in(levels::campaign());
        Transition::push(Picker::new(campaign, play_set, &cx.view()))
    },
    add_flags: LevelFlags::augment_args,
    launch: |matches, options, paths| launch(&LevelFlags::of(matches), options, paths),
    load: |saved| Ok(Box::new(ArcadeMode::from_game(saved.state(Arcade::is_valid)?, Vec::new()))),
};

fn badge(view: &View) -> Option<String> {
    let (progress, set) = (view.store.progress(), levels::campaign());
    if progress.furthest(&set) == 0 {
        let is_recommended = progress.last_choices.mode.as_deref().is_none_or(|id| id == INFO.id);
        return is_recommended.then(|| tr!("Start here").into());
    }
    Some(tr!("{count} medal" | "{count} medals", count = progress.medal_count(&set)))
}

/// Prepares a game of the set in a file, for `brickout FILE`.
pub fn launch_file(file: PathBuf, paths: &Paths) -> Result<Launch, LaunchError> {
    let flags = LevelFlags { levels: Some(file), ..LevelFlags::default() };
    launch(&flags, PlayOptions::default(), paths)
}

fn launch(flags: &LevelFlags, options: PlayOptions, paths: &Paths) -> Result<Launch, LaunchError> {
    let (opened_set, level_index) = flags.open_to_play(paths)?;
    Ok(Rc::new(move |cx| {
        let transition = play_set(&opened_set, level_index, options, cx);
        cx.notices.report(&opened_set.problems);
        transition
    }))
}

/// Starts a game at the level with this index in a set.
pub fn play_set(
    opened_set: &OpenedSet,
    level_index: usize,
    options: PlayOptions,
    cx: &mut Context,
) -> Transition {
    let mut set = opened_set.set.clone();
    // Rename the run's copy of the set, because the set's name identifies its score table.
    if options.bot.is_none()
        && let table_name = cx.store.reserve_table_for(opened_set)
        && table_name != set.name
    {
        Arc::make_mut(&mut set).name = table_name;
    }
    match ArcadeMode::new(options.bot, options.party, set, level_index, cx) {
        Some(mode) => Run::start(mode, options.if_saved, cx),
        None => Transition::Stay,
    }
}

struct ArcadeMode {
    game: Arcade,
    playfield: Playfield,
    /// Whether the level just cleared beat an earlier best score for that level.
    is_new_level_best: bool,
}

impl ArcadeMode {
    /// Starts a game, or returns `None` if no level from `level_index` on has bricks to destroy.
    fn new(
        bot: Option<Skill>,
        party: Party,
        set: Arc<LevelSet>,
        level_index: usize,
        cx: &mut Context,
    ) -> Option<Self> {
        let seed = cx.new_seed();
        let game = Arcade::new(cx.settings().arcade, set, level_index, party, seed)?;
        let bots = bot.map(|skill| Bot::team(skill, seed, game.round()));
        Some(Self::from_game(game, bots.unwrap_or_default()))
    }

    fn from_game(game: Arcade, bots: Vec<Bot>) -> Self {
        let playfield = Playfield::new(stage_of(&game), game.round(), bots);
        Self { game, playfield, is_new_level_best: false }
    }

    /// Applies a command that starts another round, and resets the playfield for that round.
    fn start_round(&mut self, command: Command, cx: &mut Context) {
        cx.apply(&mut self.game, command);
        *self = Self::from_game(self.game.clone(), std::mem::take(&mut self.playfield.bots));
    }

    /// Passes the turn to the next player, if there is one, and shows the standings.
    fn end_turn(&mut self, cx: &mut Context) -> ModeRequest {
        if self.game.is_turn_over() {
            self.start_round(Command::Continue, cx);
        }
        ModeRequest::checkpoint(Standings::new(&self.game))
    }

    fn record_level(&mut self, cx: &mut Context) {
        let run = self.game.current_run();
        let round_counts = run.round().counts();
        let level_result = Best {
            score: run.tally().total(),
            ms: round_counts.ms,
            medals: Goals::of(run.level()).medals(round_counts),
        };
        let previous_best = cx.store.progress().best(run.set(), run.level());
        self.is_new_level_best =
            previous_best.is_some_and(|previous_best| previous_best.score < level_result.score);
        let level_set = run.set().clone();
        let level_index = run.level_index();
        cx.store.update_progress(move |progress| {
            progress.add_result(&level_set, &level_set.levels[level_index], level_result)
        });
    }
}

impl Mode for ArcadeMode {
    fn info(&self) -> &'static ModeInfo {
        &INFO
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> ModeRequest {
        ModeRequest::pause_if(self.playfield.handle(input, self.game.round(), &cx.controls))
    }

    fn tick(&mut self, cx: &mut Context) -> ModeRequest {
        self.playfield.is_turn_over = self.game.is_turn_over();
        let events = self.playfield.tick(&mut self.game, cx);
        if events.contains(&Event::Cleared) && !self.is_autoplay() {
            self.record_level(cx);
        }
        let run = self.game.current_run();
        if !self.playfield.is_over(run.round()) {
            ModeRequest::Stay
        } else if run.is_level_cleared() {
            ModeRequest::checkpoint(TallyScreen::new(run, self.is_new_level_best))
        } else if self.game.seat_in_turn().is_some() {
            self.end_turn(cx)
        } else {
            ModeRequest::End
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View, best: Option<u64>) {
        let run = self.game.current_run();
        // Leave the level's bonus points out of the score until the tally screen reveals them.
        let points = if view.is_on_top { run.score_before_tally() } else { run.score() };
        self.playfield.draw(frame, &self.game, Score { points, best, race: None }, view);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { window_shape: WindowShape::Wide, ..self.playfield.flags(self.game.round()) }
    }

    fn is_autoplay(&self) -> bool {
        self.playfield.is_autoplay()
    }

    fn party(&self) -> Party {
        self.game.party()
    }

    fn seat_in_turn(&self) -> Option<usize> {
        self.game.seat_in_turn()
    }

    fn notice_area(&self, content: Rect) -> Rect {
        Playfield::court(content)
    }

    fn is_in_play(&self) -> bool {
        self.playfield.is_in_play(self.game.round())
    }

    fn resume(&mut self) {
        self.playfield.resume(self.game.round());
    }

    fn answer_checkpoint(&mut self, command: Command, cx: &mut Context) -> ModeRequest {
        let run = self.game.current_run();
        if !run.is_complete() {
            self.start_round(command, cx);
            ModeRequest::Checkpoint(None)
        } else if self.game.seat_in_turn().is_some() {
            self.end_turn(cx)
        } else {
            ModeRequest::checkpoint(Ending::new(run.clone()))
        }
    }

    /// Restarts at the level that this game reached, or at the first level if the set is complete.
    /// Players who take turns restart at their original level, as each has reached a different
    /// one.
    fn restart(&mut self, _: bool, cx: &mut Context) {
        let run = self.game.current_run();
        let party = self.game.party();
        let level_index = match party {
            Party::Turns(_) => run.first_level_index(),
            _ if run.is_complete() => 0,
            _ => run.next_level_index().unwrap_or(run.level_index()),
        };
        if let Some(restarted) =
            Self::new(self.playfield.skill(), party, run.set().clone(), level_index, cx)
        {
            *self = restarted;
        }
    }

    fn outcome(&self) -> Outcome {
        let game = &self.game;
        let current_run = game.current_run();
        let player_score = |(seat, run): (usize, &PlayerRun)| PlayerScore {
            player_index: game.seat_in_turn().map(|_| seat),
            score: run.score(),
            // One cleared level qualifies for the score table, but the heading announces a win
            // only when the whole set is complete.
            is_win: run.levels_cleared() > 0,
            levels: Some((run.set().levels[run.first_level_index()].number, run.level().number)),
            tier: None,
        };
        let (heading, summary) = match game.seat_in_turn() {
            Some(_) => (Heading::of_winners(&game.winners()), summary_of_turns(game)),
            None => (
                Heading::of(current_run.is_complete(), current_run.has_ended()),
                run_summary(current_run),
            ),
        };
        Outcome {
            has_begun: game.runs().iter().any(PlayerRun::has_begun),
            has_cleared: game.runs().iter().any(|run| run.levels_cleared() > 0),
            has_ended: game.has_ended(),
            table: score_table_id(current_run.set().name.as_deref(), game.party()),
            scores: game.runs().iter().enumerate().map(player_score).collect(),
            heading,
            summary,
        }
    }

    fn result(&self) -> RunResult {
        let best_run = self.game.runs().iter().max_by_key(|run| run.score());
        let best_run = best_run.unwrap_or(self.game.current_run());
        RunResult {
            score: best_run.score(),
            ending: history::Ending::of(best_run.is_complete(), self.game.has_ended()),
            stage: Some(best_run.level().number),
            climb: None,
        }
    }

    fn is_custom(&self, _: &Settings) -> bool {
        !self.game.round().rules().are_standard()
    }

    fn slot(&self) -> String {
        save_slot_name(self.game.current_run().set(), self.game.party())
    }

    fn save(&self, info: RunInfo) -> SavedRun {
        SavedRun::new(info, ARCADE_MODE_ID, self.game.clone())
    }
}
