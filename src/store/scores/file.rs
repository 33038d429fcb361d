//! The scores in memory: those on disk, and those that are still on their way there.

use std::cmp::Reverse;

use super::disk::ScoresOnDisk;
use super::write::without_arrived;
use super::{Entry, NewScore, TableKind};
use crate::store::file::FileStamp;
use crate::store::writes::{Subject, Write};
use crate::store::{Paths, Problems, text};

/// Every score that is known, saved or not.
#[derive(Debug)]
pub struct ScoreFile {
    pub(in crate::store) disk: ScoresOnDisk,
    /// The entries in the order of the file, followed by those that are not in it yet.
    pub entries: Vec<Entry>,
    /// The lines that were not understood, and a note if the encoding had to be guessed.
    pub problems: Problems,
    pub is_readable: bool,
    /// The scores that are kept aside because the score file refused them.
    pub(in crate::store) waiting: Vec<NewScore>,
    /// The stamps of the files when they were last read.
    read_at: Vec<FileStamp>,
}

impl ScoreFile {
    pub fn load(paths: &Paths, kinds: Vec<TableKind>) -> Self {
        let mut file = Self {
            disk: ScoresOnDisk::new(paths, kinds),
            entries: Vec::new(),
            problems: Problems::default(),
            is_readable: true,
            waiting: Vec::new(),
            read_at: Vec::new(),
        };
        file.reload(&[]);
        file
    }

    pub fn kinds(&self) -> &[TableKind] {
        &self.disk.kinds
    }

    /// Table by table, best first. Of equal scores, the earlier in the file comes first.
    pub fn ranked(&self) -> Vec<&Entry> {
        let kinds = self.kinds();
        let mut ranked: Vec<_> = self.entries.iter().collect();
        // Tables with variants can be many, so they come last.
        ranked.sort_by_cached_key(|entry| {
            let index = kinds.iter().position(|kind| kind.id == entry.game.kind());
            let has_variants = index.is_none_or(|index| kinds[index].has_variants());
            (has_variants, index, &entry.game, Reverse(entry.score))
        });
        ranked
    }

    /// Reads the files again if they have changed, and returns whether they had. `unwritten` are
    /// this window's scores that may not be in any file yet.
    pub(in crate::store) fn reload(&mut self, unwritten: &[NewScore]) -> bool {
        let stamps = self.disk.stamps();
        if stamps == self.read_at {
            return false;
        }
        self.read_at = stamps;
        // A large file should not be in memory twice.
        self.entries = Vec::new();
        let contents = self.disk.read();
        self.entries = contents.entries;
        self.problems = contents.problems;
        self.is_readable = contents.read_error.is_none();
        self.waiting = contents.waiting;
        if let Some(encoding) = contents.guessed_encoding {
            self.problems.add_for_whole_file(text::guessed_encoding_note(encoding));
        }
        for score in without_arrived(unwritten, &self.entries) {
            score.apply_to_entries(&mut self.entries);
        }
        true
    }

    /// The write that moves the waiting scores into the score file.
    pub(in crate::store) fn move_waiting_scores(&self) -> Write {
        let disk = self.disk.clone();
        Write::new(Subject::WaitingScores, &self.disk.path, move |_| disk.move_waiting_scores())
    }
}
