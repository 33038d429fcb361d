//! Saved games ("runs") that can be continued. Each has a file, which only the window that has
//! locked it may write.

mod run;
mod write;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use run::Unwritten;
pub use run::{RunInfo, SavedRun};
pub(super) use write::RecordFiles;
use write::{MAX_SAVE_MEGABYTES, RunWrite};

use super::file::{self, FileClaim, FileStamp};
use super::history::FinishedRun;
use super::scores::NewScore;
use super::writes::{Report, WriteKind, WriteQueue};
use crate::i18n::{Message, Phrase, msg};

/// The message shown when a saved run cannot be opened because another window has it open.
pub const OPEN_IN_OTHER_WINDOW: Phrase = msg!("That run is open in another window.");
const RUN_ENDED_ELSEWHERE_MESSAGE: Phrase = msg!("That run has ended in another window.");

/// A lock on one run's save file, which gives this window the right to write it.
pub struct SaveFile(Arc<FileClaim>);

/// A function that summarises a saved run for the menus, or says why it cannot be continued.
pub type DescribeRun = fn(&SavedRun) -> Result<RunSummary, Message>;

/// What the menus show of a saved run, and what kind of run it is.
#[derive(Clone, Debug, PartialEq)]
pub struct RunSummary {
    pub mode: &'static str,
    /// The kind of run within its mode. A new run may replace only a saved one of the same kind.
    pub slot: String,
    /// Whether the run has cleared a wall or won. Such a run is replaced only if the player agrees.
    pub has_cleared: bool,
    pub title: Message,
    pub text: Message,
}

impl RunSummary {
    /// The title and the text in one line.
    pub fn line(&self) -> Message {
        msg!("{game}: {summary}", game = self.title.clone(), summary = self.text.clone())
    }
}

/// A run at the moment when it is saved.
pub struct RunSnapshot {
    pub summary: RunSummary,
    pub run: SavedRun,
    /// The run's entry for the history, if it has just finished.
    pub finished: Option<FinishedRun>,
}

/// The list of saved runs, kept in sync with the folder of save files.
pub struct Saves {
    saves_folder: PathBuf,
    describe_run: DescribeRun,
    record_files: RecordFiles,
    /// The path and summary of each saved run, the latest first.
    pub runs: Vec<(PathBuf, RunSummary)>,
    /// Each save file's modification time and size when it was last read or written.
    stamp_when_read: BTreeMap<PathBuf, FileStamp>,
    /// The runs that are newer in memory than on disk.
    unwritten_runs: BTreeMap<PathBuf, RunWrite>,
    /// The save files whose run is over or may not be fully recorded yet, because the process was
    /// killed or another window is still writing.
    unfinished_writes: Vec<PathBuf>,
}

/// Whether the file is named like a save, `MODE.json` or `MODE-2.json`, and is not an editor draft.
fn is_save_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let Some(stem) = name.strip_suffix(".json") else { return false };
    let (mode, number) = stem.split_once('-').unwrap_or((stem, "1"));
    mode != "draft" && mode.chars().all(char::is_alphabetic) && number.parse::<u32>().is_ok()
}

impl Saves {
    pub(super) fn new(
        saves_folder: PathBuf,
        describe_run: DescribeRun,
        record_files: RecordFiles,
    ) -> Self {
        Self {
            saves_folder,
            describe_run,
            record_files,
            runs: Vec::new(),
            stamp_when_read: BTreeMap::new(),
            unwritten_runs: BTreeMap::new(),
            unfinished_writes: Vec::new(),
        }
    }

    /// Reads the saves that other windows have changed, and returns whether there were any.
    pub(super) fn reload(&mut self, writes: &mut WriteQueue) -> bool {
        let has_changed = self.read_changed_files(writes);
        // Opening a run finishes its interrupted write. Check again later if another window has it.
        let mut unfinished_writes = std::mem::take(&mut self.unfinished_writes);
        unfinished_writes
            .retain(|path| self.open(path, writes).err() == Some(OPEN_IN_OTHER_WINDOW));
        self.unfinished_writes = unfinished_writes;
        has_changed
    }

    fn read_changed_files(&mut self, writes: &mut WriteQueue) -> bool {
        let save_paths = file::list(&self.saves_folder)
            .filter(|path| is_save_file(path) && !self.unwritten_runs.contains_key(path));
        let stamp_by_path: BTreeMap<_, _> =
            save_paths.map(|path| (path.clone(), file::stamp(&path))).collect();
        if stamp_by_path == self.stamp_when_read {
            return false;
        }
        let has_file_changed =
            |path: &PathBuf| stamp_by_path.get(path) != self.stamp_when_read.get(path);
        self.runs.retain(|(path, _)| !has_file_changed(path));
        let mut changed_paths: Vec<_> =
            stamp_by_path.keys().filter(|path| has_file_changed(path)).cloned().collect();
        changed_paths.sort_by_key(|path| stamp_by_path[path]);
        self.stamp_when_read = stamp_by_path;
        for path in changed_paths {
            self.read(path, writes);
        }
        true
    }

    /// Reads a save file and adds its run to the list, unless the run is over.
    fn read(&mut self, path: PathBuf, writes: &mut WriteQueue) {
        let parse_save = |text: &str| {
            // Another window may have finished the run since it was listed.
            if !path.exists() {
                return Ok(None);
            }
            let (run, unwritten) = SavedRun::parse(text)?;
            Ok(Some(((self.describe_run)(&run)?, run.info.is_over, !unwritten.is_empty())))
        };
        match file::read_or_rename_damaged(
            &path,
            MAX_SAVE_MEGABYTES,
            msg!("start a new game"),
            parse_save,
        ) {
            Ok(Some((summary, is_over, has_unwritten_records))) => {
                if (is_over || has_unwritten_records) && !self.unfinished_writes.contains(&path) {
                    self.unfinished_writes.push(path.clone());
                }
                if !is_over {
                    self.runs.insert(0, (path, summary));
                }
            }
            Ok(None) => {}
            Err(problems) => writes.reports.push(Report::Problem(problems)),
        }
    }

    /// Returns the saved runs with this mode and kind of run, the latest first.
    pub fn in_slot(&self, mode: &str, slot: &str) -> impl Iterator<Item = &(PathBuf, RunSummary)> {
        self.runs.iter().filter(move |(_, summary)| summary.mode == mode && summary.slot == slot)
    }

    /// Locks a save file for this window, or returns `None` if another window has locked it.
    pub fn claim(&self, path: &Path) -> Option<SaveFile> {
        match self.unwritten_runs.get(path) {
            Some(unwritten) => Some(SaveFile(unwritten.claim.clone())),
            None => FileClaim::take(path.into()).map(|claim| SaveFile(claim.into())),
        }
    }

    /// Locks a saved run and reads its current state. The error is a message for the player.
    pub(super) fn open(
        &mut self,
        path: &Path,
        writes: &mut WriteQueue,
    ) -> Result<(SaveFile, SavedRun), Phrase> {
        let save_file = self.claim(path).ok_or(OPEN_IN_OTHER_WINDOW)?;
        let run = match self.unwritten_runs.get(path) {
            Some(unwritten) => unwritten.run.clone(),
            None => {
                let text = file::read_text(path, MAX_SAVE_MEGABYTES).unwrap_or_default();
                let (run, unwritten) =
                    SavedRun::parse(&text).or(Err(RUN_ENDED_ELSEWHERE_MESSAGE))?;
                if run.info.is_over || !unwritten.is_empty() {
                    self.queue_write(&save_file, run.clone(), unwritten, writes);
                }
                run
            }
        };
        if run.info.is_over { Err(RUN_ENDED_ELSEWHERE_MESSAGE) } else { Ok((save_file, run)) }
    }

    /// Chooses and locks the save file for a new run. It reuses the file of a saved run of the same
    /// kind that has not cleared a level, and otherwise takes an unused file.
    pub fn claim_for_new_run(&self, mode: &str, slot: &str) -> SaveFile {
        let is_unchanged_since_listed = |path: &PathBuf| {
            self.unwritten_runs.contains_key(path)
                || self.stamp_when_read.get(path) == Some(&file::stamp(path))
        };
        for (path, _) in self.in_slot(mode, slot).filter(|(_, summary)| !summary.has_cleared) {
            if let Some(save_file) = self.claim(path)
                && is_unchanged_since_listed(path)
            {
                return save_file;
            }
        }
        self.claim_unused(mode)
    }

    /// Claims the first of a mode's files that holds no run.
    pub fn claim_unused(&self, mode: &str) -> SaveFile {
        let mut file_number = 1;
        loop {
            if let Some(save_file) = self.claim_numbered(mode, file_number) {
                return save_file;
            }
            file_number += 1;
        }
    }

    /// Claims a mode's file with this number, unless it holds a run or another window has it.
    pub fn claim_numbered(&self, mode: &str, number: u32) -> Option<SaveFile> {
        let file_name =
            if number == 1 { format!("{mode}.json") } else { format!("{mode}-{number}.json") };
        let path = self.saves_folder.join(file_name);
        // Lock the file before checking that it is unused, so that no other window can write it in
        // between.
        let save_file = self.claim(&path)?;
        let is_file_unused = match self.unwritten_runs.get(&path) {
            Some(unwritten) => unwritten.run.info.is_over,
            None => !path.exists(),
        };
        is_file_unused.then_some(save_file)
    }

    /// Moves the run to the top of the list, or removes it if it is over, and queues its write.
    pub(super) fn save(
        &mut self,
        save_file: &SaveFile,
        RunSnapshot { summary, run, finished }: RunSnapshot,
        new_score: Option<NewScore>,
        writes: &mut WriteQueue,
    ) {
        self.runs.retain(|(listed, _)| listed != save_file.path());
        if !run.info.is_over {
            self.runs.insert(0, (save_file.path().into(), summary));
        }
        let unwritten = Unwritten {
            scores: Vec::from_iter(new_score),
            finished_runs: Vec::from_iter(finished),
        };
        self.queue_write(save_file, run, unwritten, writes);
    }

    /// Queues the write of a save file, including whatever earlier writes failed to record.
    fn queue_write(
        &mut self,
        save_file: &SaveFile,
        run: SavedRun,
        unwritten: Unwritten,
        writes: &mut WriteQueue,
    ) {
        let earlier_write = self.unwritten_runs.remove(save_file.path());
        let (mut scores, mut finished_runs) = earlier_write
            .map(|earlier| (earlier.scores, earlier.finished_runs))
            .unwrap_or_default();
        scores.extend(unwritten.scores);
        finished_runs.extend(unwritten.finished_runs);
        let run_write = RunWrite { claim: save_file.0.clone(), run, scores, finished_runs };
        writes.add(run_write.to_write(&self.record_files));
        self.stamp_when_read.remove(save_file.path());
        self.unwritten_runs.insert(save_file.path().into(), run_write);
    }

    /// Releases the locks on runs that have been written, so that other windows can open them.
    pub(super) fn release_written(&mut self, writes: &WriteQueue) {
        self.unwritten_runs.retain(|path, unwritten| {
            let is_run_written = !writes.contains(WriteKind::Run, path);
            if is_run_written && !unwritten.run.info.is_over {
                self.stamp_when_read.insert(path.clone(), file::stamp(path));
            }
            !is_run_written
        });
    }

    /// Returns the scores that have not been written to the score file or its fallback file yet.
    pub fn unwritten_scores(&self) -> Vec<NewScore> {
        self.unwritten_runs.values().flat_map(|unwritten| unwritten.scores.changes()).collect()
    }

    /// Returns the finished runs that may not be in the history file yet.
    pub(super) fn unwritten_history(&self) -> Vec<FinishedRun> {
        self.unwritten_runs.values().flat_map(|write| write.finished_runs.changes()).collect()
    }
}

impl SaveFile {
    pub fn path(&self) -> &Path {
        &self.0.path
    }
}
