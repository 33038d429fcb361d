//! The effects that are running.

use serde::{Deserialize, Serialize};

use crate::rules::brickout::level::Bonus;

/// A running effect and its remaining time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub bonus: Bonus,
    pub left_ms: u32,
    /// The value of `left_ms` just after the timer was last started or extended.
    pub full_ms: u32,
}

impl Timer {
    fn add(&mut self, ms: u32) {
        self.left_ms = self.left_ms.saturating_add(ms);
        self.full_ms = self.left_ms;
    }
}

/// The running effects, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timers(Vec<Timer>);

impl Timers {
    pub fn running(&self) -> &[Timer] {
        &self.0
    }

    pub fn has(&self, bonus: Bonus) -> bool {
        self.0.iter().any(|timer| timer.bonus == bonus)
    }

    pub fn start(&mut self, bonus: Bonus, ms: u32) {
        self.0.retain(|timer| !bonus.replaces(timer.bonus));
        match self.0.iter_mut().find(|timer| timer.bonus == bonus) {
            Some(timer) => timer.add(ms),
            None => self.0.push(Timer { bonus, left_ms: ms, full_ms: ms }),
        }
    }

    /// Adds time to each effect that can be extended. Freeze cannot: eight seconds of it would cost
    /// a life.
    pub fn extend(&mut self, ms: u32) {
        for timer in self.0.iter_mut().filter(|timer| timer.bonus.can_be_extended()) {
            timer.add(ms);
        }
    }

    pub fn end_all(&mut self) {
        self.0.clear();
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|timer| {
            timer.left_ms = timer.left_ms.saturating_sub(1);
            timer.left_ms > 0
        });
    }
}
