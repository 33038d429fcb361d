//! Reads steering from held buttons and sticks, for a single player or for one controller.

use super::Controls;
use crate::i18n::tr;
use crate::input::{Action, Button, Controller, Device, Key, Pad, Steering};

/// The controller that a held button belongs to.
pub(super) fn controller_of((device, button): (Device, Button)) -> Controller {
    match (device, button) {
        (Device::Pad(id), _) => Controller::Pad(id),
        (_, Button::Key(key)) => Controller::of_key(key),
        _ => Controller::Mouse,
    }
}

impl Controls {
    /// How the device that last steered is steering now.
    pub fn steering(&self) -> Steering {
        match self.steering_device {
            Some(Device::Mouse) => self.steering_of(Controller::Mouse),
            Some(Device::Pad(id)) => self.steering_of(Controller::Pad(id)),
            Some(Device::Keyboard) => {
                let held_keys =
                    self.held_buttons.iter().filter(|(device, _)| *device == Device::Keyboard);
                self.steering_from_buttons(held_keys).unwrap_or(Steering::Keys(0))
            }
            None => Steering::Keys(0),
        }
    }

    /// How one controller is steering, whatever the others do.
    pub fn steering_of(&self, controller: Controller) -> Steering {
        let analogue_steering = match controller {
            Controller::Mouse => self.pointer_position.map(|(x, _)| Steering::Pointer(x)),
            Controller::Pad(id) => {
                self.pad_state(id).stick.horizontal_deflection().map(Steering::Stick)
            }
            Controller::LeftKeys | Controller::RightKeys => None,
        };
        let controller_buttons =
            self.held_buttons.iter().filter(|&&held| controller_of(held) == controller);
        self.steering_from_buttons(controller_buttons)
            .or(analogue_steering)
            .unwrap_or(Steering::Keys(0))
    }

    /// The steering from the held buttons. If both directions are held, the later one wins.
    fn steering_from_buttons<'a>(
        &self,
        held: impl DoubleEndedIterator<Item = &'a (Device, Button)>,
    ) -> Option<Steering> {
        held.rev().find_map(|&(_, button)| match self.bindings.bound_action(button) {
            Some(Action::Left) => Some(Steering::Keys(-1)),
            Some(Action::Right) => Some(Steering::Keys(1)),
            _ => None,
        })
    }

    /// Whether a button that confirms is still down, on this controller or, for `None`, on any.
    pub fn is_confirm_held(&self, by: Option<Controller>) -> bool {
        let is_wanted_controller = |controller| by.is_none_or(|it| it == controller);
        let is_fresh_confirm_press = |held @ &(_, button): &(Device, Button)| {
            is_wanted_controller(controller_of(*held))
                && !self.held_before_screen_opened.contains(held)
                && self.bindings.action(button) == Some(Action::Confirm)
        };
        (self.is_left_mouse_down && is_wanted_controller(Controller::Mouse))
            || self.held_buttons.iter().any(is_fresh_confirm_press)
    }

    /// The names of a controller's steering control and of its serve button. Returns `None` for a
    /// half of the keyboard that has too few bound keys.
    pub fn steer_and_serve_names(&self, controller: Controller) -> Option<[String; 2]> {
        let label_on_controller = |buttons: &[Button]| {
            let is_on_controller = |button: &&Button| match (**button, controller) {
                (Button::Key(key), _) => Controller::of_key(key) == controller,
                (_, Controller::Pad(_)) => true,
                _ => false,
            };
            let pad_kind = if let Controller::Pad(id) = controller {
                self.pad_state(id).kind
            } else {
                self.button_labels.last_pad_kind
            };
            buttons
                .iter()
                .find(is_on_controller)
                .map(|&button| self.button_labels.of_button_on(button, pad_kind))
        };
        let bindings = &self.bindings;
        match controller {
            Controller::Mouse => {
                Some([tr!("input" => "Mouse").into(), tr!("input" => "Click").into()])
            }
            Controller::Pad(_) => Some([
                tr!("input" => "Stick").into(),
                label_on_controller(&bindings.serve)
                    .or(label_on_controller(&[Button::Pad(Pad::A)]))?,
            ]),
            Controller::LeftKeys | Controller::RightKeys => {
                let enter_label = (Controller::of_key(Key::ENTER) == controller)
                    .then(|| tr!("key" => "Enter").into());
                let steer_label = format!(
                    "{} {}",
                    label_on_controller(&bindings.left)?,
                    label_on_controller(&bindings.right)?
                );
                Some([steer_label, label_on_controller(&bindings.serve).or(enter_label)?])
            }
        }
    }

    /// The controllers that a player could take.
    pub fn controllers(&self) -> impl Iterator<Item = Controller> {
        let mouse_and_keyboard = [Controller::Mouse, Controller::LeftKeys, Controller::RightKeys];
        let pad_controllers = self.pads.keys().map(|&id| Controller::Pad(id));
        mouse_and_keyboard
            .into_iter()
            .chain(pad_controllers)
            .filter(|&it| self.steer_and_serve_names(it).is_some())
    }
}
