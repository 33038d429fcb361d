//! The queue of file writes. A background thread performs them, so that a slow disk never blocks
//! the game, and a failed write stays in the queue to be retried.
//!
//! The queue holds one write for each file. A newer write takes the place of an older one, so each
//! write must bring its file fully up to date.

mod pending;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

pub use pending::PendingChanges;

use super::Problems;
use super::file::{FileError, WriteError};
use crate::i18n::{Message, Phrase, msg};

/// The kind of data that a write saves. Writes run in this order, so a run's save is on disk before
/// the progress file says that the run has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WriteKind {
    /// The creation of a missing config or score file. A failure loses nothing and is not reported.
    CreateIfMissing,
    Run,
    WaitingScores,
    Progress,
    Settings,
    Draft,
    EditorState,
    Window,
}

impl WriteKind {
    /// Returns the words for this kind of data in messages, or `None` if failures are not reported.
    fn name(self) -> Option<Phrase> {
        match self {
            Self::CreateIfMissing => None,
            Self::Run => Some(msg!("before: is not saved yet" => "the run")),
            Self::WaitingScores => Some(msg!("before: is not saved yet" => "a score")),
            Self::Progress => Some(msg!("before: is not saved yet" => "your progress")),
            Self::Settings => Some(msg!("before: is not saved yet" => "a setting")),
            Self::Draft => Some(msg!("before: is not saved yet" => "the draft")),
            Self::EditorState => Some(msg!("before: is not saved yet" => "the editor's last set")),
            Self::Window => Some(msg!("before: is not saved yet" => "the window's size")),
        }
    }
}

/// Whether a write will be tried again if it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteAttempt {
    WillRetry,
    /// The final attempt, made when the program is about to exit.
    Last,
}

/// The result of a write. A successful write may carry a notice to show to the player.
pub type WriteResult = Result<Option<Message>, WriteError>;
type WriteFn = Arc<dyn Fn(WriteAttempt) -> WriteResult + Send + Sync>;
type WriteKey = (WriteKind, PathBuf);

/// A job for the write queue, which brings one file up to date.
pub struct Write {
    key: WriteKey,
    perform: WriteFn,
}

impl Write {
    pub fn new(
        kind: WriteKind,
        path: &Path,
        perform: impl Fn(WriteAttempt) -> WriteResult + Send + Sync + 'static,
    ) -> Self {
        Self { key: (kind, path.into()), perform: Arc::new(perform) }
    }

    /// Creates a write that changes only the file at `path` and produces no notice for the player.
    pub fn of_file(
        kind: WriteKind,
        path: &Path,
        perform: impl Fn(&Path) -> Result<(), FileError> + Send + Sync + 'static,
    ) -> Self {
        let owned_path = path.to_owned();
        Self::new(kind, path, move |_| {
            perform(&owned_path).map_err(|error| error.at(&owned_path))?;
            Ok(None)
        })
    }
}

/// A problem or a notice about the player's files, to be shown to the player.
#[derive(Debug, PartialEq)]
pub enum Report {
    Problem(Problems),
    Notice(Message),
}

struct QueuedWrite {
    perform: WriteFn,
    /// Whether the write should run in the next batch. False from its start until a retry is due.
    is_due: bool,
    /// Why the last attempt to write this file failed, if it did.
    failure: Option<WriteFailure>,
}

struct WriteFailure {
    problems: Problems,
    /// Whether the write failed only because another instance of the game held the file's lock.
    was_locked: bool,
}

/// The queue of writes that are pending, running or waiting for a retry.
#[derive(Default)]
pub struct WriteQueue {
    queued_writes: BTreeMap<WriteKey, QueuedWrite>,
    /// The thread that is carrying out a batch of writes.
    writer_thread: Option<JoinHandle<Vec<(Write, WriteResult)>>>,
    pub reports: Vec<Report>,
}

fn perform_writes(batch: Vec<Write>, attempt: WriteAttempt) -> Vec<(Write, WriteResult)> {
    let perform_write = |write: Write| {
        let result = (write.perform)(attempt);
        (write, result)
    };
    batch.into_iter().map(perform_write).collect()
}

impl WriteQueue {
    pub fn add(&mut self, Write { key, perform }: Write) {
        let earlier_failure = self.queued_writes.remove(&key).and_then(|older| older.failure);
        self.queued_writes
            .insert(key, QueuedWrite { perform, is_due: true, failure: earlier_failure });
    }

    pub fn contains(&self, kind: WriteKind, path: &Path) -> bool {
        self.queued_writes.contains_key(&(kind, path.into()))
    }

    /// Why a write that is still in the queue failed.
    pub fn failure(&self, kind: WriteKind, path: &Path) -> Option<&Problems> {
        let failure = self.queued_writes.get(&(kind, path.into()))?.failure.as_ref()?;
        Some(&failure.problems)
    }

    /// Whether any write has failed only because another game holds a lock.
    pub fn is_blocked_by_lock(&self) -> bool {
        self.queued_writes
            .values()
            .flat_map(|queued_write| &queued_write.failure)
            .any(|failure| failure.was_locked)
    }

    /// Whether the background thread may be writing files at this moment.
    pub fn is_writing(&self) -> bool {
        self.writer_thread.is_some()
    }

    /// Schedules the failed writes to be tried again.
    pub fn retry(&mut self) {
        for queued_write in
            self.queued_writes.values_mut().filter(|queued_write| queued_write.failure.is_some())
        {
            queued_write.is_due = true;
        }
    }

    /// Collects the results of a finished batch of writes, and starts the next batch in the
    /// background.
    pub fn poll(&mut self) {
        if self.writer_thread.as_ref().is_some_and(|writer| !writer.is_finished()) {
            return;
        }
        self.wait_for_writer();
        let due_writes = self.take_due_writes();
        if due_writes.is_empty() {
            return;
        }
        self.writer_thread = thread::Builder::new()
            .spawn(|| perform_writes(due_writes, WriteAttempt::WillRetry))
            .ok();
        if self.writer_thread.is_none() {
            // The thread could not be spawned, so perform the writes on this thread.
            self.flush(WriteAttempt::WillRetry);
        }
    }

    /// Waits for the batch that is under way, if there is one.
    pub fn wait_for_writer(&mut self) {
        if let Some(Ok(results)) = self.writer_thread.take().map(JoinHandle::join) {
            self.record_results(results);
        }
    }

    /// Tries every write in the queue now, and waits for the results.
    pub fn flush(&mut self, attempt: WriteAttempt) {
        self.wait_for_writer();
        for queued_write in self.queued_writes.values_mut() {
            queued_write.is_due = true;
        }
        let write_results = perform_writes(self.take_due_writes(), attempt);
        self.record_results(write_results);
    }

    fn take_due_writes(&mut self) -> Vec<Write> {
        let mut due_writes = Vec::new();
        for (key, queued_write) in
            self.queued_writes.iter_mut().filter(|(_, queued_write)| queued_write.is_due)
        {
            queued_write.is_due = false;
            due_writes.push(Write { key: key.clone(), perform: queued_write.perform.clone() });
        }
        due_writes
    }

    fn record_results(&mut self, results: Vec<(Write, WriteResult)>) {
        for (write, result) in results {
            match result {
                Ok(notice) => self.record_success(write, notice),
                Err(error) => self.record_failure(write, error),
            }
        }
    }

    fn record_success(&mut self, write: Write, notice: Option<Message>) {
        let Some(queued_write) = self.queued_writes.get_mut(&write.key) else { return };
        if let (Some(_), Some(name)) = (queued_write.failure.take(), write.key.0.name()) {
            self.reports.push(Report::Notice(msg!(
                "Saving works again, and {data} is saved.",
                data = name
            )));
        }
        self.reports.extend(notice.map(Report::Notice));
        let has_newer_write = !Arc::ptr_eq(&queued_write.perform, &write.perform);
        if !has_newer_write {
            self.queued_writes.remove(&write.key);
        }
    }

    /// Records a failed write. The same failure is reported only once, not at each retry.
    fn record_failure(&mut self, write: Write, WriteError { path, cause }: WriteError) {
        let Some(queued_write) = self.queued_writes.get_mut(&write.key) else { return };
        let data_name = write.key.0.name();
        let was_locked = matches!(cause, FileError::Busy);
        let data = data_name.unwrap_or(Phrase::EMPTY);
        let message = msg!("{data} is not saved yet, as {cause}", data, cause);
        let problems = Problems::of_file(&path, message);
        let is_new_failure =
            queued_write.failure.as_ref().is_none_or(|failure| failure.problems != problems);
        if is_new_failure && data_name.is_some() {
            self.reports.push(Report::Problem(problems.clone()));
        }
        queued_write.failure = Some(WriteFailure { problems, was_locked });
    }
}
