//! The state of a boss fight.

use serde::{Deserialize, Serialize};

use crate::rules::brickout::Bounds;
use crate::rules::brickout::level::{Attack, Boss, BossPhase, COURT, Trick};

/// How long a boss is invulnerable after a hit, so that many balls cannot defeat it at once.
pub const BOSS_RECOVERY_MS: u32 = 450;
/// The motion clock's step per tick while a descending boss is knocked back. Negative is upwards.
const KNOCK_BACK_CLOCK_STEP: f64 = -9.0;

/// An attack that has been shown and has not landed yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub attack: Attack,
    pub x: f64,
    pub left_ms: u32,
}

impl Strike {
    /// How long a strike's warning is shown before the strike lands.
    pub const WARNING_MS: u32 = 1400;
    pub const WIDTH: f64 = 26.0;

    /// The column of the court that the strike hits.
    pub fn bounds(&self) -> Bounds {
        let half = Self::WIDTH / 2.0;
        Bounds { left: self.x - half, top: 0.0, right: self.x + half, bottom: COURT.height.into() }
    }
}

/// A boss's state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub boss: Boss,
    pub health: u32,
    pub full_health: u32,
    /// The time until the boss can be hurt again.
    pub recovery_ms: u32,
    pub strikes: Vec<Strike>,
    pub since_attack_ms: u32,
    pub attacks_made: u32,
    /// The number of bricks that the boss may rebuild. The fraction is progress towards one more.
    pub repairs: f64,
}

impl Fight {
    pub fn new(boss: Boss, health: u32) -> Self {
        Self {
            boss,
            health,
            full_health: health,
            recovery_ms: 0,
            strikes: Vec::new(),
            since_attack_ms: 0,
            attacks_made: 0,
            repairs: 0.0,
        }
    }

    /// The index of the fight's current phase, counted from 0.
    pub fn phase_index(&self) -> usize {
        let phases = self.boss.row().phases.len();
        ((self.full_health - self.health) as usize * phases / self.full_health as usize)
            .min(phases - 1)
    }

    pub fn phase(&self) -> &'static BossPhase {
        &self.boss.row().phases[self.phase_index()]
    }

    /// How far the boss's motion clock advances in one tick, given its current value.
    pub fn clock_step(&self, clock: f64) -> f64 {
        match self.boss.row().trick {
            Trick::Descend { .. } if self.recovery_ms > 0 => KNOCK_BACK_CLOCK_STEP.max(-clock),
            Trick::Descend { until_ms } if clock >= until_ms => 0.0,
            _ => self.phase().speed,
        }
    }

    pub fn is_playable(&self) -> bool {
        self.full_health > 0
            && self.health <= self.full_health
            && self.recovery_ms <= BOSS_RECOVERY_MS
            && self.strikes.iter().all(|strike| strike.left_ms <= Strike::WARNING_MS)
            && self.strikes.iter().all(|strike| (0.0..=COURT.width.into()).contains(&strike.x))
    }
}
