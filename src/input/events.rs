//! The two ends of input: `RawInput` from a device, and `Input` for a screen.

use super::{Button, Key, PadEvent, PadId};

/// A position in a screen's content, in content pixels. Positions outside the content are valid.
pub type Position = (i32, i32);

/// An input device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Keyboard,
    Pad(PadId),
}

impl Device {
    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

/// How buttons are translated for a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    #[default]
    Actions,
    Text,
    /// A list that is searched by typing: letters are text, and the arrows still move.
    Search,
    /// Buttons are passed on untranslated, so that one can be bound.
    AnyButton,
    /// For the editor: keys arrive as shortcuts, and mouse buttons report both press and release.
    Tools,
}

impl InputMode {
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Text | Self::Search)
    }
}

/// The keys that change what another key does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
}

/// What a device or the desktop did.
#[derive(Clone, Debug, PartialEq)]
pub enum RawInput {
    /// A key or a mouse button was pressed. This event repeats while a key is held.
    Down(Button, Modifiers),
    Up(Button),
    Pointer(Position),
    /// The desktop moved the pointer here, not the player.
    PointerWarped(Position),
    /// The wheel turned by this many notches. Positive is up.
    Wheel(i32),
    /// Typing, a paste or a clipboard shortcut.
    Edit(TextEdit),
    /// The clipboard, as `Output::Paste` asked, or text that was dropped on the window.
    Paste(String),
    Pad(PadId, PadEvent),
    /// A pad has been plugged in that cannot be used, as its buttons are not known.
    UnmappedPad,
    /// The characters printed on the keys, sent at startup and when the keyboard layout changes.
    KeyLabels(Vec<(Key, char)>),
    Focus(bool),
}

/// What a button means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Confirm,
    /// Only for naming the serve button in hints. That button sends `Confirm`.
    Serve,
    Back,
    Pause,
    Reset,
    Mute,
    /// Ctrl+V outside a text field.
    Paste,
}

/// A translated input, as a screen receives it.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Action(Action),
    Digit(u32),
    Button(Button),
    Hover(Position),
    Click(Position),
    RightClick(Position),
    /// A mouse button has come up.
    Release,
    /// A shortcut's name, such as "Ctrl+Z", and whether it is a repeat of a held key.
    Chord(String, bool),
    /// The player wants to close the window.
    Close,
    Wheel(i32),
    Edit(TextEdit),
    /// Text that was pasted or dropped outside a text field, and may hold levels or a result.
    Paste(String),
    /// The game should pause: the window lost focus, a pad was unplugged, or the program stalled.
    Interrupted,
}

impl Input {
    /// Whether this input is a click anywhere, or the confirm button of another device.
    pub fn is_confirm(&self) -> bool {
        matches!(self, Self::Click(_) | Self::Action(Action::Confirm))
    }
}

/// A change to a text field.
#[derive(Clone, Debug, PartialEq)]
pub enum TextEdit {
    Insert(String),
    /// An input method's unfinished text, which is shown at the caret until it is inserted.
    Compose(String),
    Move {
        to: CaretMotion,
        selecting: bool,
    },
    /// Deletes the selection or, if there is none, the text that the caret motion covers.
    Delete(CaretMotion),
    /// Changes the selected character to the next or previous one. A gamepad types this way.
    CycleCharacter {
        forward: bool,
    },
    /// Selects the character to the right or left, adding one at the end of the text.
    SelectAdjacent {
        forward: bool,
    },
    SelectAll,
    Copy,
    Cut,
}

/// Where the caret moves to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaretMotion {
    Start,
    WordBack,
    Back,
    Forward,
    WordForward,
    End,
}
