//! The built-in player. It sees what a person sees and gives the same commands.

use super::{Ball, Command, Court, Paddle, Vec2};
use crate::rules::Random;

const SERVE_AFTER_MS: u32 = 600;
/// A brisk hand on a mouse, in px/ms. It hurries when the ball is faster than usual.
const HAND_SPEED: f64 = 1.5;
const HURRY: f64 = 4.0;
/// One return in this many is made with the paddle's very edge.
const EDGE_ODDS: u32 = 8;
/// Keeps the player's luck apart from that of a game with the same seed.
const OWN_STREAM: u64 = 0x706c_6179_6572;

/// Works out where the ball will come down, and meets it with a varied part of the paddle.
#[derive(Clone, Debug)]
pub struct AutoPlayer {
    random: Random,
    waited_ms: u32,
    /// The flight that `target` was worked out for.
    planned_for: Vec2,
    target: f64,
    hand_speed: f64,
}

impl AutoPlayer {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Random::new(seed ^ OWN_STREAM),
            waited_ms: 0,
            planned_for: Vec2::new(0.0, 0.0),
            target: 0.0,
            hand_speed: HAND_SPEED,
        }
    }

    /// The command for the next tick.
    pub fn command(&mut self, ball: Option<&Ball>, paddle: &Paddle, court: Court) -> Command {
        let Some(ball) = ball else {
            self.waited_ms += 1;
            return Command { paddle_x: paddle.x, fire: self.waited_ms >= SERVE_AFTER_MS };
        };
        self.waited_ms = 0;
        if ball.velocity != self.planned_for {
            self.plan(ball, paddle, court);
        }
        let target = if ball.velocity.y > 0.0 { self.target } else { ball.centre.x };
        let step = (target - paddle.x).min(self.hand_speed).max(-self.hand_speed);
        Command { paddle_x: paddle.x + step, fire: false }
    }

    fn plan(&mut self, ball: &Ball, paddle: &Paddle, court: Court) {
        self.planned_for = ball.velocity;
        self.hand_speed = HAND_SPEED.max(HURRY * ball.velocity.length());
        let bounds = paddle.bounds();
        let half_width = (bounds.right - bounds.left) / 2.0;
        let offset = if self.random.one_to(EDGE_ODDS) == 1 {
            self.random.sign() * (half_width + ball.radius() / 2.0)
        } else {
            self.random.between(-0.9, 0.9) * half_width
        };
        self.target = landing_x(ball, bounds.top, court) - offset;
    }
}

/// Where a falling ball reaches `y`, with the side walls unfolded like mirrors.
fn landing_x(ball: &Ball, y: f64, court: Court) -> f64 {
    let ms = ((y - ball.bounds().bottom) / ball.velocity.y).max(0.0);
    let span = f64::from(court.width) - ball.size;
    let unfolded = (ball.bounds().left + ball.velocity.x * ms).rem_euclid(2.0 * span);
    ball.radius() + span - (unfolded - span).abs()
}
