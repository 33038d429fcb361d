//! Tests a level by letting the average-skill bot play it, a few steps at a time.

use crate::rules::brickout::arcade::Arcade;
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::level::{Cells, Level};
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::round::{Event, RoundRules};
use crate::rules::brickout::{Game, Slot};
use crate::rules::seats::Party;

/// The game time after which an unfinished test game counts as lost.
const TEST_GAME_TIMEOUT_MS: u32 = 1_200_000;
/// How many of the final bricks destroyed in a game count as its last bricks.
const LAST_BRICKS_COUNTED: u32 = 3;
const MAX_SLOWEST_BRICKS: usize = 5;

/// A test of one level over twenty bot games. The seeds are fixed, so the result is repeatable.
pub struct BotTest {
    pub level: Level,
    game: Arcade,
    bot: Bot,
    pub games_played: u32,
    /// The duration of each game won, in milliseconds, shortest first.
    pub win_times_ms: Vec<u32>,
    /// For each brick, the number of games in which it was among the last destroyed.
    pub last_brick_counts: Cells<u32>,
}

impl BotTest {
    pub const GAMES_PER_TEST: u32 = 20;

    pub fn new(rules: RoundRules, level: &Level) -> Self {
        Self {
            level: level.clone(),
            game: Arcade::single_level(rules, level, Party::Alone, 0),
            bot: Bot::new(Skill::Average, 0),
            games_played: 0,
            win_times_ms: Vec::new(),
            last_brick_counts: Cells::default(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.games_played == Self::GAMES_PER_TEST
    }

    /// The bricks that were most often among the last destroyed, each with its count of games.
    pub fn slowest_bricks(&self) -> Vec<(Slot, u32)> {
        // Ignore bricks that were last in only one game, which may be chance.
        let mut bricks: Vec<_> =
            self.last_brick_counts.filled().filter(|&(_, games)| games > 1).collect();
        bricks.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
        bricks.truncate(MAX_SLOWEST_BRICKS);
        bricks
    }

    /// Simulates about `step_budget` more steps, where moving one ball is one step.
    pub fn advance(&mut self, mut step_budget: usize) {
        while step_budget > 0 && !self.is_done() {
            let events = self.game.apply(self.bot.command(self.game.round()));
            let round = self.game.round();
            step_budget =
                step_budget.saturating_sub(1 + round.balls().count() + round.falling().len() / 4);
            for event in events {
                if let Event::Broke(slot, brick) = event
                    && brick.is_required()
                    && round.bricks_left() < LAST_BRICKS_COUNTED
                {
                    let times_among_last = self.last_brick_counts.get(slot).unwrap_or(0);
                    self.last_brick_counts.set(slot, Some(times_among_last + 1));
                }
            }
            if round.has_ended() || round.counts().ms >= TEST_GAME_TIMEOUT_MS {
                self.next_game();
            }
        }
    }

    fn next_game(&mut self) {
        let round = self.game.round();
        if round.is_cleared() {
            self.win_times_ms.push(round.counts().ms);
            self.win_times_ms.sort_unstable();
        }
        self.games_played += 1;
        let seed = self.games_played.into();
        self.game = Arcade::single_level(*round.rules(), &self.level, Party::Alone, seed);
        self.bot = Bot::new(Skill::Average, seed);
    }
}
