//! The `Screen` trait, and the transitions between screens on the stack.

use std::any::{Any, type_name};

use super::{Context, View};
use crate::audio::Cue;
use crate::gfx::{Frame, Rect, Size};
use crate::input::{Input, InputMode};
use crate::store::scores::TableId;

/// One screen of the app. Only the screen on top of the stack gets input and ticks.
pub trait Screen: Any {
    /// The stable id by which tests and scripts find the screen. Players never see it.
    fn id(&self) -> &'static str;

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition;

    fn draw(&self, frame: &mut Frame, view: &View);

    fn flags(&self) -> ScreenFlags {
        ScreenFlags::default()
    }

    /// Advances the screen by one millisecond, while `ScreenFlags::is_animating` is set.
    fn tick(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// What a bot does if a game that it plays opens this screen.
    fn bot_answer(&self) -> Option<BotAnswer> {
        None
    }

    /// The area in which a notice may be shown. Most screens move down to make room at the top.
    fn notice_area(&self, content: Rect) -> Rect {
        content
    }

    /// Called when the screen above this one has been popped.
    fn uncovered(&mut self) {}

    /// Whether closing the window should send `Input::Close` instead, so that the screen can ask
    /// first.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// Called when the window is closing, as the last chance to save.
    fn closing(&mut self, _cx: &mut Context) {}
}

/// How a bot leaves a screen.
pub struct BotAnswer {
    /// How long the screen stays, so that a spectator can read it.
    pub delay_ms: u32,
    pub transition: Transition,
}

/// A function that runs on the screen that opened a dialog.
pub type Callback = Box<dyn FnOnce(&mut dyn Screen, &mut Context) -> Transition>;

/// What the stack should do next.
pub enum Transition {
    Stay,
    /// Pushes these screens, the last on top.
    Push(Vec<Box<dyn Screen>>),
    Pop,
    /// Pops a dialog, and hands its answer to the screen that opened it.
    Answer(Callback),
    /// Pushes the Records screen, on this table if one is given. It has pages of all modes, so no
    /// one mode can build it.
    OpenRecords(Option<TableId>),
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
            let receiver_screen_id = below.id();
            if let Some(screen) = (below as &mut dyn Any).downcast_mut() {
                return then(screen, cx);
            }
            // A screen of the wrong type is a bug. Debug builds panic, and a player sees a notice.
            let message =
                format!("Bug: an answer for {} reached {receiver_screen_id}.", type_name::<S>());
            debug_assert!(false, "{message}");
            cx.notices.warn(&message);
            cx.notices.show(message, true);
            Self::Stay
        }))
    }
}

/// The music that plays while a screen is on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Music {
    /// Keeps the music of the screen below.
    #[default]
    Unchanged,
    Silent,
    Play(Cue),
}

/// The shape that opening a screen gives to a window that the player has not sized. The window
/// keeps that shape after the screen has closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WindowShape {
    #[default]
    Unchanged,
    /// The size in the config.
    Configured,
    /// Wide enough for the scenery and the side panels.
    Wide,
}

/// What a screen needs from the app and the window just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenFlags {
    /// Whether the screen is drawn over the one below.
    pub overlay: bool,
    /// Whether clicks are ignored at first, so that one meant for the game does not dismiss the
    /// screen.
    pub input_grace: bool,
    /// Whether the screen changes without input. The loop sleeps while this is false.
    pub is_animating: bool,
    /// Whether the animation is only decoration, and so stops while the window is unfocused.
    pub stops_without_focus: bool,
    /// Hides the pointer and confines it to a court of this width, in the middle of the content.
    pub grab_width: Option<i32>,
    pub input_mode: InputMode,
    pub music: Music,
    /// Whether the screen draws the margins itself, in place of the default surround.
    pub fills_margins: bool,
    pub window_shape: WindowShape,
    /// A fixed size of content, for this screen and those above it.
    pub size: Option<Size>,
    /// An alternative to `size`: the content keeps the configured aspect ratio, and is just large
    /// enough to contain this size.
    pub min_size: Option<Size>,
}
