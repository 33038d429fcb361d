//! What buttons mean in a text field.

use super::{Button, CaretMotion, Key, Modifiers, Pad, TextEdit};

/// The edit that a button makes. Typed characters arrive separately, as `TextEdit::Insert`.
pub fn edit(button: Button, Modifiers { shift, control }: Modifiers) -> Option<TextEdit> {
    let (back, forward) = if control {
        (CaretMotion::WordBack, CaretMotion::WordForward)
    } else {
        (CaretMotion::Back, CaretMotion::Forward)
    };
    let move_caret = |to| TextEdit::Move { to, selecting: shift };
    Some(match button {
        Button::Key(Key::LEFT) => move_caret(back),
        Button::Key(Key::RIGHT) => move_caret(forward),
        Button::Key(Key::HOME) => move_caret(CaretMotion::Start),
        Button::Key(Key::END) => move_caret(CaretMotion::End),
        Button::Key(Key::BACKSPACE) | Button::Pad(Pad::X) => TextEdit::Delete(back),
        Button::Key(Key::DELETE) => TextEdit::Delete(forward),
        Button::Pad(pad @ (Pad::UP | Pad::DOWN)) => {
            TextEdit::CycleCharacter { forward: pad == Pad::UP }
        }
        Button::Pad(pad @ (Pad::LEFT | Pad::RIGHT)) => {
            TextEdit::SelectAdjacent { forward: pad == Pad::RIGHT }
        }
        _ => return None,
    })
}
