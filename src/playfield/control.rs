//! Turns device input into paddle inputs, and handles slow motion and the countdown after a pause.

use crate::art::seats;
use crate::audio::Sound;
use crate::gfx::{Font, Frame, Rect};
use crate::i18n::{Phrase, msg, tr};
use crate::input::{Action, Controller, Controls, Input, PaddleSteering};
use crate::rules::brickout::PaddleInput;
use crate::rules::seats::MAX_SEATS;
use crate::store::scores::name;
use crate::ui::{Context, LINE, View, page};

/// The length of each of the three counts after a pause.
const COUNTDOWN_STEP_MS: u32 = 500;

/// What a game should do with this millisecond.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TickKind {
    /// Do nothing, because slow motion skips this tick.
    Wait,
    /// Only move the paddle, because the countdown is running.
    Steer,
    Play,
}

/// The state of the human players' controls.
#[derive(Default)]
pub struct PlayerControl {
    steering: [PaddleSteering; MAX_SEATS],
    /// The controllers whose fire button was pressed since the last tick.
    was_fire_pressed: Vec<Controller>,
    countdown_ms: u32,
    /// Hundredths of a tick that slow motion has not played yet.
    tick_hundredths: u32,
}

impl PlayerControl {
    pub fn handle(&mut self, input: &Input, controls: &Controls) {
        if input.is_confirm() {
            self.fire(controls);
        }
    }

    /// Queues a fire press for the controller that last pressed a button.
    pub fn fire(&mut self, controls: &Controls) {
        self.was_fire_pressed.push(controls.last_pressed());
    }

    pub fn start_countdown(&mut self) {
        self.countdown_ms = 3 * COUNTDOWN_STEP_MS;
    }

    pub fn is_counting_down(&self) -> bool {
        self.countdown_ms > 0
    }

    /// Decides what to do in this millisecond. `speed_percent` is multiplied by the player's own
    /// game speed setting.
    pub fn tick(&mut self, speed_percent: u32, cx: &mut Context) -> TickKind {
        if self.is_counting_down() {
            if self.countdown_ms.is_multiple_of(COUNTDOWN_STEP_MS) {
                cx.play(Sound::Move);
            }
            self.countdown_ms -= 1;
            return TickKind::Steer;
        }
        self.tick_hundredths += cx.settings().access.speed * speed_percent / 100;
        if self.tick_hundredths < 100 {
            return TickKind::Wait;
        }
        self.tick_hundredths -= 100;
        TickKind::Play
    }

    /// The input for the paddle at `x`, read from the controller of `seat` or, for a lone player,
    /// from any device. `court_left` is the court's left edge in the picture.
    pub fn input(
        &mut self,
        seat: Option<usize>,
        x: f64,
        court_left: i32,
        view: &View,
    ) -> PaddleInput {
        let controls = view.controls;
        let settings = &view.settings.controls;
        let controller = seat.and_then(|seat| controls.seats.controller(seat));
        let steering =
            controller.map_or_else(|| controls.steering(), |it| controls.steering_of(it));
        let presses = self.was_fire_pressed.len();
        self.was_fire_pressed.retain(|&pressed| controller.is_some_and(|it| it != pressed));
        let paddle = &mut self.steering[seat.unwrap_or(0)];
        PaddleInput {
            paddle_x: paddle.steer(
                steering.relative_to_court(court_left),
                x,
                settings.key_speed,
                settings.key_ramp_ms,
            ),
            fire: self.was_fire_pressed.len() < presses,
            pull: controls.is_confirm_held(controller),
        }
    }

    /// Discards unused fire presses, such as those of a player who is waiting for a turn.
    pub fn end_tick(&mut self) {
        self.was_fire_pressed.clear();
    }

    /// Draws the countdown, or how to serve. `pause_hint` is `Some` only while a serve is awaited,
    /// and `server` only if there are several players.
    pub fn draw_prompt(
        &self,
        frame: &mut Frame,
        space: Rect,
        pause_hint: Option<Phrase>,
        server: Option<usize>,
        view: &View,
    ) {
        if self.is_counting_down() {
            let count = self.countdown_ms.div_ceil(COUNTDOWN_STEP_MS).to_string();
            page::heading(frame, space, Font::Display(6), view.theme.accent, &count);
        } else if let Some(pause_hint) = pause_hint {
            let mut text_area = space.centred(space.width, 3 * LINE);
            let (first, second) = (text_area.cut_top(LINE), text_area.cut_bottom(LINE));
            if let Some(seat) = server {
                return draw_serve_prompt(frame, [first, second], seat, view);
            }
            let hints = [(Action::Left, tr!("steer")), (Action::Pause, pause_hint.translated())];
            page::action_prompt(frame, first, view, view.theme.text, msg!("{button} to serve"));
            page::hint_line(frame, second, view, &hints);
        }
    }
}

/// Draws the name of the player who serves, and the buttons on that player's controller.
fn draw_serve_prompt(frame: &mut Frame, [first, second]: [Rect; 2], seat: usize, view: &View) {
    let heading = tr!("{player} serves", player = name::of_seat(seat));
    Font::LARGE.centre(frame, first, view.theme.legible(seats::color(seat)), &heading);
    let controller = view.controls.seats.controller(seat);
    if let Some([steer, button]) = controller.and_then(|it| view.controls.steer_and_serve_names(it))
    {
        page::draw_key_hints(
            frame,
            second,
            view.theme,
            &[(steer, tr!("steer")), (button, tr!("serve"))],
        );
    }
}
