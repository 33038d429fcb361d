//! One line of the scores.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Date;
use crate::formats::loose;
use crate::formats::words::printable;
use crate::rules::brickout::arcade::LevelSet;

/// Which table a score belongs in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Classic,
    StrikeOut,
    /// With the name of a level set, unless it is the built-in one.
    Arcade(Option<String>),
}

/// Whether a score was made at the default difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    Standard,
    Custom,
}

/// A recorded run. What a hand-made file does not say is `None`, or an empty name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub game: Game,
    pub name: String,
    pub score: u64,
    pub date: Option<Date>,
    pub rules: Option<Rules>,
}

impl Entry {
    /// Where an entry that was once written now is. The file may since have lost its date or rules.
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
    let named = entries
        .iter()
        .filter(|entry| !entry.name.is_empty() && !super::name::is_of_seat(&entry.name));
    named.max_by_key(|entry| entry.date).map(|entry| entry.name.as_str())
}

/// Game by game, best first; of equal scores, the one that stands earlier in the file.
pub fn ranked(entries: &[Entry]) -> Vec<&Entry> {
    let mut ranked: Vec<_> = entries.iter().collect();
    ranked.sort_by(|a, b| a.game.cmp(&b.game).then(b.score.cmp(&a.score)));
    ranked
}

impl Game {
    pub fn of_set(set: &LevelSet) -> Self {
        Self::Arcade(set.name.clone())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (game, set) = text.split_once(':').unwrap_or((text, ""));
        match (loose::word(game).as_ref(), loose::trim(set)) {
            ("classic" | "brickout", "") => Some(Self::Classic),
            ("strikeout", "") => Some(Self::StrikeOut),
            ("arcade", "") => Some(Self::Arcade(None)),
            ("arcade", set) => Some(Self::Arcade(Some(printable(set)))),
            _ => None,
        }
    }

    /// The heading of its table.
    pub fn title(&self) -> String {
        match self {
            Self::Classic => "Classic".into(),
            Self::StrikeOut => "Strike Out".into(),
            Self::Arcade(None) => "Arcade".into(),
            Self::Arcade(Some(set)) => format!("Arcade: {set}"),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Classic => out.write_str("classic"),
            Self::StrikeOut => out.write_str("strikeout"),
            Self::Arcade(None) => out.write_str("arcade"),
            Self::Arcade(Some(set)) => write!(out, "arcade:{set}"),
        }
    }
}

impl Rules {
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
