//! The runs that can be continued: one file for each mode.

mod run;

use std::cmp::Reverse;
use std::path::PathBuf;
use std::{fs, io};

pub use run::{RunInfo, SavedRun};

use super::{Problems, file};

/// Room for a run that holds the largest set of levels.
const MAX_MEGABYTES: usize = 32;

/// Asks a run's mode for one sentence about it. The error says why it cannot be continued.
pub type DescribeRun = fn(&SavedRun) -> Result<String, String>;

/// The saved runs.
pub struct Saves {
    folder: PathBuf,
    describe: DescribeRun,
    /// Each with its description, the latest first.
    pub runs: Vec<(SavedRun, String)>,
}

impl Saves {
    pub fn new(folder: PathBuf, describe: DescribeRun) -> Self {
        Self { folder, describe, runs: Vec::new() }
    }

    /// Reads every save, and returns the problems of those that cannot be used.
    pub fn load(&mut self) -> Vec<Problems> {
        // Drafts and files that were set aside have more than letters in their names.
        let is_save = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.strip_suffix(".json").is_some_and(|id| id.chars().all(char::is_alphabetic))
        };
        let mut paths: Vec<_> = file::list(&self.folder).filter(is_save).collect();
        paths.sort_by_cached_key(|path| Reverse(file::stamp(path)));
        let mut unusable = Vec::new();
        for path in paths {
            let parse = |text: &str| {
                let run = SavedRun::parse(text)?;
                (self.describe)(&run).map(|description| (run, description))
            };
            match file::read_or_set_aside(&path, MAX_MEGABYTES, "start a new game", parse) {
                Ok(run) => self.runs.push(run),
                Err(problems) => unusable.push(problems),
            }
        }
        unusable
    }

    fn path(&self, mode: &str) -> PathBuf {
        self.folder.join(format!("{mode}.json"))
    }

    pub fn has_run_of(&self, mode: &str) -> bool {
        self.runs.iter().any(|(run, _)| run.mode == mode)
    }

    /// The run that is saved for a mode now. Another window may have saved it since the start.
    pub fn on_disk(&self, mode: &str) -> Option<SavedRun> {
        SavedRun::parse(&file::read_text(&self.path(mode), MAX_MEGABYTES).ok()?).ok()
    }

    /// Replaces the mode's saved run. After an error it can still be continued until the program ends.
    pub fn save(&mut self, mode: &str, run: io::Result<SavedRun>) -> Result<(), Problems> {
        let path = self.path(mode);
        let problem = |error| Problems::of_file(&path, format!("the run is not saved, as {error}"));
        let run = run.map_err(|error| problem(error.into()))?;
        let bytes = run.text.clone().into();
        let description = (self.describe)(&run).unwrap_or_default();
        self.runs.retain(|(other, _)| other.mode != mode);
        self.runs.insert(0, (run, description));
        file::update(&path, MAX_MEGABYTES, |_| Ok(bytes)).map_err(problem)
    }

    /// Deletes the mode's saved run, but only if it has this id.
    pub fn delete(&mut self, mode: &str, id: u64) -> Result<(), Problems> {
        self.runs.retain(|(run, _)| run.info.id != id);
        if self.on_disk(mode).is_none_or(|run| run.info.id != id) {
            return Ok(());
        }
        fs::remove_file(self.path(mode)).map_err(|error| {
            let error = file::FileError::from(error);
            Problems::of_file(&self.path(mode), format!("the finished run stays, as {error}"))
        })
    }
}
