//! One thing that the config says, and which setting or section its names mean.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{SETTINGS, Setting, sections};
use crate::store::loose;

/// Each setting under its section and name, as `loose::word` spells them.
static BY_WORDS: LazyLock<BTreeMap<[String; 2], &Setting>> = LazyLock::new(|| {
    let words = |setting: &Setting| {
        [setting.section(), setting.name()].map(|part| loose::word(part).into())
    };
    SETTINGS.iter().map(|setting| (words(setting), setting)).collect()
});

/// Names are as they were typed, and a dotted key is in parts.
#[derive(Debug)]
pub enum Statement {
    Section(String),
    /// Its place in the file is that of the value.
    Value(Vec<String>),
    /// `key = { … }`. The values inside it follow, with its key before theirs.
    InlineTable(Vec<String>),
    /// A line that cannot be understood. If it starts like a section, it still ends the section
    /// before it.
    Invalid {
        like_section: bool,
    },
}

/// The header that a statement stands under.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Under {
    NoHeader,
    Section(&'static str),
    /// Its keys mean nothing.
    UnknownHeader,
}

impl Under {
    /// Moves on to this statement.
    pub fn follow(&mut self, statement: &Statement) {
        match statement {
            Statement::Section(name) => {
                *self = section_named(name).map_or(Self::UnknownHeader, Self::Section)
            }
            Statement::Invalid { like_section: true } => *self = Self::UnknownHeader,
            _ => {}
        }
    }

    pub fn section(self) -> Option<&'static str> {
        if let Self::Section(name) = self { Some(name) } else { None }
    }

    /// The setting that a key means here. A dotted key brings its own section.
    pub fn setting(self, key: &[String]) -> Option<&'static Setting> {
        let parts = match key {
            [name] => [self.section()?, name],
            [section, name] if self != Self::UnknownHeader => [section.as_str(), name],
            _ => return None,
        };
        BY_WORDS.get(&parts.map(|part| loose::word(part).into_owned())).copied()
    }
}

/// The proper name of the section that a header means.
pub fn section_named(typed: &str) -> Option<&'static str> {
    let typed = loose::word(typed);
    sections().map(|settings| settings[0].section()).find(|name| *name == typed)
}
