//! Opens, polls and closes gamepads.

use std::path::Path;

use sdl2::controller::{Axis, GameController};
use sdl2::sys::{self, SDL_GameControllerType};
use sdl2::{GameControllerSubsystem, Sdl};

use crate::input::{Button, Pad, PadEvent, PadId, PadKind, RawInput};

const SONY_VENDOR_ID: u16 = 0x054c;

/// The open gamepads, identified by instance id because indexes shift when one is unplugged.
#[derive(Default)]
pub struct Pads {
    open: Vec<GameController>,
    subsystem: Option<GameControllerSubsystem>,
}

impl Pads {
    /// Starts looking for gamepads. SDL then sends an event for each one that is plugged in.
    /// `mappings` is the player's file of button layouts for pads that SDL does not know.
    pub fn start(&mut self, sdl: &Sdl, mappings: &Path) {
        sdl2::hint::set("SDL_GAMECONTROLLERCONFIG_FILE", &mappings.to_string_lossy());
        self.subsystem = sdl.game_controller().ok();
    }

    pub fn is_any_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Reads the pads and looks for new ones. Changes arrive as SDL events.
    pub fn poll(&self) {
        if let Some(subsystem) = &self.subsystem {
            subsystem.update();
        }
    }

    pub fn plug_in(&mut self, index: u32) -> Option<RawInput> {
        let pad = self.subsystem.as_ref()?.open(index).ok()?;
        let id = pad.instance_id();
        // sdl2-compat gives a virtual pad no type, but does report its vendor.
        let pad_kind = if pad.vendor_id() == Some(SONY_VENDOR_ID) {
            PadKind::PlayStation
        } else {
            pad_kind_at(index)
        };
        if self.open_pad_index(id).is_none() {
            self.open.push(pad);
        }
        Some(RawInput::Pad(PadId(id), PadEvent::PluggedIn(pad_kind)))
    }

    /// SDL sends no input from a device whose buttons it cannot map, so the player has to be told.
    pub fn report_if_unmapped(&self, index: u32) -> Option<RawInput> {
        let is_mapped = self.subsystem.as_ref()?.is_game_controller(index);
        (!is_mapped).then_some(RawInput::UnmappedPad)
    }

    pub fn unplug(&mut self, id: u32) -> Option<RawInput> {
        self.open.remove(self.open_pad_index(id)?);
        Some(RawInput::Pad(PadId(id), PadEvent::Unplugged))
    }

    fn open_pad_index(&self, id: u32) -> Option<usize> {
        self.open.iter().position(|pad| pad.instance_id() == id)
    }

    /// Translates a button event. Buttons outside SDL's standard layout are ignored.
    pub fn button(id: u32, number: u8, is_down: bool) -> Option<RawInput> {
        let button = Pad(number);
        Button::Pad(button).name()?;
        let event = if is_down { PadEvent::Down(button) } else { PadEvent::Up(button) };
        Some(RawInput::Pad(PadId(id), event))
    }

    /// The position of the pad's stick. Either stick works, so that either hand can steer.
    pub fn axis(&self, id: u32, axis: u8) -> Option<RawInput> {
        let pad = &self.open[self.open_pad_index(id)?];
        let sticks = [[Axis::LeftX, Axis::LeftY], [Axis::RightX, Axis::RightY]];
        sticks.get(usize::from(axis / 2))?;
        let stick_positions = sticks.map(|axes| {
            axes.map(|axis| (f64::from(pad.axis(axis)) / f64::from(i16::MAX)).max(-1.0))
        });
        // Use the stick that is pushed further, so that the other's drift does not fight it.
        let squared_deflection = |[x, y]: &[f64; 2]| x * x + y * y;
        let [x, y] = stick_positions
            .into_iter()
            .max_by(|a, b| squared_deflection(a).total_cmp(&squared_deflection(b)))?;
        Some(RawInput::Pad(PadId(id), PadEvent::Stick(x, y)))
    }
}

fn pad_kind_at(index: u32) -> PadKind {
    use SDL_GameControllerType::*;
    // SAFETY: SDL checks the index, and answers with one of the types that it has always had.
    match unsafe { sys::SDL_GameControllerTypeForIndex(index as i32) } {
        SDL_CONTROLLER_TYPE_PS3 | SDL_CONTROLLER_TYPE_PS4 | SDL_CONTROLLER_TYPE_PS5 => {
            PadKind::PlayStation
        }
        SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO
        | SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR => PadKind::Nintendo,
        _ => PadKind::Xbox,
    }
}
