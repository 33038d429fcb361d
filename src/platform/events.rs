//! Waiting for SDL's events, and turning them into `RawInput`.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::path::PathBuf;
use std::time::Duration;

use sdl2::event::{Event, EventType, WindowEvent};
use sdl2::mouse::MouseButton;
use sdl2::sys::{self, SDL_Event, SDL_EventType};
use sdl2::{EventPump, Sdl};

use super::keyboard;
use super::pads::Pads;
use crate::gfx::Point;
use crate::input::{Button, Modifiers, RawInput, TextEdit};

/// How often gamepads are polled while nothing moves. Gamepad input cannot wake the loop.
const IDLE_PAD_POLL_INTERVAL: Duration = Duration::from_millis(33);
/// How often gamepads are polled while something moves.
const ANIMATING_PAD_POLL_INTERVAL: Duration = Duration::from_millis(8);

/// A second click within this time is ignored. On X11, sdl2-compat reports a very short click
/// twice if the window manager has intercepted it first.
const DUPLICATE_CLICK_MS: u32 = 30;

/// The event types that are safe to convert with the `sdl2` crate.
const SAFE_EVENT_TYPES: [EventType; 15] = [
    EventType::Quit,
    EventType::Window,
    EventType::KeyDown,
    EventType::KeyUp,
    EventType::MouseMotion,
    EventType::MouseButtonDown,
    EventType::MouseButtonUp,
    EventType::MouseWheel,
    EventType::ControllerDeviceAdded,
    EventType::ControllerDeviceRemoved,
    EventType::JoyDeviceAdded,
    EventType::AudioDeviceRemoved,
    EventType::RenderTargetsReset,
    EventType::RenderDeviceReset,
    EventType::AppTerminating,
];

/// One event from SDL's queue.
pub enum Incoming {
    Event(Event),
    /// An event that has already been translated.
    RawInput(RawInput),
    /// The files that were dropped on the window together.
    Dropped(Vec<PathBuf>),
}

/// SDL's queue, and the gamepads that feed it.
pub struct Events {
    pub pump: EventPump,
    pub pads: Pads,
    /// The files of the current drag and drop. SDL sends one event for each file or line of text.
    dropped_files: Vec<PathBuf>,
    dropped_text: String,
    /// The mouse button that last went down, and SDL's time of that in milliseconds.
    last_click: Option<(MouseButton, u32)>,
}

impl Events {
    pub fn new(sdl: &Sdl) -> Result<Self, String> {
        Ok(Self {
            pump: sdl.event_pump()?,
            pads: Pads::default(),
            dropped_files: Vec::new(),
            dropped_text: String::new(),
            last_click: None,
        })
    }

    /// Waits up to `timeout` for an event, and returns all that have come.
    pub fn wait(&mut self, mut timeout: Duration, is_moving: bool) -> Vec<Incoming> {
        let has_pad = self.pads.is_any_open();
        if has_pad {
            timeout = timeout.min(if is_moving {
                ANIMATING_PAD_POLL_INTERVAL
            } else {
                IDLE_PAD_POLL_INTERVAL
            });
        }
        let first_event = next_sdl_event(timeout);
        self.pads.poll();
        // After a timeout with no pad, a second look at the queue would only cost time.
        let may_have_more_events = first_event.is_some() || has_pad;
        let queued_events = std::iter::from_fn(|| {
            if may_have_more_events { next_sdl_event(Duration::ZERO) } else { None }
        });
        first_event
            .into_iter()
            .chain(queued_events)
            .filter_map(|raw| self.convert_sdl_event(raw))
            .collect()
    }

    /// Converts a raw SDL event. The `sdl2` crate panics or aborts on an event, a button or text
    /// that it does not expect, so only `SAFE_EVENT_TYPES` are passed to it.
    fn convert_sdl_event(&mut self, raw: SDL_Event) -> Option<Incoming> {
        const PAD_BUTTON_DOWN: u32 = SDL_EventType::SDL_CONTROLLERBUTTONDOWN as u32;
        const PAD_BUTTON_UP: u32 = SDL_EventType::SDL_CONTROLLERBUTTONUP as u32;
        const PAD_AXIS: u32 = SDL_EventType::SDL_CONTROLLERAXISMOTION as u32;
        const TEXT: u32 = SDL_EventType::SDL_TEXTINPUT as u32;
        const COMPOSITION: u32 = SDL_EventType::SDL_TEXTEDITING as u32;
        const LONG_COMPOSITION: u32 = SDL_EventType::SDL_TEXTEDITING_EXT as u32;
        const DROPPED_FILE: u32 = SDL_EventType::SDL_DROPFILE as u32;
        const DROPPED_TEXT: u32 = SDL_EventType::SDL_DROPTEXT as u32;
        const DROP_COMPLETE: u32 = SDL_EventType::SDL_DROPCOMPLETE as u32;
        const KEYMAP_CHANGED: u32 = SDL_EventType::SDL_KEYMAPCHANGED as u32;

        // SAFETY: each field of the union is read only for the type of event that SDL wrote it
        // for, and SDL ends the text with a zero. The receiver must free dropped text, dropped
        // file names and long compositions.
        let input = unsafe {
            let text_at = |start| CStr::from_ptr(start).to_string_lossy().into_owned();
            match raw.type_ {
                kind @ (PAD_BUTTON_DOWN | PAD_BUTTON_UP) => Pads::button(
                    raw.cbutton.which as u32,
                    raw.cbutton.button,
                    kind == PAD_BUTTON_DOWN,
                )?,
                PAD_AXIS => self.pads.axis(raw.caxis.which as u32, raw.caxis.axis)?,
                TEXT => RawInput::Edit(TextEdit::Insert(text_at(raw.text.text.as_ptr()))),
                COMPOSITION => RawInput::Edit(TextEdit::Compose(text_at(raw.edit.text.as_ptr()))),
                LONG_COMPOSITION if !raw.editExt.text.is_null() => {
                    let composition = text_at(raw.editExt.text);
                    sys::SDL_free(raw.editExt.text.cast());
                    RawInput::Edit(TextEdit::Compose(composition))
                }
                DROPPED_FILE if !raw.drop.file.is_null() => {
                    self.dropped_files.push(path_from_c_str(CStr::from_ptr(raw.drop.file)));
                    sys::SDL_free(raw.drop.file.cast());
                    return None;
                }
                DROPPED_TEXT if !raw.drop.file.is_null() => {
                    self.dropped_text += &(text_at(raw.drop.file) + "\n");
                    sys::SDL_free(raw.drop.file.cast());
                    return None;
                }
                DROP_COMPLETE if !self.dropped_files.is_empty() => {
                    return Some(Incoming::Dropped(std::mem::take(&mut self.dropped_files)));
                }
                DROP_COMPLETE if !self.dropped_text.is_empty() => {
                    RawInput::Paste(std::mem::take(&mut self.dropped_text))
                }
                KEYMAP_CHANGED => keyboard::labels(),
                kind if SAFE_EVENT_TYPES.iter().any(|&safe| kind == safe as u32) => {
                    return Some(Incoming::Event(Event::from_ll(raw)));
                }
                _ => return None,
            }
        };
        Some(Incoming::RawInput(input))
    }

    fn is_duplicate_click(&mut self, event: &Event) -> bool {
        let Event::MouseButtonDown { mouse_btn, timestamp, .. } = *event else { return false };
        let previous_click = self.last_click.replace((mouse_btn, timestamp));
        previous_click.is_some_and(|(button, ms)| {
            button == mouse_btn && timestamp.wrapping_sub(ms) < DUPLICATE_CLICK_MS
        })
    }

    /// Translates an event. `pointer_at` makes the pointer input from a position in the window and
    /// the distance that the mouse moved to the right.
    pub fn raw_inputs(
        &mut self,
        incoming: Incoming,
        mut pointer_at: impl FnMut(Point, i32) -> RawInput,
    ) -> Vec<RawInput> {
        let event = match incoming {
            Incoming::RawInput(input) => return vec![input],
            Incoming::Dropped(_) => return vec![],
            Incoming::Event(event) => event,
        };
        if self.is_duplicate_click(&event) {
            return vec![];
        }
        let button_down = |button| RawInput::Down(button, Modifiers::default());
        match event {
            Event::MouseMotion { x, y, xrel, .. } => vec![pointer_at(Point { x, y }, xrel)],
            Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
                vec![pointer_at(Point { x, y }, 0), button_down(Button::LeftMouse)]
            }
            Event::MouseButtonDown { mouse_btn: MouseButton::Right, x, y, .. } => {
                vec![pointer_at(Point { x, y }, 0), button_down(Button::RightMouse)]
            }
            Event::MouseButtonUp { mouse_btn: MouseButton::Left, .. } => {
                vec![RawInput::Up(Button::LeftMouse)]
            }
            Event::MouseButtonUp { mouse_btn: MouseButton::Right, .. } => {
                vec![RawInput::Up(Button::RightMouse)]
            }
            Event::MouseWheel { y, .. } if y != 0 => vec![RawInput::Wheel(y)],
            Event::KeyDown { scancode: Some(scancode), keycode, keymod, .. } => {
                vec![keyboard::press(scancode, keycode, keymod)]
            }
            Event::KeyUp { scancode: Some(scancode), .. } => {
                vec![RawInput::Up(keyboard::button(scancode))]
            }
            Event::ControllerDeviceAdded { which, .. } => {
                self.pads.plug_in(which).into_iter().collect()
            }
            Event::JoyDeviceAdded { which, .. } => {
                self.pads.report_if_unmapped(which).into_iter().collect()
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.pads.unplug(which).into_iter().collect()
            }
            Event::Window {
                win_event: WindowEvent::FocusLost | WindowEvent::Minimized, ..
            } => vec![RawInput::Focus(false)],
            Event::Window { win_event: WindowEvent::FocusGained, .. } => {
                vec![RawInput::Focus(true)]
            }
            _ => vec![],
        }
    }
}

fn next_sdl_event(timeout: Duration) -> Option<SDL_Event> {
    let mut raw_event = MaybeUninit::zeroed();
    // SAFETY: `Events` holds the event pump, so this is SDL's thread, and all zeros is a valid
    // event.
    unsafe {
        (sys::SDL_WaitEventTimeout(
            raw_event.as_mut_ptr(),
            timeout.as_micros().div_ceil(1000) as i32,
        ) == 1)
            .then(|| raw_event.assume_init())
    }
}

/// Converts a file name from SDL. On Unix the name need not be UTF-8.
fn path_from_c_str(name: &CStr) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(name.to_bytes()).into();
    #[cfg(not(unix))]
    name.to_string_lossy().into_owned().into()
}
