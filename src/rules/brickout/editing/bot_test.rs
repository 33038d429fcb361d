//! The average bot's test of a level, played a little at a time.

use crate::rules::brickout::Slot;
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::level::{Cells, Level};
use crate::rules::brickout::round::{Event, Phase, Round, RoundRules};

/// A game that has not ended by then counts as lost.
const TIMEOUT_MS: u32 = 1_200_000;
/// How many bricks count as the last of a level.
const LAST_BRICKS: u32 = 3;
const MAX_SLOWEST_BRICKS: usize = 5;

/// Twenty games with the seeds from 0 up, so that the same level always gets the same result.
pub struct BotTest {
    pub level: Level,
    round: Round,
    player: Bot,
    pub played: u32,
    /// The time of each win, the shortest first.
    pub wins_ms: Vec<u32>,
    /// In how many games each brick was among the last to go.
    pub last_brick_counts: Cells<u32>,
}

impl BotTest {
    pub const GAMES: u32 = 20;

    pub fn new(rules: RoundRules, level: &Level) -> Self {
        let (round, player) = (Round::new(rules, level, 0), Bot::new(Skill::Average, 0));
        Self {
            level: level.clone(),
            round,
            player,
            played: 0,
            wins_ms: Vec::new(),
            last_brick_counts: Cells::default(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.played == Self::GAMES
    }

    /// The few bricks that were most often among the last, each with its number of games.
    pub fn slowest_bricks(&self) -> Vec<(Slot, u32)> {
        // One game is noise.
        let mut bricks: Vec<_> =
            self.last_brick_counts.filled().filter(|&(_, games)| games > 1).collect();
        bricks.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
        bricks.truncate(MAX_SLOWEST_BRICKS);
        bricks
    }

    /// Plays on for about `effort` steps, where moving one ball is one step.
    pub fn advance(&mut self, mut effort: usize) {
        let mut events = Vec::new();
        while effort > 0 && !self.is_done() {
            effort = effort
                .saturating_sub(1 + self.round.balls().count() + self.round.falling().len() / 4);
            self.round.tick(&[self.player.command(&self.round)], &mut events);
            for event in events.drain(..).filter(|_| self.round.bricks_left() < LAST_BRICKS) {
                if let Event::Broke(slot, brick) = event
                    && brick.is_required()
                {
                    self.last_brick_counts
                        .set(slot, Some(self.last_brick_counts.get(slot).unwrap_or(0) + 1));
                }
            }
            if self.round.has_ended() || self.round.counts().ms >= TIMEOUT_MS {
                self.next_game();
            }
        }
    }

    fn next_game(&mut self) {
        if self.round.phase() == Phase::Cleared {
            self.wins_ms.push(self.round.counts().ms);
            self.wins_ms.sort_unstable();
        }
        self.played += 1;
        let seed = self.played.into();
        self.round = Round::new(*self.round.rules(), &self.level, seed);
        self.player = Bot::new(Skill::Average, seed);
    }
}
