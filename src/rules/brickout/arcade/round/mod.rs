//! One level in play. Each file beside this one is a part of its tick.

mod balls;
mod bonuses;
mod damage;
mod laser;
#[cfg(test)]
mod properties;
mod rockets;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::rules::BALL_SIZE;
use super::timers::{Timer, Timers};
use super::wall::Wall;
use super::{ArcadeRules, Bonus, Brick, COURT, Cells, Event, Falling, Level, Rockets};
use crate::rules::Random;
use crate::rules::brickout::{Ball, Command, Paddle, Vec2};

/// How long a ghostly paddle can stand still before it is gone.
const GHOST_MS: u32 = 200;

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Time stands still until the ball on the paddle is served.
    Ready,
    InPlay,
    Cleared,
    /// The last life is lost.
    Over,
}

/// What is counted over a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub ms: u32,
    pub points: u32,
    pub destroyed: u32,
    pub lives_lost: u32,
    /// The bricks destroyed since a ball last met the paddle.
    pub combo: u32,
    pub best_combo: u32,
}

impl Counts {
    fn score(&mut self, points: u32) {
        self.points = self.points.saturating_add(points);
    }
}

/// A ball, and what the round remembers of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct BallInPlay {
    ball: Ball,
    /// Where it lies on the paddle, if it does: from -1 at the left end to 1 at the right.
    held_at: Option<f64>,
    /// The time since it last hit the paddle or a required brick.
    idle_ms: u32,
}

impl BallInPlay {
    #[cfg(test)]
    fn flying(ball: Ball) -> Self {
        Self { ball, held_at: None, idle_ms: 0 }
    }

    fn is_playable(&self) -> bool {
        let Ball { centre, velocity, size } = self.ball;
        size == BALL_SIZE
            && COURT.holds(centre)
            && (1e-6..50.0).contains(&velocity.length())
            && self.held_at.is_none_or(|place| place.abs() <= 1.0)
    }
}

/// One level, from the first serve until it is cleared or the last life is lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    rules: ArcadeRules,
    random: Random,
    phase: Phase,
    /// The lives left, including the one in play.
    lives: u32,
    counts: Counts,
    wall: Wall,
    /// The bonuses that have not fallen yet.
    bonuses: Cells<Bonus>,
    paddle: Paddle,
    /// How long the paddle has stood still.
    still_ms: u32,
    balls: Vec<BallInPlay>,
    /// The time since this life's serve, with which the balls gain speed.
    rally_ms: u32,
    falling: Vec<Falling>,
    shots: Vec<Vec2>,
    timers: Timers,
    #[serde(rename = "help")]
    rockets: Rockets,
}

impl Round {
    pub fn new(rules: ArcadeRules, level: &Level, seed: u64) -> Self {
        Self::with(rules, level, rules.first_lives(), Random::new(seed))
    }

    /// Another level, with the lives that this one left.
    pub fn next_level(&self, level: &Level) -> Self {
        Self::with(self.rules, level, self.lives, self.random.clone())
    }

    fn with(rules: ArcadeRules, level: &Level, lives: u32, random: Random) -> Self {
        let wall = Wall::new(&level.bricks);
        let mut round = Self {
            rules,
            random,
            // A level with nothing to destroy stays in this phase.
            phase: Phase::Cleared,
            lives,
            counts: Counts::default(),
            rockets: Rockets::new(wall.left()),
            wall,
            bonuses: level.bonuses.clone(),
            paddle: Paddle::new(&rules.paddle(), COURT),
            still_ms: 0,
            balls: Vec::new(),
            rally_ms: 0,
            falling: Vec::new(),
            shots: Vec::new(),
            timers: Timers::default(),
        };
        if round.wall.left() > 0 {
            round.get_ready();
        }
        round
    }

    /// Plays one millisecond, and adds what happened to `events`.
    pub fn tick(&mut self, command: Command, events: &mut Vec<Event>) {
        self.move_paddle(command.paddle_x);
        if self.phase == Phase::Ready && command.fire {
            self.phase = Phase::InPlay;
        }
        if self.phase != Phase::InPlay {
            return;
        }
        for clock in [&mut self.counts.ms, &mut self.rally_ms, &mut self.still_ms] {
            *clock = clock.saturating_add(1);
        }
        let speed = self.speed_limit();
        self.timers.tick();
        self.move_balls(command.fire, events);
        self.move_bonuses(events);
        self.move_shots(events);
        self.update_rockets(events);
        self.run_brick_actions(events);
        if self.speed_limit() != speed {
            self.update_ball_speeds();
        }
        if self.wall.left() == 0 {
            self.finish(events);
        } else if self.balls.is_empty()
            && !self.wall.has_lit_fuse()
            && !self.rockets.any_in_flight()
        {
            // The life is lost only once no bomb or rocket is left that could still clear the level.
            self.lose_life(events);
        }
    }

    /// Moves the paddle, and the balls that lie on it, without letting time pass.
    pub fn move_paddle(&mut self, x: f64) {
        self.paddle.move_to(if self.has(Bonus::Freeze) { self.paddle.x } else { x }, COURT);
        if self.paddle.has_moved() {
            self.still_ms = 0;
        }
        self.carry_held_balls();
    }

    fn finish(&mut self, events: &mut Vec<Event>) {
        self.collect_falling_rewards(events);
        self.remove_moving_things();
        self.phase = Phase::Cleared;
        events.push(Event::Cleared);
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.lives = self.lives.saturating_sub(1);
        self.counts.lives_lost = self.counts.lives_lost.saturating_add(1);
        self.remove_moving_things();
        self.phase = Phase::Over;
        if self.lives > 0 {
            self.get_ready();
        }
        events.push(Event::LifeLost);
    }

    fn remove_moving_things(&mut self) {
        self.balls.clear();
        self.falling.clear();
        self.shots.clear();
        self.timers.end_all();
        self.rockets.cancel();
        self.counts.combo = 0;
    }

    fn get_ready(&mut self) {
        self.phase = Phase::Ready;
        self.rally_ms = 0;
        self.paddle.set_width(self.rules.paddle().width.into(), COURT);
        self.add_ball();
    }

    /// Whether a round that was read from a file is safe to play on.
    pub fn is_playable(&self) -> bool {
        let paddle = self.paddle.bounds();
        let usual = Paddle::new(&self.rules.paddle(), COURT).bounds();
        let mut places = self.falling.iter().map(|falling| &falling.centre).chain(&self.shots);
        self.rules.are_playable()
            && self.wall.is_playable(self.counts.ms)
            && (paddle.top, paddle.bottom) == (usual.top, usual.bottom)
            && COURT.holds(paddle.centre())
            && (1.0..=COURT.width.into()).contains(&self.paddle.width())
            && self.balls.len() <= balls::MAX_BALLS
            && self.balls.iter().all(BallInPlay::is_playable)
            && self.balls().all(|ball| self.brick_in(ball).is_none())
            && places.all(|&place| COURT.holds(place))
            && self.rockets.is_playable()
    }

    pub fn rules(&self) -> &ArcadeRules {
        &self.rules
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Cleared | Phase::Over)
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    pub fn bricks(&self) -> &Cells<Brick> {
        self.wall.bricks()
    }

    /// The number of required bricks that still stand.
    pub fn bricks_left(&self) -> u32 {
        self.wall.left()
    }

    pub fn paddle(&self) -> &Paddle {
        &self.paddle
    }

    /// False while it is a ghost that has vanished.
    pub fn is_paddle_solid(&self) -> bool {
        self.still_ms <= GHOST_MS || !self.has(Bonus::Ghost)
    }

    pub fn balls(&self) -> impl Iterator<Item = &Ball> {
        self.balls.iter().map(|in_play| &in_play.ball)
    }

    pub fn falling(&self) -> &[Falling] {
        &self.falling
    }

    pub fn shots(&self) -> &[Vec2] {
        &self.shots
    }

    pub fn timers(&self) -> &[Timer] {
        self.timers.running()
    }

    /// Whether this bonus's effect is running.
    pub fn has(&self, bonus: Bonus) -> bool {
        self.timers.has(bonus)
    }

    pub fn rockets(&self) -> &Rockets {
        &self.rockets
    }
}
