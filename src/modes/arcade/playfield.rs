//! A game of Arcade as it is steered, seen and heard, whatever becomes of it afterwards.

use super::hud::{self, Layout};
use super::intro::Intro;
use super::scene::Scene;
use super::sounds::Sounds;
use crate::gfx::{Frame, Rect};
use crate::modes::court::{PREVIEW_MS, PlayerControl, TickKind};
use crate::rules::brickout::Command;
use crate::rules::brickout::arcade::{Arcade, Bot, COURT, Event, Phase};
use crate::ui::{Context, ScreenFlags, View};

/// A game on the screen. Both a run and the editor's test play use it.
pub struct Playfield {
    pub game: Arcade,
    pub control: PlayerControl,
    pub bot: Option<Bot>,
    scene: Scene,
    intro: Intro,
    sounds: Sounds,
}

impl Playfield {
    pub fn new(game: Arcade, bot: Option<Bot>) -> Self {
        let intro = Intro::new(&game);
        let control = PlayerControl::default();
        Self { game, control, bot, scene: Scene::default(), intro, sounds: Sounds::default() }
    }

    pub fn next_level(&mut self) {
        self.game.next_level();
        *self = Self::new(self.game.clone(), self.bot.take());
    }

    fn command(&mut self, view: &View) -> Command {
        let round = &self.game.round;
        match &mut self.bot {
            Some(bot) => bot.command(round),
            None => self.control.command(round.paddle().x, Layout::new(view.area).court.x, view),
        }
    }

    /// Lets a millisecond pass, and returns what happened in it.
    pub fn tick(&mut self, cx: &mut Context) -> Vec<Event> {
        let mut events = Vec::new();
        match self.control.tick(cx) {
            TickKind::Wait => {}
            TickKind::Steer => {
                let command = self.command(&cx.view());
                self.game.round.move_paddle(command.paddle_x);
            }
            TickKind::Play => {
                let command = self.command(&cx.view());
                self.game.round.tick(command, &mut events);
                self.scene.tick(&self.game.round, &events);
                self.sounds.tick(&self.game.round, &events, cx);
            }
        }
        events
    }

    /// Whether the round has ended and its effects have faded.
    pub fn is_over(&self) -> bool {
        self.game.round.has_ended() && self.scene.are_bursts_finished()
    }

    /// `leaving` is the hint for the pause button, such as "pause".
    pub fn draw(&self, frame: &mut Frame, view: &View, leaving: &str) {
        let layout = Layout::new(view.area);
        hud::draw(frame, &layout, &self.game, view);
        frame.within(layout.court, |frame| {
            self.scene.draw_behind(frame, &self.game, view);
            if view.is_on_top {
                self.draw_prompt(frame, view, leaving);
            }
            self.scene.draw_pieces(frame, &self.game.round, view);
        });
    }

    fn draw_prompt(&self, frame: &mut Frame, view: &View, leaving: &str) {
        let (round, mut space) = (&self.game.round, Scene::open_space(&self.game.round));
        let waits = round.phase() == Phase::Ready;
        if waits && round.counts().ms == 0 {
            self.intro.draw(frame, &mut space, view.theme);
        }
        if self.control.is_counting_down() {
            Scene::draw_paths(frame, round, PREVIEW_MS, view.theme);
        }
        let pause_hint = (waits && self.bot.is_none()).then_some(leaving);
        self.control.draw_prompt(frame, space, pause_hint, view);
    }

    pub fn court(content: Rect) -> Rect {
        Layout::new(content).court
    }

    pub fn flags(&self) -> ScreenFlags {
        let grabs_pointer = self.game.round.phase() == Phase::InPlay && self.bot.is_none();
        ScreenFlags {
            moving: true,
            grab_width: grabs_pointer.then_some(COURT.width as i32),
            min_size: Some(hud::MIN_SIZE),
            ..ScreenFlags::default()
        }
    }
}
