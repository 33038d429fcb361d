//! The screen on which Classic is played: it turns input into commands, and events into sound and effects.

pub mod court;
mod effects;
mod status_bar;
mod win;

use effects::Effects;

use super::ending::{Ending, Next, Standing};
use super::pause::Pause;
use super::widgets::LINE;
use super::widgets::page::{self, counted};
use super::{Choice, Context, Needs, Player, Reply, Request, Screen, Transition, View};
use crate::audio::Sound;
use crate::formats::config::Role;
use crate::formats::scores::Game;
use crate::gfx::{Frame, Size};
use crate::input::{Action, Hand, Input};
use crate::rules::brickout::classic::{Classic, Phase};
use crate::rules::brickout::{AutoPlayer, Command, Event, Touch};

/// The bounce rises by this much for each return, until it is half as high again.
const PITCH_A_HIT: f32 = 0.0125;
const HIGHEST_PITCH: f32 = 1.5;

/// One run of Classic in the window.
pub struct ClassicScreen {
    game: Classic,
    is_custom: bool,
    size: Size,
    auto_player: Option<AutoPlayer>,
    hand: Hand,
    /// The button went down since the last tick.
    fire: bool,
    effects: Effects,
    ending: Ending,
}

impl ClassicScreen {
    pub fn new(player: Player, cx: &mut Context) -> Self {
        let (settings, seed) = (cx.view.settings, cx.new_seed());
        Self {
            game: Classic::new(settings.classic_rules(), seed),
            is_custom: settings.is_custom(Role::Classic),
            size: settings.window_size(),
            auto_player: (player == Player::BuiltIn).then(|| AutoPlayer::new(seed)),
            hand: Hand::default(),
            fire: false,
            effects: Effects::default(),
            ending: Ending::default(),
        }
    }

    fn player(&self) -> Player {
        if self.auto_player.is_some() { Player::BuiltIn } else { Player::Person }
    }

    fn command(&mut self, view: &View) -> Command {
        let (game, controls) = (&self.game, &view.settings.controls);
        let fire = std::mem::take(&mut self.fire);
        match &mut self.auto_player {
            Some(player) => player.command(game.ball(), game.paddle(), game.rules().court),
            None => Command {
                paddle_x: self.hand.steer(
                    view.controls.steering(),
                    game.paddle().x,
                    controls.key_speed,
                    controls.key_ramp_ms,
                ),
                fire,
            },
        }
    }

    fn react(&mut self, events: &[Event], cx: &mut Context) {
        for event in events {
            self.effects.show(event, &self.game, cx.view.settings);
            match (event, self.game.phase()) {
                (Event::Broke(_), _) => {}
                (Event::Ball(Touch::Serve, _), _) => cx.play(Sound::Serve),
                (Event::Ball(Touch::Lost, _), Phase::Over) if !self.game.is_won() => {
                    cx.play(Sound::GameOver)
                }
                (Event::Ball(Touch::Lost, _), _) => cx.play(Sound::Lost),
                (Event::Ball(..), phase) => {
                    let pitch = 1.0 + PITCH_A_HIT * self.game.paddle_hits() as f32;
                    cx.ask(Request::Play(Sound::Bounce, pitch.min(HIGHEST_PITCH)));
                    if phase == Phase::Cleared {
                        cx.play(Sound::Win);
                    }
                }
            }
        }
    }

    fn standing(&self) -> Standing {
        let bricks = counted(self.game.destroyed(), "brick");
        let summary = match self.game.walls_cleared() {
            0 => format!("{bricks} destroyed, {} to go.", self.game.bricks().left()),
            walls => format!("{} cleared, {bricks} destroyed.", counted(walls, "wall")),
        };
        Standing {
            game: Game::Classic,
            player: self.player(),
            score: self.game.destroyed(),
            is_won: self.game.is_won(),
            is_custom: self.is_custom,
            lost_title: "Game over",
            summary,
        }
    }
}

impl Screen for ClassicScreen {
    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        self.fire |= input.is_go();
        match self.game.phase() {
            Phase::Ready | Phase::InPlay => Pause::on(input).unwrap_or(Transition::Stay),
            // The result is a moment away, and stops the game as well as a pause would.
            Phase::Cleared | Phase::Over => Transition::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        let (command, mut events) = (self.command(&cx.view), Vec::new());
        self.game.tick(command, &mut events);
        self.effects.tick(self.game.ball());
        self.react(&events, cx);
        match self.game.phase() {
            Phase::Ready | Phase::InPlay => Transition::Stay,
            _ if !self.effects.is_quiet() => Transition::Stay,
            Phase::Cleared if self.game.rules().run.next_wall => {
                Transition::push(win::dialog(&self.standing()))
            }
            Phase::Cleared | Phase::Over => self.standing().finish(cx),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        if reply == Reply::Chosen(Choice::NextWall) {
            let mut events = Vec::new();
            self.game.next_wall(&mut events);
            self.react(&events, cx);
        }
        match self.ending.reply(reply, &self.standing(), cx) {
            Next::Go(transition) => transition,
            Next::NewGame { at_once } => {
                *self = Self { fire: at_once, ..Self::new(self.player(), cx) };
                Transition::Stay
            }
        }
    }

    fn closing(&mut self, cx: &mut Context) {
        self.ending.closing(&self.standing(), cx);
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let mut court = frame.rect();
        let bar = court.cut_bottom(court.height - self.game.rules().court.height as i32);
        frame.fill(court, view.theme.background);
        court::draw_bricks(frame, self.game.bricks(), view.settings);
        if self.game.phase() == Phase::Ready && self.auto_player.is_none() && view.is_on_top {
            let mut words = court::open_space(&self.game).middle(court.width, 3 * LINE);
            page::call_to_action(frame, words.cut_top(LINE), view, view.theme.text, "serve");
            page::hint_line(
                frame,
                words.cut_bottom(LINE),
                view,
                &[(Action::Left, "steer"), (Action::Pause, "pause")],
            );
        }
        self.effects.draw(frame, view);
        court::draw_ball_and_paddle(frame, &self.game, self.effects.paddle_dip(), view.settings);
        status_bar::draw(frame, bar, &self.game, view);
    }

    fn needs(&self) -> Needs {
        let holds_pointer = self.game.phase() == Phase::InPlay && self.auto_player.is_none();
        Needs { moving: true, holds_pointer, size: Some(self.size), ..Needs::default() }
    }
}
