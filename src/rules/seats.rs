//! Types shared by multiplayer games. A seat is a player's index, counted from 0.

use serde::{Deserialize, Serialize};

pub const MAX_SEATS: usize = 4;

/// How many people play a brick game, and whether together or in turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Party {
    #[default]
    Alone,
    /// Two players share one court, each with a paddle.
    Coop,
    /// This many players take turns, each with their own game.
    Turns(usize),
}

impl Party {
    pub const ALL: [Self; 5] =
        [Self::Alone, Self::Coop, Self::Turns(2), Self::Turns(3), Self::Turns(MAX_SEATS)];

    pub fn seats(self) -> usize {
        match self {
            Self::Alone => 1,
            Self::Coop => 2,
            Self::Turns(seats) => seats,
        }
    }
}

/// Derives a seat's seed from the game's seed. Seat 0 uses the game's seed unchanged.
pub fn seed_of(seat: usize, seed: u64) -> u64 {
    seed ^ (seat as u64).reverse_bits()
}
