//! Names button presses as shortcuts, such as "Ctrl+Z".

use super::labels::ButtonLabels;
use super::{Button, Key, Modifiers, Pad};

/// The shortcut name of a press. A letter is named by what is printed on its key, or by the key's
/// position on a non-Latin layout. Gamepad buttons take the names of the most important keys.
pub fn name(
    button: Button,
    Modifiers { shift, control }: Modifiers,
    labels: &ButtonLabels,
) -> Option<String> {
    let key_name = match button {
        Button::Key(Key::LEFT) | Button::Pad(Pad::LEFT) => "←".into(),
        Button::Key(Key::RIGHT) | Button::Pad(Pad::RIGHT) => "→".into(),
        Button::Key(Key::UP) | Button::Pad(Pad::UP) => "↑".into(),
        Button::Key(Key::DOWN) | Button::Pad(Pad::DOWN) => "↓".into(),
        Button::Key(Key::PAGE_UP) | Button::Pad(Pad::LEFT_SHOULDER) => "PgUp".into(),
        Button::Key(Key::PAGE_DOWN) | Button::Pad(Pad::RIGHT_SHOULDER) => "PgDn".into(),
        Button::Key(Key::SPACE | Key::ENTER | Key::KEYPAD_ENTER) | Button::Pad(Pad::A) => {
            "Space".into()
        }
        Button::Key(Key::DELETE | Key::BACKSPACE) | Button::Pad(Pad::X) => "Del".into(),
        Button::Key(Key::ESCAPE) | Button::Pad(Pad::B) => "Esc".into(),
        Button::Key(Key::TAB) | Button::Pad(Pad::Y) => "Tab".into(),
        Button::Pad(Pad::START) => "P".into(),
        Button::Key(key) => match labels.printed_on(key) {
            Some(printed) if printed.is_ascii() => printed.to_ascii_uppercase().to_string(),
            _ => button.name()?.to_uppercase(),
        },
        _ => return None,
    };
    Some(format!(
        "{}{}{key_name}",
        if control { "Ctrl+" } else { "" },
        if shift { "⇧" } else { "" }
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn undo_is_where_the_z_is_on_any_keyboard() {
        let ctrl_held = Modifiers { control: true, shift: false };
        for (key, printed) in [(Key(29), 'z'), (Key(28), 'z'), (Key(29), 'я')] {
            assert_eq!(
                name(
                    Button::Key(key),
                    ctrl_held,
                    &ButtonLabels {
                        printed_keys: [(key, printed)].into(),
                        ..ButtonLabels::default()
                    }
                )
                .unwrap(),
                "Ctrl+Z"
            );
        }
    }
}
