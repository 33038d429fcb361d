//! From what devices do to what the player means. It knows neither SDL nor any screen.

mod controls;
mod hand;
mod key;

pub use controls::Controls;
pub use hand::{Hand, Steering};
pub use key::Key;

/// A place in the picture, in its own pixels. It can lie outside the picture.
pub type Place = (i32, i32);

/// Something with an up and a down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    LeftMouse,
    RightMouse,
}

/// The keys that change what another key does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
}

/// What a device or the desktop did.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// Comes again and again while a key is held.
    Down(Button, Modifiers),
    Up(Button),
    Pointer(Place),
    /// Notches, upwards.
    Wheel(i32),
    /// Typing, a paste or a clipboard shortcut.
    Edit(Edit),
    FocusLost,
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
    Back,
    Pause,
    Reset,
}

/// What a screen is told.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Action(Action),
    Digit(u32),
    Hover(Place),
    Click(Place),
    Wheel(i32),
    Edit(Edit),
    /// The player's attention is elsewhere, or the program was held up.
    Interrupted,
}

impl Input {
    /// A click anywhere, or its like on another device.
    pub fn is_go(&self) -> bool {
        matches!(self, Self::Click(_) | Self::Action(Action::Confirm))
    }
}

/// A change to a text field.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Insert(String),
    Move {
        to: Reach,
        selecting: bool,
    },
    /// Deletes the selection or, if there is none, up to here.
    Delete(Reach),
    SelectAll,
    Copy,
    Cut,
}

/// A place in a text, seen from the caret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Start,
    WordBack,
    Back,
    Forward,
    WordForward,
    End,
}
