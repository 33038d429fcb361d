//! Changes that have been made in memory but are not in their file yet.
//!
//! A file that two windows share is saved by applying these changes to whatever it holds by then.
//! The writer thread removes a change once it is written, so each is applied exactly once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A list of unsaved changes. Clones share the list, but a clone sees only the changes made before
/// it was cloned, so a write never saves a change that is newer than the write itself.
#[derive(Clone)]
pub struct PendingChanges<Change> {
    /// The changes, each with a sequence number counted from 1.
    numbered_changes: Arc<Mutex<Vec<(u64, Change)>>>,
    /// The sequence number of the newest change that this clone sees.
    newest_change_number: u64,
}

impl<Change> Default for PendingChanges<Change> {
    fn default() -> Self {
        Self { numbered_changes: Arc::default(), newest_change_number: 0 }
    }
}

impl<Change: Clone> PendingChanges<Change> {
    fn lock_changes(&self) -> MutexGuard<'_, Vec<(u64, Change)>> {
        self.numbered_changes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn push(&mut self, change: Change) {
        self.newest_change_number += 1;
        self.lock_changes().push((self.newest_change_number, change));
    }

    pub fn extend(&mut self, changes: Vec<Change>) {
        for change in changes {
            self.push(change);
        }
    }

    /// Returns the unsaved changes that this clone sees, the oldest first.
    pub fn changes(&self) -> Vec<Change> {
        let numbered_changes = self.lock_changes();
        let visible_changes =
            numbered_changes.iter().filter(|(number, _)| *number <= self.newest_change_number);
        visible_changes.map(|(_, change)| change.clone()).collect()
    }

    /// Hands the changes to `write`, and removes them if that succeeds.
    pub fn write_with<T, E>(&self, write: impl FnOnce(&[Change]) -> Result<T, E>) -> Result<T, E> {
        let write_output = write(&self.changes())?;
        self.lock_changes().retain(|(number, _)| *number > self.newest_change_number);
        Ok(write_output)
    }
}
