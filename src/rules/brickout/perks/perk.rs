//! A handle on one perk's definition.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::PerkKind;
use super::definition::Definition;
use super::families::FAMILIES;
use super::numbers::Numbers;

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

    /// The perk's numbers at `level`, which counts from 1.
    pub(super) fn numbers(self, level: u32) -> Numbers {
        Numbers { perk_id: self.id(), table: self.0.numbers, level }
    }

    /// The card's text, with the numbers of `level`.
    pub fn text(self, level: u32) -> String {
        let numbers = self.numbers(level);
        let mut text = self.0.text.to_string();
        for (name, _) in self.0.numbers {
            text = text.replace(&format!("{{{name}}}"), &numbers.number(name).to_string());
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
