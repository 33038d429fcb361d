//! Paddle movement and aiming helpers that the bots of all modes share.

use crate::rules::Random;
use crate::rules::brickout::{Ball, Paddle};

pub const SERVE_AFTER_MS: u32 = 600;
/// The bot's base paddle speed in px/ms, about that of a quick hand on a mouse.
pub const HAND_SPEED: f64 = 1.5;
const HAND_SPEED_PER_BALL_SPEED: f64 = 4.0;
/// One return in this many is made with the paddle's very edge.
const RETURNS_PER_EDGE_HIT: u32 = 8;
/// Mixed into the seed so that the bot's random numbers differ from the game's.
const BOT_SEED_SALT: u64 = 0x706c_6179_6572;

pub fn own_random(seed: u64) -> Random {
    Random::new(seed ^ BOT_SEED_SALT)
}

/// The bot's paddle speed in px/ms, which rises to keep up with a fast ball.
pub fn hand_speed(ball_speed: f64) -> f64 {
    HAND_SPEED.max(HAND_SPEED_PER_BALL_SPEED * ball_speed)
}

/// The position of a paddle at `x` after one tick of moving towards `target`.
pub fn towards(x: f64, target: f64, speed: f64) -> f64 {
    x + (target - x).min(speed).max(-speed)
}

/// A random offset from the paddle's centre at which to hit the ball, sometimes the very edge.
pub fn varied_offset(paddle: &Paddle, ball: &Ball, random: &mut Random) -> f64 {
    // The width comes from the bounds because `Paddle::width` can differ in its last digit, which
    // would change every seeded game.
    let bounds = paddle.bounds();
    let half_width = (bounds.right - bounds.left) / 2.0;
    if random.one_to(RETURNS_PER_EDGE_HIT) == 1 {
        random.sign() * (half_width + ball.radius() / 2.0)
    } else {
        random.between(-0.9, 0.9) * half_width
    }
}
