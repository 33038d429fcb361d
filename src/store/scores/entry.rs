//! One line of the scores.

use serde::{Deserialize, Serialize};

use super::{Date, TableId, name};
use crate::store::loose;

/// Whether a score was made at the default difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RulesTag {
    Standard,
    Custom,
}

/// A recorded run. What a hand-made file does not say is `None`, or an empty name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub game: TableId,
    pub name: String,
    pub score: u64,
    pub date: Option<Date>,
    pub rules: Option<RulesTag>,
}

impl Entry {
    /// The index of this entry among those read back from the file, which may have lost its date or
    /// rules.
    pub fn position_in(&self, entries: &[Self]) -> Option<usize> {
        let is_same_run = |other: &Self| {
            (&other.game, &other.name, other.score) == (&self.game, &self.name, self.score)
        };
        let dated =
            |date| entries.iter().rposition(|other| is_same_run(other) && other.date == date);
        dated(self.date).or_else(|| dated(None))
    }
}

/// The name on the newest score, if there is one.
pub fn last_name(entries: &[Entry]) -> Option<&str> {
    let named =
        entries.iter().filter(|it| !it.name.is_empty() && !name::is_numbered_player(&it.name));
    named.max_by_key(|entry| entry.date).map(|entry| entry.name.as_str())
}

impl RulesTag {
    pub fn custom_if(is_custom: bool) -> Self {
        if is_custom { Self::Custom } else { Self::Standard }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let word = loose::word(text);
        [Self::Standard, Self::Custom].into_iter().find(|rules| rules.word() == word)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Custom => "custom",
        }
    }
}
