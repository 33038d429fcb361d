//! The two ends of input: `RawInput` from a device, and `Input` for a screen.

use std::collections::BTreeMap;

use super::{Button, Key};

/// A place in the picture, in its own pixels. It can lie outside the picture.
pub type Position = (i32, i32);

/// What the player last touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Keyboard,
    Pad,
}

/// How a screen wants to hear of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    #[default]
    Actions,
    Text,
    /// As they are, to bind one.
    AnyButton,
    /// Keys as chords, and both mouse buttons going down and up.
    Tools,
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
    /// Comes again and again while a key is held.
    Down(Button, Modifiers),
    Up(Button),
    Pointer(Position),
    /// The pointer is here, but it was not the player who moved it.
    PointerPulledIn(Position),
    /// Notches, upwards.
    Wheel(i32),
    /// Typing, a paste or a clipboard shortcut.
    Edit(TextEdit),
    /// A gamepad's stick, from -1 to 1 rightwards and downwards.
    Stick(f64, f64),
    PadUnplugged,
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
    /// Only for hints. Its buttons are heard as `Confirm`.
    Serve,
    Back,
    Pause,
    Reset,
}

/// What a screen is told.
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
    /// The player's attention is elsewhere, or the program was held up.
    Interrupted,
}

impl Input {
    /// A click anywhere, or its like on another device.
    pub fn is_confirm(&self) -> bool {
        matches!(self, Self::Click(_) | Self::Action(Action::Confirm))
    }
}

/// A change to a text field.
#[derive(Clone, Debug, PartialEq)]
pub enum TextEdit {
    Insert(String),
    Move {
        to: Motion,
        selecting: bool,
    },
    /// Deletes the selection or, if there is none, up to here.
    Delete(Motion),
    /// A gamepad's way to write: it turns the selected character like a dial, and steps to the next.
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

/// A place in a text, seen from the caret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Start,
    WordBack,
    Back,
    Forward,
    WordForward,
    End,
}
