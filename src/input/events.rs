//! The two ends of input: `RawInput` from a device, and `Input` for a screen.

use std::collections::BTreeMap;

use super::{Button, Key, PadEvent, PadId};

/// A place in a screen's content, in its own pixels. It can lie outside the content.
pub type Position = (i32, i32);

/// Something that a player holds.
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
    /// Untranslated, so that one can be bound.
    AnyButton,
    /// Keys as chords, and both mouse buttons going down and up.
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
    /// A key or a mouse button. It comes again and again while a key is held.
    Down(Button, Modifiers),
    Up(Button),
    Pointer(Position),
    /// The desktop moved the pointer here, not the player.
    PointerPulledIn(Position),
    /// Notches, upwards.
    Wheel(i32),
    /// Typing, a paste or a clipboard shortcut.
    Edit(TextEdit),
    /// The clipboard, as `Output::Paste` asked, or text that was dropped on the window.
    Paste(String),
    Pad(PadId, PadEvent),
    /// A pad has been plugged in that cannot be used, as its buttons are not known.
    UnmappedPad,
    /// What is printed on the keys, at the start and when the layout changes.
    KeyLabels(BTreeMap<Key, char>),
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

/// What a screen gets.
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
    /// Such as "Ctrl+Z", and whether it only comes again because the key is held.
    Chord(String, bool),
    /// The player wants to close the window.
    Close,
    Wheel(i32),
    Edit(TextEdit),
    /// Text that was pasted or dropped outside a text field, and may hold levels.
    Paste(String),
    /// The player's attention is elsewhere, or the program was held up.
    Interrupted,
}

impl Input {
    /// Whether it is a click anywhere, or the confirm button of another device.
    pub fn is_confirm(&self) -> bool {
        matches!(self, Self::Click(_) | Self::Action(Action::Confirm))
    }
}

/// A change to a text field.
#[derive(Clone, Debug, PartialEq)]
pub enum TextEdit {
    Insert(String),
    /// What an input method has so far. It is shown at the caret until it is inserted.
    Compose(String),
    Move {
        to: Motion,
        selecting: bool,
    },
    /// Deletes the selection or, if there is none, up to here.
    Delete(Motion),
    /// How a gamepad types: `Spin` cycles the selected character, and `Step` moves to the next.
    Spin {
        forward: bool,
    },
    Step {
        forward: bool,
    },
    SelectAll,
    Copy,
    Cut,
}

/// Where the caret moves to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Start,
    WordBack,
    Back,
    Forward,
    WordForward,
    End,
}
