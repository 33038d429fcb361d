//! Which controller each player uses in a multiplayer game.

use super::{Key, PadId};
use crate::i18n::tr;

/// The device that one player steers with. Two players can share a keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    #[default]
    Mouse,
    LeftKeys,
    RightKeys,
    Pad(PadId),
}

impl Controller {
    /// The half of the keyboard that a key is in. The space bar goes with the left half, and Enter
    /// with the right.
    pub fn of_key(Key(usage): Key) -> Self {
        match usage {
            // A to G, Q to T, V to X, Z, and 1 to 5
            4..=10 | 20..=23 | 25..=27 | 29..=34 => Self::LeftKeys,
            // Esc, Tab, Space, `, Caps Lock, F1 to F4, <, and the left modifiers
            41 | 43 | 44 | 53 | 57..=61 | 100 | 224..=227 => Self::LeftKeys,
            _ => Self::RightKeys,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Mouse => tr!("input" => "Mouse"),
            Self::LeftKeys => tr!("input" => "Left keys"),
            Self::RightKeys => tr!("input" => "Right keys"),
            Self::Pad(_) => tr!("input" => "Gamepad"),
        }
    }
}

/// The controller of each player, by seat number. Players who take turns may share one.
#[derive(Clone, Debug, Default)]
pub struct Seats(Vec<Option<Controller>>);

impl Seats {
    pub fn empty(count: usize) -> Self {
        Self(vec![None; count])
    }

    pub fn controller(&self, seat: usize) -> Option<Controller> {
        self.0.get(seat).copied().flatten()
    }

    pub fn first_empty(&self) -> Option<usize> {
        self.0.iter().position(Option::is_none)
    }

    pub fn has(&self, controller: Controller) -> bool {
        self.0.contains(&Some(controller))
    }

    /// Gives `controller` the first empty seat, if there is one.
    pub fn join(&mut self, controller: Controller) {
        if let Some(seat) = self.first_empty() {
            self.0[seat] = Some(controller);
        }
    }

    pub fn leave(&mut self, seat: usize) {
        if let Some(seat) = self.0.get_mut(seat) {
            *seat = None;
        }
    }

    /// Empties every seat of a controller that has gone.
    pub fn remove(&mut self, controller: Controller) {
        for seat in &mut self.0 {
            seat.take_if(|it| *it == controller);
        }
    }
}
