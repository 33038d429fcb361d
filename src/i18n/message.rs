//! Text for the player that is put into words only when it is shown.

use std::fmt;
use std::path::Path;

use chrono::{Datelike, NaiveDate};

use super::catalog::{self, Catalog};
use super::phrase::Phrase;
use super::placeholders;
use crate::words::{printable, with_commas};

/// Marks English text for translation. Without arguments it gives a `Phrase`, which can stand in a
/// constant, and with arguments a `Message`.
///
/// ```text
/// msg!("Back")
/// msg!("perk" => "Anchor")                      a context, for a word with several meanings
/// msg!("{name} scored {score}.", name, score = run.score())
/// msg!("{count} wall" | "{count} walls", count) the first argument picks the plural form
/// ```
macro_rules! msg {
    ($context:literal => $english:literal $(| $plural:literal)? $(, $($arguments:tt)*)?) => {
        $crate::i18n::msg!(
            @fill $crate::i18n::Phrase::new($context, $english)$(.with_plural($plural))?
            $(, $($arguments)*)?
        )
    };
    ($english:literal $($rest:tt)*) => { $crate::i18n::msg!("" => $english $($rest)*) };
    (@fill $phrase:expr $(,)?) => { $phrase };
    (@fill $phrase:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $phrase.with([$((stringify!($name), $crate::i18n::msg!(@value $name $(= $value)?))),+])
    };
    (@value $name:ident) => { $crate::i18n::Message::from($name) };
    (@value $name:ident = $value:expr) => { $crate::i18n::Message::from($value) };
}

/// Like `msg!`, but translates at once. It is for text that is drawn now, and not kept.
macro_rules! tr {
    ($($message:tt)*) => { $crate::i18n::msg!($($message)*).translated() };
}

pub(crate) use {msg, tr};

const THOUSANDS_SEPARATOR: Phrase = msg!("thousands separator" => ",");
const DECIMAL_SEPARATOR: Phrase = msg!("decimal separator" => ".");
const LIST_SEPARATOR: Phrase = msg!("between the items of a list" => ", ");

/// A phrase with its arguments, or a value that can be an argument. `Display` writes it in English.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Text that is never translated, such as a name, a path or a line number.
    Verbatim(String),
    /// A whole number, which is written with thousands separators.
    Number(u64),
    /// A number that is already written with a decimal point.
    Decimal(String),
    Date(NaiveDate),
    /// The title of a level that comes with the game. It stands in a level file or a save, and so
    /// is no `Phrase`.
    LevelTitle(String),
    /// `count` picks the plural form.
    Phrase {
        phrase: Phrase,
        count: u64,
        arguments: Vec<(&'static str, Message)>,
    },
    /// Items with commas between them.
    List(Vec<Message>),
    /// Sentences with spaces between them, except after the full stop of Chinese and Japanese.
    Sentences(Vec<Message>),
}

impl Phrase {
    /// Fills in the placeholders. If the first argument is a number, it picks the plural form.
    pub fn with(self, arguments: impl Into<Vec<(&'static str, Message)>>) -> Message {
        let arguments = arguments.into();
        let count = match arguments.first() {
            Some(&(_, Message::Number(count))) => count,
            _ => 1,
        };
        self.with_count(count, arguments)
    }

    /// Like `with`, where the number that picks the plural form is not itself an argument.
    pub fn with_count(
        self,
        count: u64,
        arguments: impl Into<Vec<(&'static str, Message)>>,
    ) -> Message {
        Message::Phrase { phrase: self, count, arguments: arguments.into() }
    }
}

impl Message {
    pub const EMPTY: Self = Self::Verbatim(String::new());

    pub fn path(path: impl AsRef<Path>) -> Self {
        Self::Verbatim(printable(&path.as_ref().to_string_lossy()))
    }

    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn sentences(sentences: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Sentences(sentences.into_iter().map(Into::into).collect())
    }

    /// Lists alternatives, such as "easy, normal or hard".
    pub fn one_of(choices: &[&str]) -> Self {
        match choices {
            [] | [_] => choices.concat().into(),
            [others @ .., last] => {
                msg!("{others} or {last}", others = Self::list(others.to_vec()), last = *last)
            }
        }
    }

    /// This message, followed by another sentence.
    pub fn then(self, sentence: impl Into<Self>) -> Self {
        Self::Sentences(vec![self, sentence.into()])
    }

    /// The text in the language of the window.
    pub fn translated(&self) -> String {
        self.text_in(catalog::current())
    }

    fn text_in(&self, catalog: &Catalog) -> String {
        let joined = |parts: &[Self], separator: &str| {
            Vec::from_iter(parts.iter().map(|part| part.text_in(catalog))).join(separator)
        };
        match self {
            Self::Verbatim(text) => text.clone(),
            Self::Number(number) => {
                with_commas(*number).replace(',', THOUSANDS_SEPARATOR.form_in(catalog, 1))
            }
            Self::Decimal(number) => number.replace('.', DECIMAL_SEPARATOR.form_in(catalog, 1)),
            Self::Date(date) => msg!(
                "date" => "{year}-{month}-{day}",
                year = format!("{:04}", date.year()),
                month = format!("{:02}", date.month()),
                day = format!("{:02}", date.day()),
            )
            .text_in(catalog),
            Self::LevelTitle(title) => catalog.translate("level", title, 1).unwrap_or(title).into(),
            Self::Phrase { phrase, count, arguments } => {
                placeholders::fill(phrase.form_in(catalog, *count), |wanted| {
                    let argument = arguments.iter().find(|(name, _)| *name == wanted);
                    argument.map_or_else(|| format!("{{{wanted}}}"), |(_, it)| it.text_in(catalog))
                })
            }
            Self::List(items) => joined(items, LIST_SEPARATOR.form_in(catalog, 1)),
            Self::Sentences(sentences) => joined(sentences, " ").replace("。 ", "。"),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.text_in(&Catalog::ENGLISH))
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        phrase.with([])
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.into())
    }
}

impl From<u64> for Message {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Message {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Message {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<NaiveDate> for Message {
    fn from(date: NaiveDate) -> Self {
        Self::Date(date)
    }
}
