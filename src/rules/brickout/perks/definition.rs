//! The form in which a perk is defined.

use serde::Serialize;

use super::Feat;
use super::effect::{PerkContext, count_gauge};
use super::numbers::{NumberTable, Numbers};
use crate::i18n::{Phrase, msg};
use crate::rules::brickout::round::{Event, Round, Stats};

/// What a perk is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PerkKind {
    Power,
    Control,
    Risk,
    /// The perk that a run starts with. A paddle takes no slot.
    Paddle,
    /// What two other perks become. A fusion keeps their effects, adds its own, and holds all three
    /// in one slot.
    Fusion,
}

impl PerkKind {
    pub fn name(self) -> Phrase {
        match self {
            Self::Power => msg!("kind of perk" => "Power"),
            Self::Control => msg!("kind of perk" => "Control"),
            Self::Risk => msg!("kind of perk" => "Risk"),
            Self::Paddle => msg!("kind of perk" => "Paddle"),
            Self::Fusion => msg!("kind of perk" => "Fusion"),
        }
    }
}

/// Everything about one perk but its picture, which is `perk-ID` in `assets/icons.txt`.
pub struct Definition {
    /// The perk's name in saves and on the command line. An id never changes.
    pub id: &'static str,
    pub name: Phrase,
    pub kind: PerkKind,
    /// The feat that unlocks the perk, or `None` if a new player has the perk.
    pub feat: Option<Feat>,
    /// The ids of the two perks that a fusion is made from. Other perks have none.
    pub parts: &'static [&'static str],
    /// The card's text. Each `{name}` stands for the entry of `numbers` with that name, and the
    /// first entry picks the plural form.
    pub text: Phrase,
    /// Each number's name and its value at each level. A perk without numbers has one level.
    pub numbers: NumberTable,
    /// Changes the numbers that the round plays by.
    pub stats: fn(&Numbers, &mut Stats),
    /// Runs once for each level that the player takes.
    pub on_take: fn(&mut PerkContext),
    /// Runs every `PERK_STEP_MS` while a ball is in play.
    pub on_step: fn(&mut PerkContext),
    /// Runs for each event of a tick, including those that perks cause.
    pub on_event: fn(&mut PerkContext, Event),
    /// By how many percent the perk raises all points at this moment.
    pub extra_points: fn(&Numbers, &Round) -> u32,
    /// How full the perk's gauge is, from 0 to 1, if the perk charges up or runs out. The
    /// second argument is the value of `PerkContext::counter`.
    pub gauge: fn(&Numbers, u32, &Round) -> Option<f64>,
}

impl Definition {
    // A definition takes its kind, and the fields that it does not need, from one of these.
    pub const CONTROL: Self = Self { kind: PerkKind::Control, ..Self::POWER };
    pub const RISK: Self = Self { kind: PerkKind::Risk, ..Self::POWER };
    pub const PADDLE: Self = Self { kind: PerkKind::Paddle, ..Self::POWER };
    pub const FUSION: Self = Self { kind: PerkKind::Fusion, ..Self::POWER };
    pub const POWER: Self = Self {
        id: "",
        name: Phrase::EMPTY,
        kind: PerkKind::Power,
        feat: None,
        parts: &[],
        text: Phrase::EMPTY,
        numbers: &[],
        stats: |_, _| {},
        on_take: |_| {},
        on_step: |_| {},
        on_event: |_, _| {},
        extra_points: |_, _| 0,
        gauge: count_gauge,
    };
}
