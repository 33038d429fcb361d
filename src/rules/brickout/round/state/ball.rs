//! A ball in a round.

use serde::{Deserialize, Serialize};

use crate::rules::brickout::Ball;
use crate::rules::brickout::level::COURT;
use crate::rules::brickout::round::Stats;
use crate::rules::brickout::round::rules::BALL_SIZE;

/// A ball, with the extra state that the round tracks for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BallInPlay {
    pub ball: Ball,
    /// The ball's position on the paddle, from -1 (left) to 1 (right), or `None` in flight.
    pub held_at: Option<f64>,
    /// The time since the ball last hit the paddle or a required brick.
    pub idle_ms: u32,
    /// The number of bricks that the ball has pierced since it left the paddle.
    #[serde(default)]
    pub pierced: u32,
    /// The bricks that the ball can pierce before its next return, on top of `Stats::pierce`.
    #[serde(default)]
    pub extra_pierce: u32,
    /// The seat whose paddle holds the ball, or last returned it.
    #[serde(default)]
    pub seat: usize,
    /// Whether the ball has come from a fixture or a firefly, and so hits a boss harder.
    #[serde(default)]
    pub is_charged: bool,
}

impl BallInPlay {
    pub fn flying(ball: Ball) -> Self {
        Self {
            ball,
            held_at: None,
            idle_ms: 0,
            pierced: 0,
            extra_pierce: 0,
            seat: 0,
            is_charged: false,
        }
    }

    pub fn can_pierce(&self, stats: &Stats) -> bool {
        self.pierced < stats.pierce.saturating_add(self.extra_pierce)
    }

    pub fn is_valid(&self) -> bool {
        let Ball { centre, velocity, size } = self.ball;
        size == BALL_SIZE
            && COURT.holds(centre)
            && (1e-6..50.0).contains(&velocity.length())
            && self.held_at.is_none_or(|place| place.abs() <= 1.0)
    }
}
