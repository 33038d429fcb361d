//! The runs that can be continued. Each has a file, which only the window that claims it may write.

mod run;
mod write;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use run::{RunInfo, SavedRun};
use write::{MAX_MEGABYTES, RunWrite};

use super::file::{self, Claim, FileStamp};
use super::scores::{NewScore, ScoresOnDisk};
use super::writes::{Report, Subject, Unwritten, WriteQueue};

/// Why a run cannot be opened, as sentences for the player.
pub const OPEN_ELSEWHERE: &str = "That run is open in another window.";
const ENDED_ELSEWHERE: &str = "That run has ended in another window.";

/// The right to write one run's file.
pub struct SaveFile(Arc<Claim>);

/// Asks a run's mode about it. The error says why it cannot be continued.
pub type DescribeRun = fn(&SavedRun) -> Result<RunSummary, String>;

/// What the menus show of a saved run, and what kind of run it is.
#[derive(Clone, Debug, PartialEq)]
pub struct RunSummary {
    pub mode: &'static str,
    /// The kind of run within its mode. A new run may replace only a saved one of the same kind.
    pub slot: String,
    /// Whether the run has cleared a wall or won. Such a run is replaced only if the player agrees.
    pub has_cleared: bool,
    pub title: String,
    pub text: String,
}

/// The saved runs.
pub struct Saves {
    folder: PathBuf,
    describe: DescribeRun,
    scores: ScoresOnDisk,
    /// Each run with its file, the latest first.
    pub runs: Vec<(PathBuf, RunSummary)>,
    /// The stamp of each file when it was last read or written.
    read_at: BTreeMap<PathBuf, FileStamp>,
    /// The runs that are newer in memory than on disk.
    unwritten: BTreeMap<PathBuf, RunWrite>,
    /// The files that were left in the middle of recording a win, by a kill or by another window.
    half_written: Vec<PathBuf>,
}

/// `MODE.json` or `MODE-2.json`, but no draft and nothing that was set aside.
fn is_save(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let Some(stem) = name.strip_suffix(".json") else { return false };
    let (mode, number) = stem.split_once('-').unwrap_or((stem, "1"));
    mode != "draft" && mode.chars().all(char::is_alphabetic) && number.parse::<u32>().is_ok()
}

impl Saves {
    pub(super) fn new(folder: PathBuf, describe: DescribeRun, scores: ScoresOnDisk) -> Self {
        let (read_at, unwritten) = Default::default();
        Self {
            folder,
            describe,
            scores,
            runs: Vec::new(),
            read_at,
            unwritten,
            half_written: Vec::new(),
        }
    }

    /// Reads the saves that other windows have changed, and returns whether there were any.
    pub(super) fn reload(&mut self, writes: &mut WriteQueue) -> bool {
        let has_changed = self.read_changed_files(writes);
        // Opening a run finishes its write. While another window has it open, that window is at it.
        let mut half_written = std::mem::take(&mut self.half_written);
        half_written.retain(|path| matches!(self.open(path, writes), Err(OPEN_ELSEWHERE)));
        self.half_written = half_written;
        has_changed
    }

    fn read_changed_files(&mut self, writes: &mut WriteQueue) -> bool {
        let paths = file::list(&self.folder)
            .filter(|path| is_save(path) && !self.unwritten.contains_key(path));
        let stamps: BTreeMap<_, _> = paths.map(|path| (path.clone(), file::stamp(&path))).collect();
        if stamps == self.read_at {
            return false;
        }
        let has_changed = |path: &PathBuf| stamps.get(path) != self.read_at.get(path);
        self.runs.retain(|(path, _)| !has_changed(path));
        let mut changed: Vec<_> = stamps.keys().filter(|path| has_changed(path)).cloned().collect();
        changed.sort_by_key(|path| stamps[path]);
        self.read_at = stamps;
        for path in changed {
            self.read(path, writes);
        }
        true
    }

    /// Lists the run in a file, unless it is over.
    fn read(&mut self, path: PathBuf, writes: &mut WriteQueue) {
        let parse = |text: &str| {
            // Another window may have finished the run since it was listed.
            if !path.exists() {
                return Ok(None);
            }
            let (run, scores) = SavedRun::parse(text)?;
            Ok(Some(((self.describe)(&run)?, run.info.is_over, !scores.is_empty())))
        };
        match file::read_or_set_aside(&path, MAX_MEGABYTES, "start a new game", parse) {
            Ok(Some((summary, is_over, has_unwritten_scores))) => {
                if (is_over || has_unwritten_scores) && !self.half_written.contains(&path) {
                    self.half_written.push(path.clone());
                }
                if !is_over {
                    self.runs.insert(0, (path, summary));
                }
            }
            Ok(None) => {}
            Err(problems) => writes.reports.push(Report::Problem(problems)),
        }
    }

    /// The saved runs of one kind, the latest first.
    pub fn in_slot(&self, mode: &str, slot: &str) -> impl Iterator<Item = &(PathBuf, RunSummary)> {
        self.runs.iter().filter(move |(_, summary)| summary.mode == mode && summary.slot == slot)
    }

    /// `None` if another window has the file.
    pub fn claim(&self, path: &Path) -> Option<SaveFile> {
        match self.unwritten.get(path) {
            Some(unwritten) => Some(SaveFile(unwritten.claim.clone())),
            None => Claim::take(path.into()).map(|claim| SaveFile(claim.into())),
        }
    }

    /// Claims a run and reads it as it is now. The error is a sentence for the player.
    pub(super) fn open(
        &mut self,
        path: &Path,
        writes: &mut WriteQueue,
    ) -> Result<(SaveFile, SavedRun), &'static str> {
        let file = self.claim(path).ok_or(OPEN_ELSEWHERE)?;
        let run = match self.unwritten.get(path) {
            Some(unwritten) => unwritten.run.clone(),
            None => {
                let text = file::read_text(path, MAX_MEGABYTES).unwrap_or_default();
                let (run, scores) = SavedRun::parse(&text).or(Err(ENDED_ELSEWHERE))?;
                if run.info.is_over || !scores.is_empty() {
                    self.queue_write(&file, run.clone(), scores, writes);
                }
                run
            }
        };
        if run.info.is_over { Err(ENDED_ELSEWHERE) } else { Ok((file, run)) }
    }

    /// Claims the file for a new run: that of a saved run of the same kind which has cleared nothing,
    /// or else an unused one.
    pub fn claim_for_new_run(&self, mode: &str, slot: &str) -> SaveFile {
        let is_as_listed = |path: &PathBuf| {
            self.unwritten.contains_key(path) || self.read_at.get(path) == Some(&file::stamp(path))
        };
        for (path, _) in self.in_slot(mode, slot).filter(|(_, summary)| !summary.has_cleared) {
            if let Some(file) = self.claim(path)
                && is_as_listed(path)
            {
                return file;
            }
        }
        let mut number = 1;
        loop {
            if let Some(file) = self.claim_numbered(mode, number) {
                return file;
            }
            number += 1;
        }
    }

    /// Claims a mode's file with this number, unless it holds a run or another window has it.
    pub fn claim_numbered(&self, mode: &str, number: u32) -> Option<SaveFile> {
        let name =
            if number == 1 { format!("{mode}.json") } else { format!("{mode}-{number}.json") };
        let path = self.folder.join(name);
        // Claim it first, so that no other window fills it after the check.
        let file = self.claim(&path)?;
        let is_unused = match self.unwritten.get(&path) {
            Some(unwritten) => unwritten.run.info.is_over,
            None => !path.exists(),
        };
        is_unused.then_some(file)
    }

    /// Lists the run first, or not at all if it is over, and queues its write.
    pub(super) fn save(
        &mut self,
        file: &SaveFile,
        (summary, run): (RunSummary, SavedRun),
        new_score: Option<NewScore>,
        writes: &mut WriteQueue,
    ) {
        self.runs.retain(|(listed, _)| listed != file.path());
        if !run.info.is_over {
            self.runs.insert(0, (file.path().into(), summary));
        }
        self.queue_write(file, run, new_score, writes);
    }

    /// Scores that an earlier write of the file has not delivered go along with this one.
    fn queue_write(
        &mut self,
        file: &SaveFile,
        run: SavedRun,
        new_scores: impl IntoIterator<Item = NewScore>,
        writes: &mut WriteQueue,
    ) {
        let mut scores = self
            .unwritten
            .remove(file.path())
            .map_or_else(Unwritten::default, |earlier| earlier.scores);
        for score in new_scores {
            scores.push(score);
        }
        let write = RunWrite { claim: file.0.clone(), run, scores };
        writes.add(write.to_write(&self.scores));
        self.read_at.remove(file.path());
        self.unwritten.insert(file.path().into(), write);
    }

    /// Lets go of the runs whose writes have left the queue, so that other windows can open them.
    pub(super) fn release_written(&mut self, writes: &WriteQueue) {
        self.unwritten.retain(|path, unwritten| {
            let is_written = !writes.contains(Subject::Run, path);
            if is_written && !unwritten.run.info.is_over {
                self.read_at.insert(path.clone(), file::stamp(path));
            }
            !is_written
        });
    }

    /// The scores that no file of scores has taken yet.
    pub fn unwritten_scores(&self) -> Vec<NewScore> {
        self.unwritten.values().flat_map(|unwritten| unwritten.scores.changes()).collect()
    }
}

impl SaveFile {
    pub fn path(&self) -> &Path {
        &self.0.path
    }
}
