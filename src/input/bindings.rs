//! Maps buttons to actions.

use serde::{Deserialize, Serialize};

use super::{Action, Button, Key, Pad};

/// The settings of `[controls]` that bind buttons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings {
    pub left: Vec<Button>,
    pub right: Vec<Button>,
    pub up: Vec<Button>,
    pub down: Vec<Button>,
    pub serve: Vec<Button>,
    pub pause: Vec<Button>,
}

impl Default for Bindings {
    fn default() -> Self {
        let keys_and_pad_button = |keys: &[Key], pad| {
            keys.iter().copied().map(Button::Key).chain([Button::Pad(pad)]).collect()
        };
        Self {
            left: keys_and_pad_button(&[Key::LEFT, Key::A], Pad::LEFT),
            right: keys_and_pad_button(&[Key::RIGHT, Key::D], Pad::RIGHT),
            up: keys_and_pad_button(&[Key::UP, Key::W], Pad::UP),
            down: keys_and_pad_button(&[Key::DOWN, Key::S], Pad::DOWN),
            serve: keys_and_pad_button(&[Key::SPACE], Pad::A),
            pause: keys_and_pad_button(&[Key::P], Pad::START),
        }
    }
}

impl Bindings {
    /// Each binding's name in the config, its action and its buttons.
    pub fn all(&self) -> [(&'static str, Action, &[Button]); 6] {
        [
            ("left", Action::Left, &self.left),
            ("right", Action::Right, &self.right),
            ("up", Action::Up, &self.up),
            ("down", Action::Down, &self.down),
            ("serve", Action::Confirm, &self.serve),
            ("pause", Action::Pause, &self.pause),
        ]
    }

    /// The config name and the action of the binding that contains `button`.
    pub fn binding_of(&self, button: Button) -> Option<(&'static str, Action)> {
        self.all()
            .into_iter()
            .find(|(.., buttons)| buttons.contains(&button))
            .map(|(name, action, _)| (name, action))
    }

    /// The action that the player has bound `button` to.
    pub fn bound_action(&self, button: Button) -> Option<Action> {
        self.binding_of(button).map(|(_, action)| action)
    }

    /// The action that `button` is bound to, or else its default action.
    pub fn action(&self, button: Button) -> Option<Action> {
        self.bound_action(button).or(default_action(button))
    }

    /// Whether any gamepad button still confirms. Unlike Enter, a gamepad's A can be rebound.
    pub fn pad_can_confirm(&self) -> bool {
        let mut pad_buttons = Button::bindable().filter(|(button, _)| button.is_on_pad());
        pad_buttons.any(|(button, _)| self.action(button) == Some(Action::Confirm))
    }
}

/// What a button means while nothing is bound to it.
pub fn default_action(button: Button) -> Option<Action> {
    Some(match button {
        Button::Key(Key::LEFT) | Button::Pad(Pad::LEFT) => Action::Left,
        Button::Key(Key::RIGHT) | Button::Pad(Pad::RIGHT) => Action::Right,
        Button::Key(Key::UP) | Button::Pad(Pad::UP) => Action::Up,
        Button::Key(Key::DOWN) | Button::Pad(Pad::DOWN) => Action::Down,
        Button::Key(Key::PAGE_UP) | Button::Pad(Pad::LEFT_SHOULDER) => Action::PageUp,
        Button::Key(Key::PAGE_DOWN) | Button::Pad(Pad::RIGHT_SHOULDER) => Action::PageDown,
        Button::Key(Key::ENTER | Key::KEYPAD_ENTER) | Button::Pad(Pad::A) => Action::Confirm,
        Button::Key(Key::ESCAPE) | Button::Pad(Pad::B) | Button::RightMouse => Action::Back,
        Button::Key(Key::DELETE | Key::BACKSPACE) | Button::Pad(Pad::X) => Action::Reset,
        Button::Key(Key::M) => Action::Mute,
        _ => return None,
    })
}
