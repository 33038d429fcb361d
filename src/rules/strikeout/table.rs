//! One to four players who take turns, each at a game of their own.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{DiceSource, Outcome, Roll, SIDES, StrikeOut, StrikeOutRules};
use crate::rules::Random;
use crate::rules::seats::{MAX_SEATS, seed_of};

const ROLLS_KEPT: usize = 8;
/// How many sums two dice can show: 2 to 12.
const SUMS: usize = 2 * SIDES as usize - 1;

/// Who must do what next. A seat counts from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Pick(usize),
    Roll(usize),
    Over,
}

/// What the player whose turn it is can do. A command that does not fit the turn is ignored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Picks the number from which the player's strike sum follows.
    Pick(u32),
    Roll,
}

/// The games, and the record of their rolls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    rules: StrikeOutRules,
    seed: u64,
    seats: usize,
    /// The games of the players who have picked a number.
    pub(super) players: Vec<StrikeOut>,
    /// The last rolls as seats and faces, the latest first.
    recent: VecDeque<(usize, [u32; 2])>,
    sums: [u32; SUMS],
}

impl Table {
    pub fn new(rules: StrikeOutRules, seats: usize, seed: u64) -> Self {
        Self { rules, seed, seats, players: Vec::new(), recent: VecDeque::new(), sums: [0; SUMS] }
    }

    /// A table for a lone game that is under way. Of its rolls, only the last is known.
    pub fn around(game: StrikeOut) -> Self {
        let mut table = Self::new(*game.rules(), 1, 0);
        if game.is_playable()
            && let Some(roll) = game.last_roll()
        {
            table.note(0, roll);
        }
        table.players.push(game);
        table
    }

    pub fn turn(&self) -> Turn {
        if self.players.len() < self.seats {
            return Turn::Pick(self.players.len());
        }
        // Once the target is reached, only those who have had fewer rolls go on.
        let last_round = self.with_outcome(Some(Outcome::Won)).map(|(_, game)| game.rolls()).min();
        let leftover = self
            .with_outcome(None)
            .filter(|(_, game)| last_round.is_none_or(|last| game.rolls() < last));
        leftover
            .min_by_key(|(_, game)| game.rolls())
            .map_or(Turn::Over, |(seat, _)| Turn::Roll(seat))
    }

    fn with_outcome(&self, outcome: Option<Outcome>) -> impl Iterator<Item = (usize, &StrikeOut)> {
        self.players.iter().enumerate().filter(move |(_, game)| game.outcome() == outcome)
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Pick(number) => self.pick(number),
            Command::Roll => self.roll(),
        }
    }

    /// Each seat has dice of its own, and the first has those of the terminal's game with this seed.
    fn pick(&mut self, number: u32) {
        if let Turn::Pick(seat) = self.turn() {
            let luck = DiceSource::Random(Random::new(seed_of(seat, self.seed)));
            self.players.extend(StrikeOut::start(self.rules, number, luck));
        }
    }

    fn roll(&mut self) {
        if let Turn::Roll(seat) = self.turn()
            && let Ok(roll) = self.players[seat].roll()
        {
            self.note(seat, roll);
        }
    }

    fn note(&mut self, seat: usize, Roll { faces, .. }: Roll) {
        self.recent.push_front((seat, faces));
        self.recent.truncate(ROLLS_KEPT);
        let count = &mut self.sums[(faces[0] + faces[1]) as usize - 2];
        *count = count.saturating_add(1);
    }

    /// The seats with the highest total at or over the target. It is empty until the game is over.
    pub fn winners(&self) -> Vec<usize> {
        let reached = self.with_outcome(Some(Outcome::Won)).filter(|_| self.turn() == Turn::Over);
        reached
            .filter(|(_, game)| game.points() == self.top_points())
            .map(|(seat, _)| seat)
            .collect()
    }

    pub fn top_points(&self) -> u32 {
        self.players.iter().map(StrikeOut::points).max().unwrap_or(0)
    }

    /// The last rolls, each with its seat, the latest first.
    pub fn recent(&self) -> impl Iterator<Item = (usize, Roll)> {
        self.recent
            .iter()
            .map(|&(seat, faces)| (seat, self.rules.score(faces, self.players[seat].strike_sum())))
    }

    /// Each sum, how often it was rolled, and how often fair dice would roll it on average.
    pub fn tally(&self) -> impl Iterator<Item = (u32, u32, f64)> + Clone {
        let rolls: f64 = self.sums.iter().copied().map(f64::from).sum();
        let ways = |sum: u32| f64::from(SIDES - sum.abs_diff(SIDES + 1));
        (2..)
            .zip(self.sums)
            .map(move |(sum, count)| (sum, count, rolls * ways(sum) / f64::from(SIDES * SIDES)))
    }

    /// Whether a table that was read from a file can be played on.
    pub fn is_playable(&self) -> bool {
        let is_known = |(seat, faces): &(usize, [u32; 2])| {
            *seat < self.players.len() && faces.iter().all(|face| (1..=SIDES).contains(face))
        };
        (1..=self.seats).contains(&self.players.len())
            && self.seats <= MAX_SEATS
            && self.players.iter().all(|game| game.is_playable() && *game.rules() == self.rules)
            && self.recent.iter().all(is_known)
    }

    pub fn rules(&self) -> &StrikeOutRules {
        &self.rules
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn seats(&self) -> usize {
        self.seats
    }

    pub fn players(&self) -> &[StrikeOut] {
        &self.players
    }
}
