//! The runs that can be continued. Each has a file, which only the window that claims it may write.

mod run;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use run::{RunInfo, SavedRun, Unconfirmed};

use super::Problems;
use super::file::{self, FileStamp};

/// Room for a run that holds the largest set of levels.
const MAX_MEGABYTES: usize = 32;

/// The right to write a run's file. A save that has failed shares it, until that is written.
pub type Claim = Rc<file::Claim>;

/// Asks a run's mode about it. The error says why it cannot be continued.
pub type DescribeRun = fn(&SavedRun) -> Result<RunSummary, String>;

/// What the menus show of a saved run, and what kind of run it is.
#[derive(Clone, Debug, PartialEq)]
pub struct RunSummary {
    pub mode: &'static str,
    /// A new run replaces a saved one with the same mode and slot.
    pub slot: String,
    pub title: String,
    pub text: String,
}

struct FailedSave {
    claim: Claim,
    run: SavedRun,
    is_put_off: bool,
}

/// The saved runs.
pub struct Saves {
    folder: PathBuf,
    describe: DescribeRun,
    /// The latest first.
    pub runs: Vec<(PathBuf, RunSummary)>,
    read_at: BTreeMap<PathBuf, FileStamp>,
    /// These can still be continued until the program ends.
    failed: Vec<FailedSave>,
}

/// `MODE.json` or `MODE-2.json`, but no draft and nothing that was set aside.
fn is_save(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let Some(stem) = name.strip_suffix(".json") else { return false };
    let (mode, number) = stem.split_once('-').unwrap_or((stem, "1"));
    mode != "draft" && mode.chars().all(char::is_alphabetic) && number.parse::<u32>().is_ok()
}

impl Saves {
    pub fn new(folder: PathBuf, describe: DescribeRun) -> Self {
        Self { folder, describe, runs: Vec::new(), read_at: BTreeMap::new(), failed: Vec::new() }
    }

    /// Reads the saves that have changed, and returns the problems of those that cannot be used.
    /// `None` if nothing has changed.
    pub fn reload(&mut self) -> Option<Vec<Problems>> {
        let paths = file::list(&self.folder).filter(|path| is_save(path));
        let stamps: BTreeMap<_, _> = paths.map(|path| (path.clone(), file::stamp(&path))).collect();
        if stamps == self.read_at {
            return None;
        }
        let has_changed = |path: &PathBuf| stamps.get(path) != self.read_at.get(path);
        self.runs.retain(|(path, _)| !has_changed(path));
        let mut changed: Vec<_> = stamps.keys().filter(|path| has_changed(path)).collect();
        changed.sort_by_key(|&path| stamps[path]);
        let mut unusable = Vec::new();
        for path in changed {
            let parse = |text: &str| (self.describe)(&SavedRun::parse(text)?);
            // Another window may have finished the run since it was listed.
            let parse = |text: &str| if path.exists() { parse(text).map(Some) } else { Ok(None) };
            match file::read_or_set_aside(path, MAX_MEGABYTES, "start a new game", parse) {
                Ok(Some(summary)) => self.runs.insert(0, (path.clone(), summary)),
                Ok(None) => {}
                Err(problems) => unusable.push(problems),
            }
        }
        self.read_at = stamps;
        Some(unusable)
    }

    /// The files of the runs that a new run of this kind may replace, the oldest first.
    pub fn in_slot(&self, mode: &str, slot: &str) -> impl Iterator<Item = &Path> {
        let runs = self.runs.iter().rev().filter(move |(_, it)| it.mode == mode && it.slot == slot);
        runs.map(|(path, _)| path.as_path())
    }

    /// Claims a run and reads it as it is now. The error is a sentence for the player.
    pub fn open(&self, path: &Path) -> Result<(Claim, SavedRun), &'static str> {
        if let Some(failed) = self.failed.iter().find(|it| it.claim.path == path) {
            return Ok((failed.claim.clone(), failed.run.clone()));
        }
        let claim = file::Claim::take(path.into()).ok_or("That run is open in another window.")?;
        let text = file::read_text(path, MAX_MEGABYTES).unwrap_or_default();
        let run = SavedRun::parse(&text).or(Err("That run has ended in another window."))?;
        Ok((claim.into(), run))
    }

    /// Claims a file that holds no run.
    pub fn claim_unused(&self, mode: &str) -> Claim {
        let mut path = self.folder.join(format!("{mode}.json"));
        let mut number = 1;
        loop {
            let is_listed = self.runs.iter().any(|(listed, _)| *listed == path);
            // Claim it first, so that no other window fills it after the check.
            if let Some(claim) =
                file::Claim::take(path).filter(|it| !is_listed && !it.path.exists())
            {
                return claim.into();
            }
            number += 1;
            path = self.folder.join(format!("{mode}-{number}.json"));
        }
    }

    /// Saves the run in the claimed file, and lists it first.
    pub fn save(
        &mut self,
        claim: &Claim,
        summary: RunSummary,
        run: io::Result<SavedRun>,
    ) -> Result<(), Problems> {
        let problem =
            |error| Problems::of_file(&claim.path, format!("the run is not saved, as {error}"));
        let run = run.map_err(|error| problem(error.into()))?;
        self.forget(&claim.path);
        self.runs.insert(0, (claim.path.clone(), summary));
        self.write(claim.clone(), run).map_err(problem)
    }

    fn write(&mut self, claim: Claim, run: SavedRun) -> Result<(), file::FileError> {
        let written = file::update(&claim.path, MAX_MEGABYTES, |_| Ok(run.text.clone().into()));
        if written.is_ok() {
            self.read_at.insert(claim.path.clone(), file::stamp(&claim.path));
        } else {
            self.failed.push(FailedSave { claim, run, is_put_off: file::is_busy(&written) });
        }
        written
    }

    /// Tries again the saves that another game's lock put off. Returns whether any still is.
    pub fn retry(&mut self) -> bool {
        let put_off: Vec<_> = self.failed.extract_if(.., |it| it.is_put_off).collect();
        for FailedSave { claim, run, .. } in put_off {
            _ = self.write(claim, run);
        }
        self.failed.iter().any(|it| it.is_put_off)
    }

    pub fn delete(&mut self, claim: &Claim) -> Result<(), Problems> {
        self.forget(&claim.path);
        file::remove(&claim.path).map_err(|error| {
            Problems::of_file(&claim.path, format!("the finished run stays, as {error}"))
        })
    }

    fn forget(&mut self, path: &Path) {
        self.runs.retain(|(listed, _)| listed != path);
        self.failed.retain(|it| it.claim.path != path);
    }
}
