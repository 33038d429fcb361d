//! The pull: a held button bends the flying balls towards the paddle.

use super::{Round, stats};
use crate::rules::brickout::{Ball, PaddleInput};

/// How long a full gauge lasts, and how much of that a brick gives back.
const GAUGE_MS: u32 = 1600;
const REFILL_MS: u32 = 200;
/// The part of its speed that a ball gains sideways in a tick.
const STRENGTH: f64 = 0.002;
/// The click that serves is still down for about this long, and must not spoil the aim.
const SERVE_MS: u32 = 250;

impl Round {
    pub(super) fn refill_pull(&mut self) {
        self.pull.used_ms = self.pull.used_ms.saturating_sub(REFILL_MS);
    }
    /// How full the gauge is, from 0 to 1. `None` if the rules have no pull.
    pub fn pull_gauge(&self) -> Option<f64> {
        self.rules.pull.then(|| f64::from(self.pull_ms_left()) / f64::from(GAUGE_MS))
    }

    pub fn is_pulling(&self) -> bool {
        self.pull.is_on
    }

    /// Whose paddle pulls, while one does.
    pub fn puller(&self) -> usize {
        self.pull.seat
    }

    pub(super) fn pull_ms_left(&self) -> u32 {
        GAUGE_MS.saturating_sub(self.pull.used_ms)
    }

    /// Two players share the gauge. If both hold their buttons, whoever pulled last goes on.
    pub(super) fn update_pull(&mut self, inputs: &[PaddleInput]) {
        let holds = |seat: &usize| inputs[*seat].pull;
        let puller = [self.pull.seat].into_iter().chain(self.seats()).find(holds);
        self.pull.seat = puller.unwrap_or(self.pull.seat);
        let can_pull = self.rules.pull && self.rally_ms > SERVE_MS && self.pull_ms_left() > 0;
        self.pull.is_on = puller.is_some() && can_pull && self.flying_balls().next().is_some();
        self.pull.used_ms += u32::from(self.pull.is_on);
    }

    /// One tick's bend.
    pub(super) fn bend(&self, ball: &mut Ball) {
        ball.bend_towards(
            self.paddle(self.pull.seat).x,
            STRENGTH * stats::factor(self.stats.pull_percent),
        );
    }
}
