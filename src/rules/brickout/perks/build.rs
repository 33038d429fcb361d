//! The perks that a player has taken.

use serde::{Deserialize, Serialize};

use super::Perk;
use super::numbers::Numbers;
use crate::rules::brickout::round::{Round, Stats};

/// The build of a game that has no perks.
pub static NO_PERKS: Build = Build(Vec::new());

/// A perk in a player's build. It is saved as a list of its fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "(Perk, u32)", from = "(Perk, u32)")]
pub struct TakenPerk {
    pub perk: Perk,
    /// How many times the player has taken the perk.
    pub level: u32,
}

impl TakenPerk {
    /// The perk's numbers at its current level.
    pub(super) fn numbers(&self) -> Numbers {
        self.perk.numbers(self.level)
    }

    /// How full the perk's gauge is, from 0 to 1, if the perk has one.
    pub fn gauge(&self, round: &Round) -> Option<f64> {
        (self.perk.0.gauge)(&self.numbers(), round)
    }
}

impl From<(Perk, u32)> for TakenPerk {
    fn from((perk, level): (Perk, u32)) -> Self {
        Self { perk, level }
    }
}

impl From<TakenPerk> for (Perk, u32) {
    fn from(taken: TakenPerk) -> Self {
        (taken.perk, taken.level)
    }
}

/// A player's perks, in the order in which they were first taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Build(Vec<TakenPerk>);

impl Build {
    pub fn perks(&self) -> &[TakenPerk] {
        &self.0
    }

    /// The perk's level, which is 0 if the player does not have it.
    pub fn level(&self, perk: Perk) -> u32 {
        self.0.iter().find(|taken| taken.perk == perk).map_or(0, |taken| taken.level)
    }

    pub fn can_take(&self, perk: Perk) -> bool {
        self.level(perk) < perk.max_level()
    }

    pub(super) fn add_level(&mut self, perk: Perk) {
        match self.0.iter_mut().find(|taken| taken.perk == perk) {
            Some(taken) => taken.level += 1,
            None => self.0.push(TakenPerk { perk, level: 1 }),
        }
    }

    pub(super) fn stats(&self) -> Stats {
        let mut stats = Stats::default();
        for taken in &self.0 {
            (taken.perk.0.stats)(&taken.numbers(), &mut stats);
        }
        stats
    }

    /// By how many percent the perks raise all points at this moment.
    pub fn extra_points(&self, round: &Round) -> u32 {
        self.0.iter().map(|taken| (taken.perk.0.extra_points)(&taken.numbers(), round)).sum()
    }

    /// Whether a build that was read from a file has each perk once, at a level that exists.
    pub(super) fn is_playable(&self) -> bool {
        self.0.iter().enumerate().all(|(index, taken)| {
            (1..=taken.perk.max_level()).contains(&taken.level)
                && self.0[..index].iter().all(|earlier| earlier.perk != taken.perk)
        })
    }
}
