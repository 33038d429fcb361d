//! The state of a wall that comes down towards the paddle.

use serde::{Deserialize, Serialize};

/// How long a wall cannot be frozen again after it has thawed.
const REFREEZE_COOLDOWN_MS: u32 = 3000;

/// A wall's descent. `Motion::descended` says how far the wall has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Descent {
    /// The wall's speed before any perk changes it, in pixels per second.
    pub speed: f64,
    /// How far the wall is still to be pushed back up, in pixels.
    pub push_back: f64,
    /// How long the wall still stands still after it has cost a life.
    pub pause_ms: u32,
    /// The time until the wall can be frozen again. The wall moves for the last `REFREEZE_COOLDOWN_MS` of it.
    frost_ms: u32,
}

impl Descent {
    /// The y of the line above the paddle. A wall that reaches this line costs a life.
    pub const DANGER_Y: f64 = 378.0;
    /// The highest speed in pixels per second, at which no build can keep up.
    pub const MAX_SPEED: f64 = 4000.0;

    pub fn new(speed: f64) -> Self {
        Self { speed: speed.min(Self::MAX_SPEED), push_back: 0.0, pause_ms: 0, frost_ms: 0 }
    }

    pub fn is_frozen(&self) -> bool {
        self.frost_ms > REFREEZE_COOLDOWN_MS
    }

    pub fn can_freeze(&self) -> bool {
        self.frost_ms == 0
    }

    pub fn freeze(&mut self, ms: u32) {
        self.frost_ms = ms + REFREEZE_COOLDOWN_MS;
    }

    pub fn count_down(&mut self, ms: u32) {
        self.pause_ms = self.pause_ms.saturating_sub(ms);
        self.frost_ms = self.frost_ms.saturating_sub(ms);
    }

    pub fn is_valid(&self) -> bool {
        (0.0..=Self::MAX_SPEED).contains(&self.speed)
            && (0.0..=Self::DANGER_Y).contains(&self.push_back)
    }
}
