//! `Store`, which holds the player's files in memory and writes changes in the background.

use std::path::Path;
use std::time::{Duration, Instant};

use super::config::{ConfigFile, Setting, Value};
use super::history::History;
use super::languages::Languages;
use super::levels::{Draft, Drafts, Recent};
use super::placement::Placement;
use super::progress::{Progress, ProgressFile};
use super::saves::{DescribeRun, RecordFiles, RunSnapshot, SaveFile, SavedRun, Saves};
use super::scores::{
    Date, Entry, NewScore, RulesTag, ScoreFile, TableId, TableKind, last_name, name,
};
use super::sounds::{DecodeWav, Sounds};
use super::writes::{Report, WriteAttempt, WriteKind, WriteQueue};
use super::{Paths, Problems, file};
use crate::i18n::Phrase;

/// How long to wait at exit for another instance's file lock. A save normally takes milliseconds.
const EXIT_LOCK_TIMEOUT: Duration = Duration::from_secs(5);

/// This window's in-memory view of the player's files: config, scores, saves, drafts and progress.
pub struct Store {
    pub paths: Paths,
    pub config: ConfigFile,
    pub scores: ScoreFile,
    pub saves: Saves,
    pub drafts: Drafts,
    pub sounds: Sounds,
    pub languages: Languages,
    progress: ProgressFile,
    unwritten_editor_state: Recent,
    write_queue: WriteQueue,
}

/// Why a score is not in the score file yet.
#[derive(Debug)]
pub struct NotSaved {
    pub problems: Problems,
    /// Whether the score was saved to the fallback file, and so is not lost when the game exits.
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
        system_languages: Vec<String>,
    ) -> Self {
        let scores = ScoreFile::load(&paths, tables);
        let record_files = RecordFiles { scores: scores.disk.clone(), history: paths.history() };
        let mut store = Self {
            config: ConfigFile::load(paths.config.clone()),
            saves: Saves::new(paths.saves(), describe_run, record_files),
            drafts: Drafts::new(paths.saves()),
            sounds: Sounds::new(paths.bounce(), decode_wav),
            languages: Languages::new(paths.locales(), system_languages),
            progress: ProgressFile::new(paths.progress()),
            unwritten_editor_state: Recent::default(),
            write_queue: WriteQueue::default(),
            scores,
            paths,
        };
        store.reload();
        store
    }

    /// Creates the config and score files if they are missing, deletes files left by crashes, and
    /// migrates data from older versions.
    pub fn prepare(&mut self) {
        let paths = &self.paths;
        let mut player_files = vec![
            paths.config.clone(),
            paths.scores(),
            paths.progress(),
            paths.history(),
            paths.placement(),
            paths.editor(),
        ];
        player_files.extend(paths.waiting_scores());
        file::remove_stale_files(&player_files, &[paths.saves(), paths.levels()]);
        let file_creation_writes = [
            self.config.create_if_missing(),
            self.scores.disk.create_if_missing(paths.shipped_scores.clone()),
        ];
        for write in file_creation_writes.into_iter().flatten() {
            self.write_queue.add(write);
        }
        self.link_listed_sets();
    }

    /// Rereads the saves, progress and scores that other windows have changed, and returns whether
    /// anything changed. Nothing is read while this window is writing.
    pub fn reload(&mut self) -> bool {
        if self.write_queue.is_writing() {
            return false;
        }
        self.saves.release_written(&self.write_queue);
        let has_changed = self.saves.reload(&mut self.write_queue)
            | self.progress.reload(&mut self.write_queue)
            | self.scores.reload(&self.saves.unwritten_scores());
        let is_score_move_queued =
            self.write_queue.contains(WriteKind::WaitingScores, &self.scores.disk.path);
        if !self.scores.waiting_scores.is_empty() && !is_score_move_queued {
            self.write_queue.add(self.scores.move_waiting_scores());
        }
        has_changed
    }

    /// Rereads the config file if the player has edited it, and returns whether it was reread.
    pub fn reload_config(&mut self) -> bool {
        !self.write_queue.is_writing() && self.config.reload()
    }

    /// Loads the translation if the setting or its file has changed, and returns whether it has.
    pub fn reload_language(&mut self) -> bool {
        self.languages.reload(&self.config.settings.window.language)
    }

    pub fn change_settings(&mut self, changes: &[(&'static Setting, Value)]) {
        self.write_queue.add(self.config.change(changes));
    }

    pub fn progress(&self) -> &Progress {
        &self.progress.progress
    }

    /// Applies a change to the progress in memory, and queues the same change for the progress
    /// file.
    pub fn update_progress(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        self.progress.update(change, &mut self.write_queue);
    }

    /// Returns the highest score in a table for standard or custom rules, including lost runs.
    pub fn best_score(&self, table: &TableId, rules: RulesTag) -> Option<u64> {
        let has_same_table_and_rules = |entry: &&Entry| {
            entry.game == *table && entry.rules.unwrap_or(RulesTag::Standard) == rules
        };
        let recorded_scores =
            self.scores.entries.iter().filter(has_same_table_and_rules).map(|entry| entry.score);
        recorded_scores.chain(self.progress().best_score(table, rules)).max()
    }

    /// The name to offer for a score in `table`: the last one in the scores or, if that is no real
    /// name, the one typed for a copied result.
    pub fn player_name(&self, table: &TableId, today: Date) -> Option<&str> {
        let name_in_scores = last_name(&self.scores.entries, table, today);
        if table.is_coop() || name_in_scores.is_some_and(|it| it != name::UNNAMED) {
            return name_in_scores;
        }
        self.progress().last_choices.name.as_deref().or(name_in_scores)
    }

    /// Reads the history, with the runs that this window has yet to write.
    pub fn load_history(&self) -> History {
        History::load_with(&self.paths.history(), self.saves.unwritten_history())
    }

    /// Locks a saved run for this window and reads it. The error is a message for the player.
    pub fn open_run(&mut self, path: &Path) -> Result<(SaveFile, SavedRun), Phrase> {
        self.saves.open(path, &mut self.write_queue)
    }

    /// Saves a run, or deletes its save if it is over.
    pub fn save_run(&mut self, file: &SaveFile, run: RunSnapshot) {
        self.saves.save(file, run, None, &mut self.write_queue);
    }

    /// Saves a run with its new score, and waits for the score file to be written. If that fails,
    /// the score is still shown in the table and the write is retried later.
    pub fn record_win(
        &mut self,
        file: &SaveFile,
        run: RunSnapshot,
        score: NewScore,
    ) -> Result<(), NotSaved> {
        score.apply_to_entries(&mut self.scores.entries);
        self.saves.save(file, run, Some(score.clone()), &mut self.write_queue);
        self.retry_win(file, &score.entry)
    }

    /// Immediately retries writing a score that `record_win` failed to write.
    pub fn retry_win(&mut self, file: &SaveFile, entry: &Entry) -> Result<(), NotSaved> {
        self.flush(WriteAttempt::WillRetry);
        let contains_entry = |scores: &[NewScore]| scores.iter().any(|score| score.entry == *entry);
        let is_kept_aside = contains_entry(&self.scores.waiting_scores);
        let write_failure = if is_kept_aside {
            self.write_queue.failure(WriteKind::WaitingScores, &self.scores.disk.path)
        } else if contains_entry(&self.saves.unwritten_scores()) {
            self.write_queue.failure(WriteKind::Run, file.path())
        } else {
            None
        };
        let Some(problems) = write_failure.cloned() else { return Ok(()) };
        // The caller shows this failure, so remove it from the reports to avoid showing it twice.
        self.write_queue.reports.retain(|report| *report != Report::Problem(problems.clone()));
        Err(NotSaved { problems, is_kept_aside })
    }

    pub fn save_draft(&mut self, id: u64, draft: Draft) {
        self.write_queue.add(self.drafts.save(id, draft));
    }

    pub fn delete_draft(&mut self, id: u64) {
        self.write_queue.add(self.drafts.delete(id));
    }

    /// Returns the author name and level set that were last used in the editor.
    pub fn recent(&self) -> Recent {
        if self.write_queue.contains(WriteKind::EditorState, &self.paths.editor()) {
            self.unwritten_editor_state.clone()
        } else {
            Recent::load(&self.paths)
        }
    }

    pub fn update_recent(&mut self, change: impl FnOnce(&mut Recent)) {
        self.unwritten_editor_state = self.recent();
        change(&mut self.unwritten_editor_state);
        self.write_queue.add(self.unwritten_editor_state.to_write(&self.paths));
    }

    pub fn save_placement(&mut self, placement: Placement) {
        if let Some(write) = placement.to_write(&self.paths, self.config.settings.window.display) {
            self.write_queue.add(write);
        }
    }

    /// Starts the pending writes on the background thread. This is called once per frame.
    pub fn start_writes(&mut self) {
        self.write_queue.poll();
        self.saves.release_written(&self.write_queue);
    }

    /// Schedules the failed writes to be tried again.
    pub fn retry_writes(&mut self) {
        self.write_queue.retry();
    }

    /// Waits for the writes that `start_writes` has started.
    pub fn wait_for_writes(&mut self) {
        self.write_queue.wait_for_writer();
        self.saves.release_written(&self.write_queue);
    }

    /// Runs all queued writes now. Then tries to move any scores from the fallback file to the
    /// score file.
    fn flush(&mut self, attempt: WriteAttempt) {
        self.wait_for_writes();
        self.write_queue.flush(attempt);
        self.reload();
        if !self.scores.waiting_scores.is_empty() {
            self.write_queue.flush(attempt);
            self.reload();
        }
    }

    /// Makes a final attempt to write everything at exit, waiting a few seconds for locks if
    /// needed.
    pub fn close(&mut self) {
        let wait_start = Instant::now();
        self.flush(WriteAttempt::WillRetry);
        while self.write_queue.is_blocked_by_lock() && wait_start.elapsed() < EXIT_LOCK_TIMEOUT {
            self.flush(WriteAttempt::WillRetry);
        }
        self.flush(WriteAttempt::Last);
    }

    /// Removes and returns the file problems and notices that have not been shown to the player
    /// yet.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.write_queue.reports)
    }
}
