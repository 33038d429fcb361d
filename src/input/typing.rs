//! What buttons mean in a text field.

use super::{Button, Edit, Key, Modifiers, Pad, Reach};

/// The edit that a button makes. Letters are not among them: they come as text.
pub fn edit(button: Button, Modifiers { shift, control }: Modifiers) -> Option<Edit> {
    let (back, forward) =
        if control { (Reach::WordBack, Reach::WordForward) } else { (Reach::Back, Reach::Forward) };
    let go = |to| Edit::Move { to, selecting: shift };
    Some(match button {
        Button::Key(Key::LEFT) => go(back),
        Button::Key(Key::RIGHT) => go(forward),
        Button::Key(Key::HOME) => go(Reach::Start),
        Button::Key(Key::END) => go(Reach::End),
        Button::Key(Key::BACKSPACE) | Button::Pad(Pad::X) => Edit::Delete(back),
        Button::Key(Key::DELETE) => Edit::Delete(forward),
        Button::Pad(pad @ (Pad::UP | Pad::DOWN)) => Edit::Spin { forward: pad == Pad::UP },
        Button::Pad(pad @ (Pad::LEFT | Pad::RIGHT)) => Edit::Step { forward: pad == Pad::RIGHT },
        _ => return None,
    })
}
