//! The names of buttons as hints show them.

use std::collections::BTreeMap;

use super::{Action, Bindings, Button, Device, Key, Pad, PadKind};

/// PlayStation button names in the standard layout's order, up to the shoulder buttons.
const PLAYSTATION_BUTTON_NAMES: [&str; 11] =
    ["✕", "○", "□", "△", "Share", "PS", "Options", "L3", "R3", "L1", "R1"];
/// Nintendo button names. SDL reports these buttons by their printed letter, not by position.
const NINTENDO_BUTTON_NAMES: [&str; 11] =
    ["A", "B", "X", "Y", "-", "Home", "+", "LS", "RS", "L", "R"];

/// A shortcut as this platform's keyboards print it. On macOS, Cmd does the work of Ctrl.
pub fn shortcut_label(chord: &str) -> String {
    if cfg!(target_os = "macos") { chord.replace("Ctrl+", "Cmd+") } else { chord.into() }
}

/// What is printed on the buttons.
#[derive(Debug, Default)]
pub struct ButtonLabels {
    /// The character on each key that has a letter or a symbol.
    pub printed_keys: BTreeMap<Key, char>,
    /// The kind of the pad that was last used.
    pub last_pad_kind: PadKind,
}

impl ButtonLabels {
    pub fn of_button(&self, button: Button) -> String {
        self.of_button_on(button, self.last_pad_kind)
    }

    /// The label of `button`, using the button names of the given kind of pad.
    pub fn of_button_on(&self, button: Button, pad: PadKind) -> String {
        let printed_label = match (button, pad) {
            (Button::Key(key), _) => {
                self.printed_keys.get(&key).map(|it| it.to_uppercase().collect())
            }
            (Button::Pad(Pad(number)), PadKind::PlayStation) => {
                PLAYSTATION_BUTTON_NAMES.get(usize::from(number)).map(|&it| it.into())
            }
            (Button::Pad(Pad(number)), PadKind::Nintendo) => {
                NINTENDO_BUTTON_NAMES.get(usize::from(number)).map(|&it| it.into())
            }
            _ => None,
        };
        if let Some(printed_label) = printed_label {
            return printed_label;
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
        let bound_button_label = |buttons: &[Button]| {
            let button_on_device = buttons.iter().find(|it| it.is_on_pad() == device.is_pad());
            button_on_device.map(|&button| self.of_button(button))
        };
        let opposite_labels =
            |a, b| Some(format!("{} {}", bound_button_label(a)?, bound_button_label(b)?));
        // On a keyboard Enter and Esc always work, so they are named instead of a binding.
        let bound_pad_label =
            |buttons| if device.is_pad() { bound_button_label(buttons) } else { None };
        let Bindings { left, right, up, down, serve, pause } = bindings;
        let pad = |button| self.of_button(Button::Pad(button));
        let shoulder_labels =
            || format!("{} {}", pad(Pad::LEFT_SHOULDER), pad(Pad::RIGHT_SHOULDER));
        let (mouse_label, keyboard_label, pad, bound_label) = match action {
            Action::Left | Action::Right => {
                ("Mouse", "← →", "Stick".into(), opposite_labels(left, right))
            }
            Action::Up | Action::Down => ("Wheel", "↑ ↓", "↑ ↓".into(), opposite_labels(up, down)),
            Action::PageUp | Action::PageDown => ("Wheel", "PgUp PgDn", shoulder_labels(), None),
            Action::Confirm => ("Click", "Enter", pad(Pad::A), bound_pad_label(serve)),
            Action::Serve => ("Click", "Enter", pad(Pad::A), bound_button_label(serve)),
            Action::Back => ("Right-click", "Esc", pad(Pad::B), None),
            Action::Pause => ("Right-click", "Esc", pad(Pad::B), bound_pad_label(pause)),
            Action::Reset => ("↺", "Del", pad(Pad::X), None),
            Action::Paste => return shortcut_label("Ctrl+V"),
            Action::Mute => return self.of_button(Button::Key(Key::M)),
        };
        match device {
            Device::Mouse => mouse_label.into(),
            Device::Keyboard => bound_label.unwrap_or(keyboard_label.into()),
            Device::Pad(_) => bound_label.unwrap_or(pad),
        }
    }
}
