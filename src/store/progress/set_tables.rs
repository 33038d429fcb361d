//! Which score table belongs to which level set.
//!
//! A table has the name that its set had when it was first played. After that the set is recognised
//! by its file, so that it can be edited, and by its levels, so that it can be renamed or moved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What a set is recognised by.
#[derive(Clone, Debug)]
pub struct SetIdentity {
    pub name: String,
    /// The set's `set_id`.
    pub content: String,
    /// The set's file, relative to the player's folder if it is inside. A pasted set has none.
    pub file: Option<String>,
}

/// The names of the tables that sets have taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SetTables {
    by_content: BTreeMap<String, String>,
    pub by_file: BTreeMap<String, String>,
}

impl SetTables {
    /// The name of the table that this set has already.
    pub fn find(&self, set: &SetIdentity) -> Option<&String> {
        let by_file = set.file.as_ref().and_then(|file| self.by_file.get(file));
        by_file.or(self.by_content.get(&set.content))
    }

    /// The name of the set's table. A set that has none gets its own name, with a number if another
    /// set has taken that.
    pub fn name_for(&self, set: &SetIdentity) -> String {
        if let Some(known) = self.find(set) {
            return known.clone();
        }
        let numbered = (2..).map(|number| format!("{} ({number})", set.name));
        let mut names = [set.name.clone()].into_iter().chain(numbered);
        names.find(|name| !self.is_taken(name)).unwrap_or_default()
    }

    pub fn is_taken(&self, name: &str) -> bool {
        self.by_content.values().chain(self.by_file.values()).any(|taken| taken == name)
    }

    /// The files that lead to this table.
    pub fn files_of(&self, table: &str) -> impl Iterator<Item = &String> {
        self.by_file.iter().filter(move |(_, name)| *name == table).map(|(file, _)| file)
    }

    pub fn link(&mut self, set: &SetIdentity, table: &str) {
        self.by_content.entry(set.content.clone()).or_insert(table.into());
        if let Some(file) = &set.file {
            self.by_file.insert(file.clone(), table.into());
        }
    }
}
