//! What the built-in players of all modes have in common.

use super::{Ball, Paddle};
use crate::rules::Random;

pub const SERVE_AFTER_MS: u32 = 600;
/// A brisk hand on a mouse, in px/ms. It hurries when the ball is faster than usual.
pub const HAND_SPEED: f64 = 1.5;
const HURRY: f64 = 4.0;
/// One return in this many is made with the paddle's very edge.
const EDGE_ODDS: u32 = 8;
/// Keeps the player's luck apart from that of a game with the same seed.
const OWN_STREAM: u64 = 0x706c_6179_6572;

pub fn own_random(seed: u64) -> Random {
    Random::new(seed ^ OWN_STREAM)
}

pub fn hand_speed(ball_speed: f64) -> f64 {
    HAND_SPEED.max(HURRY * ball_speed)
}

/// Where a hand at `x` is a tick later.
pub fn towards(x: f64, target: f64, speed: f64) -> f64 {
    x + (target - x).min(speed).max(-speed)
}

/// How far from the paddle's middle to meet the ball: anywhere, and now and then the very edge.
pub fn varied_offset(paddle: &Paddle, ball: &Ball, random: &mut Random) -> f64 {
    // Not `width`, whose last digit can differ and would change every seeded game.
    let bounds = paddle.bounds();
    let half_width = (bounds.right - bounds.left) / 2.0;
    if random.one_to(EDGE_ODDS) == 1 {
        random.sign() * (half_width + ball.radius() / 2.0)
    } else {
        random.between(-0.9, 0.9) * half_width
    }
}
