//! Translates device events into the player's actions, without depending on SDL or on any screen.

mod bindings;
mod button;
mod chord;
mod controls;
mod events;
mod focus;
mod labels;
mod pad;
mod seats;
mod steering;
mod typing;

pub use bindings::Bindings;
pub use button::{Button, Key, Pad};
pub use controls::Controls;
pub use events::{
    Action, CaretMotion, Device, Input, InputMode, Modifiers, Position, RawInput, TextEdit,
};
pub use labels::shortcut_label;
pub use pad::{PadEvent, PadId, PadKind};
pub use seats::{Controller, Seats};
pub use steering::{PaddleSteering, Steering};
