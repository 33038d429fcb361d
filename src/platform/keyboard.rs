//! Keyboard input and the clipboard. Keys are identified by position, and shortcuts by letter.

use std::ffi::CStr;

use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::input::{Button, Key, Modifiers, RawInput, TextEdit};

/// Converts an SDL scancode, which is the key's USB usage number.
pub fn button(scancode: Scancode) -> Button {
    Button::Key(Key(scancode as u16))
}

pub fn press(scancode: Scancode, keycode: Option<Keycode>, held: Mod) -> RawInput {
    let control = if cfg!(target_os = "macos") {
        Mod::LGUIMOD | Mod::RGUIMOD
    } else {
        Mod::LCTRLMOD | Mod::RCTRLMOD
    };
    // Windows reports AltGr, which types letters, as Ctrl with Alt.
    let control = held.intersects(control) && !has_alt(held);
    let modifiers = Modifiers { shift: held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD), control };
    // SAFETY: the call only reads a flag.
    let is_typing = unsafe { sdl2::sys::SDL_IsTextInputActive() } == sdl2::sys::SDL_bool::SDL_TRUE;
    // Shortcuts apply only in a text field, as elsewhere the same keys may be bound to actions.
    match keycode.and_then(|it| if is_typing { shortcut(it, scancode, modifiers) } else { None }) {
        Some(edit) => RawInput::Edit(edit),
        None => RawInput::Down(button(scancode), modifiers),
    }
}

pub fn has_alt(held: Mod) -> bool {
    held.intersects(Mod::LALTMOD | Mod::RALTMOD)
}

/// The text-editing shortcut for a key, if any. A letter is matched by what is printed on its key,
/// or by the key's position on a non-Latin layout.
fn shortcut(keycode: Keycode, scancode: Scancode, modifiers: Modifiers) -> Option<TextEdit> {
    let is_latin = keycode.into_i32() < 128;
    let is_ctrl_with = |printed, position| {
        modifiers.control && if is_latin { keycode == printed } else { scancode == position }
    };
    match keycode {
        _ if is_ctrl_with(Keycode::A, Scancode::A) => Some(TextEdit::SelectAll),
        _ if is_ctrl_with(Keycode::C, Scancode::C) => Some(TextEdit::Copy),
        _ if is_ctrl_with(Keycode::X, Scancode::X) => Some(TextEdit::Cut),
        _ if is_ctrl_with(Keycode::V, Scancode::V) => Some(TextEdit::Insert(clipboard_text())),
        Keycode::INSERT if modifiers.shift => Some(TextEdit::Insert(clipboard_text())),
        _ => None,
    }
}

/// The character that the current keyboard layout gives each key that can be bound.
pub fn labels() -> RawInput {
    let printed_character = |(button, _)| {
        let Button::Key(key) = button else { return None };
        let keycode = Keycode::from_scancode(Scancode::from_i32(key.0.into())?)?;
        let printed = char::from_u32(keycode.into_i32() as u32)?;
        (!printed.is_control() && printed != ' ').then_some((key, printed))
    };
    RawInput::KeyLabels(Button::bindable().filter_map(printed_character).collect())
}

/// Reads the clipboard. The `sdl2` crate's function for this panics on text that is not UTF-8.
pub fn clipboard_text() -> String {
    // SAFETY: video is running. SDL returns null or a string that the caller owns, which is copied
    // and then freed once.
    unsafe {
        let text = sdl2::sys::SDL_GetClipboardText();
        if text.is_null() {
            return String::new();
        }
        let owned_text = CStr::from_ptr(text).to_string_lossy().into_owned();
        sdl2::sys::SDL_free(text.cast());
        owned_text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn select_all_is_where_the_a_is_on_any_keyboard() {
        let letters_and_scancodes =
            [('a', Scancode::A), ('a', Scancode::Q), ('ф', Scancode::A), ('q', Scancode::A)];
        let selects_all_by_key = letters_and_scancodes.map(|(printed, position)| {
            let ctrl_held = Modifiers { control: true, shift: false };
            shortcut(Keycode::from_i32(printed as i32).unwrap(), position, ctrl_held)
                == Some(TextEdit::SelectAll)
        });
        assert_eq!(selects_all_by_key, [true, true, true, false]);
    }
}
