//! The names of buttons as hints show them.

use super::{Action, Bindings, Button, Device, Key, Pad, PadKind};
use crate::i18n::{Phrase, msg, tr};

/// PlayStation button names in the standard layout's order, up to the shoulder buttons.
const PLAYSTATION_BUTTON_NAMES: [&str; 11] =
    ["✕", "○", "□", "△", "Share", "PS", "Options", "L3", "R3", "L1", "R1"];
/// Nintendo button names. SDL reports these buttons by their printed letter, not by position.
const NINTENDO_BUTTON_NAMES: [&str; 11] =
    ["A", "B", "X", "Y", "-", "Home", "+", "LS", "RS", "L", "R"];

/// The keys whose names differ between languages, by their names in the config.
const KEY_LABELS: [(&str, Phrase); 20] = [
    ("left", Phrase::untranslated("←")),
    ("right", Phrase::untranslated("→")),
    ("up", Phrase::untranslated("↑")),
    ("down", Phrase::untranslated("↓")),
    ("space", SPACE_LABEL),
    ("tab", TAB_LABEL),
    ("backspace", msg!("key" => "Backspace")),
    ("pause", msg!("key" => "Pause")),
    ("insert", msg!("key" => "Insert")),
    ("delete", msg!("key" => "Delete")),
    ("home", msg!("key" => "Home")),
    ("end", msg!("key" => "End")),
    ("page_up", msg!("key" => "Page up")),
    ("page_down", msg!("key" => "Page down")),
    ("left_ctrl", msg!("key" => "Left ctrl")),
    ("left_shift", msg!("key" => "Left shift")),
    ("left_alt", msg!("key" => "Left alt")),
    ("right_ctrl", msg!("key" => "Right ctrl")),
    ("right_shift", msg!("key" => "Right shift")),
    ("right_alt", msg!("key" => "Right alt")),
];
const SPACE_LABEL: Phrase = msg!("key" => "Space");
const TAB_LABEL: Phrase = msg!("key" => "Tab");
/// The words in the names of shortcuts.
const SHORTCUT_WORDS: [Phrase; 7] = [
    msg!("key" => "Ctrl"),
    msg!("key" => "Esc"),
    msg!("key" => "Del"),
    msg!("key" => "PgUp"),
    msg!("key" => "PgDn"),
    SPACE_LABEL,
    TAB_LABEL,
];

/// A shortcut as this platform's keyboards print it. On macOS, Cmd does the work of Ctrl.
pub fn shortcut_label(chord: &str) -> String {
    let label_of = |word| match SHORTCUT_WORDS.iter().find(|known| known.english() == word) {
        _ if word == "Ctrl" && cfg!(target_os = "macos") => "Cmd",
        Some(known) => known.translated(),
        None => word,
    };
    Vec::from_iter(chord.split('+').map(label_of)).join("+")
}

/// What is printed on the buttons.
#[derive(Debug, Default)]
pub struct ButtonLabels {
    /// The character on each key that has a letter or a symbol.
    pub printed_keys: Vec<(Key, char)>,
    /// The kind of the pad that was last used.
    pub last_pad_kind: PadKind,
}

impl ButtonLabels {
    pub fn printed_on(&self, key: Key) -> Option<char> {
        self.printed_keys.iter().find(|(labelled, _)| *labelled == key).map(|&(_, printed)| printed)
    }

    pub fn of_button(&self, button: Button) -> String {
        self.of_button_on(button, self.last_pad_kind)
    }

    /// The label of `button`, using the button names of the given kind of pad.
    pub fn of_button_on(&self, button: Button, pad: PadKind) -> String {
        let printed_label = match (button, pad) {
            (Button::Key(key), _) => self.printed_on(key).map(|it| it.to_uppercase().collect()),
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
        match KEY_LABELS.iter().find(|(key_name, _)| *key_name == name) {
            Some((_, label)) => label.translated().into(),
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
            Action::Left | Action::Right => (
                tr!("input" => "Mouse"),
                "← →",
                tr!("input" => "Stick").into(),
                opposite_labels(left, right),
            ),
            Action::Up | Action::Down => {
                (tr!("input" => "Wheel"), "↑ ↓", "↑ ↓".into(), opposite_labels(up, down))
            }
            Action::PageUp | Action::PageDown => {
                (tr!("input" => "Wheel"), tr!("key" => "PgUp PgDn"), shoulder_labels(), None)
            }
            Action::Confirm => (
                tr!("input" => "Click"),
                tr!("key" => "Enter"),
                pad(Pad::A),
                bound_pad_label(serve),
            ),
            Action::Serve => (
                tr!("input" => "Click"),
                tr!("key" => "Enter"),
                pad(Pad::A),
                bound_button_label(serve),
            ),
            Action::Back => (tr!("input" => "Right-click"), tr!("key" => "Esc"), pad(Pad::B), None),
            Action::Pause => (
                tr!("input" => "Right-click"),
                tr!("key" => "Esc"),
                pad(Pad::B),
                bound_pad_label(pause),
            ),
            Action::Reset => ("↺", tr!("key" => "Del"), pad(Pad::X), None),
            Action::Paste => return shortcut_label("Ctrl+V"),
            // With M bound to something else, only the title's button switches the sound.
            Action::Mute if bindings.bound_action(Button::Key(Key::M)).is_some() => {
                return tr!("input" => "Click").into();
            }
            Action::Mute => return self.of_button(Button::Key(Key::M)),
        };
        match device {
            Device::Mouse => mouse_label.into(),
            Device::Keyboard => bound_label.unwrap_or(keyboard_label.into()),
            Device::Pad(_) => bound_label.unwrap_or(pad),
        }
    }
}
