//! `progress.json` on disk. A window saves its changes, not its whole copy, so two windows keep each
//! other's progress.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Progress;
use crate::store::file::{self, FileError, FileStamp};
use crate::store::writes::{Report, Subject, Unwritten, Write, WriteQueue};
use crate::store::{text, versioned};

const VERSION: u32 = 3;
const MAX_MEGABYTES: usize = 16;

type Change = Arc<dyn Fn(&mut Progress) + Send + Sync>;

/// The progress in memory, and its file.
pub struct ProgressFile {
    path: PathBuf,
    /// What the file held, with the unwritten changes applied.
    pub progress: Progress,
    unwritten: Unwritten<Change>,
    /// The file's stamp when it was last read.
    read_at: FileStamp,
}

/// The progress in the text of a file, after these changes. `None` if the file is empty or gone.
fn parse_and_change(text: &str, changes: &[Change]) -> Result<Option<Progress>, String> {
    if text.is_empty() {
        return Ok(None);
    }
    let mut progress = versioned::parse(VERSION, text)?;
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
            unwritten: Unwritten::default(),
            read_at: FileStamp::default(),
        }
    }

    /// Reads the file again if it has changed, and returns whether it had. If the file is gone or
    /// damaged, the progress in memory stays.
    pub fn reload(&mut self, writes: &mut WriteQueue) -> bool {
        let stamp = file::stamp(&self.path);
        if stamp == self.read_at {
            return false;
        }
        self.read_at = stamp;
        let fix = "fix it and give it its name back to keep your levels";
        let parse = |text: &str| parse_and_change(text, &self.unwritten.changes());
        match file::read_or_set_aside(&self.path, MAX_MEGABYTES, fix, parse) {
            Ok(Some(progress)) => self.progress = progress,
            Ok(None) => {}
            Err(problems) => writes.reports.push(Report::Problem(problems)),
        }
        true
    }

    /// Makes a change at once and, if it changed anything, queues the same change for the file.
    pub fn update(
        &mut self,
        change: impl Fn(&mut Progress) + Send + Sync + 'static,
        writes: &mut WriteQueue,
    ) {
        let before = self.progress.clone();
        change(&mut self.progress);
        if self.progress == before {
            return;
        }
        self.unwritten.push(Arc::new(change));
        let (whole, unwritten) = (self.progress.clone(), self.unwritten.clone());
        writes.add(Write::of_file(Subject::Progress, &self.path, move |path| {
            unwritten.write_with(|changes| write(path, changes, &whole))
        }));
    }
}

/// Applies the changes to the file. A file that is empty or gone gets the `whole` progress.
fn write(path: &Path, changes: &[Change], whole: &Progress) -> Result<(), FileError> {
    file::update(path, MAX_MEGABYTES, |bytes| {
        let changed =
            parse_and_change(&text::decode(&bytes), changes).map_err(FileError::Content)?;
        Ok(versioned::to_text(VERSION, changed.as_ref().unwrap_or(whole))?.into())
    })
}
