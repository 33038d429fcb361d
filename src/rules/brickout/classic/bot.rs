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
    serve_wait_ms: u32,
    /// The ball's velocity when `paddle_target_x` was last computed.
    planned_velocity: Vec2,
    paddle_target_x: f64,
    hand_speed: f64,
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        Self {
            random: hand::own_random(seed),
            serve_wait_ms: 0,
            planned_velocity: Vec2::ZERO,
            paddle_target_x: 0.0,
            hand_speed: HAND_SPEED,
        }
    }

    /// The bot's paddle input for the next tick.
    pub fn input(&mut self, game: &Classic) -> PaddleInput {
        let paddle = game.paddle();
        let Some(ball) = game.ball() else {
            self.serve_wait_ms += 1;
            return PaddleInput::new(paddle.x, self.serve_wait_ms >= SERVE_AFTER_MS);
        };
        self.serve_wait_ms = 0;
        if ball.velocity != self.planned_velocity {
            self.plan_return(ball, paddle, game.rules().court);
        }
        let paddle_target_x =
            if ball.velocity.y > 0.0 { self.paddle_target_x } else { ball.centre.x };
        PaddleInput::new(hand::towards(paddle.x, paddle_target_x, self.hand_speed), false)
    }

    fn plan_return(&mut self, ball: &Ball, paddle: &Paddle, court: Court) {
        self.planned_velocity = ball.velocity;
        self.hand_speed = hand::hand_speed(ball.velocity.length());
        let paddle_hit_offset = hand::varied_offset(paddle, ball, &mut self.random);
        self.paddle_target_x = ball.landing_x(paddle.bounds().top, court) - paddle_hit_offset;
    }
}
