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

    /// What to press for `action` on `device`. For a direction it names the opposite one too.
    pub fn of_action(&self, action: Action, device: Device, bindings: &Bindings) -> String {
        let bound = |buttons: &[Button]| {
            let on_device = buttons.iter().find(|it| it.is_on_pad() == (device == Device::Pad));
            on_device.map(|&button| self.of_button(button))
        };
        let pair = |a, b| Some(format!("{} {}", bound(a)?, bound(b)?));
        // On a keyboard Enter and Esc always work, so they are named instead of a binding.
        let on_pad = |buttons| if device == Device::Pad { bound(buttons) } else { None };
        let Bindings { left, right, up, down, serve, pause } = bindings;
        let (mouse, keyboard, pad, own) = match action {
            Action::Left | Action::Right => ("Mouse", "← →", "Stick", pair(left, right)),
            Action::Up | Action::Down => ("Wheel", "↑ ↓", "↑ ↓", pair(up, down)),
            Action::PageUp | Action::PageDown => ("Wheel", "PgUp PgDn", "LB RB", None),
            Action::Confirm => ("Click", "Enter", "A", on_pad(serve)),
            Action::Serve => ("Click", "Enter", "A", bound(serve)),
            Action::Back => ("Right-click", "Esc", "B", None),
            Action::Pause => ("Right-click", "Esc", "B", on_pad(pause)),
            Action::Reset => ("↺", "Del", "X", None),
        };
        match device {
            Device::Mouse => mouse.into(),
            Device::Keyboard => own.unwrap_or(keyboard.into()),
            Device::Pad => own.unwrap_or(pad.into()),
        }
    }
}
