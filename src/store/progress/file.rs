//! Reads and writes `progress.json`. Each window applies only its own changes to the file, so two
//! windows do not overwrite each other's progress.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Progress;
use crate::i18n::{Message, msg};
use crate::store::file::{self, FileError, FileStamp};
use crate::store::writes::{PendingChanges, Report, Write, WriteKind, WriteQueue};
use crate::store::{text, versioned};

const PROGRESS_FORMAT_VERSION: u32 = 5;
const MAX_PROGRESS_MEGABYTES: usize = 16;

type ProgressChange = Arc<dyn Fn(&mut Progress) + Send + Sync>;

/// The player's progress in memory, and the file that stores it.
pub struct ProgressFile {
    path: PathBuf,
    /// The progress as last read from the file, with the unwritten changes applied.
    pub progress: Progress,
    unwritten_changes: PendingChanges<ProgressChange>,
    /// The file's modification time and size when it was last read.
    stamp_when_read: FileStamp,
}

/// Parses the progress file's text and applies the changes. Returns `None` if the text is empty.
fn parse_progress_with_changes(
    text: &str,
    changes: &[ProgressChange],
) -> Result<Option<Progress>, Message> {
    if text.is_empty() {
        return Ok(None);
    }
    let mut progress: Progress = versioned::parse(PROGRESS_FORMAT_VERSION, text)?;
    if versioned::version_of(text)? <= 3 {
        progress.migrate_version_3_medals();
    }
    for change in changes {
        change(&mut progress);
    }
    Ok(Some(progress))
}

impl ProgressFile {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            progress: Progress::default(),
            unwritten_changes: PendingChanges::default(),
            stamp_when_read: FileStamp::default(),
        }
    }

    /// Reads the file again if it has changed, and returns whether it had. If the file is gone or
    /// damaged, the progress in memory stays.
    pub fn reload(&mut self, writes: &mut WriteQueue) -> bool {
        if !self.stamp_when_read.refresh(&self.path) {
            return false;
        }
        let recovery_advice = msg!("fix it and give it its name back to keep your levels");
        let parse_progress =
            |text: &str| parse_progress_with_changes(text, &self.unwritten_changes.changes());
        match file::read_or_rename_damaged(
            &self.path,
            MAX_PROGRESS_MEGABYTES,
            recovery_advice,
            parse_progress,
        ) {
            Ok(Some(progress)) => self.progress = progress,
            Ok(None) => {}
            Err(problems) => writes.reports.push(Report::Problem(problems)),
        }
        true
    }

    /// Applies a change in memory and, if it had any effect, queues the same change for the file.
    pub fn update(
        &mut self,
        change: impl Fn(&mut Progress) + Send + Sync + 'static,
        writes: &mut WriteQueue,
    ) {
        let old_progress = self.progress.clone();
        change(&mut self.progress);
        if self.progress == old_progress {
            return;
        }
        self.unwritten_changes.push(Arc::new(change));
        let full_progress = self.progress.clone();
        let unwritten_changes = self.unwritten_changes.clone();
        writes.add(Write::of_file(WriteKind::Progress, &self.path, move |path| {
            unwritten_changes.write_with(|changes| write_progress(path, changes, &full_progress))
        }));
    }
}

/// Applies the changes to the progress file. If the file is empty or missing, writes
/// `full_progress`.
fn write_progress(
    path: &Path,
    changes: &[ProgressChange],
    full_progress: &Progress,
) -> Result<(), FileError> {
    file::update(path, MAX_PROGRESS_MEGABYTES, |bytes| {
        let changed_progress = parse_progress_with_changes(&text::decode(&bytes), changes)
            .map_err(FileError::Content)?;
        Ok(versioned::to_text(
            PROGRESS_FORMAT_VERSION,
            changed_progress.as_ref().unwrap_or(full_progress),
        )?
        .into())
    })
}
