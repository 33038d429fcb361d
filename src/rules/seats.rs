//! What games for several players share. A player is known by a seat, which counts from 0.

pub const MAX_SEATS: usize = 4;

/// Who plays a brick game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Party {
    #[default]
    Alone,
    /// Two paddles on one court.
    Coop,
    /// So many players, each with a game of their own.
    Turns(usize),
}

impl Party {
    pub fn seats(self) -> usize {
        match self {
            Self::Alone => 1,
            Self::Coop => 2,
            Self::Turns(seats) => seats,
        }
    }
}

/// A seed for each seat. The first seat has the game's own.
pub fn seed_of(seat: usize, seed: u64) -> u64 {
    seed ^ (seat as u64).reverse_bits()
}
