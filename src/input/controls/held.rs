//! What the buttons and sticks that are held say: for a lone player, and for each of several.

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
            Controller::Pad(id) => self.pad(id).stick.push().map(Steering::Stick),
            Controller::LeftKeys | Controller::RightKeys => None,
        };
        let buttons = self.held.iter().filter(|&&held| controller_of(held) == controller);
        self.direction_of(buttons).or(analogue).unwrap_or(Steering::Keys(0))
    }

    /// Of two directions that are held, the later one counts.
    fn direction_of<'a>(
        &self,
        held: impl DoubleEndedIterator<Item = &'a (Device, Button)>,
    ) -> Option<Steering> {
        held.rev().find_map(|&(_, button)| match self.bindings.bound(button) {
            Some(Action::Left) => Some(Steering::Keys(-1)),
            Some(Action::Right) => Some(Steering::Keys(1)),
            _ => None,
        })
    }

    /// Whether a button that confirms is still down, on this controller or, for `None`, on any.
    pub fn is_confirm_held(&self, by: Option<Controller>) -> bool {
        let counts = |controller| by.is_none_or(|it| it == controller);
        let is_confirm = |held @ &(_, button): &(Device, Button)| {
            counts(controller_of(*held))
                && !self.held_before.contains(held)
                && self.bindings.action(button) == Some(Action::Confirm)
        };
        (self.is_clicking && counts(Controller::Mouse)) || self.held.iter().any(is_confirm)
    }

    /// What a controller steers with, and its button. `None` for a half of the keyboard to which
    /// the bindings leave too few keys.
    pub fn names_on(&self, controller: Controller) -> Option<[String; 2]> {
        let find = |buttons: &[Button]| {
            let is_its = |button: &&Button| match (**button, controller) {
                (Button::Key(key), _) => Controller::of_key(key) == controller,
                (_, Controller::Pad(_)) => true,
                _ => false,
            };
            let kind = if let Controller::Pad(id) = controller {
                self.pad(id).kind
            } else {
                self.labels.pad
            };
            buttons.iter().find(is_its).map(|&button| self.labels.of_button_on(button, kind))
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
        fixed.into_iter().chain(pads).filter(|&it| self.names_on(it).is_some())
    }
}
