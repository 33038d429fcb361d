//! `progress.json` on disk.

use std::path::PathBuf;

use super::file::{self, FileError};
use crate::formats::Problems;
use crate::formats::progress::Progress;

const MAX_MEGABYTES: usize = 16;

/// All progress that is known, saved or not.
#[derive(Debug)]
pub struct ProgressFile {
    pub path: PathBuf,
    pub progress: Progress,
}

impl ProgressFile {
    pub fn load(path: PathBuf) -> (Self, Option<Problems>) {
        let read = file::read(&path, MAX_MEGABYTES).map_err(Problems::of_file).and_then(|bytes| {
            let fix = "mend it and give it its name back to keep your levels";
            Progress::from_bytes(&bytes).map_err(|error| file::set_aside(&path, &error, fix))
        });
        (Self { progress: read.clone().unwrap_or_default(), path }, read.err())
    }

    /// Adds what is known here to what another window may have written.
    pub fn save(&mut self) -> Result<(), FileError> {
        file::update(&self.path, MAX_MEGABYTES, |bytes| {
            self.progress.merge(Progress::from_bytes(&bytes).map_err(FileError::Content)?);
            Ok(self.progress.to_bytes().map_err(std::io::Error::from)?)
        })
    }
}
