//! The state of a boss fight.

use serde::{Deserialize, Serialize};

use crate::rules::brickout::Bounds;
use crate::rules::brickout::level::{Attack, Bonus, Boss, BossPhase, Brick, COURT, Cells, Level};

/// How long a boss is invulnerable after a hit, so that many balls cannot defeat it at once.
pub const BOSS_RECOVERY_MS: u32 = 450;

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

    pub fn new(attack: Attack, x: f64) -> Self {
        Self { attack, x, left_ms: Self::WARNING_MS }
    }

    pub fn is_valid(&self) -> bool {
        self.left_ms <= Self::WARNING_MS && (0.0..=COURT.width.into()).contains(&self.x)
    }

    /// The column of the court that the strike hits.
    pub fn bounds(&self) -> Bounds {
        let half = Self::WIDTH / 2.0;
        Bounds { left: self.x - half, top: 0.0, right: self.x + half, bottom: COURT.height.into() }
    }
}

/// A boss's cycle of resting and winding up for a blow, which enough damage stops.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindUp {
    /// How long the boss winds up before the blow lands.
    pub duration_ms: u32,
    /// The time since the boss began to rest.
    pub elapsed_ms: u32,
    /// The damage that the boss has taken while winding up.
    pub damage: u32,
}

impl WindUp {
    pub const REST_MS: u32 = 7000;
    pub const DAMAGE_TO_STOP: u32 = 8;

    pub fn new(duration_ms: u32) -> Self {
        Self { duration_ms, elapsed_ms: 0, damage: 0 }
    }

    /// The time until the blow lands, or `None` while the boss rests.
    pub fn left_ms(&self) -> Option<u32> {
        let wound_ms = self.elapsed_ms.checked_sub(Self::REST_MS)?;
        Some(self.duration_ms.saturating_sub(wound_ms))
    }

    /// Counts damage against the blow, and returns whether that has stopped it.
    pub fn take_damage(&mut self, damage: u32) -> bool {
        if self.left_ms().is_some() {
            self.damage = self.damage.saturating_add(damage);
        }
        let is_stopped = self.damage >= Self::DAMAGE_TO_STOP;
        if is_stopped {
            self.rest();
        }
        is_stopped
    }

    pub fn rest(&mut self) {
        *self = Self::new(self.duration_ms);
    }
}

/// A boss's state. Saves up to version 4 lack the fields that have a default.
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
    /// The bricks with which the level started, which the boss rebuilds.
    #[serde(default)]
    pub armour: Cells<Brick>,
    /// The bonuses with which the level started, which each new phase brings back.
    #[serde(default)]
    pub armour_bonuses: Cells<Bonus>,
    pub wind_up: Option<WindUp>,
}

impl Fight {
    /// The fight that a level starts with, if it has a boss.
    pub fn of(level: &Level) -> Option<Self> {
        let boss = level.boss?;
        let health = level.boss_health.unwrap_or(boss.row().health_in_old_saves);
        let wind_up_ms = level.boss_wind_up_seconds.saturating_mul(1000);
        Some(Self {
            boss,
            health,
            full_health: health,
            recovery_ms: 0,
            strikes: Vec::new(),
            since_attack_ms: 0,
            attacks_made: 0,
            repairs: 0.0,
            armour: level.bricks.clone(),
            armour_bonuses: level.bonuses.clone(),
            wind_up: (wind_up_ms > 0).then(|| WindUp::new(wind_up_ms)),
        })
    }

    /// Takes back the boss's attacks, and lets it rest.
    pub fn calm_down(&mut self) {
        self.strikes.clear();
        self.since_attack_ms = 0;
        if let Some(wind_up) = &mut self.wind_up {
            wind_up.rest();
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

    pub fn is_valid(&self) -> bool {
        self.full_health > 0
            && self.health <= self.full_health
            && self.recovery_ms <= BOSS_RECOVERY_MS
            && self.strikes.iter().all(Strike::is_valid)
    }
}
