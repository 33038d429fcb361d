//! The `Simulated` trait, and its implementations for Classic and Arcade.

use serde::Serialize;

use crate::rules::brickout::arcade::Arcade;
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::classic::{self, Classic, ClassicRules};
use crate::rules::brickout::level::{Boss, Level};
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::round::{Counts, Event, Round, RoundRules};
use crate::rules::brickout::{Ball, Command, Game, PaddleInput, Touch};
use crate::rules::seats::Party;

/// One serve, bounce or loss of a ball.
pub struct Contact {
    pub touch: Touch,
    pub ball: Ball,
    /// The paddle's position, if a paddle returned the ball.
    pub paddle_x: Option<f64>,
    /// The number of the player who returned the ball, from 1. Only set in co-op.
    pub player: Option<usize>,
}

/// The settings for the bots that play a game of Arcade or Tower.
#[derive(Clone, Copy)]
pub struct Team {
    pub skill: Skill,
    pub party: Party,
    /// The seed of the bots' own random numbers.
    pub seed: u64,
}

impl Team {
    pub fn bots(self, round: &Round) -> Vec<Bot> {
        Bot::team(self.skill, self.seed, round)
    }
}

/// A game played by bots.
pub trait Simulated {
    /// Plays a millisecond, and adds each touch of a ball to `touches`.
    fn tick(&mut self, touches: &mut Vec<Contact>);

    fn status(&self) -> Status;

    /// Removes and returns the extra JSON lines that this game has queued for the trace.
    fn take_trace_lines(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// The fields that this game adds to its final JSON line.
    fn extra_fields(&self) -> impl Serialize;
}

/// A simulated game's progress and outcome so far.
pub struct Status {
    pub has_ended: bool,
    pub is_won: bool,
    pub bricks_left: u32,
    pub destroyed: u32,
}

impl Status {
    pub fn of(round: &Round) -> Self {
        Self {
            has_ended: round.has_ended(),
            is_won: round.is_cleared(),
            bricks_left: round.bricks_left(),
            destroyed: round.counts().destroyed,
        }
    }
}

/// Lets the bots play a millisecond, and adds each touch of a ball to `touches`.
pub fn tick_round(game: &mut impl RoundGame, bots: &mut [Bot], touches: &mut Vec<Contact>) {
    let inputs = PaddleInput::for_each_paddle(bots.iter_mut().map(|bot| bot.input(game.round())));
    let mut returned_by = None;
    for event in game.apply(Command::Tick(inputs)) {
        match event {
            Event::Returned(seat) => returned_by = Some(seat),
            Event::Ball(touch, ball) => {
                let seat = returned_by.take();
                let paddle_x = seat.map(|seat| game.round().paddle(seat).x);
                let player = if game.round().is_coop() { seat.map(|seat| seat + 1) } else { None };
                touches.push(Contact { touch, ball, paddle_x, player });
            }
            _ => {}
        }
    }
}

/// A simulated game of Classic, which stops after the first wall.
pub struct ClassicGame {
    game: Classic,
    bot: classic::Bot,
}

impl ClassicGame {
    pub fn new(rules: ClassicRules, seed: u64) -> Self {
        Self { game: Classic::new(rules, seed), bot: classic::Bot::new(seed) }
    }
}

impl Simulated for ClassicGame {
    fn tick(&mut self, touches: &mut Vec<Contact>) {
        for event in self.game.apply(Command::tick(self.bot.input(&self.game))) {
            if let classic::Event::Ball(touch, ball) = event {
                let paddle_x = (touch == Touch::Paddle).then_some(self.game.paddle().x);
                touches.push(Contact { touch, ball, paddle_x, player: None });
            }
        }
    }

    fn status(&self) -> Status {
        Status {
            has_ended: self.game.is_won() || self.game.has_ended(),
            is_won: self.game.is_won(),
            bricks_left: self.game.bricks().left(),
            destroyed: self.game.destroyed(),
        }
    }

    fn extra_fields(&self) -> impl Serialize {}
}

/// A simulated game of one Arcade level.
pub struct ArcadeGame {
    game: Arcade,
    bots: Vec<Bot>,
    level_id: LevelId,
    last_three_ms: u32,
}

/// The number of the level or boss that was played.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum LevelId {
    Level(u32),
    Boss(u32),
}

/// The fields that Arcade adds to a game's final JSON line.
#[derive(Serialize)]
struct ArcadeEnd {
    #[serde(flatten)]
    level_id: LevelId,
    lives_lost: u32,
    /// The time spent with no more than three bricks left.
    last_three_ms: u32,
    best_combo: u32,
}

impl ArcadeGame {
    pub fn new(rules: RoundRules, level: &Level, campaign_boss: Option<Boss>, team: Team) -> Self {
        let game = Arcade::single_level(rules, level, team.party, team.seed);
        let level_id =
            campaign_boss.map_or(LevelId::Level(level.number), |boss| LevelId::Boss(boss.number()));
        Self { bots: team.bots(game.round()), game, level_id, last_three_ms: 0 }
    }
}

impl Simulated for ArcadeGame {
    fn tick(&mut self, touches: &mut Vec<Contact>) {
        self.last_three_ms += u32::from(self.game.round().bricks_left() <= 3);
        tick_round(&mut self.game, &mut self.bots, touches);
    }

    fn status(&self) -> Status {
        Status::of(self.game.round())
    }

    fn extra_fields(&self) -> impl Serialize {
        let &Counts { lives_lost, best_combo, .. } = self.game.round().counts();
        ArcadeEnd {
            level_id: self.level_id,
            lives_lost,
            last_three_ms: self.last_three_ms,
            best_combo,
        }
    }
}
