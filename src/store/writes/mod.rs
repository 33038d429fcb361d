//! The one queue of writes. A second thread carries them out, so that a slow disk never holds up the
//! game, and a write that fails for any reason stays in the queue to be tried again.
//!
//! The queue holds one write for each file. A newer write takes the place of an older one, so each
//! write must bring its file fully up to date.

mod unwritten;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

pub use unwritten::Unwritten;

use super::Problems;
use super::file::{FileError, WriteError};

/// What a write saves. Writes are carried out in this order, so a run's save is on disk before the
/// progress says that the run has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// The first config or score file. Nothing is lost without it, so a failure is not reported.
    FirstFile,
    Run,
    WaitingScores,
    Progress,
    Settings,
    Draft,
    EditorState,
    Window,
}

impl Subject {
    /// The subject as a message names it, or `None` if it needs no message.
    fn name(self) -> Option<&'static str> {
        match self {
            Self::FirstFile => None,
            Self::Run => Some("the run"),
            Self::WaitingScores => Some("a score"),
            Self::Progress => Some("your progress"),
            Self::Settings => Some("a setting"),
            Self::Draft => Some("the draft"),
            Self::EditorState => Some("the editor's last set"),
            Self::Window => Some("the window's size"),
        }
    }
}

/// Whether a write will be tried again if it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    WillRetry,
    /// The program is about to end.
    Last,
}

/// On success, a notice for the player if the write has one.
pub type WriteResult = Result<Option<String>, WriteError>;
type Perform = Arc<dyn Fn(Attempt) -> WriteResult + Send + Sync>;
type Key = (Subject, PathBuf);

/// One file to bring up to date.
pub struct Write {
    key: Key,
    perform: Perform,
}

impl Write {
    pub fn new(
        subject: Subject,
        path: &Path,
        perform: impl Fn(Attempt) -> WriteResult + Send + Sync + 'static,
    ) -> Self {
        Self { key: (subject, path.into()), perform: Arc::new(perform) }
    }

    /// A write that touches only its own file, and has no notice.
    pub fn of_file(
        subject: Subject,
        path: &Path,
        perform: impl Fn(&Path) -> Result<(), FileError> + Send + Sync + 'static,
    ) -> Self {
        let own_path = path.to_owned();
        Self::new(subject, path, move |_| {
            perform(&own_path).map_err(|error| error.at(&own_path))?;
            Ok(None)
        })
    }
}

/// Something that the player should be told about the files.
#[derive(Debug, PartialEq)]
pub enum Report {
    Problem(Problems),
    Notice(String),
}

struct Queued {
    perform: Perform,
    /// False once the write has been started, until it is time to retry it.
    is_due: bool,
    /// Why the last attempt at this file failed.
    failure: Option<Failure>,
}

struct Failure {
    problems: Problems,
    /// Another game held the lock, which it will soon release.
    was_busy: bool,
}

/// The writes that are not on disk yet.
#[derive(Default)]
pub struct WriteQueue {
    queued: BTreeMap<Key, Queued>,
    /// The thread that is carrying out a batch of writes.
    writer: Option<JoinHandle<Vec<(Write, WriteResult)>>>,
    pub reports: Vec<Report>,
}

fn perform_all(batch: Vec<Write>, attempt: Attempt) -> Vec<(Write, WriteResult)> {
    let perform = |write: Write| {
        let result = (write.perform)(attempt);
        (write, result)
    };
    batch.into_iter().map(perform).collect()
}

impl WriteQueue {
    pub fn add(&mut self, Write { key, perform }: Write) {
        let failure = self.queued.remove(&key).and_then(|older| older.failure);
        self.queued.insert(key, Queued { perform, is_due: true, failure });
    }

    pub fn contains(&self, subject: Subject, path: &Path) -> bool {
        self.queued.contains_key(&(subject, path.into()))
    }

    /// Why a write that is still in the queue failed.
    pub fn failure(&self, subject: Subject, path: &Path) -> Option<&Problems> {
        let failure = self.queued.get(&(subject, path.into()))?.failure.as_ref()?;
        Some(&failure.problems)
    }

    /// Whether any write has failed only because another game holds a lock.
    pub fn waits_for_lock(&self) -> bool {
        self.queued.values().flat_map(|queued| &queued.failure).any(|failure| failure.was_busy)
    }

    /// Whether the second thread may be changing files just now.
    pub fn is_writing(&self) -> bool {
        self.writer.is_some()
    }

    /// Makes the failed writes due again.
    pub fn retry(&mut self) {
        for queued in self.queued.values_mut().filter(|queued| queued.failure.is_some()) {
            queued.is_due = true;
        }
    }

    /// Takes the results of a finished batch, and starts the next. It never waits.
    pub fn poll(&mut self) {
        if self.writer.as_ref().is_some_and(|writer| !writer.is_finished()) {
            return;
        }
        self.wait_for_writer();
        let batch = self.take_due();
        if batch.is_empty() {
            return;
        }
        self.writer = thread::Builder::new().spawn(|| perform_all(batch, Attempt::WillRetry)).ok();
        if self.writer.is_none() {
            // The system has no thread to spare, so the game has to wait for the disk.
            self.flush(Attempt::WillRetry);
        }
    }

    /// Waits for the batch that is under way, if there is one.
    pub fn wait_for_writer(&mut self) {
        if let Some(Ok(results)) = self.writer.take().map(JoinHandle::join) {
            self.take_results(results);
        }
    }

    /// Tries every write in the queue now, and waits for the results.
    pub fn flush(&mut self, attempt: Attempt) {
        self.wait_for_writer();
        for queued in self.queued.values_mut() {
            queued.is_due = true;
        }
        let results = perform_all(self.take_due(), attempt);
        self.take_results(results);
    }

    fn take_due(&mut self) -> Vec<Write> {
        let mut batch = Vec::new();
        for (key, queued) in self.queued.iter_mut().filter(|(_, queued)| queued.is_due) {
            queued.is_due = false;
            batch.push(Write { key: key.clone(), perform: queued.perform.clone() });
        }
        batch
    }

    fn take_results(&mut self, results: Vec<(Write, WriteResult)>) {
        for (write, result) in results {
            match result {
                Ok(notice) => self.note_success(write, notice),
                Err(error) => self.note_failure(write, error),
            }
        }
    }

    fn note_success(&mut self, write: Write, notice: Option<String>) {
        let Some(queued) = self.queued.get_mut(&write.key) else { return };
        if let (Some(_), Some(subject)) = (queued.failure.take(), write.key.0.name()) {
            self.reports
                .push(Report::Notice(format!("Saving works again, and {subject} is saved.")));
        }
        self.reports.extend(notice.map(Report::Notice));
        let has_newer_write = !Arc::ptr_eq(&queued.perform, &write.perform);
        if !has_newer_write {
            self.queued.remove(&write.key);
        }
    }

    /// Reports a failure once, and not again at each retry.
    fn note_failure(&mut self, write: Write, WriteError { path, cause }: WriteError) {
        let Some(queued) = self.queued.get_mut(&write.key) else { return };
        let subject = write.key.0.name();
        let message = format!("{} is not saved yet, as {cause}", subject.unwrap_or("it"));
        let problems = Problems::of_file(&path, message);
        let is_new = queued.failure.as_ref().is_none_or(|failure| failure.problems != problems);
        if is_new && subject.is_some() {
            self.reports.push(Report::Problem(problems.clone()));
        }
        queued.failure = Some(Failure { problems, was_busy: matches!(cause, FileError::Busy) });
    }
}
