//! A game of Arcade: one run, or up to four whose players take turns.

use std::sync::Arc;

use super::PlayerRun;
use crate::rules::brickout::level::{Level, LevelSet};
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::round::{Event, Round, RoundRules};
use crate::rules::brickout::{Command, Game};
use crate::rules::seats::{MAX_SEATS, Party};

/// A game of Arcade. The game owns its levels, so a save still works if the level file is gone.
#[derive(Clone, Debug, PartialEq)]
pub struct Arcade {
    /// The runs, indexed by seat. All runs use the same seed, so no player starts with better
    /// luck.
    pub(super) runs: Vec<PlayerRun>,
    /// The index in `runs` of the player whose turn it is.
    pub(super) seat: usize,
    /// Whether the current player has lost a life this turn while another player is waiting.
    pub(super) has_lost_life: bool,
}

impl Arcade {
    /// Starts a game at the first playable level at or after `level_index`. Returns `None` if
    /// there is no such level.
    pub fn new(
        rules: RoundRules,
        set: Arc<LevelSet>,
        level_index: usize,
        party: Party,
        seed: u64,
    ) -> Option<Self> {
        let level_index = set.playable_from(level_index)?;
        Some(Self::starting_at(rules, set, level_index, party, seed))
    }

    /// A game of one level, for a demo, a test or a simulation.
    pub fn single_level(rules: RoundRules, level: &Level, party: Party, seed: u64) -> Self {
        let set = LevelSet { name: Some(String::new()), levels: vec![level.clone()] };
        Self::starting_at(rules, set.into(), 0, party, seed)
    }

    fn starting_at(
        rules: RoundRules,
        set: Arc<LevelSet>,
        level_index: usize,
        party: Party,
        seed: u64,
    ) -> Self {
        let mut round = Round::new(rules, &set.levels[level_index], seed);
        if party == Party::Coop {
            round.add_partner();
        }
        let run_count = if let Party::Turns(players) = party { players.max(1) } else { 1 };
        let runs = vec![PlayerRun::new(round, set, level_index); run_count];
        Self { runs, seat: 0, has_lost_life: false }
    }

    pub fn party(&self) -> Party {
        match self.runs.len() {
            1 if self.round().is_coop() => Party::Coop,
            1 => Party::Alone,
            players => Party::Turns(players),
        }
    }

    /// The seat of the player whose turn it is, or `None` if the game has only one run.
    pub fn seat_in_turn(&self) -> Option<usize> {
        (self.runs.len() > 1).then_some(self.seat)
    }

    /// The run of the player whose turn it is.
    pub fn current_run(&self) -> &PlayerRun {
        &self.runs[self.seat]
    }

    pub fn runs(&self) -> &[PlayerRun] {
        &self.runs
    }

    /// The seat of the next player whose run has not ended, excluding the current player.
    fn next_seat(&self) -> Option<usize> {
        let player_count = self.runs.len();
        let mut other_seats = (1..player_count).map(|step| (self.seat + step) % player_count);
        other_seats.find(|&seat| !self.runs[seat].has_ended())
    }

    /// Whether play should pass to another player, after a lost life or the end of a run.
    pub fn is_turn_over(&self) -> bool {
        self.has_lost_life || (self.next_seat().is_some() && self.current_run().has_ended())
    }

    pub fn has_ended(&self) -> bool {
        self.runs.iter().all(PlayerRun::has_ended)
    }

    /// The seats with the highest score, or an empty list until every run has ended.
    pub fn winners(&self) -> Vec<usize> {
        if !self.has_ended() {
            return Vec::new();
        }
        let top_score = self.runs.iter().map(PlayerRun::score).max();
        (0..self.runs.len()).filter(|&seat| Some(self.runs[seat].score()) == top_score).collect()
    }

    /// Whether a game loaded from a file is valid.
    pub fn is_valid(&self) -> bool {
        let has_coop_run = self.runs.iter().any(|run| run.round().is_coop());
        self.runs.len() <= MAX_SEATS
            && self.runs.iter().all(PlayerRun::is_valid)
            && self.current_run().set().levels.iter().all(Level::is_valid)
            && (self.runs.len() == 1 || !has_coop_run)
    }
}

impl Game for Arcade {
    type Event = Event;

    fn apply(&mut self, command: Command) -> Vec<Event> {
        match command {
            Command::Continue if self.is_turn_over() => {
                self.seat = self.next_seat().unwrap_or(self.seat);
                self.has_lost_life = false;
            }
            Command::Continue => self.runs[self.seat].go_to_next_level(),
            _ if self.has_lost_life => {}
            _ => {
                let events = self.runs[self.seat].round.apply(command);
                self.has_lost_life =
                    events.contains(&Event::LifeLost) && self.next_seat().is_some();
                return events;
            }
        }
        Vec::new()
    }
}

impl RoundGame for Arcade {
    fn round(&self) -> &Round {
        self.current_run().round()
    }
}
