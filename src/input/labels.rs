//! The names of buttons as hints show them.

use std::collections::BTreeMap;

use super::{Action, Bindings, Button, Device, Key, Pad, PadKind};

/// PlayStation button names in the standard layout's order, up to the shoulder buttons.
const PLAYSTATION_NAMES: [&str; 11] =
    ["✕", "○", "□", "△", "Share", "PS", "Options", "L3", "R3", "L1", "R1"];
/// Nintendo button names. SDL reports these buttons by their printed letter, not by position.
const NINTENDO_NAMES: [&str; 11] = ["A", "B", "X", "Y", "-", "Home", "+", "LS", "RS", "L", "R"];

/// A shortcut as this platform's keyboards print it. On macOS, Cmd does the work of Ctrl.
pub fn shortcut_label(chord: &str) -> String {
    if cfg!(target_os = "macos") { chord.replace("Ctrl+", "Cmd+") } else { chord.into() }
}

/// What is printed on the buttons.
#[derive(Debug, Default)]
pub struct Labels {
    /// The character on each key that has a letter or a symbol.
    pub keys: BTreeMap<Key, char>,
    /// The kind of the pad that was last used.
    pub pad: PadKind,
}

impl Labels {
    pub fn of_button(&self, button: Button) -> String {
        self.of_button_on(button, self.pad)
    }

    /// The label of `button`, using the button names of the given kind of pad.
    pub fn of_button_on(&self, button: Button, pad: PadKind) -> String {
        let printed = match (button, pad) {
            (Button::Key(key), _) => self.keys.get(&key).map(|it| it.to_uppercase().collect()),
            (Button::Pad(Pad(number)), PadKind::PlayStation) => {
                PLAYSTATION_NAMES.get(usize::from(number)).map(|&it| it.into())
            }
            (Button::Pad(Pad(number)), PadKind::Nintendo) => {
                NINTENDO_NAMES.get(usize::from(number)).map(|&it| it.into())
            }
            _ => None,
        };
        if let Some(printed) = printed {
            return printed;
        }
        let name = button.name().unwrap_or_default().trim_start_matches("pad_");
        match name {
            "left" => "←".into(),
            "right" => "→".into(),
            "up" => "↑".into(),
            "down" => "↓".into(),
            _ if name.len() <= 2 => name.to_uppercase(),
            _ => name[..1].to_uppercase() + &name[1..].replace('_', " "),
        }
    }

    /// What to press for `action` on `device`. For a direction it names the opposite one too.
    pub fn of_action(&self, action: Action, device: Device, bindings: &Bindings) -> String {
        let bound = |buttons: &[Button]| {
            let on_device = buttons.iter().find(|it| it.is_on_pad() == device.is_pad());
            on_device.map(|&button| self.of_button(button))
        };
        let pair = |a, b| Some(format!("{} {}", bound(a)?, bound(b)?));
        // On a keyboard Enter and Esc always work, so they are named instead of a binding.
        let on_pad = |buttons| if device.is_pad() { bound(buttons) } else { None };
        let Bindings { left, right, up, down, serve, pause } = bindings;
        let pad = |button| self.of_button(Button::Pad(button));
        let shoulders = || format!("{} {}", pad(Pad::LEFT_SHOULDER), pad(Pad::RIGHT_SHOULDER));
        let (mouse, keyboard, pad, bound_label) = match action {
            Action::Left | Action::Right => ("Mouse", "← →", "Stick".into(), pair(left, right)),
            Action::Up | Action::Down => ("Wheel", "↑ ↓", "↑ ↓".into(), pair(up, down)),
            Action::PageUp | Action::PageDown => ("Wheel", "PgUp PgDn", shoulders(), None),
            Action::Confirm => ("Click", "Enter", pad(Pad::A), on_pad(serve)),
            Action::Serve => ("Click", "Enter", pad(Pad::A), bound(serve)),
            Action::Back => ("Right-click", "Esc", pad(Pad::B), None),
            Action::Pause => ("Right-click", "Esc", pad(Pad::B), on_pad(pause)),
            Action::Reset => ("↺", "Del", pad(Pad::X), None),
            Action::Paste => return shortcut_label("Ctrl+V"),
            Action::Mute => return self.of_button(Button::Key(Key::M)),
        };
        match device {
            Device::Mouse => mouse.into(),
            Device::Keyboard => bound_label.unwrap_or(keyboard.into()),
            Device::Pad(_) => bound_label.unwrap_or(pad),
        }
    }
}
