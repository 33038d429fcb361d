//! Writing a run and its scores, so that each win gets exactly one line however the program ends.
//!
//! 1. The save is written with the new scores in it.
//! 2. The scores are added to the score file.
//! 3. The save is written without them, or deleted if the run is over.
//!
//! Whoever finds scores in a save after a kill checks whether they have arrived, and goes on from
//! the first step.

use std::sync::Arc;

use super::SavedRun;
use crate::store::file::{self, Claim, WriteError};
use crate::store::scores::{NewScore, ScoresOnDisk, prepare_attempt};
use crate::store::writes::{Attempt, Subject, Unwritten, Write, WriteResult};

/// Room for the largest set of levels, whose titles can take three times their bytes in UTF-8.
pub const MAX_MEGABYTES: usize = 128;

/// A run as it should be on disk. It holds the claim on its file until it is written.
#[derive(Clone)]
pub struct RunWrite {
    pub claim: Arc<Claim>,
    pub run: SavedRun,
    pub scores: Unwritten<NewScore>,
}

impl RunWrite {
    pub fn to_write(&self, disk: &ScoresOnDisk) -> Write {
        let (this, disk) = (self.clone(), disk.clone());
        Write::new(Subject::Run, &self.claim.path, move |attempt| this.perform(&disk, attempt))
    }

    fn perform(&self, disk: &ScoresOnDisk, attempt: Attempt) -> WriteResult {
        let notice = self.scores.write_with(|scores| self.write_scores(scores, disk, attempt))?;
        if self.run.info.is_over {
            file::remove(&self.claim.path).map_err(|error| error.at(&self.claim.path))?;
        } else {
            self.write_save(&[])?;
        }
        Ok(notice)
    }

    fn write_scores(
        &self,
        scores: &[NewScore],
        disk: &ScoresOnDisk,
        attempt: Attempt,
    ) -> WriteResult {
        if scores.is_empty() {
            return Ok(None);
        }
        let contents = disk.read();
        let may_have_arrived = scores.iter().any(|score| score.matching_entries_before.is_some());
        if may_have_arrived && let Some(error) = contents.read_error {
            self.write_save(scores)?;
            return Err(error.at(&disk.path));
        }
        let due = prepare_attempt(scores, &contents.entries);
        drop(contents);
        if due.is_empty() {
            return Ok(None);
        }
        if let Err(error) = self.write_save(&due) {
            // An older save does not know of these scores, and would record them again after a
            // kill. So they wait for the save, unless this is their last chance.
            if self.claim.path.exists() && attempt != Attempt::Last {
                return Err(error);
            }
        }
        disk.add(&due)
    }

    fn write_save(&self, scores: &[NewScore]) -> Result<(), WriteError> {
        let path = &self.claim.path;
        let written = file::update(path, MAX_MEGABYTES, |_| Ok(self.run.to_text(scores)?.into()));
        written.map_err(|error| error.at(path))
    }
}
