//! The state of the input devices, and what each raw input means.

mod held;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::Duration;

use super::bindings::default_action;
use super::focus::Focus;
use super::labels::ButtonLabels;
use super::pad::PadState;
use super::{
    Action, Bindings, Button, Controller, Device, Input, InputMode, Modifiers, Pad, PadEvent,
    PadId, Position, RawInput, Seats, TextEdit, chord, typing,
};
use crate::i18n::tr;

/// The delay before a held gamepad direction repeats. The system repeats keyboard keys itself.
const PAD_REPEAT_DELAY: Duration = Duration::from_millis(380);
const PAD_REPEAT_INTERVAL: Duration = Duration::from_millis(90);
/// How long a gamepad counts as in use after it was last touched.
const PAD_IDLE_TIMEOUT: Duration = Duration::from_secs(30);

/// The state of all devices.
#[derive(Debug, Default)]
pub struct Controls {
    pub bindings: Bindings,
    /// The players' controllers in the latest game. A single-player game has no seats.
    pub seats: Seats,
    button_labels: ButtonLabels,
    /// The controller whose button was pressed last.
    last_pressed_controller: Controller,
    /// The device that the player used last.
    last_used_device: Device,
    /// The device that steered last. Serving with the space bar does not take steering from the
    /// mouse.
    steering_device: Option<Device>,
    focus: Focus,
    pointer_position: Option<Position>,
    pads: BTreeMap<PadId, PadState>,
    pad_idle_countdown: Duration,
    /// The buttons that are held, in the order in which they were pressed.
    held_buttons: Vec<(Device, Button)>,
    /// The buttons that were already held when the screen opened. Their repeats are ignored.
    held_before_screen_opened: Vec<(Device, Button)>,
    is_last_key_from_old_screen: bool,
    /// The left mouse button went down on this screen, and has not been seen to come up.
    is_left_mouse_down: bool,
    /// The gamepad's direction that will repeat, and how soon.
    pending_pad_repeat: Option<(PadId, Pad, Duration)>,
}

impl Controls {
    /// Takes a raw input, and returns what it means to a screen in this input mode.
    pub fn translate(&mut self, raw: RawInput, input_mode: InputMode) -> Option<Input> {
        match raw {
            RawInput::Down(button, modifiers) => {
                let is_key = matches!(button, Button::Key(_));
                self.last_used_device = if is_key { Device::Keyboard } else { Device::Mouse };
                return self.press_button(button, modifiers, input_mode);
            }
            RawInput::Up(Button::LeftMouse | Button::RightMouse) => {
                self.is_left_mouse_down = false;
                return (input_mode == InputMode::Tools).then_some(Input::Release);
            }
            RawInput::Up(button) => self.release_buttons(|held| held == (Device::Keyboard, button)),
            RawInput::Pointer(position) if self.pointer_position == Some(position) => {}
            RawInput::Pointer(position) => {
                // The first event only reports where the pointer was when the window opened.
                let has_pointer_moved = self.pointer_position.replace(position).is_some();
                self.last_used_device = Device::Mouse;
                self.steering_device = Some(Device::Mouse);
                return has_pointer_moved.then_some(Input::Hover(position));
            }
            RawInput::PointerWarped(position) => self.pointer_position = Some(position),
            RawInput::Wheel(notches) => return Some(Input::Wheel(notches)),
            RawInput::Pad(id, event) => return self.translate_pad(id, event, input_mode),
            RawInput::Paste(text) => return Some(Input::Paste(text)),
            // Text with several lines is a pasted level rather than a search.
            RawInput::Edit(TextEdit::Insert(text))
                if input_mode == InputMode::Search && text.trim().contains('\n') =>
            {
                return Some(Input::Paste(text));
            }
            RawInput::Edit(edit) => {
                return (input_mode.takes_text() && !self.is_last_key_from_old_screen)
                    .then_some(Input::Edit(edit));
            }
            RawInput::UnmappedPad => {}
            RawInput::KeyLabels(labels) => self.button_labels.printed_keys = labels,
            RawInput::Focus(has_focus) => {
                self.focus.set(has_focus);
                self.is_left_mouse_down = false;
                return (!has_focus).then_some(Input::Interrupted);
            }
        }
        None
    }

    fn translate_pad(
        &mut self,
        id: PadId,
        event: PadEvent,
        input_mode: InputMode,
    ) -> Option<Input> {
        let device = Device::Pad(id);
        let pad = self.pads.entry(id).or_default();
        match event {
            PadEvent::PluggedIn(kind) => pad.kind = kind,
            PadEvent::Down(button) => {
                self.switch_to_pad(id);
                return self.press_button(Button::Pad(button), Modifiers::default(), input_mode);
            }
            PadEvent::Up(button) => {
                self.release_buttons(|held| held == (device, Button::Pad(button)))
            }
            PadEvent::Stick(x, y) => {
                let direction = pad.stick.move_to(x, y);
                if pad.stick.is_clearly_pushed() {
                    self.switch_to_pad(id);
                }
                if input_mode == InputMode::AnyButton {
                    return None;
                }
                let direction = direction?;
                self.pending_pad_repeat = Some((id, direction, PAD_REPEAT_DELAY));
                return self.direction_to_input(id, direction, input_mode, false);
            }
            PadEvent::Unplugged => {
                self.pads.remove(&id);
                self.release_buttons(|(holder, _)| holder == device);
                // A spare pad that goes to sleep must not stop the game.
                let was_pad_in_use =
                    self.last_used_device == device || self.steering_device == Some(device);
                // In a game for several, the empty seat stops the game once its player is needed.
                let had_player_seat = self.seats.has(Controller::Pad(id));
                self.seats.remove(Controller::Pad(id));
                return (was_pad_in_use && !had_player_seat).then_some(Input::Interrupted);
            }
        }
        None
    }

    fn switch_to_pad(&mut self, id: PadId) {
        self.last_used_device = Device::Pad(id);
        self.steering_device = Some(self.last_used_device);
        self.button_labels.last_pad_kind = self.pad_state(id).kind;
        self.pad_idle_countdown = PAD_IDLE_TIMEOUT;
    }

    fn pad_state(&self, id: PadId) -> PadState {
        self.pads.get(&id).copied().unwrap_or_default()
    }

    /// Advances the timers, and returns the repeat of a held direction if one is due.
    pub fn advance(&mut self, elapsed: Duration, input_mode: InputMode) -> Option<Input> {
        self.focus.advance(elapsed);
        self.pad_idle_countdown = self.pad_idle_countdown.saturating_sub(elapsed);
        let (id, direction, time_to_repeat) = self.pending_pad_repeat.take()?;
        let is_held = self.held_buttons.contains(&(Device::Pad(id), Button::Pad(direction)));
        if !is_held && self.pad_state(id).stick.pressed_direction != Some(direction) {
            return None;
        }
        let is_repeat_due = elapsed > time_to_repeat;
        self.pending_pad_repeat = Some((
            id,
            direction,
            if is_repeat_due { PAD_REPEAT_INTERVAL } else { time_to_repeat - elapsed },
        ));
        if is_repeat_due { self.direction_to_input(id, direction, input_mode, true) } else { None }
    }

    /// Records a press of `button` on the last used device, and returns the resulting input.
    fn press_button(
        &mut self,
        button: Button,
        modifiers: Modifiers,
        input_mode: InputMode,
    ) -> Option<Input> {
        let device_and_button = (self.last_used_device, button);
        self.last_pressed_controller = held::controller_of(device_and_button);
        self.is_last_key_from_old_screen =
            self.held_before_screen_opened.contains(&device_and_button);
        if self.is_last_key_from_old_screen
            || (self.last_used_device == Device::Mouse && self.focus.take_focus_click())
        {
            return None;
        }
        self.is_left_mouse_down |= button == Button::LeftMouse;
        let is_repeat = self.held_buttons.contains(&device_and_button);
        // A mouse button never repeats, and its release may go to another window.
        if !is_repeat && self.last_used_device != Device::Mouse {
            self.held_buttons.push(device_and_button);
        }
        if let (
            Device::Pad(id),
            Button::Pad(direction @ (Pad::LEFT | Pad::RIGHT | Pad::UP | Pad::DOWN)),
        ) = device_and_button
        {
            self.pending_pad_repeat = Some((id, direction, PAD_REPEAT_DELAY));
        }
        if matches!(self.bindings.bound_action(button), Some(Action::Left | Action::Right)) {
            self.steering_device = Some(self.last_used_device);
        }
        self.button_to_input(button, modifiers, input_mode, is_repeat)
    }

    fn release_buttons(&mut self, is_released: impl Fn((Device, Button)) -> bool) {
        self.held_buttons.retain(|&held| !is_released(held));
        self.held_before_screen_opened.retain(|&held| !is_released(held));
        self.is_last_key_from_old_screen = false;
    }

    /// The input for a gamepad direction. The stick acts like the D-pad but ignores its bindings.
    fn direction_to_input(
        &self,
        id: PadId,
        pad: Pad,
        input_mode: InputMode,
        is_repeat: bool,
    ) -> Option<Input> {
        if matches!(input_mode, InputMode::Actions | InputMode::Search)
            && self.pad_state(id).stick.pressed_direction == Some(pad)
        {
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
            _ if button == Button::LeftMouse => return self.pointer_position.map(Input::Click),
            // B cancels, as Esc does.
            InputMode::AnyButton if button.name().is_some() && button != Button::Pad(Pad::B) => {
                return (!is_repeat).then_some(Input::Button(button));
            }
            InputMode::Tools if button == Button::RightMouse => {
                return self.pointer_position.map(Input::RightClick);
            }
            InputMode::Tools => {
                return chord::name(button, modifiers, &self.button_labels)
                    .map(|name| Input::Chord(name, is_repeat));
            }
            // The shortcut wins over whatever its key is bound to.
            InputMode::Actions | InputMode::Search if self.is_paste_shortcut(button, modifiers) => {
                Some(Action::Paste)
            }
            InputMode::Actions => self.bindings.action(button),
            InputMode::Search if button.is_on_pad() => self.bindings.action(button),
            InputMode::Search => match typing::edit(button, modifiers) {
                Some(edit @ TextEdit::Delete(_)) => return Some(Input::Edit(edit)),
                _ => default_action(button).filter(|&action| action != Action::Mute),
            },
            InputMode::Text | InputMode::AnyButton => match typing::edit(button, modifiers) {
                Some(edit) => return Some(Input::Edit(edit)),
                None => default_action(button)
                    .filter(|action| matches!(action, Action::Confirm | Action::Back)),
            },
        };
        match (action, button) {
            (
                Some(Action::Confirm | Action::Back | Action::Pause | Action::Mute | Action::Paste),
                _,
            ) if is_repeat => None,
            (None, Button::Key(key)) if input_mode == InputMode::Actions => {
                key.digit().map(Input::Digit)
            }
            _ => action.map(Input::Action),
        }
    }

    fn is_paste_shortcut(&self, button: Button, modifiers: Modifiers) -> bool {
        chord::name(button, modifiers, &self.button_labels).is_some_and(|name| name == "Ctrl+V")
    }

    /// Ignores the held buttons until they are pressed again. Call this when a new screen opens.
    pub fn ignore_held(&mut self) {
        self.held_before_screen_opened.clone_from(&self.held_buttons);
        self.pending_pad_repeat = None;
        self.is_left_mouse_down = false;
    }

    /// The controller whose button made the latest input.
    pub fn last_pressed(&self) -> Controller {
        self.last_pressed_controller
    }

    /// Whether a gamepad was used recently. The desktop does not count gamepad input as activity.
    pub fn is_pad_in_use(&self) -> bool {
        !self.pad_idle_countdown.is_zero()
    }

    pub fn has_focus(&self) -> bool {
        self.focus.has_focus()
    }

    pub fn device(&self) -> Device {
        self.last_used_device
    }

    #[cfg(test)]
    pub fn set_device(&mut self, device: Device) {
        self.last_used_device = device;
    }

    /// What to press for `action` on the device in use.
    pub fn name(&self, action: Action) -> String {
        self.button_labels.of_action(action, self.last_used_device, &self.bindings)
    }

    /// The serve button's name, worded to complete the hint "Hold …".
    pub fn serve_name_for_hold_hint(&self) -> String {
        if self.last_used_device == Device::Mouse {
            tr!("the mouse button, after Hold" => "the button").into()
        } else {
            self.name(Action::Serve)
        }
    }

    pub fn label(&self, button: Button) -> String {
        self.button_labels.of_button(button)
    }
}
