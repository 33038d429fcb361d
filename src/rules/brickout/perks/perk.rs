//! A handle on one perk's definition.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::definition::Definition;
use super::families::{FAMILIES, paddles};
use super::numbers::Numbers;
use super::{Feat, PerkKind};
use crate::i18n::{Message, Phrase};

static ALL: LazyLock<Vec<Perk>> =
    LazyLock::new(|| FAMILIES.iter().copied().flatten().map(Perk).collect());

/// Something that changes the rules for the rest of a run. A perk is saved as its id.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Perk(pub(super) &'static Definition);

impl Perk {
    /// Every perk, paddle and fusion.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn of_kind(kind: PerkKind) -> impl Iterator<Item = Self> {
        Self::all().iter().copied().filter(move |perk| perk.kind() == kind)
    }

    /// The perks that can be on a card, which are all but the paddles and the fusions.
    pub fn cards() -> impl Iterator<Item = Self> {
        [PerkKind::Power, PerkKind::Control, PerkKind::Risk].into_iter().flat_map(Self::of_kind)
    }

    /// The paddle that a new player has.
    pub fn first_paddle() -> Self {
        Self(&paddles::PERKS[0])
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().iter().copied().find(|perk| perk.id() == id)
    }

    pub fn id(self) -> &'static str {
        self.0.id
    }

    pub fn name(self) -> Phrase {
        self.0.name
    }

    pub fn kind(self) -> PerkKind {
        self.0.kind
    }

    pub fn feat(self) -> Option<Feat> {
        self.0.feat
    }

    /// The two perks that this fusion is made from. Other perks have none.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.0.parts.iter().filter_map(|id| Self::with_id(id))
    }

    /// The fusion that this perk is a part of, if there is one.
    pub fn fusion(self) -> Option<Self> {
        Self::all().iter().copied().find(|fusion| fusion.0.parts.contains(&self.id()))
    }

    /// The other part of this perk's fusion.
    pub fn partner(self) -> Option<Self> {
        self.fusion()?.parts().find(|&part| part != self)
    }

    pub fn max_level(self) -> u32 {
        self.0.numbers.first().map_or(1, |(_, values)| values.len() as u32)
    }

    /// The perk's numbers at `level`, which counts from 1.
    pub(super) fn numbers(self, level: u32) -> Numbers {
        Numbers { perk_id: self.id(), table: self.0.numbers, level }
    }

    /// The card's text, with the numbers of `level`.
    pub fn text(self, level: u32) -> Message {
        self.text_of_levels(level..=level)
    }

    /// The card's text for going up to `level`, with each number that changes shown as "2 ▶ 3".
    pub fn upgrade_text(self, level: u32) -> Message {
        self.text_of_levels(level - 1..=level)
    }

    /// The card's text, with each number that changes shown for every level, as "2 ▶ 3 ▶ 5".
    pub fn text_of_all_levels(self) -> Message {
        self.text_of_levels(1..=self.max_level())
    }

    fn text_of_levels(self, levels: RangeInclusive<u32>) -> Message {
        let arguments = self.0.numbers.iter().map(|&(name, _)| {
            let value_at = |level| self.numbers(level).number(name).to_string();
            let mut values = Vec::from_iter(levels.clone().map(value_at));
            if values.iter().all(|value| *value == values[0]) {
                values.truncate(1);
            }
            // No-break spaces keep the numbers on one line.
            (name, values.join("\u{a0}▶\u{a0}").into())
        });
        let numbers = self.numbers(*levels.end());
        let count = self.0.numbers.first().map_or(1, |(name, _)| numbers.number(name));
        self.0.text.with_count(count.into(), Vec::from_iter(arguments))
    }
}

impl PartialEq for Perk {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl fmt::Debug for Perk {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

impl From<Perk> for &str {
    fn from(perk: Perk) -> Self {
        perk.id()
    }
}

impl TryFrom<String> for Perk {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Self::with_id(&id).ok_or_else(|| format!("there is no perk called {id}"))
    }
}
