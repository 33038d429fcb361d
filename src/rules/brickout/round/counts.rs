//! The running totals of a round.

use serde::{Deserialize, Serialize};

/// A round's time, points and other running totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub ms: u32,
    pub points: u32,
    pub destroyed: u32,
    pub lives_lost: u32,
    /// The number of bricks destroyed since a ball last hit the paddle.
    pub combo: u32,
    pub best_combo: u32,
    /// The number of times that a ball has hit the paddle.
    #[serde(default)]
    pub returns: u32,
    #[serde(default)]
    pub nets_used: u32,
}

impl Counts {
    pub(super) fn score(&mut self, points: u32) {
        self.points = self.points.saturating_add(points);
    }

    pub(super) fn add_to_combo(&mut self) {
        self.combo = self.combo.saturating_add(1);
        self.best_combo = self.best_combo.max(self.combo);
    }
}
