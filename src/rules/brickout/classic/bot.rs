//! Classic's bot. It sees what a person sees and returns the same commands.

use super::Classic;
use crate::rules::Random;
use crate::rules::brickout::bot::hand;
use crate::rules::brickout::bot::hand::{HAND_SPEED, SERVE_AFTER_MS};
use crate::rules::brickout::{Ball, Court, Paddle, PaddleInput, Vec2};

/// Works out where the ball will come down, and meets it with a varied part of the paddle.
#[derive(Clone, Debug)]
pub struct Bot {
    random: Random,
    waited_ms: u32,
    /// The flight that `target` was worked out for.
    planned_for: Vec2,
    target: f64,
    hand_speed: f64,
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        Self {
            random: hand::own_random(seed),
            waited_ms: 0,
            planned_for: Vec2::ZERO,
            target: 0.0,
            hand_speed: HAND_SPEED,
        }
    }

    /// What the bot does with the paddle in the next tick.
    pub fn input(&mut self, game: &Classic) -> PaddleInput {
        let paddle = game.paddle();
        let Some(ball) = game.ball() else {
            self.waited_ms += 1;
            return PaddleInput::new(paddle.x, self.waited_ms >= SERVE_AFTER_MS);
        };
        self.waited_ms = 0;
        if ball.velocity != self.planned_for {
            self.plan(ball, paddle, game.rules().court);
        }
        let target = if ball.velocity.y > 0.0 { self.target } else { ball.centre.x };
        PaddleInput::new(hand::towards(paddle.x, target, self.hand_speed), false)
    }

    fn plan(&mut self, ball: &Ball, paddle: &Paddle, court: Court) {
        self.planned_for = ball.velocity;
        self.hand_speed = hand::hand_speed(ball.velocity.length());
        let offset = hand::varied_offset(paddle, ball, &mut self.random);
        self.target = ball.landing_x(paddle.bounds().top, court) - offset;
    }
}
