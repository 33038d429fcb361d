//! Writes a run so that each win and each finished run is recorded exactly once, even after a
//! crash.
//!
//! 1. The save is written with the new scores and the run's entry for the history in it.
//! 2. The scores are added to the score file, and the entry to the history.
//! 3. The save is written without them, or deleted if the run is over.
//!
//! A process that finds either in a save after a crash checks whether it is already in its file,
//! and restarts from the first step.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::run::{SavedRun, Unwritten};
use crate::i18n::Message;
use crate::store::file::{self, FileClaim, WriteError};
use crate::store::history::{self, FinishedRun};
use crate::store::scores::{NewScore, ScoresOnDisk, mark_for_write_attempt};
use crate::store::writes::{PendingChanges, Write, WriteAttempt, WriteKind, WriteResult};

/// The size limit for a save file. A save may hold the largest level set, tripled by UTF-8
/// encoding.
pub const MAX_SAVE_MEGABYTES: usize = 128;

/// The files in which a run is recorded.
#[derive(Clone)]
pub struct RecordFiles {
    pub scores: ScoresOnDisk,
    pub history: PathBuf,
}

/// A pending write of a saved run, its scores and its entry for the history. It keeps the save
/// file locked until it is done.
#[derive(Clone)]
pub struct RunWrite {
    pub claim: Arc<FileClaim>,
    pub run: SavedRun,
    pub scores: PendingChanges<NewScore>,
    pub finished_runs: PendingChanges<FinishedRun>,
}

impl RunWrite {
    pub fn to_write(&self, files: &RecordFiles) -> Write {
        let run_write = self.clone();
        let files = files.clone();
        Write::new(WriteKind::Run, &self.claim.path, move |attempt| {
            run_write.write(&files, attempt)
        })
    }

    fn write(&self, files: &RecordFiles, attempt: WriteAttempt) -> WriteResult {
        let scores_notice =
            self.scores.write_with(|scores| self.write_scores(scores, &files.scores, attempt))?;
        let history_notice = self
            .finished_runs
            .write_with(|runs| self.write_history(runs, &files.history, attempt))?;
        if self.run.info.is_over {
            file::remove(&self.claim.path).map_err(|error| error.at(&self.claim.path))?;
        } else {
            self.write_save(&[])?;
        }
        let notices = Vec::from_iter(scores_notice.into_iter().chain(history_notice));
        Ok((!notices.is_empty()).then(|| Message::sentences(notices)))
    }

    fn write_scores(
        &self,
        scores: &[NewScore],
        scores_on_disk: &ScoresOnDisk,
        attempt: WriteAttempt,
    ) -> WriteResult {
        if scores.is_empty() {
            return Ok(None);
        }
        let loaded_scores = scores_on_disk.read();
        let may_already_be_written =
            scores.iter().any(|score| score.matching_entries_before.is_some());
        if may_already_be_written && let Some(error) = loaded_scores.read_error {
            self.write_save(scores)?;
            return Err(error.at(&scores_on_disk.path));
        }
        let scores_to_write = mark_for_write_attempt(scores, &loaded_scores.entries);
        drop(loaded_scores);
        if scores_to_write.is_empty() {
            return Ok(None);
        }
        self.write_save_first(&scores_to_write, attempt)?;
        scores_on_disk.add(&scores_to_write)
    }

    fn write_history(
        &self,
        runs: &[FinishedRun],
        history_path: &Path,
        attempt: WriteAttempt,
    ) -> WriteResult {
        if runs.is_empty() {
            return Ok(None);
        }
        self.write_save_first(&[], attempt)?;
        history::add(history_path, runs)
    }

    /// Writes the save before the run is recorded elsewhere. A failure holds the recording back if
    /// an older save is on disk, as continuing from that would record the run again. It holds
    /// nothing back when the game is exiting.
    fn write_save_first(
        &self,
        scores: &[NewScore],
        attempt: WriteAttempt,
    ) -> Result<(), WriteError> {
        match self.write_save(scores) {
            Err(error) if self.claim.path.exists() && attempt != WriteAttempt::Last => Err(error),
            _ => Ok(()),
        }
    }

    fn write_save(&self, scores: &[NewScore]) -> Result<(), WriteError> {
        let save_path = &self.claim.path;
        let unwritten =
            Unwritten { scores: scores.into(), finished_runs: self.finished_runs.changes() };
        let write = || file::write(save_path, MAX_SAVE_MEGABYTES, self.run.to_text(unwritten)?);
        write().map_err(|error| error.at(save_path))
    }
}
