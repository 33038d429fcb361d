//! One player's progress through a set of levels. Two players in co-op share one run.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::brickout::level::{Level, LevelSet};
use crate::rules::brickout::round::{Goals, Phase, Round, Tally};

/// The level that a player is on, and what they have earned on earlier ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerRun {
    pub(super) round: Round,
    /// The index in the set of the level in play.
    #[serde(rename = "index")]
    level_index: usize,
    #[serde(rename = "banked")]
    earlier_levels_score: u64,
    #[serde(rename = "passed")]
    earlier_levels_cleared: u32,
    /// The level set, shared by all runs of a game. `Arcade` saves the set once for all runs.
    #[serde(skip)]
    pub(super) set: Arc<LevelSet>,
}

impl PlayerRun {
    pub(super) fn new(round: Round, set: Arc<LevelSet>, level_index: usize) -> Self {
        Self { round, level_index, earlier_levels_score: 0, earlier_levels_cleared: 0, set }
    }

    /// Advances to the next level, if the current level is cleared and another follows.
    pub(super) fn go_to_next_level(&mut self) {
        if let Some(index) = self.next_level_index() {
            self.earlier_levels_score = self.score();
            self.earlier_levels_cleared = self.levels_cleared();
            self.level_index = index;
            self.round = self.round.next_level(&self.set.levels[index]);
        }
    }

    /// The index of the next level, or `None` if the current level is uncleared or is the last.
    pub fn next_level_index(&self) -> Option<usize> {
        if self.is_level_cleared() { self.set.playable_from(self.level_index + 1) } else { None }
    }

    pub fn is_level_cleared(&self) -> bool {
        self.round.is_cleared()
    }

    /// Whether the last level of the set is cleared.
    pub fn is_complete(&self) -> bool {
        self.is_level_cleared() && self.next_level_index().is_none()
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn tally(&self) -> Tally {
        self.round.tally(Goals::of(self.level()))
    }

    pub fn score(&self) -> u64 {
        self.earlier_levels_score.saturating_add(self.tally().total())
    }

    /// The score without the bonus points awarded for clearing the current level.
    pub fn score_before_tally(&self) -> u64 {
        self.earlier_levels_score.saturating_add(self.round.counts().points.into())
    }

    pub fn levels_cleared(&self) -> u32 {
        self.earlier_levels_cleared.saturating_add(self.is_level_cleared().into())
    }

    pub fn has_begun(&self) -> bool {
        self.earlier_levels_cleared > 0 || self.round.counts().ms > 0
    }

    pub fn has_ended(&self) -> bool {
        self.round.phase() == Phase::Over || self.is_complete()
    }

    pub fn set(&self) -> &Arc<LevelSet> {
        &self.set
    }

    pub fn level_index(&self) -> usize {
        self.level_index
    }

    pub fn level(&self) -> &Level {
        &self.set.levels[self.level_index]
    }

    /// The index of the level at which the run began.
    pub fn first_level_index(&self) -> usize {
        let earlier_playable_indices =
            (0..self.level_index).rev().filter(|&index| self.set.levels[index].is_playable());
        earlier_playable_indices
            .take(self.earlier_levels_cleared as usize)
            .last()
            .unwrap_or(self.level_index)
    }

    pub(super) fn is_valid(&self) -> bool {
        self.level_index < self.set.levels.len() && self.round.is_valid()
    }
}
