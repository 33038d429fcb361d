//! Each brick game with its bot, as `simulate` sees it.

use serde::Serialize;

use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::classic::{self, Classic, ClassicRules};
use crate::rules::brickout::level::Level;
use crate::rules::brickout::round::{Counts, Event, Phase, Round, RoundRules};
use crate::rules::brickout::{Ball, Touch};

/// One touch of a ball.
pub struct Contact {
    pub touch: Touch,
    pub ball: Ball,
    /// Where the paddle was, if it returned the ball.
    pub paddle_x: Option<f64>,
    /// Whose paddle that was, from 1, if there are two.
    pub player: Option<usize>,
}

/// The bots that play Arcade's rules.
#[derive(Clone, Copy)]
pub struct Team {
    pub skill: Skill,
    pub seed: u64,
    pub is_coop: bool,
}

impl Team {
    /// Gives a new round its paddles, and returns their bots.
    pub fn join(self, round: &mut Round) -> Vec<Bot> {
        if self.is_coop {
            round.add_partner();
        }
        Bot::team(self.skill, self.seed, round)
    }
}

/// A game that plays itself.
pub trait Simulated {
    /// Plays a millisecond, and adds each touch of a ball to `touches`.
    fn tick(&mut self, touches: &mut Vec<Contact>);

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

    pub bricks_left: u32,
    pub destroyed: u32,
}

impl Status {
    pub fn of(round: &Round) -> Self {
        Self {
            has_ended: round.has_ended(),
            is_won: round.phase() == Phase::Cleared,

            bricks_left: round.bricks_left(),
            destroyed: round.counts().destroyed,
        }
    }
}

pub fn tick_round(round: &mut Round, bots: &mut [Bot], touches: &mut Vec<Contact>) {
    let commands: Vec<_> = bots.iter_mut().map(|bot| bot.command(round)).collect();
    let (mut events, mut returner) = (Vec::new(), None);
    round.tick(&commands, &mut events);
    for event in events {
        match event {
            Event::Returned(seat) => returner = Some(seat),
            Event::Ball(touch, ball) => {
                let seat = returner.take();
                let player = seat.filter(|_| round.is_coop()).map(|seat| seat + 1);
                touches.push(Contact {
                    touch,
                    ball,
                    paddle_x: seat.map(|seat| round.paddle(seat).x),
                    player,
                });
            }
            _ => {}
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
    fn tick(&mut self, touches: &mut Vec<Contact>) {
        let mut events = Vec::new();
        self.game.tick(self.bot.command(&self.game), &mut events);
        for event in events {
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

/// One level of Arcade.
pub struct ArcadeGame {
    round: Round,
    bots: Vec<Bot>,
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
    pub fn new(rules: RoundRules, level: &Level, team: Team) -> Self {
        let mut round = Round::new(rules, level, team.seed);
        let place =
            level.boss.map_or(Place::Level(level.number), |boss| Place::Boss(boss.number()));
        Self { bots: team.join(&mut round), round, place, last_three_ms: 0 }
    }
}

impl Simulated for ArcadeGame {
    fn tick(&mut self, touches: &mut Vec<Contact>) {
        self.last_three_ms += u32::from(self.round.bricks_left() <= 3);
        tick_round(&mut self.round, &mut self.bots, touches);
    }

    fn status(&self) -> Status {
        Status::of(&self.round)
    }

    fn extra_fields(&self) -> impl Serialize {
        let &Counts { lives_lost, best_combo, .. } = self.round.counts();
        ArcadeEnd { place: self.place, lives_lost, last_three_ms: self.last_three_ms, best_combo }
    }
}
