//! Buttons as the player knows them, for hints.

use std::collections::BTreeMap;

use super::{Action, Bindings, Button, Device, Key};

/// What is printed on the keys of this keyboard, where that is a letter or a sign.
#[derive(Debug, Default)]
pub struct Labels(pub BTreeMap<Key, char>);

impl Labels {
    pub fn of_button(&self, button: Button) -> String {
        if let Button::Key(key) = button
            && let Some(printed) = self.0.get(&key)
        {
            return printed.to_uppercase().collect();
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

    /// What to press for `action` on `device`. A direction brings its opposite along.
    pub fn of_action(&self, action: Action, device: Device, bindings: &Bindings) -> String {
        let bound = |buttons: &[Button]| {
            buttons
                .iter()
                .find(|button| button.is_on_pad() == (device == Device::Pad))
                .map(|&button| self.of_button(button))
        };
        let pair = |a, b| Some(format!("{} {}", bound(a)?, bound(b)?));
        let (mouse, keyboard, pad, own) = match action {
            Action::Left | Action::Right => {
                ("Mouse", "← →", "Stick", pair(&bindings.left, &bindings.right))
            }
            Action::Up | Action::Down => {
                ("Wheel", "↑ ↓", "↑ ↓", pair(&bindings.up, &bindings.down))
            }
            Action::PageUp | Action::PageDown => ("Wheel", "PgUp PgDn", "LB RB", None),
            Action::Confirm => {
                ("Click", "Enter", "A", bound(&bindings.serve).filter(|_| device == Device::Pad))
            }
            Action::Serve => ("Click", "Enter", "A", bound(&bindings.serve)),
            Action::Back => ("Right-click", "Esc", "B", None),
            Action::Pause => (
                "Right-click",
                "Esc",
                "B",
                bound(&bindings.pause).filter(|_| device == Device::Pad),
            ),
            Action::Reset => ("↺", "Del", "X", None),
        };
        match device {
            Device::Mouse => mouse.into(),
            Device::Keyboard => own.unwrap_or(keyboard.into()),
            Device::Pad => own.unwrap_or(pad.into()),
        }
    }
}
