//! The state of the input devices, and what each raw input means.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::bindings::default_action;
use super::focus::Focus;
use super::labels::Labels;
use super::stick::Stick;
use super::{
    Action, Bindings, Button, Device, Input, InputMode, Modifiers, Pad, Position, RawInput,
    Steering, chord, typing,
};

/// A keyboard repeats by itself; a gamepad's directions are repeated here.
const FIRST_REPEAT: Duration = Duration::from_millis(380);
const REPEAT: Duration = Duration::from_millis(90);

/// The state of all devices.
#[derive(Debug, Default)]
pub struct Controls {
    pub bindings: Bindings,
    labels: Labels,
    device: Device,
    focus: Focus,
    pointer: Option<Position>,
    /// The mouse steers until a direction is pressed, even if the space bar serves.
    pointer_steers: bool,
    stick: Stick,
    /// In the order in which they went down.
    held: Vec<Button>,
    /// The buttons that were already held when the screen opened. It must not get their repeats.
    held_before: Vec<Button>,
    is_last_key_from_old_screen: bool,
    /// The left mouse button went down on this screen, and has not been seen to come up.
    is_clicking: bool,
    /// The gamepad's direction that will repeat, and how soon.
    repeat: Option<(Pad, Duration)>,
}

impl Controls {
    /// Takes a raw input, and returns what it means to a screen in this input mode.
    pub fn translate(&mut self, raw: RawInput, input_mode: InputMode) -> Option<Input> {
        match raw {
            RawInput::Down(button, modifiers) => return self.press(button, modifiers, input_mode),
            RawInput::Up(Button::LeftMouse | Button::RightMouse) => {
                self.is_clicking = false;
                return (input_mode == InputMode::Tools).then_some(Input::Release);
            }
            RawInput::Up(button) => self.release(|held| held == button),
            RawInput::Pointer(place) if self.pointer == Some(place) => {}
            RawInput::Pointer(place) => {
                // The first report only says where the pointer lay when the window opened.
                let has_moved = self.pointer.replace(place).is_some();
                self.device = Device::Mouse;
                self.pointer_steers = true;
                return has_moved.then_some(Input::Hover(place));
            }
            RawInput::PointerPulledIn(place) => self.pointer = Some(place),
            RawInput::Wheel(notches) => return Some(Input::Wheel(notches)),
            RawInput::Stick(x, y) => return self.move_stick(x, y, input_mode),
            RawInput::Edit(edit) => {
                return (input_mode == InputMode::Text && !self.is_last_key_from_old_screen)
                    .then_some(Input::Edit(edit));
            }
            RawInput::KeyLabels(labels) => self.labels = Labels(labels),
            RawInput::PadUnplugged => {
                self.stick = Stick::default();
                self.release(Button::is_on_pad);
                return Some(Input::Interrupted);
            }
            RawInput::Focus(has_focus) => {
                self.focus.set(has_focus);
                self.is_clicking = false;
                return (!has_focus).then_some(Input::Interrupted);
            }
        }
        None
    }

    /// Lets time pass, and returns the repeat of a held direction if one is due.
    pub fn advance(&mut self, elapsed: Duration, input_mode: InputMode) -> Option<Input> {
        self.focus.advance(elapsed);
        let (pad, wait) = self.repeat.take()?;
        if self.stick.pressing != Some(pad) && !self.held.contains(&Button::Pad(pad)) {
            return None;
        }
        let is_due = elapsed > wait;
        self.repeat = Some((pad, if is_due { REPEAT } else { wait - elapsed }));
        if is_due { self.direction(pad, input_mode, true) } else { None }
    }

    fn press(
        &mut self,
        button: Button,
        modifiers: Modifiers,
        input_mode: InputMode,
    ) -> Option<Input> {
        self.is_last_key_from_old_screen = self.held_before.contains(&button);
        self.device = match button {
            Button::Key(_) => Device::Keyboard,
            Button::Pad(_) => Device::Pad,
            Button::LeftMouse | Button::RightMouse => Device::Mouse,
        };
        if self.is_last_key_from_old_screen
            || (self.device == Device::Mouse && self.focus.take_focus_click())
        {
            return None;
        }
        self.is_clicking |= button == Button::LeftMouse;
        let is_repeat = self.held.contains(&button);
        // A mouse button never repeats, and its release may go to another window.
        if !is_repeat && self.device != Device::Mouse {
            self.held.push(button);
        }
        if let Button::Pad(pad @ (Pad::LEFT | Pad::RIGHT | Pad::UP | Pad::DOWN)) = button {
            self.repeat = Some((pad, FIRST_REPEAT));
        }
        self.pointer_steers &=
            !matches!(self.bindings.bound(button), Some(Action::Left | Action::Right));
        self.button_to_input(button, modifiers, input_mode, is_repeat)
    }

    fn release(&mut self, is_released: impl Fn(Button) -> bool) {
        self.held.retain(|&held| !is_released(held));
        self.held_before.retain(|&held| !is_released(held));
        self.is_last_key_from_old_screen = false;
    }

    fn move_stick(&mut self, x: f64, y: f64, input_mode: InputMode) -> Option<Input> {
        let direction = self.stick.move_to(x, y);
        if direction.is_some() || self.stick.push().is_some() {
            self.device = Device::Pad;
            self.pointer_steers = false;
        }
        let pad = direction.filter(|_| input_mode != InputMode::AnyButton)?;
        self.repeat = Some((pad, FIRST_REPEAT));
        self.direction(pad, input_mode, false)
    }

    /// What a direction means. The stick acts as the direction pad, but ignores what is bound to that.
    fn direction(&self, pad: Pad, input_mode: InputMode, is_repeat: bool) -> Option<Input> {
        if input_mode == InputMode::Actions && self.stick.pressing == Some(pad) {
            return default_action(Button::Pad(pad)).map(Input::Action);
        }
        self.button_to_input(Button::Pad(pad), Modifiers::default(), input_mode, is_repeat)
    }

    fn button_to_input(
        &self,
        button: Button,
        modifiers: Modifiers,
        input_mode: InputMode,
        is_repeat: bool,
    ) -> Option<Input> {
        let action = match input_mode {
            _ if button == Button::LeftMouse => return self.pointer.map(Input::Click),
            // B cancels, as Esc does.
            InputMode::AnyButton if button.name().is_some() && button != Button::Pad(Pad::B) => {
                return (!is_repeat).then_some(Input::Button(button));
            }
            InputMode::Tools if button == Button::RightMouse => {
                return self.pointer.map(Input::RightClick);
            }
            InputMode::Tools => {
                return chord::name(button, modifiers, &self.labels)
                    .map(|name| Input::Chord(name, is_repeat));
            }
            InputMode::Actions => self.bindings.action(button),
            InputMode::Text | InputMode::AnyButton => match typing::edit(button, modifiers) {
                Some(edit) => return Some(Input::Edit(edit)),
                None => default_action(button)
                    .filter(|action| matches!(action, Action::Confirm | Action::Back)),
            },
        };
        match (action, button) {
            (Some(Action::Confirm | Action::Back | Action::Pause), _) if is_repeat => None,
            (None, Button::Key(key)) if input_mode == InputMode::Actions => {
                key.digit().map(Input::Digit)
            }
            _ => action.map(Input::Action),
        }
    }

    /// Makes the buttons that are held do nothing until they are pressed again. A new screen needs
    /// this.
    pub fn ignore_held(&mut self) {
        self.held_before.clone_from(&self.held);
        self.repeat = None;
        self.is_clicking = false;
    }

    /// Whether a button that confirms is still down.
    pub fn is_confirm_held(&self) -> bool {
        let is_confirm = |button: &Button| {
            !self.held_before.contains(button)
                && self.bindings.action(*button) == Some(Action::Confirm)
        };
        self.is_clicking || self.held.iter().any(is_confirm)
    }

    pub fn steering(&self) -> Steering {
        let direction = |&button| match self.bindings.bound(button)? {
            Action::Left => Some(-1),
            Action::Right => Some(1),
            _ => None,
        };
        match (self.pointer, self.held.iter().rev().find_map(direction), self.stick.push()) {
            (Some((x, _)), ..) if self.pointer_steers => Steering::Pointer(x),
            (_, None, Some(push)) => Steering::Stick(push),
            (_, direction, _) => Steering::Keys(direction.unwrap_or(0)),
        }
    }

    pub fn has_focus(&self) -> bool {
        self.focus.has_focus()
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// What to press for `action` on the device in use.
    pub fn name(&self, action: Action) -> String {
        self.labels.of_action(action, self.device, &self.bindings)
    }

    pub fn label(&self, button: Button) -> String {
        self.labels.of_button(button)
    }
}
