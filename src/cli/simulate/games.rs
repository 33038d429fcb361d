//! Each brick game with its bot, as `simulate` sees it.

use serde::Serialize;

use crate::rules::brickout::arcade::Arcade;
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::classic::{self, Classic, ClassicRules};
use crate::rules::brickout::level::Level;
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::round::{Counts, Event, Phase, Round, RoundRules};
use crate::rules::brickout::{Ball, Command, Game, PaddleInput, Touch};
use crate::rules::seats::Party;

/// One touch of a ball.
pub struct Contact {
    pub touch: Touch,
    pub ball: Ball,
    /// Where the paddle was, if it returned the ball.
    pub paddle_x: Option<f64>,
    /// Whose paddle that was, from 1, if there are two.
    pub player: Option<usize>,
}

/// Who plays a game of Arcade or Tower.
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

/// One level of Arcade.
pub struct ArcadeGame {
    game: Arcade,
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
        let game = Arcade::single_level(rules, level, team.party, team.seed);
        let place =
            level.boss.map_or(Place::Level(level.number), |boss| Place::Boss(boss.number()));
        Self { bots: team.bots(game.round()), game, place, last_three_ms: 0 }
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
        ArcadeEnd { place: self.place, lives_lost, last_three_ms: self.last_three_ms, best_combo }
    }
}
