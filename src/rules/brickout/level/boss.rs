//! The one table of bosses. A level chooses a boss, and gives it its place, its path and its
//! armour.

use serde::{Deserialize, Serialize};

use super::Area;
use crate::i18n::{Phrase, msg};
use crate::rules::brickout::Slot;
use Attack::{Shrink, Stun};

/// The bosses, in the order of their worlds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boss {
    Crab,
    Snake,
    Glacier,
    Builder,
    King,
}

/// What an attack does to a paddle that stands where it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attack {
    Shrink,
    Stun,
}

/// What a boss does besides moving, attacking and rebuilding its armour for each phase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trick {
    None,
    /// The boss loses its last segment at every second hit, and never rebuilds.
    Shed,
    /// The boss restores one brick every `every_ms`, divided by the current phase's speed.
    Repair {
        every_ms: f64,
    },
}

/// One phase of a boss fight. Each phase covers an equal share of the boss's health.
pub struct BossPhase {
    /// The multiplier for how fast the boss moves and repairs.
    pub speed: f64,
    /// The attacks that the boss cycles through.
    pub attacks: &'static [Attack],
    /// The number of strikes that land side by side in one attack.
    pub spread: u32,
    pub attack_every_ms: u32,
}

/// A boss's row in the table.
pub struct BossRow {
    pub name: Phrase,
    /// A one-line description for the card that introduces the boss.
    pub about: Phrase,
    /// The name of the blow that the boss winds up for, which costs a life.
    pub blow: Phrase,
    /// The hits that the boss takes in a run that was saved before levels gave that number.
    pub health_in_old_saves: u32,
    /// The points for beating the boss.
    pub reward: u32,
    pub trick: Trick,
    pub phases: &'static [BossPhase],
}

const fn phase(
    speed: f64,
    attacks: &'static [Attack],
    spread: u32,
    attack_every_ms: u32,
) -> BossPhase {
    BossPhase { speed, attacks, spread, attack_every_ms }
}

static ROWS: [BossRow; 5] = [
    BossRow {
        name: msg!("level" => "Captain Claw"),
        about: msg!("A ball from a bumper hits him four times as hard."),
        blow: msg!("Tidal wave"),
        health_in_old_saves: 20,
        reward: 60_000,
        trick: Trick::None,
        phases: &[phase(1.0, &[Shrink], 1, 9000), phase(1.7, &[Shrink], 1, 6000)],
    },
    BossRow {
        name: msg!("level" => "Old Coil"),
        about: msg!("A ball from a firefly hits her four times as hard."),
        blow: msg!("Venom storm"),
        health_in_old_saves: 18,
        reward: 80_000,
        trick: Trick::Shed,
        phases: &[
            phase(1.0, &[Stun], 1, 9000),
            phase(1.3, &[Stun], 1, 7500),
            phase(1.7, &[Stun], 1, 6000),
        ],
    },
    BossRow {
        name: msg!("level" => "The Glacier"),
        about: msg!("Cut the ice loose above its head."),
        blow: msg!("Avalanche"),
        health_in_old_saves: 18,
        reward: 100_000,
        trick: Trick::Repair { every_ms: 1500.0 },
        phases: &[
            phase(1.0, &[Stun], 1, 9000),
            phase(1.5, &[Stun], 1, 7000),
            phase(2.0, &[Stun], 2, 7000),
        ],
    },
    BossRow {
        name: msg!("level" => "Foreman Bolt"),
        about: msg!("Open his gate, or take a portal past it."),
        blow: msg!("Overload"),
        health_in_old_saves: 27,
        reward: 120_000,
        trick: Trick::Repair { every_ms: 2600.0 },
        phases: &[
            phase(1.0, &[Shrink], 1, 8000),
            phase(1.4, &[Shrink], 2, 7000),
            phase(1.9, &[Shrink], 3, 7000),
        ],
    },
    BossRow {
        name: msg!("level" => "The Brick King"),
        about: msg!("Turn his own cannons against him."),
        blow: msg!("Royal fury"),
        health_in_old_saves: 36,
        reward: 140_000,
        trick: Trick::Repair { every_ms: 4500.0 },
        phases: &[
            phase(1.0, &[Shrink], 1, 7500),
            phase(1.4, &[Stun, Shrink], 2, 7000),
            phase(1.9, &[Shrink, Stun], 3, 6500),
        ],
    },
];

impl Boss {
    pub const ALL: [Self; 5] = [Self::Crab, Self::Snake, Self::Glacier, Self::Builder, Self::King];
    /// The slots that a boss's body fills when it stands in the top left corner.
    pub const BODY: Area =
        Area { first: Slot { row: 0, column: 0 }, last: Slot { row: 7, column: 5 } };
    /// The most hits and the longest wind-up that a level file can give a boss.
    pub const MAX_HEALTH: u32 = 999;
    pub const MAX_WIND_UP_SECONDS: u32 = 30;

    /// The number of this boss's world, counted from 1.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    pub fn row(self) -> &'static BossRow {
        &ROWS[self as usize]
    }
}
