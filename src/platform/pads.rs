//! Gamepads, as they come and go.

use sdl2::controller::{Axis, GameController};
use sdl2::{GameControllerSubsystem, Sdl};

use crate::input::{Button, Modifiers, Pad, RawInput};

/// The open gamepads. They are known by instance id, since their indexes shift when one leaves.
#[derive(Default)]
pub struct Pads {
    open: Vec<GameController>,
    subsystem: Option<GameControllerSubsystem>,
}

impl Pads {
    /// Starts looking for gamepads. Each then announces itself, whenever it is plugged in.
    pub fn start(&mut self, sdl: &Sdl) {
        self.subsystem = sdl.game_controller().ok();
    }

    pub fn is_any_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn plug_in(&mut self, index: u32) {
        let opened = self.subsystem.as_ref().and_then(|subsystem| subsystem.open(index).ok());
        self.open.extend(opened.filter(|new| self.find(new.instance_id()).is_none()));
    }

    pub fn unplug(&mut self, id: u32) -> Option<RawInput> {
        self.open.remove(self.find(id)?);
        Some(RawInput::PadUnplugged)
    }

    fn find(&self, id: u32) -> Option<usize> {
        self.open.iter().position(|pad| pad.instance_id() == id)
    }

    /// SDL numbers the buttons in the standard layout. One beyond it means nothing.
    pub fn button(number: u8, is_down: bool) -> Option<RawInput> {
        let button = Some(Button::Pad(Pad(number))).filter(|button| button.name().is_some())?;
        Some(if is_down {
            RawInput::Down(button, Modifiers::default())
        } else {
            RawInput::Up(button)
        })
    }

    /// The position of the pad's stick. Either stick works, so that either hand can steer.
    pub fn axis(&self, id: u32, axis: u8) -> Option<RawInput> {
        let pad = &self.open[self.find(id)?];
        let sticks = [[Axis::LeftX, Axis::LeftY], [Axis::RightX, Axis::RightY]];
        sticks.get(usize::from(axis / 2))?;
        let places = sticks.map(|axes| {
            axes.map(|axis| (f64::from(pad.axis(axis)) / f64::from(i16::MAX)).max(-1.0))
        });
        // Use the stick that is pushed further, so that the other's drift does not fight it.
        let lean = |[x, y]: &[f64; 2]| x * x + y * y;
        let [x, y] = places.into_iter().max_by(|a, b| lean(a).total_cmp(&lean(b)))?;
        Some(RawInput::Stick(x, y))
    }
}
