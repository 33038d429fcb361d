//! `highscores.txt` on disk. A score that it cannot take waits elsewhere until it can.

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use super::Paths;
use super::file::{self, FileError, Stamp};
use crate::formats::Problems;
use crate::formats::scores::{self, Entry};

const MEGABYTES: usize = 16;

/// Every score that is known, saved or not.
#[derive(Debug)]
pub struct ScoreFile {
    pub path: PathBuf,
    pub entries: Vec<Entry>,
    pub problems: Problems,
    pub is_readable: bool,
    /// The file in which scores wait, and the scores that not even that could take.
    waiting_room: Option<PathBuf>,
    pub unsaved: Vec<Entry>,
    /// Entries that continue a run, each after the line that it replaces.
    updates: Vec<[Entry; 2]>,
    read_at: Stamp,
}

impl ScoreFile {
    pub fn load(paths: &Paths) -> Self {
        let mut file = Self {
            path: paths.scores(),
            entries: Vec::new(),
            problems: Problems::default(),
            is_readable: true,
            waiting_room: paths.waiting_scores(),
            unsaved: Vec::new(),
            updates: Vec::new(),
            read_at: Stamp::default(),
        };
        file.read();
        file
    }

    /// Makes the file if there is none, and moves waiting scores into it.
    pub fn create(&mut self, paths: &Paths) {
        // Neither failure loses anything, and the first real save reports its own.
        if !self.path.exists() {
            let shipped =
                paths.shipped_scores.as_ref().and_then(|path| file::read(path, MEGABYTES).ok());
            _ = file::update(&self.path, MEGABYTES, |bytes| {
                Ok(shipped.filter(|_| bytes.is_empty()).unwrap_or(bytes))
            });
        }
        _ = self.save();
        self.reload();
    }

    /// Reads the file again if another game or an editor has changed it. Says whether it did.
    pub fn reload(&mut self) -> bool {
        let has_changed = file::stamp(&self.path) != self.read_at;
        if has_changed {
            self.read();
        }
        has_changed
    }

    fn read(&mut self) {
        self.read_at = file::stamp(&self.path);
        let bytes = file::read(&self.path, MEGABYTES);
        self.is_readable = bytes.is_ok();
        (self.entries, self.problems) = bytes.map_or_else(
            |error| (Vec::new(), Problems::of_file(error)),
            |bytes| scores::read(&bytes),
        );
        self.entries.extend(self.waiting().into_iter().chain(self.unsaved.clone()));
    }

    fn waiting(&self) -> Vec<Entry> {
        let bytes = self.waiting_room.as_ref().and_then(|path| file::read(path, MEGABYTES).ok());
        bytes.map_or(Vec::new(), |bytes| scores::read(&bytes).0)
    }

    /// Adds a score, in place of the line that its run had before. On an error it is still listed, and `save` tries again.
    pub fn add(&mut self, entry: Entry, replacing: Option<Entry>) -> Result<(), FileError> {
        self.updates.extend(replacing.map(|old| [old, entry.clone()]));
        self.unsaved.push(entry);
        self.save()
    }

    /// Writes whatever is not in the file yet.
    pub fn save(&mut self) -> Result<(), FileError> {
        if self.unsaved.is_empty() && self.waiting().is_empty() {
            return Ok(());
        }
        let saved = self.empty_waiting_room().and_then(|()| self.append(&self.path, &self.unsaved));
        if saved.is_ok()
            || self
                .waiting_room
                .as_ref()
                .is_some_and(|room| self.append(room, &self.unsaved).is_ok())
        {
            self.unsaved.clear();
        }
        if saved.is_ok() {
            self.updates.clear();
        }
        self.read();
        saved
    }

    /// Under the room's own lock, so that two games cannot both move the same scores.
    fn empty_waiting_room(&self) -> Result<(), FileError> {
        match &self.waiting_room {
            Some(room) if !self.waiting().is_empty() => file::update(room, MEGABYTES, |waiting| {
                self.append(&self.path, &scores::read(&waiting).0).map(|()| Vec::new())
            }),
            _ => Ok(()),
        }
    }

    fn append(&self, path: &Path, entries: &[Entry]) -> Result<(), FileError> {
        let add = |bytes: Vec<u8>, entry: &Entry| match self
            .updates
            .iter()
            .rfind(|[_, new]| new == entry)
        {
            Some([old, new]) => scores::with_entry_updated(&bytes, old, new),
            None => scores::with_entry(&bytes, entry),
        };
        if entries.is_empty() {
            Ok(())
        } else {
            file::update(path, MEGABYTES, |bytes| Ok(entries.iter().fold(bytes, add)))
        }
    }
}
