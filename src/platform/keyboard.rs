//! Keys by their place, shortcuts by their letter, and the clipboard.

use std::ffi::CStr;

use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::input::{Button, Edit, Key, Modifiers, Signal};

/// SDL's scancodes are the USB usage numbers.
pub fn button(scancode: Scancode) -> Button {
    Button::Key(Key(scancode as u16))
}

pub fn press(scancode: Scancode, keycode: Option<Keycode>, held: Mod) -> Signal {
    let control = if cfg!(target_os = "macos") {
        Mod::LGUIMOD | Mod::RGUIMOD
    } else {
        Mod::LCTRLMOD | Mod::RCTRLMOD
    };
    // Windows reports AltGr, which types letters, as Ctrl with Alt.
    let control = held.intersects(control) && !has_alt(held);
    let modifiers = Modifiers { shift: held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD), control };
    // Outside a text field the same keys may be bound, so the key itself is all that others see.
    let is_typing = unsafe { sdl2::sys::SDL_IsTextInputActive() } == sdl2::sys::SDL_bool::SDL_TRUE;
    keycode
        .filter(|_| is_typing)
        .and_then(|keycode| shortcut(keycode, modifiers))
        .map_or(Signal::Down(button(scancode), modifiers), Signal::Edit)
}

pub fn has_alt(held: Mod) -> bool {
    held.intersects(Mod::LALTMOD | Mod::RALTMOD)
}

fn shortcut(keycode: Keycode, modifiers: Modifiers) -> Option<Edit> {
    match (keycode, modifiers.control) {
        (Keycode::A, true) => Some(Edit::SelectAll),
        (Keycode::C, true) => Some(Edit::Copy),
        (Keycode::X, true) => Some(Edit::Cut),
        (Keycode::V, true) => Some(Edit::Insert(clipboard_text())),
        (Keycode::INSERT, _) if modifiers.shift => Some(Edit::Insert(clipboard_text())),
        _ => None,
    }
}

/// What the present layout prints on each key that can be bound.
pub fn labels() -> Signal {
    let label = |(button, _)| {
        let Button::Key(key) = button else { return None };
        let keycode = Keycode::from_scancode(Scancode::from_i32(key.0.into())?)?;
        Some((
            key,
            char::from_u32(keycode.into_i32() as u32)
                .filter(|printed| !printed.is_control() && *printed != ' ')?,
        ))
    };
    Signal::KeyLabels(Button::bindable().filter_map(label).collect())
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
