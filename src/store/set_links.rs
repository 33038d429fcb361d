//! The `Store` methods that link level sets to their score tables and to results from older
//! versions.

use std::collections::BTreeSet;
use std::path::Path;

use super::Problems;
use super::levels::{OpenedSet, Received, list_sets, set_id};
use super::open_files::Store;
use super::progress::SetIdentity;
use super::scores::{TableId, TableVariants};

impl Store {
    /// Returns the name of a level set's score table, or `None` for the campaign or an empty set.
    pub fn table_name_of(&self, opened: &OpenedSet) -> Option<String> {
        Some(self.progress().set_tables.name_for(&self.identity_of(opened)?))
    }

    /// Returns the name of a level set's score table, and permanently links the set to that table.
    pub fn reserve_table_for(&mut self, opened: &OpenedSet) -> Option<String> {
        let mut set_identity = self.identity_of(opened)?;
        let set_tables = &self.progress().set_tables;
        let table_name = set_tables.name_for(&set_identity);
        // Link a copy of a set by its contents only, so that it gets its own table once it is
        // edited.
        if set_tables.files_of(&table_name).any(|file| self.paths.data.join(file).exists()) {
            set_identity.file = None;
        }
        self.link_set_to_table(opened, set_identity, table_name.clone());
        Some(table_name)
    }

    /// Saves a dropped or pasted level set in the player's folder, and links the file to its score
    /// table.
    pub fn keep_set(&mut self, received: &Received) -> Result<(), Problems> {
        let saved_path = received.keep()?;
        if let Some(set_identity) = self.identity_of(&received.opened) {
            let table_name = self.progress().set_tables.name_for(&set_identity);
            let saved_identity =
                SetIdentity { file: Some(self.stored_path(saved_path)), ..set_identity };
            self.link_set_to_table(&received.opened, saved_identity, table_name);
        }
        Ok(())
    }

    /// Removes a file's link to a score table, so that a new set does not inherit a deleted set's
    /// scores.
    pub fn unlink_file(&mut self, path: &Path) {
        self.unlink_stored_path(self.stored_path(path));
    }

    fn unlink_stored_path(&mut self, file: String) {
        self.update_progress(move |progress| _ = progress.set_tables.by_file.remove(&file));
    }

    /// Links the listed level sets to the scores and results that older versions stored by set
    /// name, and relinks sets that have been renamed. This must run before a set can be edited.
    pub fn link_listed_sets(&mut self) {
        let linked_files = self.progress().set_tables.by_file.keys();
        let is_file_missing =
            |file: &&String| Path::new(file).is_relative() && !self.paths.data.join(file).exists();
        let missing_files: Vec<_> = linked_files.filter(is_file_missing).cloned().collect();
        for file in missing_files.clone() {
            self.unlink_stored_path(file);
        }
        let unlinked_tables = self.unlinked_table_names();
        if unlinked_tables.is_empty() && missing_files.is_empty() {
            return;
        }
        for file in list_sets(&self.paths) {
            let has_old_table = unlinked_tables.contains(&file.name);
            let may_be_renamed = !missing_files.is_empty() && file.origin.is_none();
            if !has_old_table && !may_be_renamed {
                continue;
            }
            let opened = file.open();
            let Some(set_identity) = self.identity_of(&opened) else { continue };
            if has_old_table {
                self.link_set_to_table(&opened, set_identity, file.name);
            } else if self.progress().set_tables.find(&set_identity).is_some() {
                self.reserve_table_for(&opened);
            }
        }
    }

    /// Returns the table names that have scores or results but are not linked to any level set.
    fn unlinked_table_names(&self) -> BTreeSet<String> {
        let is_level_set_table = |table: &&TableId| {
            let mut table_kinds = self.scores.kinds().iter();
            table_kinds
                .any(|kind| kind.id == table.kind() && kind.variants == TableVariants::ForEachSet)
        };
        let table_ids =
            self.scores.entries.iter().map(|entry| &entry.game).chain(self.progress().tables());
        let set_names = table_ids.filter(is_level_set_table).filter_map(TableId::variant);
        let mut names = BTreeSet::from_iter(set_names.map(String::from));
        names.retain(|name| !self.progress().set_tables.is_taken(name));
        names
    }

    fn link_set_to_table(&mut self, opened: &OpenedSet, set_identity: SetIdentity, table: String) {
        let set = opened.set.clone();
        self.update_progress(move |progress| {
            if table == set_identity.name {
                progress.migrate_version_1_results(&set);
            }
            progress.set_tables.link(&set_identity, &table);
        });
    }

    /// Returns what identifies a level set, or `None` for the campaign or a file with no levels.
    fn identity_of(&self, opened: &OpenedSet) -> Option<SetIdentity> {
        let name = opened.set.name.clone()?;
        let file = opened.file.as_deref().map(|path| self.stored_path(path));
        (!opened.set.levels.is_empty()).then(|| SetIdentity {
            name,
            content: set_id(&opened.set),
            file,
        })
    }

    /// Returns a path in the form stored in the progress file. A path inside the player's folder is
    /// made relative, because that folder may be moved.
    fn stored_path(&self, path: &Path) -> String {
        let canonicalize = |path: &Path| path.canonicalize().unwrap_or(path.into());
        let path = canonicalize(path.parent().unwrap_or(path).join(".").as_path())
            .join(path.file_name().unwrap_or_default());
        path.strip_prefix(canonicalize(&self.paths.data)).unwrap_or(&path).to_string_lossy().into()
    }
}
