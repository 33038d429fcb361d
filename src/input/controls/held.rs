//! Reads steering from held buttons and sticks, for a single player or for one controller.

use super::Controls;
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
                let keys = self.held.iter().filter(|(device, _)| *device == Device::Keyboard);
                self.direction_of(keys).unwrap_or(Steering::Keys(0))
            }
            None => Steering::Keys(0),
        }
    }

    /// How one controller is steering, whatever the others do.
    pub fn steering_of(&self, controller: Controller) -> Steering {
        let analogue = match controller {
            Controller::Mouse => self.pointer.map(|(x, _)| Steering::Pointer(x)),
            Controller::Pad(id) => self.pad(id).stick.horizontal_deflection().map(Steering::Stick),
            Controller::LeftKeys | Controller::RightKeys => None,
        };
        let buttons = self.held.iter().filter(|&&held| controller_of(held) == controller);
        self.direction_of(buttons).or(analogue).unwrap_or(Steering::Keys(0))
    }

    /// The steering from the held buttons. If both directions are held, the later one wins.
    fn direction_of<'a>(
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
        let is_included = |controller| by.is_none_or(|it| it == controller);
        let is_confirm = |held @ &(_, button): &(Device, Button)| {
            is_included(controller_of(*held))
                && !self.held_before_screen_opened.contains(held)
                && self.bindings.action(button) == Some(Action::Confirm)
        };
        (self.is_clicking && is_included(Controller::Mouse)) || self.held.iter().any(is_confirm)
    }

    /// The names of a controller's steering control and of its serve button. Returns `None` for a
    /// half of the keyboard that has too few bound keys.
    pub fn steer_and_serve_names(&self, controller: Controller) -> Option<[String; 2]> {
        let find = |buttons: &[Button]| {
            let is_on_controller = |button: &&Button| match (**button, controller) {
                (Button::Key(key), _) => Controller::of_key(key) == controller,
                (_, Controller::Pad(_)) => true,
                _ => false,
            };
            let kind = if let Controller::Pad(id) = controller {
                self.pad(id).kind
            } else {
                self.labels.pad
            };
            buttons
                .iter()
                .find(is_on_controller)
                .map(|&button| self.labels.of_button_on(button, kind))
        };
        let bindings = &self.bindings;
        match controller {
            Controller::Mouse => Some(["Mouse".into(), "Click".into()]),
            Controller::Pad(_) => {
                Some(["Stick".into(), find(&bindings.serve).or(find(&[Button::Pad(Pad::A)]))?])
            }
            Controller::LeftKeys | Controller::RightKeys => {
                let enter = (Controller::of_key(Key::ENTER) == controller).then(|| "Enter".into());
                let steer = format!("{} {}", find(&bindings.left)?, find(&bindings.right)?);
                Some([steer, find(&bindings.serve).or(enter)?])
            }
        }
    }

    /// The controllers that a player could take.
    pub fn controllers(&self) -> impl Iterator<Item = Controller> {
        let fixed = [Controller::Mouse, Controller::LeftKeys, Controller::RightKeys];
        let pads = self.pads.keys().map(|&id| Controller::Pad(id));
        fixed.into_iter().chain(pads).filter(|&it| self.steer_and_serve_names(it).is_some())
    }
}
