//! Each brick game with its bot, as `simulate` sees it.

use serde::Serialize;

use crate::rules::brickout::arcade::{self, ArcadeRules, Counts, Level, Round, Skill};
use crate::rules::brickout::classic::{self, Classic, ClassicRules};
use crate::rules::brickout::{Ball, Touch};

/// A game that plays itself.
pub trait Simulated {
    /// Plays a millisecond, and adds each touch of a ball to `touches`.
    fn tick(&mut self, touches: &mut Vec<(Touch, Ball)>);

    fn status(&self) -> Status;

    /// Lines of JSON that it adds to a trace.
    fn take_lines(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// The fields that it adds to its last line.
    fn extra_fields(&self) -> impl Serialize;
}

/// How a game stands.
pub struct Status {
    pub has_ended: bool,
    pub is_won: bool,
    pub paddle_x: f64,
    pub bricks_left: u32,
    pub destroyed: u32,
}

impl Status {
    pub fn of(round: &Round) -> Self {
        Self {
            has_ended: round.has_ended(),
            is_won: round.phase() == arcade::Phase::Cleared,
            paddle_x: round.paddle().x,
            bricks_left: round.bricks_left(),
            destroyed: round.counts().destroyed,
        }
    }
}

pub fn tick_round(round: &mut Round, bot: &mut arcade::Bot, touches: &mut Vec<(Touch, Ball)>) {
    let mut events = Vec::new();
    round.tick(bot.command(round), &mut events);
    for event in events {
        if let arcade::Event::Ball(touch, ball) = event {
            touches.push((touch, ball));
        }
    }
}

/// The first wall of Classic.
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
    fn tick(&mut self, touches: &mut Vec<(Touch, Ball)>) {
        let mut events = Vec::new();
        self.game.tick(self.bot.command(&self.game), &mut events);
        for event in events {
            if let classic::Event::Ball(touch, ball) = event {
                touches.push((touch, ball));
            }
        }
    }

    fn status(&self) -> Status {
        Status {
            has_ended: self.game.is_won() || self.game.has_ended(),
            is_won: self.game.is_won(),
            paddle_x: self.game.paddle().x,
            bricks_left: self.game.bricks().left(),
            destroyed: self.game.destroyed(),
        }
    }

    fn extra_fields(&self) -> impl Serialize {}
}

/// One level of Arcade.
pub struct ArcadeGame {
    round: Round,
    bot: arcade::Bot,
    place: Place,
    last_three_ms: u32,
}

/// Which level or boss a game was.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Place {
    Level(u32),
    Boss(u32),
}

/// What Arcade adds to a game's last line.
#[derive(Serialize)]
struct ArcadeEnd {
    #[serde(flatten)]
    place: Place,
    lives_lost: u32,
    /// The time spent with no more than three bricks left.
    last_three_ms: u32,
    best_combo: u32,
}

impl ArcadeGame {
    pub fn new(rules: ArcadeRules, level: &Level, skill: Skill, seed: u64) -> Self {
        let round = Round::new(rules, level, seed);
        let place =
            level.boss.map_or(Place::Level(level.number), |boss| Place::Boss(boss.number()));
        Self { round, bot: arcade::Bot::new(skill, seed), place, last_three_ms: 0 }
    }
}

impl Simulated for ArcadeGame {
    fn tick(&mut self, touches: &mut Vec<(Touch, Ball)>) {
        self.last_three_ms += u32::from(self.round.bricks_left() <= 3);
        tick_round(&mut self.round, &mut self.bot, touches);
    }

    fn status(&self) -> Status {
        Status::of(&self.round)
    }

    fn extra_fields(&self) -> impl Serialize {
        let &Counts { lives_lost, best_combo, .. } = self.round.counts();
        ArcadeEnd { place: self.place, lives_lost, last_three_ms: self.last_three_ms, best_combo }
    }
}
