//! One state of the state stack, and how it moves on to another.

use std::any::{Any, type_name};

use super::{Context, View};
use crate::audio::Cue;
use crate::gfx::{Frame, Rect, Size};
use crate::input::{Input, InputMode};

/// One state of the arcade. Only the top one of the stack gets input and time.
pub trait Screen: Any {
    /// The name by which tests and scripts find the screen. It never changes, and players never see it.
    fn id(&self) -> &'static str;

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition;

    fn draw(&self, frame: &mut Frame, view: &View);

    fn flags(&self) -> ScreenFlags {
        ScreenFlags::default()
    }

    /// One millisecond passes. It is called only while `ScreenFlags::moving` is set.
    fn tick(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Where in the content a notice may lie. Most screens move down to make room at the top.
    fn notice_area(&self, content: Rect) -> Rect {
        content
    }

    /// The screen above this one has been popped.
    fn uncovered(&mut self) {}

    /// If so, closing the window sends it `Input::Close` instead, so that it can ask first.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// The window is closing, and this is the last chance to save.
    fn closing(&mut self, _cx: &mut Context) {}
}

/// A call on the screen that opened a dialog.
pub type Callback = Box<dyn FnOnce(&mut dyn Screen, &mut Context) -> Transition>;

/// What the stack should do next.
pub enum Transition {
    Stay,
    /// Pushes these screens, the last on top.
    Push(Vec<Box<dyn Screen>>),
    Pop,
    /// Pops a dialog, and hands its answer to the screen that opened it.
    Answer(Callback),
    ToTitle,
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(vec![Box::new(screen)])
    }

    /// Pops the dialog, and calls `then` on the screen below it, which must be of type `S`.
    pub fn answer<S: Screen>(then: impl FnOnce(&mut S, &mut Context) -> Self + 'static) -> Self {
        Self::Answer(Box::new(|below, cx| {
            let below_id = below.id();
            if let Some(screen) = (below as &mut dyn Any).downcast_mut() {
                return then(screen, cx);
            }
            // This is a mistake in the program. Tests stop here, and a player is told of it.
            let message = format!("Bug: an answer for {} reached {below_id}.", type_name::<S>());
            debug_assert!(false, "{message}");
            cx.notices.warn(&message);
            cx.notices.show(message, true);
            Self::Stay
        }))
    }
}

/// What is heard while a screen is on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Music {
    /// Whatever the screen below has.
    #[default]
    Unchanged,
    Silent,
    Play(Cue),
}

/// What a screen needs from the app and the window just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenFlags {
    /// It is drawn over the screen below.
    pub overlay: bool,
    /// It ignores clicks at first, so that one meant for the game does not dismiss it.
    pub input_grace: bool,
    /// It changes without input. While nothing does, the loop sleeps.
    pub moving: bool,
    /// It moves only for show, so it stops while the player is in another window.
    pub stops_without_focus: bool,
    /// The pointer is hidden and held to a court of this width, in the middle of the content.
    pub grab_width: Option<i32>,
    pub input_mode: InputMode,
    pub music: Music,
    /// It draws the margins itself, in place of the usual surround.
    pub fills_margins: bool,
    /// A fixed size of content, for this screen and those above it.
    pub size: Option<Size>,
    /// Instead of `size`: the content has the configured shape, and is just large enough to hold this.
    pub min_size: Option<Size>,
}
