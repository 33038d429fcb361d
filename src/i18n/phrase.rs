//! A piece of English text from the code, which a catalogue may translate.

use super::catalog;

/// English text that is marked for translation. `msg!` makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// What tells this phrase from others with the same English. Most have none.
    pub(super) context: &'static str,
    english: &'static str,
    english_plural: Option<&'static str>,
}

impl Phrase {
    pub const EMPTY: Self = Self::untranslated("");

    pub const fn new(context: &'static str, english: &'static str) -> Self {
        Self { context, english, english_plural: None }
    }

    /// Text that is the same in every language, such as a symbol.
    pub const fn untranslated(text: &'static str) -> Self {
        Self::new("untranslated", text)
    }

    pub const fn with_plural(self, english_plural: &'static str) -> Self {
        Self { english_plural: Some(english_plural), ..self }
    }

    /// The English text, for files and for the terminal.
    pub const fn english(self) -> &'static str {
        self.english
    }

    /// The text in the language of the window.
    pub fn translated(self) -> &'static str {
        self.form_in(catalog::current(), 1)
    }

    /// The translation in a catalogue that need not be the window's.
    pub fn translation_in(self, catalog: &catalog::Catalog) -> Option<&str> {
        catalog.translate(self.context, self.english, 1)
    }

    /// The form for this count in a catalogue or, if that lacks the phrase, in English.
    pub(super) fn form_in(self, catalog: &catalog::Catalog, count: u64) -> &str {
        let english = match self.english_plural {
            Some(plural) if count != 1 => plural,
            _ => self.english,
        };
        catalog.translate(self.context, self.english, count).unwrap_or(english)
    }
}
