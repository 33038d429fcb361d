//! The stack of open screens.

use std::time::Duration;

use crate::art::surround;
use crate::art::worlds::WORLDS;
use crate::audio::Cue;
use crate::gfx::{Frame, Rect, Size};
use crate::input::{Action, Input, InputMode};
use crate::menus::Records;
use crate::modes;
use crate::ui::{Callback, Music, Screen, ScreenFlags, Transition, View, WindowShape};

/// How long a new screen takes to fade in. The screen accepts input during the fade.
const SCREEN_FADE_IN_TIME: Duration = Duration::from_millis(110);
/// How long a screen with `input_grace` ignores clicks.
const INPUT_GRACE_PERIOD: Duration = Duration::from_millis(500);
/// How long the editor ignores the second half of a double click that opened it.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
/// How strongly the screen under a dialog is dimmed, from 0 to 1.
const OVERLAY_DIMMING: f32 = 0.5;

/// The size of the window before any zoom, and the size of the content laid out inside it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sizes {
    pub window: Size,
    pub content: Size,
}

/// The open screens, with the title at the bottom.
pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    /// The time since the last push.
    since_screen_opened: Duration,
    /// The time since a click last changed the screen.
    since_click_changed_screen: Duration,
    /// The shape asked for by the latest screen that asked for one.
    window_shape: WindowShape,
}

impl Stack {
    pub fn new(title: impl Screen) -> Self {
        Self {
            screens: vec![Box::new(title)],
            since_screen_opened: SCREEN_FADE_IN_TIME,
            since_click_changed_screen: DOUBLE_CLICK_TIME,
            window_shape: WindowShape::Configured,
        }
    }

    pub fn depth(&self) -> usize {
        self.screens.len()
    }

    pub fn top_screen(&mut self) -> Option<&mut dyn Screen> {
        Some(self.screens.last_mut()?.as_mut())
    }

    pub fn top_screen_id(&self) -> &str {
        self.screens.last().map_or("", |screen| screen.id())
    }

    /// Applies a transition. Returns what is left to run on the new top screen, such as the answer
    /// of a dialog that has closed.
    pub fn apply(&mut self, transition: Transition) -> Option<Callback> {
        match transition {
            Transition::Stay => {}
            Transition::Push(screens) => {
                for screen in screens {
                    if screen.flags().window_shape != WindowShape::Unchanged {
                        self.window_shape = screen.flags().window_shape;
                    }
                    self.screens.push(screen);
                }
                self.since_screen_opened = Duration::ZERO;
            }
            Transition::Pop => _ = self.pop(),
            Transition::Answer(answer) => {
                self.pop();
                return Some(answer);
            }
            Transition::OpenRecords(table) => {
                return Some(Box::new(|_, cx| Records::open(table, &modes::records(), cx)));
            }
            Transition::ToTitle => self.screens.truncate(1),
            Transition::Quit => self.screens.clear(),
        }
        None
    }

    pub fn pop(&mut self) -> Option<Box<dyn Screen>> {
        let popped = self.screens.pop();
        self.skip_fade_in();
        if let Some(uncovered_screen) = self.top_screen() {
            uncovered_screen.uncovered();
        }
        popped
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.since_screen_opened += elapsed;
        self.since_click_changed_screen += elapsed;
    }

    pub fn note_click_changed_screen(&mut self) {
        self.since_click_changed_screen = Duration::ZERO;
    }

    pub fn skip_fade_in(&mut self) {
        self.since_screen_opened = self.since_screen_opened.max(SCREEN_FADE_IN_TIME);
    }

    pub fn is_fading_in(&self) -> bool {
        self.since_screen_opened < SCREEN_FADE_IN_TIME
    }

    /// Whether the input is a late click or key press meant for the previous screen. Enter in a
    /// text field is never ignored.
    pub fn should_ignore(&self, input: &Input) -> bool {
        let flags = self.flags();
        let is_enter_in_field =
            flags.input_mode == InputMode::Text && *input == Input::Action(Action::Confirm);
        let is_double_click =
            matches!(input, Input::Click(_)) && self.since_click_changed_screen < DOUBLE_CLICK_TIME;
        (flags.input_grace
            && self.since_screen_opened < INPUT_GRACE_PERIOD
            && input.is_confirm()
            && !is_enter_in_field)
            || (flags.input_mode == InputMode::Tools && is_double_click)
    }

    pub fn flags(&self) -> ScreenFlags {
        self.screens.last().map(|screen| screen.flags()).unwrap_or_default()
    }

    /// The music cue of the topmost screen that declares its music, or `None` for silence.
    pub fn music(&self) -> Option<Cue> {
        for screen in self.screens.iter().rev() {
            match screen.flags().music {
                Music::Unchanged => {}
                Music::Silent => return None,
                Music::Play(cue) => return Some(cue),
            }
        }
        None
    }

    /// The depth, counted from 1, of the lowest screen that has unsaved work, if any.
    pub fn depth_of_unsaved_work(&self) -> Option<usize> {
        self.screens.iter().position(|screen| screen.has_unsaved_work()).map(|index| index + 1)
    }

    /// The sizes for the topmost screen that sets `size` or `min_size`, given the config's size.
    pub fn sizes(&self, configured_size: Size) -> Sizes {
        // A screen that is opened from a larger one does not shrink the window.
        let min_sizes = self.screens.iter().filter_map(|screen| screen.flags().min_size);
        let window_size = min_sizes.fold(configured_size, Size::at_least);
        for flags in self.screens.iter().rev().map(|screen| screen.flags()) {
            if let Some(size) = flags.size {
                return Sizes { window: size, content: size };
            }
            if let Some(min_size) = flags.min_size {
                return Sizes {
                    window: window_size,
                    content: window_size.scaled_to_hold(min_size),
                };
            }
        }
        Sizes { window: window_size, content: window_size }
    }

    pub fn window_shape(&self) -> WindowShape {
        self.window_shape
    }

    /// The topmost screen that is not an overlay.
    fn topmost_non_overlay(&self) -> Option<&dyn Screen> {
        self.screens.iter().map(Box::as_ref).rfind(|screen| !screen.flags().overlay)
    }

    pub fn notice_area(&self, content: Rect) -> Rect {
        self.topmost_non_overlay().map_or(content, |screen| screen.notice_area(content))
    }

    /// Draws the top screen. An overlay is drawn over the nearest screen that is not one.
    pub fn draw(&self, frame: &mut Frame, view: View) {
        let Some(top_screen) = self.screens.last() else { return };
        let fade_progress = self.since_screen_opened.div_duration_f32(SCREEN_FADE_IN_TIME).min(1.0);
        if !self.topmost_non_overlay().is_some_and(|screen| screen.flags().fills_margins) {
            surround::draw(frame, &WORLDS[0], view.theme);
        }
        match self.topmost_non_overlay() {
            Some(below) if top_screen.flags().overlay => {
                below.draw(frame, &View { is_on_top: false, ..view });
                frame.with_margins(|frame, picture| {
                    frame.tint(picture, view.theme.background, OVERLAY_DIMMING * fade_progress)
                });
                frame.start_layer();
                let slide_offset = (24.0 * (1.0 - fade_progress).powi(2)) as i32;
                top_screen.draw(frame, &View { area: view.area.moved(0, -slide_offset), ..view });
            }
            _ => {
                top_screen.draw(frame, &view);
                if self.is_fading_in() {
                    frame.tint(frame.rect(), view.theme.background, 0.8 * (1.0 - fade_progress));
                }
            }
        }
    }
}
