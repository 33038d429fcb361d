//! The screen on which Arcade is played: it turns input into commands, and events into sounds.

use std::sync::Arc;

use super::cabinet::{self, Layout};
use super::ending::Ending;
use super::intro::Intro;
use super::scene::Scene;
use super::sounds::Sounds;
use super::tally::TallyScreen;
use crate::formats::config::Role;
use crate::formats::progress::Best;
use crate::formats::saved_run::SavedGame;
use crate::formats::scores::Game;
use crate::gfx::Frame;
use crate::input::Input;
use crate::rules::brickout::Command;
use crate::rules::brickout::arcade::{Arcade, AutoPlayer, Event, LevelSet, Phase};
use crate::screens::court::{Beat, Driver, PREVIEW_MS};
use crate::screens::run::{Next, Run};
use crate::screens::{
    Choice, Context, Needs, Pause, Player, Reply, Request, Screen, Transition, View,
};

/// One run of Arcade in the window.
pub struct ArcadeScreen {
    game: Arcade,
    scene: Scene,
    intro: Intro,
    sounds: Sounds,
    run: Run,
    auto_player: Option<AutoPlayer>,
    driver: Driver,
    /// The level that was just cleared has never been cleared with as many points.
    is_new_best: bool,
}

impl ArcadeScreen {
    /// `None` if no level from `index` on has anything to destroy.
    pub fn new(player: Player, set: Arc<LevelSet>, index: usize, cx: &mut Context) -> Option<Self> {
        let (settings, seed) = (cx.view.settings, cx.new_seed());
        let game = Arcade::new(settings.arcade, set, index, seed)?;
        let run = Run::new(player, settings.is_custom(Role::Arcade), cx);
        let auto_player = (player == Player::BuiltIn).then(|| AutoPlayer::new(seed));
        Some(Self { auto_player, ..Self::playing(game, run) })
    }

    pub fn playing(game: Arcade, run: Run) -> Self {
        Self {
            scene: Scene::default(),
            intro: Intro::new(&game),
            sounds: Sounds::default(),
            game,
            run,
            auto_player: None,
            driver: Driver::default(),
            is_new_best: false,
        }
    }

    fn command(&mut self, view: &View) -> Command {
        match &mut self.auto_player {
            Some(player) => player.command(&self.game.round),
            None => self.driver.command(
                self.game.round.paddle().x,
                Layout::new(view.area).court.x,
                view,
            ),
        }
    }

    fn play(&mut self, cx: &mut Context) {
        let (command, mut events) = (self.command(&cx.view), Vec::new());
        self.game.round.tick(command, &mut events);
        self.scene.tick(&self.game.round, &events);
        self.sounds.tick(&self.game.round, &events, cx);
        self.run.is_custom |=
            self.game.round.phase() == Phase::InPlay && cx.view.settings.access.is_assisting();
        if events.contains(&Event::Cleared) && self.run.player == Player::Person {
            self.note_result(cx);
        }
    }

    fn note_result(&mut self, cx: &mut Context) {
        let (set, level) = (Game::of_set(self.game.set()), self.game.level().number);
        let result = Best { score: self.game.tally().total(), ms: self.game.round.counts().ms };
        self.is_new_best =
            cx.view.progress.best(&set, level).is_some_and(|best| best.score < result.score);
        cx.ask(Request::NoteCleared(set, level, result));
    }

    fn go_on(&mut self, cx: &mut Context) -> Transition {
        if self.game.is_complete() {
            return Transition::push(Ending::new(self.game.clone(), self.run.player));
        }
        self.game.next_level();
        (self.scene, self.intro) = (Scene::default(), Intro::new(&self.game));
        self.driver = Driver::default();
        self.run.update_save(&self.state(), cx);
        Transition::Stay
    }

    /// A new run starts where the last one got to, or from the top after the end.
    fn start_again(&mut self, cx: &mut Context) {
        self.game.next_level();
        let index = if self.game.is_complete() { 0 } else { self.game.index() };
        if let Some(screen) = Self::new(self.run.player, self.game.set().clone(), index, cx) {
            *self = screen;
        }
    }

    fn state(&self) -> SavedGame {
        SavedGame::Arcade { state: self.game.clone().into() }
    }

    fn draw_prompt(&self, frame: &mut Frame, view: &View) {
        let (round, mut space) = (&self.game.round, Scene::open_space(&self.game.round));
        let waits = round.phase() == Phase::Ready;
        if waits && round.counts().ms == 0 {
            self.intro.draw(frame, &mut space, view.theme);
        }
        if self.driver.is_counting_in() {
            Scene::draw_paths(frame, round, PREVIEW_MS, view.theme);
        }
        self.driver.draw_prompt(frame, space, waits && self.auto_player.is_none(), view);
    }
}

impl Screen for ArcadeScreen {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        self.driver.handle(input);
        // A result that is a moment away stops the game as well as a pause would.
        if Pause::is_called_for(input) && !self.game.round.has_ended() {
            self.run.pause(&self.state(), cx)
        } else {
            Transition::Stay
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        match self.driver.beat(cx) {
            Beat::Wait => {}
            Beat::Steer => {
                let command = self.command(&cx.view);
                self.game.round.move_paddle(command.paddle_x);
            }
            Beat::Play => self.play(cx),
        }
        match self.game.round.phase() {
            Phase::Ready | Phase::InPlay => Transition::Stay,
            _ if !self.scene.is_quiet() => Transition::Stay,
            Phase::Cleared => {
                self.run.update_save(&self.state(), cx);
                Transition::push(TallyScreen::new(&self.game, self.is_new_best, self.run.player))
            }
            Phase::Over => self.run.finish(&self.state(), cx),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        match reply {
            Reply::Chosen(Choice::Resume) if self.game.round.phase() == Phase::InPlay => {
                self.driver.count_in()
            }
            Reply::Chosen(Choice::Next) => return self.go_on(cx),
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
        let layout = Layout::new(view.area);
        cabinet::draw(frame, &layout, &self.game, view);
        frame.within(layout.court, |frame| {
            self.scene.draw_behind(frame, &self.game, view);
            if view.is_on_top {
                self.draw_prompt(frame, view);
            }
            self.scene.draw_pieces(frame, &self.game.round, view);
        });
    }

    fn needs(&self) -> Needs {
        let holds_pointer = self.game.round.phase() == Phase::InPlay && self.auto_player.is_none();
        Needs { moving: true, holds_pointer, least: Some(cabinet::LEAST), ..Needs::default() }
    }
}
