//! What is chosen before a run of Tower begins.

use super::{Tier, streams};
use crate::rules::Random;
use crate::rules::brickout::perks::{Perk, PerkKind};

/// A daily tower is on one of the tiers up to this one.
const HIGHEST_DAILY_TIER: Tier = Tier::Armoured;

/// The choices that, with the player's picks, decide a run's walls and offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub seed: u64,
    pub tier: Tier,
    pub paddle: Perk,
    /// The perks that the player starts with. These may exceed the slots of a build.
    pub first_perks: Vec<Perk>,
    /// The perks that are never offered, because the player has not unlocked them.
    pub locked_perks: Vec<Perk>,
    /// Whether the player cannot climb on beyond the summit.
    pub ends_at_summit: bool,
}

impl Setup {
    /// A run on the first tier with the first paddle, in which every perk can be offered.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            tier: Tier::default(),
            paddle: Perk::first_paddle(),
            first_perks: Vec::new(),
            locked_perks: Vec::new(),
            ends_at_summit: false,
        }
    }

    /// A daily tower, whose seed also decides its paddle and its tier.
    pub fn daily(seed: u64) -> Self {
        let paddles: Vec<_> = Perk::of_kind(PerkKind::Paddle).collect();
        let mut random = Random::stream(seed, streams::ORDER, 2);
        Self {
            tier: random.pick(&Tier::ALL[..=HIGHEST_DAILY_TIER as usize]).unwrap_or_default(),
            paddle: random.pick(&paddles).unwrap_or_else(Perk::first_paddle),
            ends_at_summit: true,
            ..Self::new(seed)
        }
    }
}
