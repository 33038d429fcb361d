//! SDL's events, as the signals that `input` understands.

use std::ffi::CStr;

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

use super::window::Window;
use crate::input::{Button, Edit, Key, Modifiers, Signal};

/// What an event means. An unknown one means nothing.
pub fn signals(event: Event, window: &Window) -> Vec<Signal> {
    let pointer = |x, y| Signal::Pointer(window.to_picture(x, y));
    match event {
        Event::MouseMotion { x, y, .. } => vec![pointer(x, y)],
        Event::MouseButtonDown { mouse_btn, x, y, .. } => mouse_button(mouse_btn)
            .map_or(vec![], |button| {
                vec![pointer(x, y), Signal::Down(button, Modifiers::default())]
            }),
        Event::MouseWheel { y, .. } if y != 0 => vec![Signal::Wheel(y)],
        Event::KeyDown { scancode: Some(scancode), keycode, keymod, .. } => {
            let modifiers = modifiers(keymod);
            vec![
                shortcut(keycode, modifiers)
                    .map_or(Signal::Down(key(scancode), modifiers), Signal::Edit),
            ]
        }
        Event::KeyUp { scancode: Some(scancode), .. } => vec![Signal::Up(key(scancode))],
        Event::TextInput { text, .. } => vec![Signal::Edit(Edit::Insert(text))],
        Event::Window { win_event: WindowEvent::FocusLost | WindowEvent::Minimized, .. } => {
            vec![Signal::FocusLost]
        }
        _ => vec![],
    }
}

/// SDL's scancodes are the USB usage numbers.
fn key(scancode: Scancode) -> Button {
    Button::Key(Key(scancode as u16))
}

fn mouse_button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::LeftMouse),
        MouseButton::Right => Some(Button::RightMouse),
        _ => None,
    }
}

fn modifiers(held: Mod) -> Modifiers {
    let control = if cfg!(target_os = "macos") {
        Mod::LGUIMOD | Mod::RGUIMOD
    } else {
        Mod::LCTRLMOD | Mod::RCTRLMOD
    };
    // Windows reports AltGr, which types letters, as Ctrl with Alt.
    let control = held.intersects(control) && !held.intersects(Mod::LALTMOD | Mod::RALTMOD);
    Modifiers { shift: held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD), control }
}

/// These go by the letter on the key, not by its place.
fn shortcut(keycode: Option<Keycode>, modifiers: Modifiers) -> Option<Edit> {
    match (keycode?, modifiers.control) {
        (Keycode::A, true) => Some(Edit::SelectAll),
        (Keycode::C, true) => Some(Edit::Copy),
        (Keycode::X, true) => Some(Edit::Cut),
        (Keycode::V, true) => Some(Edit::Insert(clipboard_text())),
        (Keycode::INSERT, _) if modifiers.shift => Some(Edit::Insert(clipboard_text())),
        _ => None,
    }
}

/// The `sdl2` crate's own call panics on a clipboard that is not UTF-8.
fn clipboard_text() -> String {
    // SAFETY: video is running; SDL gives null or a string of ours, which is freed once after it is copied.
    unsafe {
        let text = sdl2::sys::SDL_GetClipboardText();
        if text.is_null() {
            return String::new();
        }
        let copy = CStr::from_ptr(text).to_string_lossy().into_owned();
        sdl2::sys::SDL_free(text.cast());
        copy
    }
}
