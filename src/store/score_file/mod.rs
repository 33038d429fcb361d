//! `highscores.txt` on disk. A score that it cannot take waits elsewhere until it can.

mod pending;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use pending::PendingScores;

use super::Paths;
use super::file::{self, FileError, FileStamp};
use crate::formats::Problems;
use crate::formats::scores::{self, Entry, NewScore};

const MAX_MEGABYTES: usize = 16;

/// Every score that is known, saved or not.
#[derive(Debug)]
pub struct ScoreFile {
    pub path: PathBuf,
    pub entries: Vec<Entry>,
    pub problems: Problems,
    pub is_readable: bool,
    pending: Option<PendingScores>,
    /// The scores that not even the waiting room could take.
    pub unsaved: Vec<NewScore>,
    read_at: FileStamp,
}

impl ScoreFile {
    pub fn load(paths: &Paths) -> Self {
        let mut file = Self {
            path: paths.scores(),
            entries: Vec::new(),
            problems: Problems::default(),
            is_readable: true,
            pending: paths.pending_scores().map(PendingScores),
            unsaved: Vec::new(),
            read_at: FileStamp::default(),
        };
        file.read();
        file
    }

    /// Makes the file if there is none, and moves waiting scores into it.
    pub fn create(&mut self, paths: &Paths) {
        // Neither failure loses anything, and the first real save reports its own.
        if !self.path.exists() {
            let shipped =
                paths.shipped_scores.as_ref().and_then(|path| file::read(path, MAX_MEGABYTES).ok());
            _ = file::update(&self.path, MAX_MEGABYTES, |bytes| {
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
        let bytes = file::read(&self.path, MAX_MEGABYTES);
        self.is_readable = bytes.is_ok();
        (self.entries, self.problems) = bytes.map_or_else(
            |error| (Vec::new(), Problems::of_file(error)),
            |bytes| scores::read(&bytes),
        );
        for score in self.waiting().iter().chain(&self.unsaved) {
            score.put_into(&mut self.entries);
        }
    }

    fn waiting(&self) -> Vec<NewScore> {
        self.pending.as_ref().map(PendingScores::scores).unwrap_or_default()
    }

    /// On an error the score is still listed, and `save` tries again.
    pub fn add(&mut self, score: NewScore) -> Result<(), FileError> {
        self.unsaved.push(score);
        self.save()
    }

    /// Writes whatever is not in the file yet.
    pub fn save(&mut self) -> Result<(), FileError> {
        if self.unsaved.is_empty() && self.waiting().is_empty() {
            return Ok(());
        }
        let saved = self.write_all();
        let is_on_disk = match (&saved, &self.pending) {
            (Ok(()), _) => true,
            (Err(_), Some(room)) => room.add(&self.unsaved).is_ok(),
            (Err(_), None) => false,
        };
        if is_on_disk {
            self.unsaved.clear();
        }
        self.read();
        saved
    }

    fn write_all(&self) -> Result<(), FileError> {
        let room = self.pending.as_ref();
        let moved = room.map_or(Ok(()), |room| room.empty_into(|scores| self.write(scores)));
        // A room that cannot be emptied must not keep new scores out of a healthy file.
        if self.unsaved.is_empty() { moved } else { self.write(&self.unsaved) }
    }

    fn write(&self, scores: &[NewScore]) -> Result<(), FileError> {
        if scores.is_empty() {
            return Ok(());
        }
        file::update(&self.path, MAX_MEGABYTES, |bytes| {
            Ok(scores.iter().fold(bytes, |bytes, score| score.written_into(&bytes)))
        })
    }
}
