//! The things other than balls and rockets that fly at the bricks.

use serde::{Deserialize, Serialize};

use crate::rules::brickout::Vec2;
use crate::rules::brickout::level::COURT;
use crate::rules::via_json;

/// The highest speed of a shot in px/ms, at which it cannot jump over the corner of a brick.
const MAX_SHOT_SPEED: f64 = 1.0;

/// What a shot is. The kind decides its look, and some kinds have a rule of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ShotKind {
    #[default]
    Laser,
    Shard,
    Lance,
    /// Bounces off the side walls.
    Echo,
    /// Explodes at the brick that it hits.
    Shell,
    /// A shell from a turned cannon, which hits a boss harder.
    Cannonball,
    /// Falls without hitting bricks, until a paddle bats it back up.
    Debris,
}

/// A shot in flight. Saves up to version 3 have only the position of a laser shot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    #[serde(flatten, deserialize_with = "via_json")]
    pub tip: Vec2,
    #[serde(default = "laser_velocity")]
    pub velocity: Vec2,
    #[serde(default)]
    pub kind: ShotKind,
    /// How many more bricks the shot cuts through. A shot that starts with 0 makes one ordinary
    /// hit.
    #[serde(default)]
    pub pierce: u32,
}

fn laser_velocity() -> Vec2 {
    ShotKind::Laser.velocity(Vec2::UP)
}

impl ShotKind {
    /// The velocity of a shot of this kind that flies in `direction`.
    pub fn velocity(self, direction: Vec2) -> Vec2 {
        let speed = match self {
            Self::Laser => 0.6,
            Self::Lance => 0.95,
            Self::Shard | Self::Echo | Self::Cannonball => 0.4,
            Self::Shell => 0.3,
            Self::Debris => 0.16,
        };
        direction.with_length(speed)
    }
}

impl Shot {
    pub fn new(kind: ShotKind, tip: Vec2, direction: Vec2) -> Self {
        Self { tip: COURT.nearest(tip), velocity: kind.velocity(direction), kind, pierce: 0 }
    }

    pub fn piercing(self, bricks: u32) -> Self {
        Self { pierce: bricks, ..self }
    }

    pub fn is_falling_debris(&self) -> bool {
        self.kind == ShotKind::Debris && self.velocity.y > 0.0
    }

    pub fn is_valid(&self) -> bool {
        COURT.holds(self.tip) && (0.01..=MAX_SHOT_SPEED).contains(&self.velocity.length())
    }
}
