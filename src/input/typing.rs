//! What buttons mean in a text field.

use super::{Button, Key, Modifiers, Motion, Pad, TextEdit};

/// The edit that a button makes. Letters are not among them: they come as text.
pub fn edit(button: Button, Modifiers { shift, control }: Modifiers) -> Option<TextEdit> {
    let (back, forward) = if control {
        (Motion::WordBack, Motion::WordForward)
    } else {
        (Motion::Back, Motion::Forward)
    };
    let go = |to| TextEdit::Move { to, selecting: shift };
    Some(match button {
        Button::Key(Key::LEFT) => go(back),
        Button::Key(Key::RIGHT) => go(forward),
        Button::Key(Key::HOME) => go(Motion::Start),
        Button::Key(Key::END) => go(Motion::End),
        Button::Key(Key::BACKSPACE) | Button::Pad(Pad::X) => TextEdit::Delete(back),
        Button::Key(Key::DELETE) => TextEdit::Delete(forward),
        Button::Pad(pad @ (Pad::UP | Pad::DOWN)) => TextEdit::Spin { forward: pad == Pad::UP },
        Button::Pad(pad @ (Pad::LEFT | Pad::RIGHT)) => {
            TextEdit::Step { forward: pad == Pad::RIGHT }
        }
        _ => return None,
    })
}
