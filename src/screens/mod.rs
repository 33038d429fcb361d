//! The screens of the state stack, and what passes between a screen and the app.
//!
//! A screen is told of input and of time, and answers with a `Transition`. It asks for sounds and
//! saves with a `Request`; it never touches a file or a device itself.

mod arcade;
mod classic;
mod context;
mod court;
mod editor;
mod game_over;
mod help;
mod options;
mod pause;
mod run;
mod scores;
mod strikeout;
mod title;
pub mod widgets;

pub use arcade::ArcadeScreen;
pub use classic::ClassicScreen;
pub use context::{Context, Folder, LevelRequest, Request, View};
pub use editor::Editor;
pub use pause::Pause;
pub use strikeout::StrikeOutScreen;
pub use title::Title;

use std::path::PathBuf;

use crate::formats::levels::{Draft, OpenedSet, Saved, SetFile};
use crate::formats::scores::Entry;
use crate::gfx::{Frame, Size};
use crate::input::{Input, InputMode};

/// One state of the arcade. Only the top one of the stack hears input and time.
pub trait Screen {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition;

    fn draw(&self, frame: &mut Frame, view: &View);

    fn flags(&self) -> ScreenFlags {
        ScreenFlags::default()
    }

    /// One millisecond passes. It comes only while `ScreenFlags::moving` holds.
    fn tick(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// The answer to a request, or the result of the screen that was above this one. Each turn has
    /// at most one, and it goes to the screen that is on top afterwards: a new screen may ask too.
    fn reply(&mut self, _reply: Reply, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Whether it wants `Input::Close` and the last word before the window closes.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// The window is being closed: the last chance to ask for a save.
    fn closing(&mut self, _cx: &mut Context) {}
}

/// What the stack should do next.
pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    /// Pushes a game, and the pause screen over it.
    PushPaused(Box<dyn Screen>, Pause),
    Pop(Option<Reply>),
    ToTitle,
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn choose(choice: Choice) -> Self {
        Self::Pop(Some(Reply::Chosen(choice)))
    }
}

/// What a screen is told in answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Chosen(Choice),
    /// `None` if the player went back instead.
    Typed(Option<String>),
    /// The line that was added to the scores.
    Recorded {
        line: Entry,
        /// Why it is not in the score file, if it is not.
        failure: Option<String>,
        /// It is in some file at least, and will outlast the program.
        is_safe: bool,
    },
    /// A change applies, but could not be written, for this reason.
    NotWritten(String),
    Sets(Vec<SetFile>),
    Opened(OpenedSet),
    MenuEvent(PathBuf),
    Editable(Draft),
    Saved(Result<Saved, String>),
    /// With its id.
    DraftFound(u64, Draft),
    /// How a rehearsal in the editor went, in a sentence.
    Played(String),
}

/// What a player can pick in a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Restart,
    Options,
    Help,
    Quit,
    /// The next wall, the next level, or whatever else comes next.
    Next,
    RecordWin,
    PlayAgain,
    Retry,
    Later,
    Save,
    Discard,
    Recover,
}

/// Who plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Bot,
}

/// What a screen needs from the app and the window just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenFlags {
    /// It is drawn over the screen below.
    pub overlay: bool,
    /// It shows a result, which a click meant for the game must not dismiss.
    pub result: bool,
    /// It changes without input. While nothing does, the loop sleeps.
    pub moving: bool,
    /// It moves only for show, so it stops while the player is in another window.
    pub stops_without_focus: bool,
    pub grabs_pointer: bool,
    pub input_mode: InputMode,
    /// A picture size of its own, for it and the screens above it.
    pub size: Option<Size>,
    /// Instead, a picture of the window's shape that just holds this size.
    pub min_size: Option<Size>,
}
