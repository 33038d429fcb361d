//! The scores on disk: `highscores.txt`, and the fallback files that hold "waiting" scores while
//! `highscores.txt` cannot be written.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use encoding_rs::Encoding;

use super::fallback::FallbackScoreFile;
use super::read::ParsedScoreFile;
use super::write::{mark_for_write_attempt, scores_not_yet_written};
use super::{Entry, NewScore, TableKind};
use crate::store::file::{self, FileError, FileStamp, HandEdits};
use crate::store::hash::stable_hash;
use crate::store::writes::{Write, WriteKind, WriteResult};
use crate::store::{Paths, Problems, text};

const MAX_MEGABYTES: usize = 16;
/// The most lines that the score file may have, so that a junk file cannot exhaust the memory.
pub(super) const MAX_LINES: usize = 600_000;

/// Reads and writes the score file and its fallback files. The writer thread gets a clone.
#[derive(Clone, Debug)]
pub struct ScoresOnDisk {
    pub path: PathBuf,
    pub kinds: Vec<TableKind>,
    /// The fallback files: first the one that older versions used, then the one for new scores.
    waiting: Vec<FallbackScoreFile>,
    /// A cache of the last parsed text, keyed by hash. Recording a win parses the file several
    /// times.
    last_parsed: Arc<Mutex<(String, Arc<ParsedScoreFile>)>>,
}

/// The combined contents of the score file and its fallback files.
#[derive(Default)]
pub struct LoadedScores {
    /// The score file's entries in order, followed by those from the fallback files.
    pub entries: Vec<Entry>,
    pub problems: Problems,
    pub guessed_encoding: Option<&'static Encoding>,
    /// Why the score file could not be read at all, if it could not.
    pub read_error: Option<FileError>,
    pub waiting: Vec<NewScore>,
}

impl ScoresOnDisk {
    pub fn new(paths: &Paths, kinds: Vec<TableKind>) -> Self {
        let waiting = [paths.old_waiting_scores(), paths.waiting_scores()];
        let waiting = waiting.into_iter().flatten().map(FallbackScoreFile).collect();
        Self { path: paths.scores(), kinds, waiting, last_parsed: Arc::default() }
    }

    fn parse(&self, text: &str) -> Result<Arc<ParsedScoreFile>, FileError> {
        let hash = stable_hash(text.as_bytes());
        let mut last_parsed = self.last_parsed.lock().unwrap_or_else(PoisonError::into_inner);
        if last_parsed.0 != hash {
            check_line_count(text)?;
            *last_parsed = (hash, ParsedScoreFile::read(text, &self.kinds).into());
        }
        Ok(last_parsed.1.clone())
    }

    pub fn stamps(&self) -> Vec<FileStamp> {
        let waiting = self.waiting.iter().map(|waiting| &waiting.0);
        waiting.chain([&self.path]).map(|path| file::stamp(path)).collect()
    }

    pub fn read(&self) -> LoadedScores {
        let mut contents = self.read_score_file().unwrap_or_else(|error| LoadedScores {
            problems: Problems::of_file(&self.path, &error),
            read_error: Some(error),
            ..LoadedScores::default()
        });
        for scores in self.waiting.iter().map(FallbackScoreFile::read) {
            for score in scores_not_yet_written(&scores, &contents.entries) {
                score.apply_to_entries(&mut contents.entries);
            }
            contents.waiting.extend(scores);
        }
        contents
    }

    fn read_score_file(&self) -> Result<LoadedScores, FileError> {
        let (text, guessed_encoding) = text::decode_with_guessed_encoding(
            &file::read(&self.path, MAX_MEGABYTES)?,
            text::NO_REGION_HINT,
        );
        let parsed = self.parse(&text)?;
        let entries = parsed.entries.clone();
        let problems = parsed.problems.clone().in_file(&self.path);
        Ok(LoadedScores { entries, problems, guessed_encoding, ..LoadedScores::default() })
    }

    /// Returns a write that creates the score file if it is missing, as a copy of `shipped` if
    /// given.
    pub fn create_if_missing(&self, shipped: Option<PathBuf>) -> Option<Write> {
        if self.path.exists() {
            return None;
        }
        Some(Write::of_file(WriteKind::CreateIfMissing, &self.path, move |path| {
            let shipped =
                shipped.as_ref().and_then(|shipped| file::read(shipped, MAX_MEGABYTES).ok());
            file::create(path, MAX_MEGABYTES, &shipped.unwrap_or_default())
        }))
    }

    /// Adds scores atomically to the score file or, if that fails, to the fallback file.
    pub fn add(&self, scores: &[NewScore]) -> WriteResult {
        let error = match self.add_to_score_file(scores) {
            Ok(notice) => return Ok(notice),
            Err(error) => error,
        };
        let unmarked =
            scores.iter().map(|score| NewScore::new(score.entry.clone(), score.replacing.clone()));
        match self.waiting.last().map(|waiting| waiting.update(|list| list.extend(unmarked))) {
            Some(Ok(())) => Ok(None),
            _ => Err(error),
        }
    }

    fn add_to_score_file(&self, scores: &[NewScore]) -> WriteResult {
        let earlier_notice = match self.move_waiting_scores() {
            Ok(notice) => notice,
            Err(error) => {
                // Scores stuck in a fallback file block only the new scores that depend on them.
                let mut waiting = self.waiting.iter().flat_map(FallbackScoreFile::read);
                if waiting.any(|earlier| scores.iter().any(|score| score.depends_on(&earlier))) {
                    return Err(error);
                }
                None
            }
        };
        let written = file::update_text(&self.path, MAX_MEGABYTES, |text| self.apply(scores, text));
        Ok(written.map_err(|error| error.at(&self.path))?.or(earlier_notice))
    }

    /// Moves the scores from the fallback files into the score file. They are marked before the
    /// move and removed after it, so a crash at any moment neither loses nor duplicates them.
    pub fn move_waiting_scores(&self) -> WriteResult {
        let mut notice = None;
        for waiting in self.waiting.iter().filter(|waiting| !waiting.read().is_empty()) {
            let mut moved = Vec::new();
            let mut file_being_written = &self.path;
            let written = file::update_text(&self.path, MAX_MEGABYTES, |text| {
                let parsed = self.parse(text)?;
                file_being_written = &waiting.0;
                waiting.update(|scores| {
                    *scores = mark_for_write_attempt(scores, &parsed.entries);
                    moved.clone_from(scores);
                })?;
                file_being_written = &self.path;
                self.apply(&moved, text)
            });
            notice = written.map_err(|error| error.at(file_being_written))?.or(notice);
            let removed = waiting.update(|scores| scores.retain(|score| !moved.contains(score)));
            removed.map_err(|error| error.at(&waiting.0))?;
        }
        Ok(notice)
    }

    fn apply(&self, scores: &[NewScore], text: &mut String) -> Result<HandEdits, FileError> {
        let mut lines = HandEdits::Kept;
        for score in scores {
            let parsed = self.parse(text)?;
            lines = lines.max(score.apply_to_text(text, &parsed, &self.kinds));
        }
        check_line_count(text)?;
        Ok(lines)
    }
}

fn check_line_count(text: &str) -> Result<(), FileError> {
    if text::lines(text).nth(MAX_LINES).is_none() {
        return Ok(());
    }
    let reason = format!("it has over {MAX_LINES} lines, so it was left alone. Shorten it.");
    Err(FileError::Content(reason))
}
