//! The perks that a player has taken.

use serde::{Deserialize, Serialize};

use super::effect::PerkContext;
use super::numbers::Numbers;
use super::{Perk, PerkKind};
use crate::rules::brickout::round::{Event, Round, Stats};

/// How many different perks a build holds. A fusion and its two parts share one slot.
pub const PERK_SLOTS: usize = 6;
/// Two parts fuse when their levels add up to this, so one of them must have been upgraded.
const LEVELS_FOR_FUSION: u32 = 3;
/// The build of a game that has no perks.
pub static NO_PERKS: Build = Build(Vec::new());

/// A perk in a player's build.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TakenPerk {
    pub perk: Perk,
    /// How many times the player has taken the perk.
    pub level: u32,
    /// What a perk that works at intervals has counted since it last worked: events or milliseconds.
    #[serde(default)]
    count: u32,
}

impl TakenPerk {
    /// The perk's numbers at its current level.
    pub(super) fn numbers(&self) -> Numbers {
        self.perk.numbers(self.level)
    }

    /// Gives the perk's effect its access to a round.
    pub(super) fn effect<'a>(
        &'a mut self,
        round: &'a mut Round,
        events: &'a mut Vec<Event>,
    ) -> PerkContext<'a> {
        PerkContext { numbers: self.numbers(), counter: &mut self.count, round, events }
    }

    /// How full the perk's gauge is, from 0 to 1, if the perk has one.
    pub fn gauge(&self, round: &Round) -> Option<f64> {
        (self.perk.0.gauge)(&self.numbers(), self.count, round).map(|gauge| gauge.min(1.0))
    }
}

/// A player's paddle, perks and fusions, in the order in which they were first taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Build(pub(super) Vec<TakenPerk>);

impl Build {
    /// The build that has a level of a perk for each time that it occurs in `picks`.
    pub fn of(picks: impl IntoIterator<Item = Perk>) -> Self {
        let mut build = Self::default();
        for perk in picks {
            if build.level(perk) < perk.max_level() {
                build.add_level(perk);
            }
        }
        build
    }

    /// The perks and fusions, each once for every level of it.
    pub fn picks(&self) -> impl Iterator<Item = Perk> {
        let without_paddle = self.0.iter().filter(|taken| taken.perk.kind() != PerkKind::Paddle);
        without_paddle.flat_map(|taken| std::iter::repeat_n(taken.perk, taken.level as usize))
    }

    /// Everything in the build, including the paddle and the parts of fusions.
    pub fn perks(&self) -> &[TakenPerk] {
        &self.0
    }

    pub fn paddle(&self) -> Option<&TakenPerk> {
        self.0.iter().find(|taken| taken.perk.kind() == PerkKind::Paddle)
    }

    /// What each used slot holds: a fusion, or a perk that is not part of one.
    pub fn slots(&self) -> impl Iterator<Item = &TakenPerk> {
        let is_in_slot = |perk: Perk| perk.kind() != PerkKind::Paddle && !self.is_fused(perk);
        self.0.iter().filter(move |taken| is_in_slot(taken.perk))
    }

    /// The perk's level, which is 0 if the player does not have it.
    pub fn level(&self, perk: Perk) -> u32 {
        self.0.iter().find(|taken| taken.perk == perk).map_or(0, |taken| taken.level)
    }

    pub fn has(&self, perk: Perk) -> bool {
        self.level(perk) > 0
    }

    /// Whether the perk has become a part of a fusion.
    pub fn is_fused(&self, perk: Perk) -> bool {
        self.0.iter().any(|taken| taken.perk.0.parts.contains(&perk.id()))
    }

    /// Whether the build has the perk that this one can fuse with.
    pub fn has_partner_of(&self, perk: Perk) -> bool {
        perk.partner().is_some_and(|partner| self.has(partner))
    }

    /// The fusion that taking this perk would complete, if there is one.
    pub fn fusion_completed_by(&self, perk: Perk) -> Option<Perk> {
        let fusion = perk.fusion().filter(|&fusion| !self.has(fusion))?;
        let levels_after_taking = self.level(perk) + 1 + self.level(perk.partner()?);
        (self.has_partner_of(perk) && levels_after_taking >= LEVELS_FOR_FUSION).then_some(fusion)
    }

    /// Whether the perk has a level left and the build has room for it.
    pub fn can_take(&self, perk: Perk) -> bool {
        let needs_slot = !self.has(perk) && self.fusion_completed_by(perk).is_none();
        self.level(perk) < perk.max_level() && (!needs_slot || self.slots().count() < PERK_SLOTS)
    }

    /// Raises the perk by one level, and returns its index in `perks`.
    pub(super) fn add_level(&mut self, perk: Perk) -> usize {
        let index = self.0.iter().position(|taken| taken.perk == perk).unwrap_or_else(|| {
            self.0.push(TakenPerk { perk, level: 0, count: 0 });
            self.0.len() - 1
        });
        self.0[index].level += 1;
        index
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
    pub(super) fn is_valid(&self) -> bool {
        self.0.iter().enumerate().all(|(index, taken)| {
            (1..=taken.perk.max_level()).contains(&taken.level)
                && self.0[..index].iter().all(|earlier| earlier.perk != taken.perk)
        })
    }
}
