//! What is held, which device leads, and what each signal means.

use super::{Action, Button, Edit, Input, Key, Modifiers, Place, Reach, Signal, Steering};

/// What the player last touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Keyboard,
}

/// The state of all devices.
#[derive(Debug, Default)]
pub struct Controls {
    device: Device,
    pointer: Option<Place>,
    /// A mouse player who serves with the space bar still steers with the mouse.
    pointer_steers: bool,
    /// In the order in which they went down.
    held: Vec<Button>,
    /// Held since before the present screen, which must not hear their repeats.
    stale: Vec<Button>,
    last_was_stale: bool,
}

impl Controls {
    /// Takes in a signal, and gives what it means to a screen that is or is not `typing`.
    pub fn take(&mut self, signal: Signal, typing: bool) -> Option<Input> {
        match signal {
            Signal::Down(button, modifiers) => self.press(button, modifiers, typing),
            Signal::Up(button) => {
                self.held.retain(|&held| held != button);
                self.stale.retain(|&held| held != button);
                self.last_was_stale = false;
                None
            }
            Signal::Pointer(place) if self.pointer == Some(place) => None,
            Signal::Pointer(place) => {
                // The first report only says where the pointer lay when the window opened.
                let has_moved = self.pointer.replace(place).is_some();
                (self.device, self.pointer_steers) = (Device::Mouse, true);
                has_moved.then_some(Input::Hover(place))
            }
            Signal::Wheel(notches) => Some(Input::Wheel(notches)),
            Signal::Edit(edit) => (typing && !self.last_was_stale).then_some(Input::Edit(edit)),
            Signal::FocusLost => Some(Input::Interrupted),
        }
    }

    fn press(&mut self, button: Button, modifiers: Modifiers, typing: bool) -> Option<Input> {
        self.last_was_stale = self.stale.contains(&button);
        if self.last_was_stale {
            return None;
        }
        let is_repeat = self.held.contains(&button);
        // A mouse button never repeats, and its release may go to another window.
        if !is_repeat && !matches!(button, Button::LeftMouse | Button::RightMouse) {
            self.held.push(button);
        }
        self.device =
            if matches!(button, Button::Key(_)) { Device::Keyboard } else { Device::Mouse };
        match (button, action(button)) {
            (Button::LeftMouse, _) => self.pointer.map(Input::Click),
            (Button::Key(key), _) if typing && !is_way_out(key) => {
                edit(key, modifiers).map(Input::Edit)
            }
            (_, Some(Action::Confirm | Action::Back | Action::Pause)) if is_repeat => None,
            (_, Some(action)) => {
                self.pointer_steers &= !matches!(action, Action::Left | Action::Right);
                Some(Input::Action(action))
            }
            (Button::Key(key), None) => key.digit().map(Input::Digit),
            (_, None) => None,
        }
    }

    /// For a new screen: what is already held says nothing more until it is pressed again.
    pub fn ignore_held(&mut self) {
        self.stale.clone_from(&self.held);
    }

    pub fn steering(&self) -> Steering {
        let direction = |&button| match action(button)? {
            Action::Left => Some(-1),
            Action::Right => Some(1),
            _ => None,
        };
        match self.pointer {
            Some((x, _)) if self.pointer_steers => Steering::Pointer(x),
            _ => Steering::Keys(self.held.iter().rev().find_map(direction).unwrap_or(0)),
        }
    }

    /// What to press for `action` on the device in use.
    pub fn name(&self, action: Action) -> String {
        let name = match (action, self.device) {
            (Action::Confirm, Device::Mouse) => "Click",
            (Action::Confirm, Device::Keyboard) => "Enter",
            (Action::Back | Action::Pause, Device::Mouse) => "Right-click",
            (Action::Back | Action::Pause, Device::Keyboard) => "Esc",
            (Action::Left | Action::Right, Device::Mouse) => "Mouse",
            (Action::Left | Action::Right, Device::Keyboard) => "← →",
            (Action::Up | Action::Down | Action::PageUp | Action::PageDown, Device::Mouse) => {
                "Wheel"
            }
            (Action::Up | Action::Down | Action::PageUp | Action::PageDown, Device::Keyboard) => {
                "↑ ↓"
            }
            (Action::Reset, _) => "Del",
        };
        name.into()
    }
}

fn action(button: Button) -> Option<Action> {
    Some(match button {
        Button::Key(Key::LEFT | Key::A) => Action::Left,
        Button::Key(Key::RIGHT | Key::D) => Action::Right,
        Button::Key(Key::UP | Key::W) => Action::Up,
        Button::Key(Key::DOWN | Key::S) => Action::Down,
        Button::Key(Key::PAGE_UP) => Action::PageUp,
        Button::Key(Key::PAGE_DOWN) => Action::PageDown,
        Button::Key(Key::ENTER | Key::KEYPAD_ENTER | Key::SPACE) => Action::Confirm,
        Button::Key(Key::ESCAPE) | Button::RightMouse => Action::Back,
        Button::Key(Key::P) => Action::Pause,
        Button::Key(Key::DELETE | Key::BACKSPACE) => Action::Reset,
        _ => return None,
    })
}

/// The keys that end typing instead of editing.
fn is_way_out(key: Key) -> bool {
    matches!(key, Key::ENTER | Key::KEYPAD_ENTER | Key::ESCAPE)
}

fn edit(key: Key, Modifiers { shift, control }: Modifiers) -> Option<Edit> {
    let (back, forward) =
        if control { (Reach::WordBack, Reach::WordForward) } else { (Reach::Back, Reach::Forward) };
    let go = |to| Edit::Move { to, selecting: shift };
    Some(match key {
        Key::LEFT => go(back),
        Key::RIGHT => go(forward),
        Key::HOME => go(Reach::Start),
        Key::END => go(Reach::End),
        Key::BACKSPACE => Edit::Delete(back),
        Key::DELETE => Edit::Delete(forward),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(key: Key) -> Signal {
        Signal::Down(Button::Key(key), Modifiers::default())
    }

    #[test]
    fn arrows_repeat_but_enter_does_not() {
        let mut controls = Controls::default();
        let heard = [Key::UP, Key::UP, Key::ENTER, Key::ENTER]
            .map(|key| controls.take(down(key), false).is_some());
        assert_eq!(heard, [true, true, true, false]);
    }

    #[test]
    fn a_key_held_from_play_does_not_type_into_a_new_field() {
        let mut controls = Controls::default();
        let letter = Signal::Edit(Edit::Insert("a".into()));
        controls.take(down(Key::A), false);
        controls.ignore_held();
        assert_eq!(
            [down(Key::A), letter.clone()].map(|signal| controls.take(signal, true)),
            [None, None]
        );
        controls.take(Signal::Up(Button::Key(Key::A)), true);
        assert_eq!(controls.take(down(Key::A), true), None, "in a field, A is no arrow");
        assert_eq!(controls.take(letter, true), Some(Input::Edit(Edit::Insert("a".into()))));
    }

    #[test]
    fn whatever_steered_last_leads() {
        let mut controls = Controls::default();
        let signals = [
            Signal::Pointer((5, 0)),
            down(Key::SPACE),
            down(Key::LEFT),
            down(Key::D),
            Signal::Up(Button::Key(Key::D)),
            Signal::Pointer((6, 0)),
        ];
        let steering = signals.map(|signal| (controls.take(signal, false), controls.steering()).1);
        use Steering::{Keys, Pointer};
        assert_eq!(steering, [Pointer(5), Pointer(5), Keys(-1), Keys(1), Keys(-1), Pointer(6)]);
    }
}
