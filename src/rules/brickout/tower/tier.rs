//! Tower's tiers of difficulty. Each tier adds one rule to those of the tiers below it.

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, Phrase, msg};
use crate::rules::brickout::round::RoundRules;

const STARTING_LIVES: u32 = 3;
/// The extra points that each tier above the first earns, in percent.
const EXTRA_POINTS_PER_TIER: u64 = 25;
pub const HEAVY_DESCENT_PERCENT: u32 = 25;
pub const TAILWIND_SPEED_PERCENT: u32 = 25;
pub const CURSED_BONUS_FACTOR: u32 = 4;
const NARROW_LEDGE_PIXELS: u32 = 10;

/// A tier, which is named after the rule that it adds. A tier is saved as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub enum Tier {
    #[default]
    Foothills,
    Heavy,
    Armoured,
    Tailwind,
    Cursed,
    Living,
    NarrowLedge,
    LastStand,
}

impl Tier {
    pub const ALL: [Self; 8] = [
        Self::Foothills,
        Self::Heavy,
        Self::Armoured,
        Self::Tailwind,
        Self::Cursed,
        Self::Living,
        Self::NarrowLedge,
        Self::LastStand,
    ];

    /// The tier's number, counted from 1.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Foothills => msg!("tier" => "Foothills"),
            Self::Heavy => msg!("tier" => "Heavy"),
            Self::Armoured => msg!("tier" => "Armoured"),
            Self::Tailwind => msg!("tier" => "Tailwind"),
            Self::Cursed => msg!("tier" => "Cursed"),
            Self::Living => msg!("tier" => "Living walls"),
            Self::NarrowLedge => msg!("tier" => "Narrow ledge"),
            Self::LastStand => msg!("tier" => "Last stand"),
        }
    }

    /// The rule that this tier adds.
    pub fn rule(self) -> Message {
        match self {
            Self::Foothills => msg!(
                "Eight walls, a boss and {count} life" | "Eight walls, a boss and {count} lives",
                count = STARTING_LIVES
            ),
            Self::Heavy => {
                msg!("Walls come down {percent}% faster", percent = HEAVY_DESCENT_PERCENT)
            }
            Self::Armoured => msg!("Twice as many bricks are hard").into(),
            Self::Tailwind => msg!("Balls are {percent}% faster", percent = TAILWIND_SPEED_PERCENT),
            Self::Cursed => msg!("{factor} times the bad bonuses", factor = CURSED_BONUS_FACTOR),
            Self::Living => msg!("Hard bricks heal themselves").into(),
            Self::NarrowLedge => {
                msg!("The paddle is {pixels} pixels narrower", pixels = NARROW_LEDGE_PIXELS)
            }
            Self::LastStand => msg!("You start with one life fewer").into(),
        }
    }

    /// Whether the rule of the tier `rule` applies on this tier.
    pub fn has(self, rule: Self) -> bool {
        self >= rule
    }

    /// By how many percent this tier raises the score.
    pub fn extra_points_percent(self) -> u64 {
        EXTRA_POINTS_PER_TIER * self as u64
    }

    /// The rules of a round on this tier, for a player with these settings.
    pub fn round_rules(self, settings: RoundRules) -> RoundRules {
        let mut rules = RoundRules { lives: STARTING_LIVES, ..settings };
        if self.has(Self::NarrowLedge) {
            rules.paddle_size = rules.paddle_size.saturating_sub(NARROW_LEDGE_PIXELS);
        }
        if self.has(Self::LastStand) {
            rules.lives -= 1;
        }
        rules
    }
}

impl From<Tier> for u32 {
    fn from(tier: Tier) -> Self {
        tier.number()
    }
}

impl TryFrom<u32> for Tier {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        let tier = Self::ALL.into_iter().find(|tier| tier.number() == number);
        tier.ok_or_else(|| format!("a tier is a number from 1 to {}", Self::ALL.len()))
    }
}
