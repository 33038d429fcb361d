//! Each brick game with its built-in player, as `simulate` sees it.

use serde::Serialize;

use crate::rules::brickout::arcade::{self, ArcadeRules, Level, Round};
use crate::rules::brickout::classic::{self, Classic, ClassicRules};
use crate::rules::brickout::{Ball, Touch};

/// A game that plays itself.
pub trait Simulated {
    /// Plays a millisecond, and adds each touch of a ball to `touches`.
    fn tick(&mut self, touches: &mut Vec<(Touch, Ball)>);

    /// `None` until it has ended.
    fn is_won(&self) -> Option<bool>;

    fn paddle_x(&self) -> f64;

    fn bricks_left(&self) -> u32;

    fn destroyed(&self) -> u32;

    /// The fields that it adds to its last line.
    fn more(&self) -> impl Serialize;
}

/// The first wall of Classic.
pub struct ClassicGame {
    game: Classic,
    player: classic::Bot,
    events: Vec<classic::Event>,
}

impl ClassicGame {
    pub fn new(rules: ClassicRules, seed: u64) -> Self {
        Self {
            game: Classic::new(rules, seed),
            player: classic::Bot::new(seed),
            events: Vec::new(),
        }
    }
}

impl Simulated for ClassicGame {
    fn tick(&mut self, touches: &mut Vec<(Touch, Ball)>) {
        self.game.tick(self.player.command(&self.game), &mut self.events);
        for event in &self.events {
            if let classic::Event::Ball(touch, ball) = *event {
                touches.push((touch, ball));
            }
        }
        self.events.clear();
    }

    fn is_won(&self) -> Option<bool> {
        match self.game.phase() {
            classic::Phase::Cleared => Some(true),
            classic::Phase::Over => Some(false),
            classic::Phase::Ready | classic::Phase::InPlay => None,
        }
    }

    fn paddle_x(&self) -> f64 {
        self.game.paddle().x
    }

    fn bricks_left(&self) -> u32 {
        self.game.bricks().left()
    }

    fn destroyed(&self) -> u32 {
        self.game.destroyed()
    }

    fn more(&self) -> impl Serialize {}
}

/// One level of Arcade.
pub struct ArcadeGame {
    round: Round,
    player: arcade::Bot,
    events: Vec<arcade::Event>,
    level: u32,
    last_three_ms: u32,
}

/// What Arcade adds to a game's last line.
#[derive(Serialize)]
struct ArcadeEnd {
    level: u32,
    lives_lost: u32,
    /// The time spent with no more than three bricks left.
    last_three_ms: u32,
}

impl ArcadeGame {
    pub fn new(rules: ArcadeRules, level: &Level, seed: u64) -> Self {
        let (round, player) = (Round::new(rules, level, seed), arcade::Bot::new(seed));
        Self { round, player, events: Vec::new(), level: level.number, last_three_ms: 0 }
    }
}

impl Simulated for ArcadeGame {
    fn tick(&mut self, touches: &mut Vec<(Touch, Ball)>) {
        self.last_three_ms += u32::from(self.round.bricks_left() <= 3);
        self.round.tick(self.player.command(&self.round), &mut self.events);
        for event in &self.events {
            if let arcade::Event::Ball(touch, ball) = *event {
                touches.push((touch, ball));
            }
        }
        self.events.clear();
    }

    fn is_won(&self) -> Option<bool> {
        self.round.has_ended().then(|| self.round.phase() == arcade::Phase::Cleared)
    }

    fn paddle_x(&self) -> f64 {
        self.round.paddle().x
    }

    fn bricks_left(&self) -> u32 {
        self.round.bricks_left()
    }

    fn destroyed(&self) -> u32 {
        self.round.counts().destroyed
    }

    fn more(&self) -> impl Serialize {
        let lives_lost = self.round.counts().lives_lost;
        ArcadeEnd { level: self.level, lives_lost, last_three_ms: self.last_three_ms }
    }
}
