//! A run through a set of levels.

use std::sync::Arc;

use crate::rules::brickout::level::{Group, Level, LevelSet};
use crate::rules::brickout::round::{Goals, Phase, Round, RoundRules, Tally};
use serde::{Deserialize, Serialize};

/// One run of Arcade. It owns its levels, so that a save outlives the file that they came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arcade {
    pub round: Round,
    /// The index of the level in play.
    index: usize,
    /// The score from the earlier levels, and how many they were.
    banked: u64,
    passed: u32,
    set: Arc<LevelSet>,
}

impl Arcade {
    /// Starts at the first level from `index` on that has something to destroy, if there is one.
    pub fn new(rules: RoundRules, set: Arc<LevelSet>, index: usize, seed: u64) -> Option<Self> {
        let index = set.playable_from(index)?;
        let round = Round::new(rules, &set.levels[index], seed);
        Some(Self { round, index, banked: 0, passed: 0, set })
    }

    /// After a cleared level, goes on to the next.
    pub fn next_level(&mut self) {
        if let Some(index) = self.next_index().filter(|_| self.round.phase() == Phase::Cleared) {
            self.banked = self.score();
            self.passed = self.levels_cleared();
            self.index = index;
            self.round = self.round.next_level(&self.set.levels[index]);
        }
    }

    fn next_index(&self) -> Option<usize> {
        self.set.playable_from(self.index + 1)
    }

    /// Whether the last level of the set is cleared.
    pub fn is_complete(&self) -> bool {
        self.round.phase() == Phase::Cleared && self.next_index().is_none()
    }

    pub fn tally(&self) -> Tally {
        self.round.tally(Goals::of(self.level()))
    }

    pub fn score(&self) -> u64 {
        self.banked.saturating_add(self.tally().total())
    }

    /// The score without the points that this level earns only once it is cleared.
    pub fn score_before_tally(&self) -> u64 {
        self.banked.saturating_add(self.round.counts().points.into())
    }

    pub fn levels_cleared(&self) -> u32 {
        self.passed.saturating_add((self.round.phase() == Phase::Cleared).into())
    }

    pub fn has_begun(&self) -> bool {
        self.passed > 0 || self.round.counts().ms > 0
    }

    pub fn has_ended(&self) -> bool {
        self.round.phase() == Phase::Over || self.is_complete()
    }

    pub fn set(&self) -> &Arc<LevelSet> {
        &self.set
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn level(&self) -> &Level {
        &self.set.levels[self.index]
    }

    /// The index of the level at which the run began.
    pub fn first_index(&self) -> usize {
        let earlier = (0..self.index).rev().filter(|&index| self.set.levels[index].is_playable());
        earlier.take(self.passed as usize).last().unwrap_or(self.index)
    }

    pub fn is_playable(&self) -> bool {
        let mut groups = self.set.levels.iter().flat_map(|level| &level.groups);
        self.index < self.set.levels.len()
            && groups.all(Group::is_playable)
            && self.round.is_playable()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::brickout::Slot;
    use crate::rules::brickout::bot::Bot;
    use crate::rules::brickout::level::Brick;

    #[test]
    fn a_run_skips_empty_levels_and_banks_each_tally() {
        let mut one_brick = Level::default();
        one_brick.bricks.set(Slot { row: 17, column: 6 }, Some(Brick::Hard(1)));
        let levels = vec![
            Level::default(),
            one_brick.clone(),
            Level::default(),
            one_brick,
            Level::default(),
        ];
        let set = Arc::new(LevelSet { name: None, levels });
        assert_eq!(Arcade::new(RoundRules::default(), set.clone(), 4, 0), None);
        let (mut game, mut player) = (
            Arcade::new(RoundRules::default(), set, 0, 0).unwrap(),
            Bot::new(Default::default(), 0),
        );
        let mut expected = 0;
        for (index, cleared) in [(1, 1), (3, 2)] {
            game.next_level();
            for _ in crate::testing::at_most(3_600_000) {
                if game.round.has_ended() {
                    break;
                }
                game.round.tick(&[player.command(&game.round)], &mut Vec::new());
            }
            let speed = 50 * (61 - game.round.counts().ms / 1000);
            assert_eq!(game.tally(), Tally { points: 100, speed, combo: 100, flawless: 2500 });
            expected += u64::from(2700 + speed);
            assert_eq!(
                (game.index(), game.levels_cleared(), game.score()),
                (index, cleared, expected)
            );
            assert_eq!(game.is_complete(), cleared == 2);
            assert_eq!(game.first_index(), 1);
        }
    }
}
