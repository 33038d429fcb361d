//! Which score table belongs to which level set.
//!
//! A table has the name that its set had when it was first played. After that the set is recognised
//! by its file, so that it can be edited, and by its levels, so that it can be renamed or moved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The name, content hash and file by which a level set is matched to its score table.
#[derive(Clone, Debug)]
pub struct SetIdentity {
    pub name: String,
    /// The hash of the set's levels, as returned by `set_id`.
    pub content: String,
    /// The set's file, relative to the player's folder if it is inside. A pasted set has none.
    pub file: Option<String>,
}

/// Maps level sets, by content hash and by file, to the names of their score tables.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SetTables {
    by_content: BTreeMap<String, String>,
    pub by_file: BTreeMap<String, String>,
}

impl SetTables {
    /// Returns the name of the score table that is already linked to this level set, if any.
    pub fn find(&self, set: &SetIdentity) -> Option<&String> {
        let table_of_file = set.file.as_ref().and_then(|file| self.by_file.get(file));
        table_of_file.or(self.by_content.get(&set.content))
    }

    /// Returns the name of the set's score table. A set with no table yet gets its own name, with a
    /// number added if another set's table has that name.
    pub fn name_for(&self, set: &SetIdentity) -> String {
        if let Some(linked_table) = self.find(set) {
            return linked_table.clone();
        }
        let numbered_names = (2..).map(|number| format!("{} ({number})", set.name));
        let mut candidate_names = [set.name.clone()].into_iter().chain(numbered_names);
        candidate_names.find(|name| !self.is_taken(name)).unwrap_or_default()
    }

    pub fn is_taken(&self, name: &str) -> bool {
        self.by_content.values().chain(self.by_file.values()).any(|taken| taken == name)
    }

    /// Returns the level set files that are linked to this score table.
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
