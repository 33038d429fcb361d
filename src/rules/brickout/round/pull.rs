//! The pull: a held button bends the flying balls towards the paddle.

use super::{Round, stats};
use crate::rules::brickout::{Ball, PaddleInput};

/// How long a full gauge lets the player pull.
const FULL_PULL_GAUGE_MS: u32 = 1600;
/// The pulling time that each destroyed brick gives back.
const PULL_REFILL_PER_BRICK_MS: u32 = 200;
/// The fraction of its speed that a pulled ball gains sideways in one tick.
const PULL_STRENGTH: f64 = 0.002;
/// The pull is off for this long after a serve, so that the serving click does not bend the ball.
const NO_PULL_AFTER_SERVE_MS: u32 = 250;

impl Round {
    pub(super) fn refill_pull(&mut self) {
        self.pull.used_ms = self.pull.used_ms.saturating_sub(PULL_REFILL_PER_BRICK_MS);
    }

    /// How full the gauge is, from 0 to 1. `None` if the rules have no pull.
    pub fn pull_gauge(&self) -> Option<f64> {
        self.rules.pull.then(|| f64::from(self.pull_ms_left()) / f64::from(FULL_PULL_GAUGE_MS))
    }

    pub fn is_pulling(&self) -> bool {
        self.pull.is_on
    }

    /// The seat whose paddle is pulling. The value is only meaningful during a pull.
    pub fn puller(&self) -> usize {
        self.pull.seat
    }

    pub(super) fn pull_ms_left(&self) -> u32 {
        FULL_PULL_GAUGE_MS.saturating_sub(self.pull.used_ms)
    }

    /// Starts or stops the pull and drains the gauge, which two players share. If both hold their
    /// buttons, the player who pulled last keeps the pull.
    pub(super) fn update_pull(&mut self, inputs: &[PaddleInput]) {
        let holds = |seat: &usize| inputs[*seat].pull;
        let puller = [self.pull.seat].into_iter().chain(self.seats()).find(holds);
        self.pull.seat = puller.unwrap_or(self.pull.seat);
        let can_pull =
            self.rules.pull && self.rally_ms > NO_PULL_AFTER_SERVE_MS && self.pull_ms_left() > 0;
        self.pull.is_on = puller.is_some() && can_pull && self.flying_balls().next().is_some();
        self.pull.used_ms += u32::from(self.pull.is_on);
    }

    /// Bends the ball towards the pulling paddle for one tick.
    pub(super) fn bend(&self, ball: &mut Ball) {
        ball.bend_towards(
            self.paddle(self.pull.seat).x,
            PULL_STRENGTH * stats::factor(self.stats.pull_percent),
        );
    }
}
