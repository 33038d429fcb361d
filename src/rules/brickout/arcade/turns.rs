//! One to four players who take turns, each at a run of their own. A game alone or with two paddles
//! is the case of one run.

use serde::{Deserialize, Serialize};

use super::Arcade;
use crate::rules::seats::{MAX_SEATS, Party};

/// The runs. All have the same levels and the same seed, so that nobody starts with better luck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turns {
    /// The run of the player whose turn it is.
    #[serde(rename = "state")]
    pub game: Arcade,
    #[serde(default)]
    seat: usize,
    /// The other runs, in the order of their seats.
    #[serde(default)]
    waiting: Vec<Arcade>,
    /// A life has been lost since the turn began.
    #[serde(default)]
    has_lost_life: bool,
}

impl Turns {
    pub fn new(mut game: Arcade, party: Party) -> Self {
        let mut waiting = Vec::new();
        match party {
            Party::Alone => {}
            Party::Coop => game.round.add_partner(),
            Party::Turns(seats) => waiting.resize(seats.saturating_sub(1), game.clone()),
        }
        Self { game, seat: 0, waiting, has_lost_life: false }
    }

    pub fn party(&self) -> Party {
        match self.waiting.len() {
            0 if self.game.round.is_coop() => Party::Coop,
            0 => Party::Alone,
            others => Party::Turns(others + 1),
        }
    }

    /// Whose turn it is. `None` unless there are several runs.
    pub fn seat(&self) -> Option<usize> {
        (!self.waiting.is_empty()).then_some(self.seat)
    }

    /// The runs, by seat.
    pub fn games(&self) -> impl Iterator<Item = &Arcade> {
        let (before, after) = self.waiting.split_at(self.seat);
        before.iter().chain([&self.game]).chain(after)
    }

    pub fn on_life_lost(&mut self) {
        self.has_lost_life = self.waiting.iter().any(|game| !game.has_ended());
    }

    /// Whether another player is due, after a lost life or the end of a run.
    pub fn is_turn_over(&self) -> bool {
        self.has_lost_life || (self.game.has_ended() && !self.has_ended())
    }

    /// Hands over to the next player whose run goes on.
    pub fn pass(&mut self) {
        self.has_lost_life = false;
        let mut games = std::mem::take(&mut self.waiting);
        games.insert(self.seat, self.game.clone());
        let mut next = (1..games.len()).map(|step| (self.seat + step) % games.len());
        self.seat = next.find(|&seat| !games[seat].has_ended()).unwrap_or(self.seat);
        self.game = games.remove(self.seat);
        self.waiting = games;
    }

    pub fn has_ended(&self) -> bool {
        self.games().all(Arcade::has_ended)
    }

    /// The seats with the highest score. It is empty until every run has ended.
    pub fn winners(&self) -> Vec<usize> {
        let top = self.games().map(Arcade::score).max().filter(|_| self.has_ended());
        (0..)
            .zip(self.games())
            .filter(|(_, game)| Some(game.score()) == top)
            .map(|(seat, _)| seat)
            .collect()
    }

    pub fn is_playable(&self) -> bool {
        let is_alone = |game: &Arcade| !game.round.is_coop();
        self.waiting.len() < MAX_SEATS
            && self.seat <= self.waiting.len()
            && self.games().all(Arcade::is_playable)
            && (self.waiting.is_empty() || self.games().all(is_alone))
    }
}
