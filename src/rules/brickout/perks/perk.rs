//! A handle on one perk's definition.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::PerkKind;
use super::definition::Definition;
use super::families::FAMILIES;

static ALL: LazyLock<Vec<Perk>> = LazyLock::new(|| {
    let mut all: Vec<_> = FAMILIES.iter().copied().flatten().map(Perk).collect();
    all.sort_by_key(|perk| perk.0.unlock_order);
    all
});

/// Something that changes the rules for the rest of a run. A perk is saved as its id.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Perk(pub(super) &'static Definition);

impl Perk {
    /// Every perk, in the order in which a player unlocks them.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().iter().copied().find(|perk| perk.id() == id)
    }

    pub fn id(self) -> &'static str {
        self.0.id
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn kind(self) -> PerkKind {
        self.0.kind
    }

    pub fn max_level(self) -> u32 {
        self.0.numbers.first().map_or(1, |(_, values)| values.len() as u32)
    }

    /// The value of one of the perk's numbers at `level`, which counts from 1.
    pub(super) fn number(self, name: &str, level: u32) -> u32 {
        let number = self.0.numbers.iter().find(|(known, _)| *known == name);
        let value = number.and_then(|(_, values)| values.get(level.saturating_sub(1) as usize));
        debug_assert!(value.is_some(), "{self:?} has no {name} at level {level}");
        value.copied().unwrap_or(1)
    }

    /// The card's text, with the numbers of `level`.
    pub fn text(self, level: u32) -> String {
        let mut text = self.0.text.to_string();
        for (name, _) in self.0.numbers {
            text = text.replace(&format!("{{{name}}}"), &self.number(name, level).to_string());
        }
        text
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
