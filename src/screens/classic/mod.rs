//! The screen on which Classic is played: it turns input into commands, and events into sounds.

mod scene;
mod sounds;
mod status_bar;
mod win;

pub use scene::Scene;

use super::court::{self, PREVIEW_MS, PlayerControl, TickKind};
use super::pause::Pause;
use super::run::{Next, Run, result_panel};
use super::{Choice, Context, Player, Reply, Screen, ScreenFlags, Transition, View};
use crate::formats::config::Role;
use crate::formats::saved_run::SavedGame;
use crate::formats::words::plural;
use crate::gfx::{Frame, Size};
use crate::input::Input;
use crate::rules::brickout::Command;
use crate::rules::brickout::classic::{Bot, Classic, Phase};

/// One run of Classic in the window.
pub struct ClassicScreen {
    scene: Scene,
    status_bar: u32,
    run: Run,
    bot: Option<Bot>,
    control: PlayerControl,
}

impl ClassicScreen {
    pub fn new(player: Player, cx: &mut Context) -> Self {
        let (settings, seed) = (cx.view.settings, cx.new_seed());
        let run = Run::new(player, settings.is_custom(Role::Classic), cx);
        let bot = (player == Player::Bot).then(|| Bot::new(seed));
        Self {
            bot,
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
            bot: None,
            control: PlayerControl::default(),
        }
    }

    fn command(&mut self, view: &View) -> Command {
        match &mut self.bot {
            Some(player) => player.command(&self.scene.game),
            None => self.control.command(self.scene.game.paddle().x, 0, view),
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
        if self.control.is_counting_in() {
            court::draw_path(frame, &self.scene.game.predict(PREVIEW_MS), view.theme);
        }
        let waits = self.scene.game.phase() == Phase::Ready && self.bot.is_none();
        self.control.draw_prompt(frame, self.scene.open_space(), waits.then_some("pause"), view);
    }
}

/// A game in a sentence.
pub fn summary(game: &Classic) -> String {
    let bricks = plural(game.destroyed(), "brick");
    match game.walls_cleared() {
        0 => format!("{bricks} destroyed, {} to go.", game.bricks().left()),
        walls => format!("{} cleared, {bricks} destroyed.", plural(walls, "wall")),
    }
}

impl Screen for ClassicScreen {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        self.control.handle(input);
        match self.scene.game.phase() {
            Phase::Ready | Phase::InPlay if Pause::is_called_for(input) => {
                self.run.pause(&self.state(), cx)
            }
            // A result that is a moment away stops the game as well as a pause would.
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        match self.control.beat(cx) {
            TickKind::Wait => {}
            TickKind::Steer => {
                let command = self.command(&cx.view);
                self.scene.game.move_paddle(command.paddle_x);
            }
            TickKind::Play => self.play(cx),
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
                self.control.count_in()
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
                    self.control.fire = at_once;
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

    fn flags(&self) -> ScreenFlags {
        let (game, court) = (&self.scene.game, self.scene.game.rules().court);
        let grabs_pointer = game.phase() == Phase::InPlay && self.bot.is_none();
        ScreenFlags {
            moving: true,
            grabs_pointer,
            size: Some(Size::new(court.width, court.height + self.status_bar)),
            ..ScreenFlags::default()
        }
    }
}
