//! The statements of a config file, and the lookup of the sections and settings that they name.

use std::sync::LazyLock;

use super::{SETTINGS, Setting, sections};
use crate::store::loose;

/// Each setting with its section and name after normalization with `loose::normalized_keyword`.
static NORMALIZED_KEYS: LazyLock<Vec<([String; 2], &Setting)>> = LazyLock::new(|| {
    let normalized_key = |setting: &Setting| {
        [setting.section(), setting.name()].map(|part| loose::normalized_keyword(part).into())
    };
    SETTINGS.iter().map(|setting| (normalized_key(setting), setting)).collect()
});

/// One section header, assignment or invalid line of a config file. Names are spelled as the player
/// typed them, and a dotted key is split into its parts.
#[derive(Debug)]
pub enum Statement {
    Section(String),
    /// A `key = value` assignment, holding the key. The statement's byte range covers the value.
    Value(Vec<String>),
    /// A `key = { … }` assignment. Each value inside follows as a statement prefixed with this key.
    InlineTable(Vec<String>),
    /// A line that cannot be parsed. If it looks like a section header, it ends the previous
    /// section.
    Invalid {
        looks_like_header: bool,
    },
}

/// The config section that the statement being read belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CurrentSection {
    NoHeader,
    Section(&'static str),
    /// A section whose header is not recognised. The keys inside it are ignored.
    UnknownHeader,
}

impl CurrentSection {
    /// Updates the current section if the statement is a section header.
    pub fn advance(&mut self, statement: &Statement) {
        match statement {
            Statement::Section(name) => {
                *self = find_section(name).map_or(Self::UnknownHeader, Self::Section)
            }
            Statement::Invalid { looks_like_header: true } => *self = Self::UnknownHeader,
            _ => {}
        }
    }

    pub fn section(self) -> Option<&'static str> {
        if let Self::Section(name) = self { Some(name) } else { None }
    }

    /// Looks up the setting that a key names in this section. A dotted key names its own section.
    pub fn setting(self, key: &[String]) -> Option<&'static Setting> {
        let section_and_name = match key {
            [name] => [self.section()?, name],
            [section, name] if self != Self::UnknownHeader => [section.as_str(), name],
            _ => return None,
        };
        let typed_key = section_and_name.map(loose::normalized_keyword);
        NORMALIZED_KEYS.iter().find(|(key, _)| *key == typed_key).map(|&(_, setting)| setting)
    }
}

/// Returns the canonical name of the section that a typed header refers to, if there is one.
pub fn find_section(typed: &str) -> Option<&'static str> {
    let typed = loose::normalized_keyword(typed);
    sections().map(|settings| settings[0].section()).find(|name| *name == typed)
}
