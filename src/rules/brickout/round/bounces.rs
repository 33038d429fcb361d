//! What happens when one of a round's balls touches a brick, a fixture, a paddle or an edge of the
//! court.

use super::boss::MECHANIC_BOSS_DAMAGE;
use super::{BallInPlay, Event, Round};
use crate::rules::brickout::flight::Arena;
use crate::rules::brickout::level::{Bonus, Brick, COURT};
use crate::rules::brickout::{Ball, Court, Touch, Vec2};

/// A ball's minimum vertical speed as a fraction of its total speed, which stops it from flying
/// sideways for long.
const MIN_VERTICAL_SHARE_OF_SPEED: f64 = 0.2;
/// The tangent of the widest angle at which a random bounce leaves: 60°.
const MAX_RANDOM_BOUNCE_SLOPE: f64 = 1.7;
/// A ball bounces at random after this long without hitting the paddle or a required brick.
const IDLE_MS_BEFORE_RANDOM_BOUNCES: u32 = 4000;
/// How many hits a ball that could cut through a brick counts as against a boss.
const PIERCING_BALL_BOSS_DAMAGE: u32 = 2;

/// The round as an `Arena` for one of its balls.
pub(super) struct RoundArena<'a> {
    pub round: &'a mut Round,
    /// What the round tracks for the ball. The ball itself is passed to each method.
    pub tracked: &'a mut BallInPlay,
    pub events: &'a mut Vec<Event>,
}

impl RoundArena<'_> {
    /// Adjusts the direction of a ball that has just bounced off a surface that faces `normal`.
    fn adjust_bounce(&mut self, ball: &mut Ball, normal: Vec2, hit_scatter: bool) {
        let speed = ball.velocity.length();
        if hit_scatter
            || self.round.has(Bonus::Chaos)
            || self.tracked.idle_ms > IDLE_MS_BEFORE_RANDOM_BOUNCES
        {
            let along = Vec2::new(normal.y, -normal.x).scaled(
                self.round.random.between(-MAX_RANDOM_BOUNCE_SLOPE, MAX_RANDOM_BOUNCE_SLOPE),
            );
            ball.velocity = (normal + along).with_length(speed);
        }
        let Vec2 { x, y } = ball.velocity;
        if y.abs() < MIN_VERTICAL_SHARE_OF_SPEED * speed {
            let rise =
                MIN_VERTICAL_SHARE_OF_SPEED.copysign(if normal.y == 0.0 { y } else { normal.y });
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
                self.tracked.idle_ms = 0;
            }
            if self.round.has(Bonus::Energy) && brick != Brick::Steel {
                self.round.destroy(slot, self.events);
            } else if brick.is_required() && self.tracked.can_pierce(&self.round.stats) {
                self.tracked.pierced += 1;
                self.round.destroy(slot, self.events);
            } else {
                let normal = ball.bounce_as_round(from, self.round.brick_bounds(slot));
                self.adjust_bounce(ball, normal, brick == Brick::Scatter);
                let is_boss = self.round.is_weak_point(slot);
                if is_boss && self.tracked.is_charged {
                    self.tracked.is_charged = false;
                    self.tracked.extra_pierce = 0;
                    self.round.hurt_boss(MECHANIC_BOSS_DAMAGE, self.events);
                } else if is_boss && self.tracked.can_pierce(&self.round.stats) {
                    self.tracked.pierced += 1;
                    self.round.hurt_boss(PIERCING_BALL_BOSS_DAMAGE, self.events);
                } else {
                    self.round.hit_with_ball(slot, brick, self.events);
                }
                return true;
            }
        }
        false
    }

    fn bounce_off_fixtures(&mut self, ball: &mut Ball, from: Vec2) -> bool {
        self.round.meet_fixtures(ball, from, self.tracked, self.events)
    }

    fn bounce_off_paddle(&mut self, ball: &mut Ball) -> bool {
        let Some(seat) = self.round.seat_that_meets(ball.bounds()) else { return false };
        let part = self.round.paddle_part_at(seat, ball.centre.x);
        let has_bounced = part.bounce(ball, &self.round.rules.paddle());
        if has_bounced {
            self.tracked.seat = seat;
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
                self.tracked.idle_ms = 0;
                self.tracked.pierced = 0;
                self.tracked.extra_pierce = 0;
                self.tracked.is_charged = false;
                ball.velocity = ball.velocity.with_length(round.speed());
                let paddle = round.paddle(self.tracked.seat);
                let place = 2.0 * (ball.centre.x - paddle.x) / paddle.width();
                let is_caught = round.has(Bonus::Sticky) || round.stats.catch_ms > 0;
                self.tracked.held_at = is_caught.then_some(place.clamp(-1.0, 1.0));
                round.launch_salvo(self.tracked.seat, self.events);
                self.events.push(Event::Returned(self.tracked.seat));
            }
            Touch::Serve | Touch::Floor | Touch::Brick | Touch::Fixture | Touch::Lost => {}
        }
        self.events.push(Event::Ball(touch, *ball));
    }
}
