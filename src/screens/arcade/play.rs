//! A run of Arcade in the window: from level to level, and into the saves and the scores.

use std::sync::Arc;

use super::Playfield;
use super::ending::Ending;
use super::tally::TallyScreen;
use crate::formats::config::Role;
use crate::formats::progress::Best;
use crate::formats::saved_run::SavedGame;
use crate::formats::scores::Game;
use crate::gfx::Frame;
use crate::input::Input;
use crate::rules::brickout::arcade::{Arcade, Bot, Event, LevelSet, Phase};
use crate::screens::run::{Next, Run};
use crate::screens::{
    Choice, Context, LevelRequest, Pause, Player, Reply, Screen, ScreenFlags, Transition, View,
};

/// The screen on which Arcade is played.
pub struct ArcadeScreen {
    playfield: Playfield,
    run: Run,
    /// The level that was just cleared had been cleared before, but with fewer points.
    is_new_best: bool,
}

impl ArcadeScreen {
    /// `None` if no level from `index` on has anything to destroy.
    pub fn new(player: Player, set: Arc<LevelSet>, index: usize, cx: &mut Context) -> Option<Self> {
        let (settings, seed) = (cx.view.settings, cx.new_seed());
        let game = Arcade::new(settings.arcade, set, index, seed)?;
        let mut screen =
            Self::playing(game, Run::new(player, settings.is_custom(Role::Arcade), cx));
        screen.playfield.bot = (player == Player::Bot).then(|| Bot::new(seed));
        Some(screen)
    }

    pub fn playing(game: Arcade, run: Run) -> Self {
        Self { playfield: Playfield::new(game), run, is_new_best: false }
    }

    fn phase(&self) -> Phase {
        self.playfield.game.round.phase()
    }

    fn note_result(&mut self, cx: &mut Context) {
        let game = &self.playfield.game;
        let (set, level) = (Game::of_set(game.set()), game.level().number);
        let result = Best { score: game.tally().total(), ms: game.round.counts().ms };
        self.is_new_best =
            cx.view.progress.best(&set, level).is_some_and(|best| best.score < result.score);
        cx.ask(LevelRequest::NoteCleared(set, level, result));
    }

    /// A new run starts where the last one got to, or from the top after the end.
    fn start_again(&mut self, cx: &mut Context) {
        self.playfield.next_level();
        let game = &self.playfield.game;
        let index = if game.is_complete() { 0 } else { game.index() };
        if let Some(screen) = Self::new(self.run.player, game.set().clone(), index, cx) {
            *self = screen;
        }
    }

    fn state(&self) -> SavedGame {
        SavedGame::Arcade { state: self.playfield.game.clone().into() }
    }
}

impl Screen for ArcadeScreen {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        self.playfield.control.handle(input);
        // A result that is a moment away stops the game as well as a pause would.
        if Pause::is_called_for(input) && !self.playfield.game.round.has_ended() {
            self.run.pause(&self.state(), cx)
        } else {
            Transition::Stay
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        if self.playfield.tick(cx).contains(&Event::Cleared) && self.run.player == Player::Human {
            self.note_result(cx);
        }
        self.run.note_assists(self.phase() == Phase::InPlay, &cx.view);
        match self.phase() {
            _ if !self.playfield.is_over() => Transition::Stay,
            Phase::Cleared => {
                self.run.update_save(&self.state(), cx);
                Transition::push(TallyScreen::new(
                    &self.playfield.game,
                    self.is_new_best,
                    self.run.player,
                ))
            }
            _ => self.run.finish(&self.state(), cx),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        match reply {
            Reply::Chosen(Choice::Resume) if self.phase() == Phase::InPlay => {
                self.playfield.control.count_in()
            }
            Reply::Chosen(Choice::Next) if self.playfield.game.is_complete() => {
                return Transition::push(Ending::new(self.playfield.game.clone(), self.run.player));
            }
            Reply::Chosen(Choice::Next) => {
                self.playfield.next_level();
                self.run.update_save(&self.state(), cx);
            }
            other => match self.run.reply(other, &self.state(), cx) {
                Next::Go(transition) => return transition,
                Next::NewGame { .. } => self.start_again(cx),
            },
        }
        Transition::Stay
    }

    fn closing(&mut self, cx: &mut Context) {
        self.run.closing(&self.state(), cx);
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.playfield.draw(frame, view, "pause");
    }

    fn flags(&self) -> ScreenFlags {
        self.playfield.flags()
    }
}
