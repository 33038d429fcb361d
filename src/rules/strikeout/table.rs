//! A Strike Out table: one to four players take turns, each with their own score and strikes.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{DIE_SIDES, DiceSource, Roll, StrikeOut, StrikeOutResult, StrikeOutRules};
use crate::rules::Random;
use crate::rules::seats::{MAX_SEATS, seed_of};

const MAX_RECENT_ROLLS: usize = 8;
/// How many sums two dice can show: 2 to 12.
const POSSIBLE_DICE_SUMS: usize = 2 * DIE_SIDES as usize - 1;

/// Which player acts next, and how. The number is the player's seat, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Pick(usize),
    Roll(usize),
    Over,
}

/// An action by the current player. A command that does not match the `Turn` is ignored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Picks the number that is added to one die to make the player's strike-out sum.
    Pick(u32),
    Roll,
}

/// Every player's game, with the history of the rolls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    rules: StrikeOutRules,
    seed: u64,
    seats: usize,
    /// The games of the players who have picked a number.
    pub(super) players: Vec<StrikeOut>,
    /// The last rolls as seats and faces, the latest first.
    recent: VecDeque<(usize, [u32; 2])>,
    #[serde(rename = "sums")]
    roll_counts_by_sum: [u32; POSSIBLE_DICE_SUMS],
}

impl Table {
    pub fn new(rules: StrikeOutRules, seats: usize, seed: u64) -> Self {
        Self {
            rules,
            seed,
            seats,
            players: Vec::new(),
            recent: VecDeque::new(),
            roll_counts_by_sum: [0; POSSIBLE_DICE_SUMS],
        }
    }

    /// Wraps a single-player game in progress in a table. The history holds only its last roll.
    pub fn from_single_game(game: StrikeOut) -> Self {
        let mut table = Self::new(*game.rules(), 1, 0);
        if game.is_valid()
            && let Some(roll) = game.last_roll()
        {
            table.record_roll(0, roll);
        }
        table.players.push(game);
        table
    }

    pub fn turn(&self) -> Turn {
        if self.players.len() < self.seats {
            return Turn::Pick(self.players.len());
        }
        // Once a player reaches the target, only players who have rolled fewer times may roll.
        let last_round = self
            .players_with_outcome(Some(StrikeOutResult::Won))
            .map(|(_, game)| game.rolls())
            .min();
        let still_to_roll = self
            .players_with_outcome(None)
            .filter(|(_, game)| last_round.is_none_or(|last| game.rolls() < last));
        still_to_roll
            .min_by_key(|(_, game)| game.rolls())
            .map_or(Turn::Over, |(seat, _)| Turn::Roll(seat))
    }

    fn players_with_outcome(
        &self,
        outcome: Option<StrikeOutResult>,
    ) -> impl Iterator<Item = (usize, &StrikeOut)> {
        self.players.iter().enumerate().filter(move |(_, game)| game.outcome() == outcome)
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Pick(number) => self.pick(number),
            Command::Roll => self.roll(),
        }
    }

    /// Starts the current player's game. Each seat has its own dice, and seat 0 gets the same
    /// rolls as the terminal game with this seed.
    fn pick(&mut self, number: u32) {
        if let Turn::Pick(seat) = self.turn() {
            let dice_source = DiceSource::Random(Random::new(seed_of(seat, self.seed)));
            self.players.extend(StrikeOut::start(self.rules, number, dice_source));
        }
    }

    fn roll(&mut self) {
        if let Turn::Roll(seat) = self.turn()
            && let Ok(roll) = self.players[seat].roll()
        {
            self.record_roll(seat, roll);
        }
    }

    fn record_roll(&mut self, seat: usize, Roll { faces, .. }: Roll) {
        self.recent.push_front((seat, faces));
        self.recent.truncate(MAX_RECENT_ROLLS);
        let sum_count = &mut self.roll_counts_by_sum[(faces[0] + faces[1]) as usize - 2];
        *sum_count = sum_count.saturating_add(1);
    }

    /// The seats with the highest total at or above the target, or none until the game is over.
    pub fn winners(&self) -> Vec<usize> {
        if self.turn() != Turn::Over {
            return Vec::new();
        }
        self.players_with_outcome(Some(StrikeOutResult::Won))
            .filter(|(_, game)| game.points() == self.top_points())
            .map(|(seat, _)| seat)
            .collect()
    }

    pub fn top_points(&self) -> u32 {
        self.players.iter().map(StrikeOut::points).max().unwrap_or(0)
    }

    /// The last rolls, each with its seat, the latest first.
    pub fn recent_rolls(&self) -> impl Iterator<Item = (usize, Roll)> {
        self.recent
            .iter()
            .map(|&(seat, faces)| (seat, self.rules.score(faces, self.players[seat].strike_sum())))
    }

    /// Each sum, how often it was rolled, and how often fair dice would roll it on average.
    pub fn sum_histogram(&self) -> impl Iterator<Item = (u32, u32, f64)> + Clone {
        let total_rolls: f64 = self.roll_counts_by_sum.iter().copied().map(f64::from).sum();
        let ways_to_roll = |sum: u32| f64::from(DIE_SIDES - sum.abs_diff(DIE_SIDES + 1));
        (2..).zip(self.roll_counts_by_sum).map(move |(sum, count)| {
            (sum, count, total_rolls * ways_to_roll(sum) / f64::from(DIE_SIDES * DIE_SIDES))
        })
    }

    /// Whether a table loaded from a file is valid.
    pub fn is_valid(&self) -> bool {
        let is_valid_roll = |(seat, faces): &(usize, [u32; 2])| {
            *seat < self.players.len() && faces.iter().all(|face| (1..=DIE_SIDES).contains(face))
        };
        (1..=self.seats).contains(&self.players.len())
            && self.seats <= MAX_SEATS
            && self.players.iter().all(|game| game.is_valid() && *game.rules() == self.rules)
            && self.recent.iter().all(is_valid_roll)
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
