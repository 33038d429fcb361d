//! Holding, serving and moving a round's balls, and freeing balls that are stuck.

use super::rules::BALL_SIZE;
use super::{BallInPlay, Event, Round, stats};
use crate::rules::brickout::flight::Arena;
use crate::rules::brickout::level::{Bonus, Brick, COURT, GRID};
use crate::rules::brickout::{Ball, Court, Slot, Touch, Vec2, flight};

pub const MAX_BALLS: usize = 100;
/// The time from a serve until the balls reach their top speed.
const SPEED_UP_MS: f64 = 100_000.0;
/// The ball speed under the Slow bonus, as a multiple of the serve speed.
const SLOW_SPEED_FACTOR: f64 = 0.75;
/// A ball's minimum vertical speed as a fraction of its total speed, which stops it from flying
/// sideways for long.
const MIN_RISE: f64 = 0.2;
/// The tangent of the widest angle at which a random bounce leaves: 60°.
const MAX_SCATTER: f64 = 1.7;
/// A ball bounces at random after this long without hitting the paddle or a required brick.
const NUDGE_MS: u32 = 4000;
/// A ball returns to the paddle after this long without hitting it or a required brick.
const RECALL_MS: u32 = 10_000;
/// Only balls above this y are recalled. A ball below the grid will reach the paddle anyway.
const RECALL_ABOVE_Y: f64 = (GRID.rows * GRID.row_height) as f64;
/// How long a ball lies on a paddle that is not sticky.
const HOLD_MS: u32 = 500;

impl Round {
    pub fn flying_balls(&self) -> impl Iterator<Item = &Ball> {
        self.balls.iter().filter(|ball| ball.held_at.is_none()).map(|in_play| &in_play.ball)
    }

    /// The balls that lie on the paddle. Each has the velocity with which it would leave now.
    pub fn held_balls(&self) -> impl Iterator<Item = &Ball> {
        self.balls.iter().filter(|ball| ball.held_at.is_some()).map(|in_play| &in_play.ball)
    }

    /// The seat whose paddle holds the ball that is waiting to be served.
    pub fn server(&self) -> usize {
        self.balls.first().map_or(0, |it| it.seat)
    }

    /// The speed that Fast or Slow forces on the balls, as a multiple of the serve speed.
    pub(super) fn forced_speed(&self) -> Option<f64> {
        let fast = self.has(Bonus::Fast).then_some(self.rules.top_speed);
        fast.or(self.has(Bonus::Slow).then_some(SLOW_SPEED_FACTOR))
    }

    /// The speed with which a ball leaves the paddle now.
    pub fn speed(&self) -> f64 {
        let ramp = (f64::from(self.rally_ms) / SPEED_UP_MS).min(1.0);
        let usual = 1.0 + (self.rules.top_speed - 1.0) * ramp;
        let level = 1.0 + f64::from(self.extra_speed) / 100.0;
        self.rules.serve_speed()
            * level
            * stats::factor(self.stats.speed_percent)
            * self.forced_speed().unwrap_or(usual)
    }

    pub(super) fn update_ball_speeds(&mut self) {
        let speed = self.speed();
        for BallInPlay { ball, .. } in &mut self.balls {
            ball.velocity = ball.velocity.with_length(speed);
        }
    }

    /// Lays a ball on a paddle, off its middle so that it does not leave straight up.
    pub fn add_ball(&mut self, seat: usize) {
        if self.balls.len() < MAX_BALLS {
            let held_at = Some(self.random.sign() * self.random.between(0.2, 0.6));
            let ball = Ball { centre: Vec2::ZERO, velocity: Vec2::ZERO, size: BALL_SIZE };
            self.balls.push(BallInPlay { held_at, seat, ..BallInPlay::flying(ball) });
            self.carry_held_balls();
        }
    }

    pub(super) fn carry_held_balls(&mut self) {
        for index in 0..self.balls.len() {
            let BallInPlay { mut ball, held_at: Some(place), seat, .. } = self.balls[index] else {
                continue;
            };
            let paddle = self.paddle(seat);
            let x = COURT.keep_inside(paddle.x + place * paddle.width() / 2.0, ball.size);
            ball.centre = Vec2::new(x, paddle.bounds().top - ball.radius());
            ball.velocity = paddle.aim(&ball, &self.rules.paddle()).scaled(self.speed());
            self.balls[index].ball = ball;
        }
    }

    pub(super) fn move_balls(&mut self, fires: impl Fn(usize) -> bool, events: &mut Vec<Event>) {
        let mut balls = std::mem::take(&mut self.balls);
        let mut recalled = Vec::new();
        balls.retain_mut(|BallInPlay { ball, held_at, idle_ms, pierced, seat }| {
            *idle_ms = idle_ms.saturating_add(1);
            if held_at.is_some() {
                if fires(*seat) || (*idle_ms > HOLD_MS && !self.has(Bonus::Sticky)) {
                    *held_at = None;
                    *idle_ms = 0;
                    events.push(Event::Ball(Touch::Serve, *ball));
                }
                true
            } else if *idle_ms > RECALL_MS && ball.centre.y < RECALL_ABOVE_Y {
                recalled.push(*seat);
                events.push(Event::Recalled(*ball));
                false
            } else {
                if self.is_pulling() {
                    self.bend(ball);
                }
                flight::fly(
                    ball,
                    &mut RoundArena { round: self, held_at, idle_ms, pierced, seat, events },
                )
            }
        });
        self.balls = balls;
        for seat in recalled {
            self.add_ball(seat);
        }
    }

    /// Predicts the ball's state at each tick of the next `ms`, until it hits a visible brick or
    /// reaches the paddle's height. The prediction ignores random bounces, and assumes that an
    /// active pull lasts until the gauge is empty.
    pub fn predict(&self, mut ball: Ball, ms: u32) -> Vec<Ball> {
        let step = |tick| {
            if self.is_pulling() && tick < self.pull_ms_left() {
                self.bend(&mut ball);
            }
            ball.advance(1.0, COURT);
            ball.bounce_off_walls(COURT);
            ball.bounce_off_ceiling();
            let has_landed =
                ball.velocity.y > 0.0 && ball.bounds().bottom > self.paddle(0).bounds().top;
            let is_clear = self.brick_in(&ball).is_none_or(|(_, brick)| brick == Brick::Hidden);
            (is_clear && !has_landed).then_some(ball)
        };
        (0..ms).map_while(step).collect()
    }

    /// Whether a ball will break the last brick within `ms`.
    pub fn is_about_to_clear(&self, ms: u32) -> bool {
        if self.bricks_left() != 1 || self.fight.is_some() {
            return false;
        }
        let mut last = self.bricks().filled().filter(|(_, brick)| brick.after_hit().is_none());
        let Some(area) = last.next().map(|(slot, _)| self.brick_bounds(slot)) else { return false };
        let is_near = |ball: &&Ball| ball.gap_to(area) < ball.velocity.length() * f64::from(ms);
        let ends_there =
            |ball: &Ball| self.predict(*ball, ms).last().is_some_and(|end| end.gap_to(area) < 1.0);
        self.flying_balls().filter(is_near).any(ends_there)
    }

    /// The brick that overlaps the ball most deeply, if any overlaps it.
    pub(super) fn brick_in(&self, ball: &Ball) -> Option<(Slot, Brick)> {
        self.wall.deepest_brick(ball.bounds(), |area| ball.gap_to(area))
    }
}

/// The round as an `Arena` for one of its balls.
struct RoundArena<'a> {
    round: &'a mut Round,
    held_at: &'a mut Option<f64>,
    idle_ms: &'a mut u32,
    pierced: &'a mut u32,
    seat: &'a mut usize,
    events: &'a mut Vec<Event>,
}

impl RoundArena<'_> {
    /// Adjusts the direction of a ball that has just bounced off a surface that faces `normal`.
    fn adjust_bounce(&mut self, ball: &mut Ball, normal: Vec2, hit_bumper: bool) {
        let speed = ball.velocity.length();
        if hit_bumper || self.round.has(Bonus::Chaos) || *self.idle_ms > NUDGE_MS {
            let along = Vec2::new(normal.y, -normal.x)
                .scaled(self.round.random.between(-MAX_SCATTER, MAX_SCATTER));
            ball.velocity = (normal + along).with_length(speed);
        }
        let Vec2 { x, y } = ball.velocity;
        if y.abs() < MIN_RISE * speed {
            let rise = MIN_RISE.copysign(if normal.y == 0.0 { y } else { normal.y });
            ball.velocity = Vec2::new((1.0 - rise * rise).sqrt().copysign(x), rise).scaled(speed);
        }
    }
}

impl Arena for RoundArena<'_> {
    fn court(&self) -> Court {
        COURT
    }

    fn bounce_off_bricks(&mut self, ball: &mut Ball, from: Vec2) -> bool {
        while let Some((slot, brick)) = self.round.brick_in(ball) {
            if brick.is_required() || self.round.is_weak_point(slot) {
                *self.idle_ms = 0;
            }
            if self.round.has(Bonus::Energy) && brick != Brick::Steel {
                self.round.destroy(slot, self.events);
            } else if brick.is_required() && *self.pierced < self.round.stats.pierce {
                *self.pierced += 1;
                self.round.destroy(slot, self.events);
            } else {
                let normal = ball.bounce_as_round(from, self.round.brick_bounds(slot));
                self.adjust_bounce(ball, normal, brick == Brick::Bumper);
                self.round.hit_with_ball(slot, brick, self.events);
                return true;
            }
        }
        false
    }

    fn bounce_off_paddle(&mut self, ball: &mut Ball) -> bool {
        let Some(seat) = self.round.seat_that_meets(ball.bounds()) else { return false };
        let has_bounced = self.round.paddle(seat).bounce(ball, &self.round.rules.paddle());
        if has_bounced {
            *self.seat = seat;
        }
        has_bounced
    }

    fn has_floor(&self) -> bool {
        self.round.has(Bonus::Floor)
    }

    fn touched(&mut self, touch: Touch, ball: &mut Ball) {
        let combo_ending_touch =
            if self.round.stats.combo_ends_at_walls { Touch::Side } else { Touch::Paddle };
        if touch == combo_ending_touch {
            self.round.counts.combo = 0;
        }
        match touch {
            Touch::Side => {
                self.adjust_bounce(ball, Vec2::new(ball.velocity.x.signum(), 0.0), false)
            }
            Touch::Ceiling => self.adjust_bounce(ball, Vec2::new(0.0, 1.0), false),
            Touch::Paddle => {
                let round = &mut *self.round;
                round.counts.returns = round.counts.returns.saturating_add(1);
                *self.idle_ms = 0;
                *self.pierced = 0;
                ball.velocity = ball.velocity.with_length(round.speed());
                let paddle = round.paddle(*self.seat);
                let place = 2.0 * (ball.centre.x - paddle.x) / paddle.width();
                *self.held_at = round.has(Bonus::Sticky).then_some(place.clamp(-1.0, 1.0));
                round.launch_salvo(*self.seat, self.events);
                self.events.push(Event::Returned(*self.seat));
            }
            Touch::Serve | Touch::Floor | Touch::Brick | Touch::Lost => {}
        }
        self.events.push(Event::Ball(touch, *ball));
    }
}
