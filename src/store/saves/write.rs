//! Writes a run and its scores so that each win is recorded exactly once, even after a crash.
//!
//! 1. The save is written with the new scores in it.
//! 2. The scores are added to the score file.
//! 3. The save is written without them, or deleted if the run is over.
//!
//! A process that finds scores in a save after a crash checks whether they are already in the score
//! file, and restarts from the first step.

use std::sync::Arc;

use super::SavedRun;
use crate::store::file::{self, FileClaim, WriteError};
use crate::store::scores::{NewScore, ScoresOnDisk, mark_for_write_attempt};
use crate::store::writes::{PendingChanges, Write, WriteAttempt, WriteKind, WriteResult};

/// The size limit for a save file. A save may hold the largest level set, tripled by UTF-8
/// encoding.
pub const MAX_SAVE_MEGABYTES: usize = 128;

/// A pending write of a saved run and its scores. It keeps the save file locked until it is done.
#[derive(Clone)]
pub struct RunWrite {
    pub claim: Arc<FileClaim>,
    pub run: SavedRun,
    pub scores: PendingChanges<NewScore>,
}

impl RunWrite {
    pub fn to_write(&self, scores_on_disk: &ScoresOnDisk) -> Write {
        let run_write = self.clone();
        let scores_on_disk = scores_on_disk.clone();
        Write::new(WriteKind::Run, &self.claim.path, move |attempt| {
            run_write.write_run_and_scores(&scores_on_disk, attempt)
        })
    }

    fn write_run_and_scores(
        &self,
        scores_on_disk: &ScoresOnDisk,
        attempt: WriteAttempt,
    ) -> WriteResult {
        let backup_notice =
            self.scores.write_with(|scores| self.write_scores(scores, scores_on_disk, attempt))?;
        if self.run.info.is_over {
            file::remove(&self.claim.path).map_err(|error| error.at(&self.claim.path))?;
        } else {
            self.write_save(&[])?;
        }
        Ok(backup_notice)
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
        if let Err(error) = self.write_save(&scores_to_write) {
            // The older save on disk lacks these scores, so continuing from it after a crash would
            // record them twice. Hold them back until the save succeeds, unless the game is
            // exiting.
            if self.claim.path.exists() && attempt != WriteAttempt::Last {
                return Err(error);
            }
        }
        scores_on_disk.add(&scores_to_write)
    }

    fn write_save(&self, scores: &[NewScore]) -> Result<(), WriteError> {
        let save_path = &self.claim.path;
        let write_result =
            file::update(save_path, MAX_SAVE_MEGABYTES, |_| Ok(self.run.to_text(scores)?.into()));
        write_result.map_err(|error| error.at(save_path))
    }
}
