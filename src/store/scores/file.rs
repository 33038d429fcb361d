//! The scores in memory: those read from disk, and those that are not written yet.

use std::cmp::Reverse;

use super::disk::ScoresOnDisk;
use super::write::scores_not_yet_written;
use super::{Entry, NewScore, TableKind};
use crate::store::file::FileStamp;
use crate::store::writes::{Write, WriteKind};
use crate::store::{Paths, Problems, text};

/// All known high scores, including those that have not been saved yet.
#[derive(Debug)]
pub struct ScoreFile {
    pub(in crate::store) disk: ScoresOnDisk,
    /// The entries in the order of the file, followed by those that are not in it yet.
    pub entries: Vec<Entry>,
    /// The lines that were not understood, and a note if the encoding had to be guessed.
    pub problems: Problems,
    pub is_readable: bool,
    /// The scores that are in a fallback file because the score file could not be written.
    pub(in crate::store) waiting_scores: Vec<NewScore>,
    /// The modification times and sizes of the score files when they were last read.
    stamp_when_read: Vec<FileStamp>,
}

impl ScoreFile {
    pub fn load(paths: &Paths, kinds: Vec<TableKind>) -> Self {
        let mut score_file = Self {
            disk: ScoresOnDisk::new(paths, kinds),
            entries: Vec::new(),
            problems: Problems::default(),
            is_readable: true,
            waiting_scores: Vec::new(),
            stamp_when_read: Vec::new(),
        };
        score_file.reload(&[]);
        score_file
    }

    pub fn kinds(&self) -> &[TableKind] {
        &self.disk.kinds
    }

    /// Returns the entries grouped by table, best score first. Equal scores stay in file order.
    pub fn ranked(&self) -> Vec<&Entry> {
        let table_kinds = self.kinds();
        let mut ranked_entries: Vec<_> = self.entries.iter().collect();
        // Tables for each level set or each day can be numerous, so they are sorted last.
        ranked_entries.sort_by_cached_key(|entry| {
            let kind_index = table_kinds.iter().position(|kind| kind.id == entry.game.kind());
            let has_variants =
                kind_index.is_none_or(|kind_index| table_kinds[kind_index].has_variants());
            (has_variants, kind_index, &entry.game, Reverse(entry.score))
        });
        ranked_entries
    }

    /// Reads the files again if they have changed, and returns whether they had. `unwritten` are
    /// this window's scores that may not be in any file yet.
    pub(in crate::store) fn reload(&mut self, unwritten: &[NewScore]) -> bool {
        let file_stamps = self.disk.stamps();
        if file_stamps == self.stamp_when_read {
            return false;
        }
        self.stamp_when_read = file_stamps;
        // Free the old entries first, so that a large file is not in memory twice.
        self.entries = Vec::new();
        let loaded_scores = self.disk.read();
        self.entries = loaded_scores.entries;
        self.problems = loaded_scores.problems;
        self.is_readable = loaded_scores.read_error.is_none();
        self.waiting_scores = loaded_scores.waiting_scores;
        if let Some(encoding) = loaded_scores.guessed_encoding {
            self.problems.add_for_whole_file(text::guessed_encoding_note(encoding));
        }
        for score in scores_not_yet_written(unwritten, &self.entries) {
            score.apply_to_entries(&mut self.entries);
        }
        true
    }

    /// Returns the write that moves the scores from the fallback files into the score file.
    pub(in crate::store) fn move_waiting_scores(&self) -> Write {
        let disk = self.disk.clone();
        Write::new(WriteKind::WaitingScores, &self.disk.path, move |_| disk.move_waiting_scores())
    }
}
