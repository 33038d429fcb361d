//! `Entry`, which is one row of the high score file.

use serde::{Deserialize, Serialize};

use super::{Date, TableId, name};
use crate::store::loose;

/// Whether a score was made at the default difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RulesTag {
    Standard,
    Custom,
}

/// One row of the high score file. A value that the file lacks is `None`, or empty for the name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub game: TableId,
    pub name: String,
    pub score: u64,
    pub date: Option<Date>,
    pub rules: Option<RulesTag>,
    /// The number of the level at which the run began. `to` is the level at which it ended.
    pub from: Option<u32>,
    pub to: Option<u32>,
    /// How long a ball was in play, in seconds.
    pub seconds: Option<u32>,
    /// The tier of difficulty, in a game that has tiers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tier: Option<u32>,
}

impl Entry {
    pub fn new(game: TableId, name: String, score: u64) -> Self {
        Self {
            game,
            name,
            score,
            date: None,
            rules: None,
            from: None,
            to: None,
            seconds: None,
            tier: None,
        }
    }

    /// Whether `stored` could be this entry as it was read back from a file, which may lack columns.
    pub fn matches(&self, stored: &Self) -> bool {
        (&stored.game, &stored.name, stored.score) == (&self.game, &self.name, self.score)
            && (stored.date.is_none() || stored.date == self.date)
    }

    /// Counts the entries that match this one, allowing for a missing date.
    pub fn count_matches_in(&self, entries: &[Self]) -> usize {
        entries.iter().filter(|stored| self.matches(stored)).count()
    }

    /// Returns the index of the entry in `entries` that best matches this one.
    pub fn position_in(&self, entries: &[Self]) -> Option<usize> {
        let matching_entries =
            entries.iter().enumerate().filter(|(_, stored)| self.matches(stored));
        let best_match =
            matching_entries.max_by_key(|(_, stored)| (stored.date.is_some(), *stored == self));
        best_match.map(|(index, _)| index)
    }

    /// Formats the run's range of levels as "3-7", or as "3" if it began and ended on one level.
    pub fn levels(&self) -> Option<String> {
        let (from, to) = self.from.zip(self.to)?;
        Some(if from == to { from.to_string() } else { format!("{from}-{to}") })
    }
}

/// The name on the newest score, if there is one. A team's name is offered only to a team. A date
/// after `today` comes from a wrong clock, so such a score counts as the oldest.
pub fn last_name<'a>(entries: &'a [Entry], table: &TableId, today: Date) -> Option<&'a str> {
    let same_coop_status_entries = entries.iter().filter(|it| it.game.is_coop() == table.is_coop());
    let named_entries = same_coop_status_entries
        .filter(|it| !it.name.is_empty() && !name::is_numbered_player(&it.name));
    let newest_entry = named_entries.max_by_key(|entry| (entry.date <= Some(today), entry.date));
    newest_entry.map(|entry| entry.name.as_str())
}

impl RulesTag {
    pub fn custom_if(is_custom: bool) -> Self {
        if is_custom { Self::Custom } else { Self::Standard }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let word = loose::normalized_keyword(text);
        [Self::Standard, Self::Custom].into_iter().find(|rules| rules.word() == word)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Custom => "custom",
        }
    }
}
