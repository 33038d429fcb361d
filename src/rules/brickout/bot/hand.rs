//! What the bots of all modes have in common.

use crate::rules::Random;
use crate::rules::brickout::{Ball, Paddle};

pub const SERVE_AFTER_MS: u32 = 600;
/// The bot's paddle speed in px/ms: that of a brisk hand on a mouse. It rises for a fast ball.
pub const HAND_SPEED: f64 = 1.5;
const HAND_SPEED_PER_BALL_SPEED: f64 = 4.0;
/// One return in this many is made with the paddle's very edge.
const EDGE_ODDS: u32 = 8;
/// Keeps the bot's random numbers apart from those of a game with the same seed.
const OWN_STREAM: u64 = 0x706c_6179_6572;

pub fn own_random(seed: u64) -> Random {
    Random::new(seed ^ OWN_STREAM)
}

pub fn hand_speed(ball_speed: f64) -> f64 {
    HAND_SPEED.max(HAND_SPEED_PER_BALL_SPEED * ball_speed)
}

/// Where a paddle at `x` is a tick later, on its way to `target`.
pub fn towards(x: f64, target: f64, speed: f64) -> f64 {
    x + (target - x).min(speed).max(-speed)
}

/// How far from the paddle's middle to meet the ball: anywhere, and now and then the very edge.
pub fn varied_offset(paddle: &Paddle, ball: &Ball, random: &mut Random) -> f64 {
    // `Paddle::width` can differ from this in its last digit, which would change every seeded game.
    let bounds = paddle.bounds();
    let half_width = (bounds.right - bounds.left) / 2.0;
    if random.one_to(EDGE_ODDS) == 1 {
        random.sign() * (half_width + ball.radius() / 2.0)
    } else {
        random.between(-0.9, 0.9) * half_width
    }
}
