//! Turns a player's input into commands, and handles slow motion and the countdown after a pause.

use crate::audio::Sound;
use crate::gfx::{Font, Frame, Rect};
use crate::input::{Action, Input, PaddleSteering};
use crate::rules::brickout::Command;
use crate::ui::{Context, LINE, View, page};

/// The length of each of the three counts after a pause.
const COUNT_MS: u32 = 500;

/// What a game should do with this millisecond.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TickKind {
    /// Nothing, because slow motion skips this tick.
    Wait,
    /// Only move the paddle, because the countdown is running.
    Steer,
    Play,
}

/// The state of a human player's controls.
#[derive(Default)]
pub struct PlayerControl {
    steering: PaddleSteering,
    /// The button went down since the last tick.
    pub fire: bool,
    countdown_ms: u32,
    /// Hundredths of a tick that slow motion has not played yet.
    leftover: u32,
}

impl PlayerControl {
    pub fn handle(&mut self, input: &Input) {
        self.fire |= input.is_confirm();
    }

    pub fn start_countdown(&mut self) {
        self.countdown_ms = 3 * COUNT_MS;
    }

    pub fn is_counting_down(&self) -> bool {
        self.countdown_ms > 0
    }

    /// The game runs at so many percent of its speed, less any slow motion that the player has set.
    pub fn tick(&mut self, speed: u32, cx: &mut Context) -> TickKind {
        if self.is_counting_down() {
            if self.countdown_ms.is_multiple_of(COUNT_MS) {
                cx.play(Sound::Move);
            }
            self.countdown_ms -= 1;
            return TickKind::Steer;
        }
        self.leftover += cx.settings().access.speed * speed / 100;
        if self.leftover < 100 {
            return TickKind::Wait;
        }
        self.leftover -= 100;
        TickKind::Play
    }

    /// The command for a paddle that is at `x`, in a court that starts `left` pixels into the picture.
    pub fn command(&mut self, x: f64, left: i32, view: &View) -> Command {
        let controls = &view.settings.controls;
        let steering = view.controls.steering().seen_from(left);
        Command {
            paddle_x: self.steering.steer(steering, x, controls.key_speed, controls.key_ramp_ms),
            fire: std::mem::take(&mut self.fire),
            pull: view.controls.is_confirm_held(),
        }
    }

    /// Draws the countdown, or how to serve. `pause_hint` is `Some` only while a serve is awaited.
    pub fn draw_prompt(
        &self,
        frame: &mut Frame,
        space: Rect,
        pause_hint: Option<&str>,
        view: &View,
    ) {
        if self.is_counting_down() {
            let count = self.countdown_ms.div_ceil(COUNT_MS).to_string();
            page::heading(frame, space, Font::Display(6), view.theme.accent, &count);
        } else if let Some(pause_hint) = pause_hint {
            let mut words = space.middle(space.width, 3 * LINE);
            let hints = [(Action::Left, "steer"), (Action::Pause, pause_hint)];
            let serve = (Action::Serve, "serve");
            page::action_prompt(frame, words.cut_top(LINE), view, view.theme.text, serve);
            page::hint_line(frame, words.cut_bottom(LINE), view, &hints);
        }
    }
}
