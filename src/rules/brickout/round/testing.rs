//! Test helpers that set up a round and inspect the result.

use super::*;
use crate::rules::brickout::level::{Boss, Route, Symbol};
use crate::rules::brickout::{Touch, Vec2};

/// The slot on which a test picture is centred.
pub const MIDDLE: Slot = Slot { row: 9, column: 6 };
/// A brick that keeps the level from ending.
pub const SPARE_BRICK: Slot = Slot { row: 0, column: 0 };

/// A level with this picture centred on `MIDDLE`. Spaces separate the picture's rows.
pub fn level(picture: &str) -> Level {
    let mut level = Level::default();
    level.bricks.set(SPARE_BRICK, Brick::from_symbol('d'));
    let rows: Vec<_> = picture.split(' ').collect();
    for (row, symbols) in (MIDDLE.row - rows.len() as u32 / 2..).zip(rows) {
        for (column, symbol) in (MIDDLE.column - symbols.len() as u32 / 2..).zip(symbols.chars()) {
            level.bricks.set(Slot { row, column }, Brick::read(symbol).unwrap());
        }
    }
    level
}

/// A round in play on `level(picture)`.
pub fn round(picture: &str) -> Round {
    round_on(&level(picture))
}

/// A round in play, with a ball that hangs almost still in a corner and no star to come.
pub fn round_on(level: &Level) -> Round {
    let mut round = Round::new(RoundRules { help_seconds: 600, ..Default::default() }, level, 1);
    round.phase = Phase::InPlay;
    round.put_ball((380.0, 300.0), (0.0, 1e-5));
    round
}

/// A level that is a solid red wall of so many rows, which comes down at `speed` pixels a second.
pub fn descending_wall(rows: u32, speed: f64) -> Level {
    let mut bricks = Cells::with_rows(rows);
    for slot in bricks.grid().slots().filter(|slot| slot.row < rows) {
        bricks.set(slot, Brick::from_symbol('d'));
    }
    Level { bricks, descent_speed: Some(speed), ..Level::default() }
}

/// A level with nothing but a boss of 20 hits, which stands still from y = 56 to y = 168.
pub fn lone_boss(boss: Boss, wind_up_seconds: u32) -> Level {
    let mut level = Level::default();
    let body = Route::STILL.group(Boss::BODY.moved_to(Slot { row: 4, column: 4 }));
    level.set_boss(boss, body, 20, wind_up_seconds);
    level
}

impl Round {
    pub fn put_ball(&mut self, (x, y): (f64, f64), (vx, vy): (f64, f64)) {
        self.balls = vec![BallInPlay::flying(Ball {
            centre: Vec2::new(x, y),
            velocity: Vec2::new(vx, vy),
            size: 8.0,
        })];
    }

    pub fn with_bonus(mut self, symbol: char) -> Self {
        self.give(symbol);
        self
    }

    pub fn drop_at(&mut self, symbol: char, x: f64, y: f64) {
        self.falling
            .push(Falling { bonus: Bonus::from_symbol(symbol).unwrap(), centre: Vec2::new(x, y) });
    }

    /// The three by three bricks around `MIDDLE`, written as `level` takes them.
    pub fn picture(&self) -> String {
        let symbol =
            |row, column| self.bricks().get(Slot { row, column }).map_or('.', Brick::symbol);
        [8, 9, 10]
            .map(|row| String::from_iter([5, 6, 7].map(|column| symbol(row, column))))
            .join(" ")
    }

    pub fn middle(&self) -> char {
        self.bricks().get(MIDDLE).map_or('.', Brick::symbol)
    }

    /// Each running effect with its seconds, rounded up.
    pub fn running(&self) -> String {
        let timers = self
            .timers()
            .iter()
            .map(|timer| format!("{}{}", timer.bonus.symbol(), timer.left_ms.div_ceil(1000)));
        timers.collect::<Vec<_>>().join(" ")
    }

    /// Moves a descending wall so that its lowest bricks end at `y`.
    pub fn put_wall_bottom_at(&mut self, y: f64) {
        self.wall.motion.descended += y - self.wall_bottom();
    }

    /// Takes away the balls, and lays a new one on the paddle to be served.
    pub fn wait_for_serve(&mut self) {
        self.balls.clear();
        self.get_ready();
    }

    pub fn ball(&self) -> Ball {
        self.balls[0].ball
    }
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-3, "{actual} is not {expected}");
}

/// Test helpers that advance a round, with or without perks.
pub trait TestPlay {
    fn round_mut(&mut self) -> &mut Round;

    fn step(&mut self, paddle_x: f64, fire: bool) -> Vec<Event>;

    fn wait(&mut self, ms: u32) -> Vec<Event> {
        let x = self.round_mut().paddle(0).x;
        (0..ms).flat_map(|_| self.step(x, false)).collect()
    }

    /// Lets time pass with the ball kept out of the way.
    fn idle(&mut self, ms: u32) -> Vec<Event> {
        let step = |_| {
            self.round_mut().put_ball((380.0, 300.0), (0.0, 1e-5));
            self.wait(1)
        };
        (0..ms).flat_map(step).collect()
    }

    /// Launches a ball, and returns its first collision and its velocity afterwards.
    fn shoot(&mut self, from: (f64, f64), velocity: (f64, f64)) -> (Touch, Vec2) {
        self.round_mut().put_ball(from, velocity);
        let touch = |event| {
            if let Event::Ball(touch, ball) = event { Some((touch, ball.velocity)) } else { None }
        };
        (0..5000).find_map(|_| self.wait(1).into_iter().find_map(touch)).expect("no touch")
    }

    /// Sends a ball straight up at the middle brick from just under it.
    fn strike(&mut self) -> (Touch, Vec2) {
        self.shoot((182.0, 144.1), (0.0, -0.25))
    }

    /// Drops a bonus on the paddle.
    fn give(&mut self, symbol: char) -> Vec<Event> {
        let round = self.round_mut();
        round.drop_at(symbol, round.paddle(0).x, 400.0);
        self.wait(1)
    }
}

impl TestPlay for Round {
    fn round_mut(&mut self) -> &mut Round {
        self
    }

    fn step(&mut self, paddle_x: f64, fire: bool) -> Vec<Event> {
        self.apply(Command::tick(PaddleInput::new(paddle_x, fire)))
    }
}
