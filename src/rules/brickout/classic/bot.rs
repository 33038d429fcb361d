//! The bot for Classic, which sees the same state and sends the same commands as a person.

use super::Classic;
use crate::rules::Random;
use crate::rules::brickout::bot::hand;
use crate::rules::brickout::bot::hand::{HAND_SPEED, SERVE_AFTER_MS};
use crate::rules::brickout::{Ball, Court, Paddle, PaddleInput, Vec2};

/// A bot that predicts where the ball will land, and returns it with a random part of the paddle.
#[derive(Clone, Debug)]
pub struct Bot {
    random: Random,
    waited_ms: u32,
    /// The ball's velocity when `target_x` was last computed.
    planned_velocity: Vec2,
    target_x: f64,
    hand_speed: f64,
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        Self {
            random: hand::own_random(seed),
            waited_ms: 0,
            planned_velocity: Vec2::ZERO,
            target_x: 0.0,
            hand_speed: HAND_SPEED,
        }
    }

    /// The bot's paddle input for the next tick.
    pub fn input(&mut self, game: &Classic) -> PaddleInput {
        let paddle = game.paddle();
        let Some(ball) = game.ball() else {
            self.waited_ms += 1;
            return PaddleInput::new(paddle.x, self.waited_ms >= SERVE_AFTER_MS);
        };
        self.waited_ms = 0;
        if ball.velocity != self.planned_velocity {
            self.plan(ball, paddle, game.rules().court);
        }
        let target_x = if ball.velocity.y > 0.0 { self.target_x } else { ball.centre.x };
        PaddleInput::new(hand::towards(paddle.x, target_x, self.hand_speed), false)
    }

    fn plan(&mut self, ball: &Ball, paddle: &Paddle, court: Court) {
        self.planned_velocity = ball.velocity;
        self.hand_speed = hand::hand_speed(ball.velocity.length());
        let offset = hand::varied_offset(paddle, ball, &mut self.random);
        self.target_x = ball.landing_x(paddle.bounds().top, court) - offset;
    }
}
