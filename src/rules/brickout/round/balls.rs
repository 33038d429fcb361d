//! Holding, serving and moving a round's balls, and freeing balls that are stuck.

use super::bounces::RoundArena;
use super::rules::BALL_SIZE;
use super::{BallInPlay, Event, Phase, Round, stats};
use crate::rules::brickout::level::{Bonus, Brick, COURT, FIELD, Fixture};
use crate::rules::brickout::{Ball, Slot, Touch, Vec2, flight};

pub const MAX_BALLS: usize = 100;
/// The time from a serve until the balls reach their top speed.
const MS_TO_TOP_SPEED: f64 = 100_000.0;
/// The ball speed under the Slow bonus, as a multiple of the serve speed.
const SLOW_SPEED_FACTOR: f64 = 0.75;
/// A ball returns to the paddle after this long without hitting it or a required brick.
const STUCK_BALL_RECALL_MS: u32 = 10_000;
/// How long a ball lies on a paddle that is not sticky.
const AUTO_RELEASE_BALL_MS: u32 = 500;

impl Round {
    pub fn flying_balls(&self) -> impl Iterator<Item = &Ball> {
        self.balls.iter().filter(|ball| ball.held_at.is_none()).map(|in_play| &in_play.ball)
    }

    /// The balls that lie on the paddle. Each has the velocity with which it would leave now.
    pub fn held_balls(&self) -> impl Iterator<Item = &Ball> {
        self.balls.iter().filter(|ball| ball.held_at.is_some()).map(|in_play| &in_play.ball)
    }

    /// Each ball, and whether it will cut through the next brick or hit a boss harder.
    pub fn balls_with_power(&self) -> impl Iterator<Item = (&Ball, bool)> {
        self.balls.iter().map(|in_play| {
            let hits_harder = in_play.is_charged && self.fight.is_some();
            (&in_play.ball, hits_harder || in_play.can_pierce(&self.stats))
        })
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
        let ramp = (f64::from(self.rally_ms) / MS_TO_TOP_SPEED).min(1.0);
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

    /// Lets a catching paddle slide under the balls that it holds, which is how the player aims.
    pub(super) fn slide_under_held_balls(&mut self, seat: usize) {
        if self.stats.catch_ms == 0 || self.phase != Phase::InPlay {
            return;
        }
        let paddle = *self.paddle(seat);
        for held in self.balls.iter_mut().filter(|it| it.seat == seat && it.held_at.is_some()) {
            let place = 2.0 * (held.ball.centre.x - paddle.x) / paddle.width();
            held.held_at = Some(place.clamp(-1.0, 1.0));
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
        balls.retain_mut(|tracked| {
            tracked.idle_ms = tracked.idle_ms.saturating_add(1);
            let mut ball = tracked.ball;
            if tracked.held_at.is_some() {
                let is_held_too_long =
                    tracked.idle_ms > AUTO_RELEASE_BALL_MS.max(self.stats.catch_ms);
                if fires(tracked.seat) || (is_held_too_long && !self.has(Bonus::Sticky)) {
                    tracked.held_at = None;
                    tracked.idle_ms = 0;
                    events.push(Event::Ball(Touch::Serve, ball));
                }
                return true;
            }
            if tracked.idle_ms > STUCK_BALL_RECALL_MS && ball.centre.y < self.obstacles_bottom() {
                recalled.push(tracked.seat);
                events.push(Event::Recalled(ball));
                return false;
            }
            if self.is_pulling() {
                self.bend(&mut ball);
            }
            let is_in_play =
                flight::fly(&mut ball, &mut RoundArena { round: self, tracked, events });
            tracked.ball = ball;
            is_in_play
        });
        self.balls = balls;
        for seat in recalled {
            self.add_ball(seat);
        }
    }

    /// The y below which nothing can keep a ball from reaching the paddle.
    fn obstacles_bottom(&self) -> f64 {
        if self.fixtures.all.is_empty() && !self.wall.motion.has_groups() {
            return self.wall_bottom();
        }
        self.wall_bottom().max(f64::from(FIELD.bottom()) + Fixture::RADIUS + BALL_SIZE)
    }

    /// Predicts the ball's state at each tick of the next `ms`, until it hits a visible brick or a
    /// fixture, or reaches the paddle's height. The prediction ignores random bounces, and assumes
    /// that an active pull lasts until the gauge is empty.
    pub fn predict(&self, mut ball: Ball, ms: u32) -> Vec<Ball> {
        let step = |tick| {
            if self.is_pulling() && tick < self.pull_ms_left() {
                self.bend(&mut ball);
            }
            let from = ball.centre;
            ball.advance(1.0, COURT);
            ball.bounce_off_walls(COURT);
            ball.bounce_off_ceiling();
            let has_landed =
                ball.velocity.y > 0.0 && ball.bounds().bottom > self.paddle(0).bounds().top;
            let is_clear = self.brick_in(&ball).is_none_or(|(_, brick)| brick == Brick::Hidden);
            let meets_fixture = self.fixture_met(&ball, from).is_some();
            (is_clear && !meets_fixture && !has_landed).then_some(ball)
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
