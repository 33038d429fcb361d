//! The screen on which Classic is played: it turns input into commands, and events into sounds.

mod scene;
mod sounds;
mod status_bar;
mod win;

pub use scene::Scene;

use super::court::{self, Beat, Driver, PREVIEW_MS};
use super::pause::Pause;
use super::run::{Next, Run, result_panel};
use super::{Choice, Context, Needs, Player, Reply, Screen, Transition, View};
use crate::formats::config::Role;
use crate::formats::saved_run::SavedGame;
use crate::formats::words::counted;
use crate::gfx::{Frame, Size};
use crate::input::Input;
use crate::rules::brickout::Command;
use crate::rules::brickout::classic::{AutoPlayer, Classic, Phase};

/// One run of Classic in the window.
pub struct ClassicScreen {
    scene: Scene,
    status_bar: u32,
    run: Run,
    auto_player: Option<AutoPlayer>,
    driver: Driver,
}

impl ClassicScreen {
    pub fn new(player: Player, cx: &mut Context) -> Self {
        let (settings, seed) = (cx.view.settings, cx.new_seed());
        let run = Run::new(player, settings.is_custom(Role::Classic), cx);
        let auto_player = (player == Player::BuiltIn).then(|| AutoPlayer::new(seed));
        Self {
            auto_player,
            ..Self::playing(
                Classic::new(settings.classic_rules(), seed),
                settings.window.status_bar,
                run,
            )
        }
    }

    pub fn playing(game: Classic, status_bar: u32, run: Run) -> Self {
        Self {
            scene: Scene::new(game),
            status_bar,
            run,
            auto_player: None,
            driver: Driver::default(),
        }
    }

    fn command(&mut self, view: &View) -> Command {
        match &mut self.auto_player {
            Some(player) => player.command(&self.scene.game),
            None => self.driver.command(self.scene.game.paddle().x, 0, view),
        }
    }

    fn play(&mut self, cx: &mut Context) {
        let command = self.command(&cx.view);
        let events = self.scene.tick(command);
        sounds::play(&events, &self.scene.game, cx);
    }

    fn state(&self) -> SavedGame {
        SavedGame::Classic { status_bar: self.status_bar, state: self.scene.game.clone().into() }
    }

    fn draw_prompt(&self, frame: &mut Frame, view: &View) {
        if self.driver.is_counting_in() {
            court::draw_path(frame, &self.scene.game.foresee(PREVIEW_MS), view.theme);
        }
        let waits = self.scene.game.phase() == Phase::Ready && self.auto_player.is_none();
        self.driver.draw_prompt(frame, self.scene.open_space(), waits.then_some("pause"), view);
    }
}

/// A game in a sentence.
pub fn summary(game: &Classic) -> String {
    let bricks = counted(game.destroyed(), "brick");
    match game.walls_cleared() {
        0 => format!("{bricks} destroyed, {} to go.", game.bricks().left()),
        walls => format!("{} cleared, {bricks} destroyed.", counted(walls, "wall")),
    }
}

impl Screen for ClassicScreen {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        self.driver.handle(input);
        match self.scene.game.phase() {
            Phase::Ready | Phase::InPlay if Pause::is_called_for(input) => {
                self.run.pause(&self.state(), cx)
            }
            // A result that is a moment away stops the game as well as a pause would.
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        match self.driver.beat(cx) {
            Beat::Wait => {}
            Beat::Steer => {
                let command = self.command(&cx.view);
                self.scene.game.move_paddle(command.paddle_x);
            }
            Beat::Play => self.play(cx),
        }
        self.run.note_assists(self.scene.game.phase() == Phase::InPlay, &cx.view);
        match self.scene.game.phase() {
            Phase::Ready | Phase::InPlay => Transition::Stay,
            _ if !self.scene.effects.is_quiet() => Transition::Stay,
            Phase::Cleared if self.scene.game.rules().run.next_wall => {
                self.run.update_save(&self.state(), cx);
                Transition::push(win::dialog(result_panel(&self.state()), self.run.player))
            }
            Phase::Cleared | Phase::Over => self.run.finish(&self.state(), cx),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        match reply {
            Reply::Chosen(Choice::Resume) if self.scene.game.ball().is_some() => {
                self.driver.count_in()
            }
            Reply::Chosen(Choice::Next) => {
                let mut events = Vec::new();
                self.scene.game.next_wall(&mut events);
                sounds::play(&events, &self.scene.game, cx);
                self.run.update_save(&self.state(), cx);
            }
            other => match self.run.reply(other, &self.state(), cx) {
                Next::Go(transition) => return transition,
                Next::NewGame { at_once } => {
                    *self = Self::new(self.run.player, cx);
                    self.driver.fire = at_once;
                }
            },
        }
        Transition::Stay
    }

    fn closing(&mut self, cx: &mut Context) {
        self.run.closing(&self.state(), cx);
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        frame.fill(self.scene.area(), view.theme.background);
        if view.is_on_top {
            self.draw_prompt(frame, view);
        }
        self.scene.draw(frame, view.theme, &view.settings.access);
        status_bar::draw(
            frame,
            frame.rect().cut_bottom(self.status_bar as i32),
            &self.scene.game,
            view,
        );
    }

    fn needs(&self) -> Needs {
        let (game, court) = (&self.scene.game, self.scene.game.rules().court);
        let holds_pointer = game.phase() == Phase::InPlay && self.auto_player.is_none();
        Needs {
            moving: true,
            holds_pointer,
            size: Some(Size::new(court.width, court.height + self.status_bar)),
            ..Needs::default()
        }
    }
}
