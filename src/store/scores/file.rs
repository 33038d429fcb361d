//! `highscores.txt` on disk. A score that it cannot take is kept in another file until it can.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::pending::PendingScores;
use super::{Date, Entry, NewScore, TableKind, read};
use crate::store::file::{self, FileError, FileStamp, PlayersLines};
use crate::store::{Paths, Problems, text};

const MAX_MEGABYTES: usize = 16;
/// More than fit into the largest file as the game writes them. It keeps junk from filling the memory.
pub(super) const MAX_LINES: usize = 600_000;

/// Why a score is not in the score file.
#[derive(Debug)]
pub struct NotSaved {
    pub problems: Problems,
    /// It is in the file of pending scores instead, and so will outlast the program.
    pub is_pending: bool,
}

/// Every score that is known, saved or not.
#[derive(Debug)]
pub struct ScoreFile {
    path: PathBuf,
    pub kinds: Vec<TableKind>,
    /// In the order of the file.
    pub entries: Vec<Entry>,
    pub problems: Problems,
    pub is_readable: bool,
    /// Says where the original is, after a save that had to rewrite the file.
    pub notice: Option<String>,
    /// New scores go to the last of these. The first has the name that older versions gave it.
    pending: Vec<PendingScores>,
    is_put_off: bool,
    /// The scores that not even the file of pending scores could take.
    pub memory_only: Vec<NewScore>,
    read_at: FileStamp,
}

impl ScoreFile {
    pub fn load(paths: &Paths, kinds: Vec<TableKind>) -> Self {
        let pending = [paths.old_pending_scores(), paths.pending_scores()];
        let mut file = Self {
            path: paths.scores(),
            kinds,
            entries: Vec::new(),
            problems: Problems::default(),
            is_readable: true,
            notice: None,
            pending: pending.into_iter().flatten().map(PendingScores).collect(),
            is_put_off: false,
            memory_only: Vec::new(),
            read_at: FileStamp::default(),
        };
        file.read();
        file
    }

    /// The date for a new score.
    pub fn today() -> Date {
        chrono::Local::now().date_naive()
    }

    /// Table by table, best first. Of equal scores, the earlier in the file comes first.
    pub fn ranked(&self) -> Vec<&Entry> {
        let mut ranked: Vec<_> = self.entries.iter().collect();
        // Tables with variants can be many, so they come last.
        ranked.sort_by_cached_key(|entry| {
            let index = self.kinds.iter().position(|kind| kind.id == entry.game.kind());
            let has_variants = index.is_none_or(|index| self.kinds[index].has_variants);
            (has_variants, index, &entry.game, Reverse(entry.score))
        });
        ranked
    }

    /// How many entries could be this one.
    pub fn count(&self, entry: &Entry) -> usize {
        self.entries.iter().filter(|stored| entry.matches(stored)).count()
    }

    /// Makes the file if there is none, and moves pending scores into it.
    pub fn create(&mut self, paths: &Paths) {
        // Neither failure loses anything, and the first real save reports its own.
        if !self.path.exists() {
            let shipped = paths.shipped_scores.as_ref().map(|path| file::read(path, MAX_MEGABYTES));
            _ = file::update(&self.path, MAX_MEGABYTES, |bytes| match shipped {
                Some(Ok(shipped)) if bytes.is_empty() => Ok(shipped),
                _ => Ok(bytes),
            });
        }
        _ = self.flush();
        self.reload();
    }

    /// Reads the file again if another game or an editor has changed it. Returns whether it did.
    pub fn reload(&mut self) -> bool {
        let has_changed = file::stamp(&self.path) != self.read_at;
        if has_changed {
            self.read();
        }
        has_changed
    }

    fn read(&mut self) {
        self.read_at = file::stamp(&self.path);
        self.entries = Vec::new();
        let text = file::read_text(&self.path, MAX_MEGABYTES).and_then(|text| {
            check_length(&text).map_err(|error| Problems::of_file(&self.path, error))?;
            Ok(text)
        });
        self.is_readable = text.is_ok();
        let (entries, problems) = match text {
            Ok(text) => read(&text, &self.kinds),
            Err(problems) => (Vec::new(), problems),
        };
        self.entries = entries;
        self.problems = problems.in_file(&self.path);
        for score in self.pending_scores().iter().chain(&self.memory_only) {
            score.apply_to_entries(&mut self.entries);
        }
    }

    fn pending_scores(&self) -> Vec<NewScore> {
        self.pending.iter().flat_map(PendingScores::read).collect()
    }

    /// Adds a score to the file. After an error it is still listed, and `flush` tries again.
    pub fn record(&mut self, score: NewScore) -> Result<(), NotSaved> {
        self.memory_only.push(score);
        self.flush()
    }

    /// Writes whatever is not in the file yet.
    pub fn flush(&mut self) -> Result<(), NotSaved> {
        if self.memory_only.is_empty() && self.pending_scores().is_empty() {
            self.is_put_off = false;
            return Ok(());
        }
        let written = self.write_all();
        self.is_put_off = file::is_busy(&written);
        let is_on_disk = match (&written, self.pending.last()) {
            (Ok(()), _) => true,
            (Err(_), Some(pending)) => pending.add(&self.memory_only).is_ok(),
            (Err(_), None) => false,
        };
        if is_on_disk {
            self.memory_only.clear();
        }
        self.read();
        written.map_err(|error| NotSaved {
            problems: Problems::of_file(&self.path, error),
            is_pending: is_on_disk,
        })
    }

    /// Tries again a save that another game's lock put off. Returns whether it is still put off.
    pub fn retry(&mut self) -> bool {
        if self.is_put_off {
            _ = self.flush();
        }
        self.is_put_off
    }

    fn write_all(&mut self) -> Result<(), FileError> {
        let mut write = |scores: &[NewScore]| {
            let notice = file::update_text(&self.path, MAX_MEGABYTES, |text| {
                let mut lines = PlayersLines::Kept;
                for score in scores {
                    check_length(text)?;
                    lines = lines.max(score.apply_to_text(text, &self.kinds));
                }
                check_length(text).map(|()| lines)
            })?;
            self.notice = notice.or(self.notice.take());
            Ok(())
        };
        let mut moved = Ok(());
        for pending in &self.pending {
            moved = moved.and(pending.move_out(&mut write));
        }
        // Pending scores that cannot be moved must not keep new ones out of a healthy file.
        if self.memory_only.is_empty() { moved } else { write(&self.memory_only) }
    }
}

fn check_length(text: &str) -> Result<(), FileError> {
    if text::lines(text).nth(MAX_LINES).is_none() {
        return Ok(());
    }
    let reason = format!("it has over {MAX_LINES} lines, so it was left alone. Shorten it.");
    Err(FileError::Content(reason))
}
