//! From what devices do to what the player means. It knows neither SDL nor any screen.

mod bindings;
mod button;
mod chord;
mod controls;
mod events;
mod focus;
mod labels;
mod steering;
mod stick;
mod typing;

pub use bindings::Bindings;
pub use button::{Button, Key, Pad};
pub use controls::Controls;
pub use events::{
    Action, Device, Input, InputMode, Modifiers, Motion, Position, RawInput, TextEdit,
};
pub use steering::{PaddleSteering, Steering};
