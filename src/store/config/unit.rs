//! The units of numeric settings.

use crate::i18n::{Message, Phrase, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Pixels,
    Percent,
    Seconds,
    Milliseconds,
    /// Pixels a millisecond.
    Speed,
    Times,
    /// Something that is counted. The phrase has the placeholder `{number}`.
    Other(Phrase),
}

impl Unit {
    fn phrase(self) -> Phrase {
        match self {
            Self::Pixels => msg!("{number} pixel" | "{number} pixels"),
            Self::Percent => msg!("{number} percent"),
            Self::Seconds => msg!("{number} second" | "{number} seconds"),
            Self::Milliseconds => msg!("{number} ms"),
            Self::Speed => msg!("{number} px/ms"),
            Self::Times => msg!("{number} times"),
            Self::Other(phrase) => phrase,
        }
    }

    /// An amount in this unit, such as "20 pixels". `written` is `number` as it should be shown.
    pub fn amount(self, number: f64, written: Message) -> Message {
        self.phrase().with_count(number as u64, [("number", written)])
    }

    /// Whether the unit means nothing to most players, so that only the config file names it.
    pub fn is_technical(self) -> bool {
        matches!(self, Self::Speed | Self::Milliseconds)
    }

    /// Removes this unit's English name or its symbol from the end of a value that was typed.
    pub fn strip_from(self, text: &str) -> &str {
        let name = self.amount(2.0, Message::EMPTY).to_string();
        let symbol = match self {
            Self::Pixels => "px",
            Self::Percent => "%",
            Self::Seconds => "s",
            Self::Times => "x",
            Self::Milliseconds | Self::Speed | Self::Other(_) => "",
        };
        let without = |ending: &str| {
            let (number, end) = text.split_at_checked(text.len().checked_sub(ending.len())?)?;
            end.eq_ignore_ascii_case(ending).then_some(number)
        };
        without(name.trim_start()).or(without(symbol)).unwrap_or(text)
    }
}
