//! The files that a window has open. A change is made in memory at once and written in the background.

use std::path::Path;
use std::time::{Duration, Instant};

use super::config::{ConfigFile, Setting, Value};
use super::levels::{Draft, Drafts, Recent};
use super::placement::Placement;
use super::progress::{Progress, ProgressFile};
use super::saves::{DescribeRun, RunSummary, SaveFile, SavedRun, Saves};
use super::scores::{Entry, NewScore, RulesTag, ScoreFile, TableId, TableKind};
use super::sounds::{DecodeWav, Sounds};
use super::writes::{Attempt, Report, Subject, WriteQueue};
use super::{Paths, Problems, file};

/// A save takes milliseconds, so a game that holds a lock for this long is stuck.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(5);

/// The player's files, as this window knows them.
pub struct Store {
    pub paths: Paths,
    pub config: ConfigFile,
    pub scores: ScoreFile,
    pub saves: Saves,
    pub drafts: Drafts,
    pub sounds: Sounds,
    progress: ProgressFile,
    unwritten_recent: Recent,
    writes: WriteQueue,
}

/// Why a score is not in the score file yet.
#[derive(Debug)]
pub struct NotSaved {
    pub problems: Problems,
    /// Whether the score is in the file of waiting scores, and so will outlast the program.
    pub is_kept_aside: bool,
}

impl Store {
    /// Reads the files. The store knows neither the modes nor SDL, so the caller supplies the score
    /// tables, a way to describe a saved run, and a WAV decoder.
    pub fn open(
        paths: Paths,
        tables: Vec<TableKind>,
        describe_run: DescribeRun,
        decode_wav: DecodeWav,
    ) -> Self {
        let scores = ScoreFile::load(&paths, tables);
        let mut store = Self {
            config: ConfigFile::load(paths.config.clone()),
            saves: Saves::new(paths.saves(), describe_run, scores.disk.clone()),
            drafts: Drafts::new(paths.saves()),
            sounds: Sounds::new(paths.bounce(), decode_wav),
            progress: ProgressFile::new(paths.progress()),
            unwritten_recent: Recent::default(),
            writes: WriteQueue::default(),
            scores,
            paths,
        };
        store.reload();
        store
    }

    /// Leaves a config and a score file where there are none, and clears up after crashes and older
    /// versions.
    pub fn prepare(&mut self) {
        let paths = &self.paths;
        let mut files = vec![
            paths.config.clone(),
            paths.scores(),
            paths.progress(),
            paths.placement(),
            paths.editor(),
        ];
        files.extend(paths.waiting_scores());
        file::remove_stale_files(&files, &[paths.saves(), paths.levels()]);
        let first_files =
            [self.config.first_file(), self.scores.disk.first_file(paths.shipped_scores.clone())];
        for write in first_files.into_iter().flatten() {
            self.writes.add(write);
        }
        self.link_listed_sets();
    }

    /// Follows what other windows have done to the saves, the progress and the scores, and returns
    /// whether anything has changed. Nothing is read while this window is writing.
    pub fn reload(&mut self) -> bool {
        if self.writes.is_writing() {
            return false;
        }
        self.saves.release_written(&self.writes);
        let has_changed = self.saves.reload(&mut self.writes)
            | self.progress.reload(&mut self.writes)
            | self.scores.reload(&self.saves.unwritten_scores());
        let is_move_queued = self.writes.contains(Subject::WaitingScores, &self.scores.disk.path);
        if !self.scores.waiting.is_empty() && !is_move_queued {
            self.writes.add(self.scores.move_waiting_scores());
        }
        has_changed
    }

    /// Follows the player's edits of the config, and returns whether it was read again.
    pub fn reload_config(&mut self) -> bool {
        !self.writes.is_writing() && self.config.reload()
    }

    pub fn change_settings(&mut self, changes: &[(&'static Setting, Value)]) {
        self.writes.add(self.config.change(changes));
    }

    pub fn progress(&self) -> &Progress {
        &self.progress.progress
    }

    /// Makes a change to the progress in memory, and later to whatever the file holds by then.
    pub fn update_progress(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        self.progress.update(change, &mut self.writes);
    }

    /// The highest score in a table under such rules: a recorded one, or that of a run that was lost.
    pub fn best_score(&self, table: &TableId, rules: RulesTag) -> Option<u64> {
        let is_comparable = |entry: &&Entry| {
            entry.game == *table && entry.rules.unwrap_or(RulesTag::Standard) == rules
        };
        let recorded = self.scores.entries.iter().filter(is_comparable).map(|entry| entry.score);
        recorded.chain(self.progress().best_score(table, rules)).max()
    }

    /// Claims a saved run for this window. The error is a sentence for the player.
    pub fn open_run(&mut self, path: &Path) -> Result<(SaveFile, SavedRun), &'static str> {
        self.saves.open(path, &mut self.writes)
    }

    /// Saves a run, or deletes its save if it is over.
    pub fn save_run(&mut self, file: &SaveFile, run: (RunSummary, SavedRun)) {
        self.saves.save(file, run, None, &mut self.writes);
    }

    /// Saves a run together with its new score, and waits to see whether the score file takes that.
    /// If not, the score is listed all the same, and tried again until it is written.
    pub fn record_win(
        &mut self,
        file: &SaveFile,
        run: (RunSummary, SavedRun),
        score: NewScore,
    ) -> Result<(), NotSaved> {
        score.apply_to_entries(&mut self.scores.entries);
        self.saves.save(file, run, Some(score.clone()), &mut self.writes);
        self.retry_win(file, &score.entry)
    }

    /// Tries at once to write a score that `record_win` could not.
    pub fn retry_win(&mut self, file: &SaveFile, entry: &Entry) -> Result<(), NotSaved> {
        self.flush(Attempt::WillRetry);
        let is_among = |scores: &[NewScore]| scores.iter().any(|score| score.entry == *entry);
        let is_kept_aside = is_among(&self.scores.waiting);
        let failure = if is_kept_aside {
            self.writes.failure(Subject::WaitingScores, &self.scores.disk.path)
        } else if is_among(&self.saves.unwritten_scores()) {
            self.writes.failure(Subject::Run, file.path())
        } else {
            None
        };
        let Some(problems) = failure.cloned() else { return Ok(()) };
        // The caller shows this failure, so the banner need not.
        self.writes.reports.retain(|report| *report != Report::Problem(problems.clone()));
        Err(NotSaved { problems, is_kept_aside })
    }

    pub fn save_draft(&mut self, id: u64, draft: Draft) {
        self.writes.add(self.drafts.save(id, draft));
    }

    pub fn delete_draft(&mut self, id: u64) {
        self.writes.add(self.drafts.delete(id));
    }

    /// The editor's last author and set.
    pub fn recent(&self) -> Recent {
        if self.writes.contains(Subject::EditorState, &self.paths.editor()) {
            self.unwritten_recent.clone()
        } else {
            Recent::load(&self.paths)
        }
    }

    pub fn update_recent(&mut self, change: impl FnOnce(&mut Recent)) {
        self.unwritten_recent = self.recent();
        change(&mut self.unwritten_recent);
        self.writes.add(self.unwritten_recent.to_write(&self.paths));
    }

    pub fn save_placement(&mut self, placement: Placement) {
        if let Some(write) = placement.to_write(&self.paths, self.config.settings.window) {
            self.writes.add(write);
        }
    }

    /// Starts the writes that are due, in the background. This is called for every frame.
    pub fn start_writes(&mut self) {
        self.writes.poll();
        self.saves.release_written(&self.writes);
    }

    /// Makes the writes that have failed due again.
    pub fn retry_writes(&mut self) {
        self.writes.retry();
    }

    /// Waits for the writes that `start_writes` has started.
    pub fn wait_for_writes(&mut self) {
        self.writes.wait_for_writer();
        self.saves.release_written(&self.writes);
    }

    /// Tries every write now, including the move of any score that had to be kept aside just now.
    fn flush(&mut self, attempt: Attempt) {
        self.wait_for_writes();
        self.writes.flush(attempt);
        self.reload();
        if !self.scores.waiting.is_empty() {
            self.writes.flush(attempt);
            self.reload();
        }
    }

    /// The last try at whatever is not on disk. It may wait for a lock, as the window is gone.
    pub fn close(&mut self) {
        let start = Instant::now();
        self.flush(Attempt::WillRetry);
        while self.writes.waits_for_lock() && start.elapsed() < CLOSING_TIMEOUT {
            self.flush(Attempt::WillRetry);
        }
        self.flush(Attempt::Last);
    }

    /// What the player has not been told yet.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.writes.reports)
    }
}
