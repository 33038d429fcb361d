//! The state stack.

use std::time::Duration;

use super::Sizes;
use crate::gfx::{Frame, Size};
use crate::input::{Action, Input, InputMode};
use crate::screens::{Reply, Screen, ScreenFlags, Transition, View};

/// How long a new screen takes to cut in. It hears input from the start.
const FADE_IN: Duration = Duration::from_millis(110);
/// How long a result ignores clicks.
const INPUT_GRACE: Duration = Duration::from_millis(500);
/// How long a screen of tools ignores the second half of a double click that led to it.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// How far a game fades under a dialog.
const DIMMING: f32 = 0.5;

/// The open screens, with the title at the bottom.
pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    /// The time since the last push.
    age: Duration,
    /// The time since a click last changed the screen.
    since_click_changed_screen: Duration,
}

impl Stack {
    pub fn new(title: impl Screen + 'static) -> Self {
        Self {
            screens: vec![Box::new(title)],
            age: FADE_IN,
            since_click_changed_screen: DOUBLE_CLICK,
        }
    }

    pub fn depth(&self) -> usize {
        self.screens.len()
    }

    pub fn top(&mut self) -> Option<&mut (dyn Screen + 'static)> {
        self.screens.last_mut().map(Box::as_mut)
    }

    /// Makes a transition, and gives the result of a screen that closed with one.
    pub fn apply(&mut self, transition: Transition) -> Option<Reply> {
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => {
                self.screens.push(screen);
                self.age = Duration::ZERO;
            }
            Transition::PushPaused(game, pause) => {
                self.screens.push(game);
                return self.apply(Transition::push(pause));
            }
            Transition::Pop(result) => {
                self.screens.pop();
                self.skip_fade_in();
                return result;
            }
            Transition::ToTitle => self.cut_to(1),
            Transition::Quit => self.cut_to(0),
        }
        None
    }

    pub fn cut_to(&mut self, depth: usize) {
        self.screens.truncate(depth);
    }

    pub fn age(&mut self, elapsed: Duration) {
        self.age += elapsed;
        self.since_click_changed_screen += elapsed;
    }

    pub fn note_click_changed_screen(&mut self) {
        self.since_click_changed_screen = Duration::ZERO;
    }

    pub fn skip_fade_in(&mut self) {
        self.age = self.age.max(FADE_IN);
    }

    pub fn is_fading_in(&self) -> bool {
        self.age < FADE_IN
    }

    /// Whether this is a click that was still meant for the game. Enter in a text field never is.
    pub fn should_ignore(&self, input: &Input) -> bool {
        let flags = self.flags();
        let is_typed =
            flags.input_mode == InputMode::Text && *input == Input::Action(Action::Confirm);
        let is_double_click =
            matches!(input, Input::Click(_)) && self.since_click_changed_screen < DOUBLE_CLICK;
        (flags.result && self.age < INPUT_GRACE && input.is_confirm() && !is_typed)
            || (flags.input_mode == InputMode::Tools && is_double_click)
    }

    pub fn flags(&self) -> ScreenFlags {
        self.screens.last().map(|screen| screen.flags()).unwrap_or_default()
    }

    /// How many screens there are up to the one that has unsaved work, if any has.
    pub fn depth_of_unsaved_work(&self) -> Option<usize> {
        self.screens.iter().position(|screen| screen.has_unsaved_work()).map(|index| index + 1)
    }

    /// As the highest screen that cares wants them, in a window that is usually `usual`.
    pub fn sizes(&self, usual: Size) -> Sizes {
        // A screen that is opened from a larger one does not shrink the window.
        let usual = self
            .screens
            .iter()
            .filter_map(|screen| screen.flags().min_size)
            .fold(usual, Size::at_least);
        let wanted = self.screens.iter().rev().find_map(|screen| match screen.flags() {
            ScreenFlags { size: Some(size), .. } => Some(Sizes { window: size, picture: size }),
            ScreenFlags { min_size, .. } => min_size
                .map(|min_size| Sizes { window: usual, picture: usual.scaled_to_hold(min_size) }),
        });
        wanted.unwrap_or(Sizes { window: usual, picture: usual })
    }

    /// Draws the top screen, over the highest full one if it is an overlay.
    pub fn draw(&self, frame: &mut Frame, view: View) {
        let Some(top) = self.screens.last() else { return };
        let entered = self.age.div_duration_f32(FADE_IN).min(1.0);
        match self
            .screens
            .iter()
            .rfind(|screen| !screen.flags().overlay)
            .filter(|_| top.flags().overlay)
        {
            Some(below) => {
                below.draw(frame, &View { is_on_top: false, ..view });
                frame.tint(frame.rect(), view.theme.background, DIMMING * entered);
                let drop = (24.0 * (1.0 - entered).powi(2)) as i32;
                top.draw(frame, &View { area: view.area.moved(0, -drop), ..view });
            }
            None => {
                top.draw(frame, &view);
                if self.is_fading_in() {
                    frame.tint(frame.rect(), view.theme.background, 0.8 * (1.0 - entered));
                }
            }
        }
    }
}
