//! From what devices do to what the player means. It knows neither SDL nor any screen.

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
    Action, Device, Input, InputMode, Modifiers, Motion, Position, RawInput, TextEdit,
};
pub use labels::shortcut_label;
pub use pad::{PadEvent, PadId, PadKind};
pub use seats::{Controller, Seats};
pub use steering::{PaddleSteering, Steering};
