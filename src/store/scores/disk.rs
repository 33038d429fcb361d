//! The scores on disk: `highscores.txt`, and the fallback files that hold "waiting" scores while
//! `highscores.txt` cannot be written.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use encoding_rs::Encoding;

use super::fallback::FallbackScoreFile;
use super::read::ParsedScoreFile;
use super::write::{mark_for_write_attempt, scores_not_yet_written};
use super::{Entry, NewScore, TableKind};
use crate::i18n::msg;
use crate::store::file::{self, FileError, FileStamp, HandEdits};
use crate::store::hash::stable_hash;
use crate::store::writes::{Write, WriteKind, WriteResult};
use crate::store::{Paths, Problems, text};

const MAX_SCORE_FILE_MEGABYTES: usize = 16;
/// The most lines that the score file may have, so that a junk file cannot exhaust the memory.
pub(super) const MAX_SCORE_FILE_LINES: usize = 600_000;

/// Reads and writes the score file and its fallback files. The writer thread gets a clone.
#[derive(Clone, Debug)]
pub struct ScoresOnDisk {
    pub path: PathBuf,
    pub kinds: Vec<TableKind>,
    /// The fallback files: first the one that older versions used, then the one for new scores.
    fallback_files: Vec<FallbackScoreFile>,
    /// A cache of the last parsed text, keyed by hash. Recording a win parses the file several
    /// times.
    parse_cache: Arc<Mutex<(String, Arc<ParsedScoreFile>)>>,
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
    pub waiting_scores: Vec<NewScore>,
}

impl ScoresOnDisk {
    pub fn new(paths: &Paths, kinds: Vec<TableKind>) -> Self {
        let fallback_files = [paths.old_waiting_scores(), paths.waiting_scores()];
        let fallback_files = fallback_files.into_iter().flatten().map(FallbackScoreFile).collect();
        Self { path: paths.scores(), kinds, fallback_files, parse_cache: Arc::default() }
    }

    fn parse(&self, text: &str) -> Result<Arc<ParsedScoreFile>, FileError> {
        let text_hash = stable_hash(text.as_bytes());
        let mut parse_cache = self.parse_cache.lock().unwrap_or_else(PoisonError::into_inner);
        if parse_cache.0 != text_hash {
            check_line_count(text)?;
            *parse_cache = (text_hash, ParsedScoreFile::read(text, &self.kinds).into());
        }
        Ok(parse_cache.1.clone())
    }

    pub fn stamps(&self) -> Vec<FileStamp> {
        let fallback_paths = self.fallback_files.iter().map(|file| &file.0);
        fallback_paths.chain([&self.path]).map(|path| file::stamp(path)).collect()
    }

    pub fn read(&self) -> LoadedScores {
        let mut loaded_scores = self.read_score_file().unwrap_or_else(|error| LoadedScores {
            problems: Problems::of_file(&self.path, error.message()),
            read_error: Some(error),
            ..LoadedScores::default()
        });
        for scores in self.fallback_files.iter().map(FallbackScoreFile::read) {
            for score in scores_not_yet_written(&scores, &loaded_scores.entries) {
                score.apply_to_entries(&mut loaded_scores.entries);
            }
            loaded_scores.waiting_scores.extend(scores);
        }
        loaded_scores
    }

    fn read_score_file(&self) -> Result<LoadedScores, FileError> {
        let (text, guessed_encoding) = text::decode_with_guessed_encoding(
            &file::read(&self.path, MAX_SCORE_FILE_MEGABYTES)?,
            text::NO_REGION_HINT,
        );
        let parsed_file = self.parse(&text)?;
        let entries = parsed_file.entries.clone();
        let problems = parsed_file.problems.clone().in_file(&self.path);
        Ok(LoadedScores { entries, problems, guessed_encoding, ..LoadedScores::default() })
    }

    /// Returns a write that creates the score file if it is missing, as a copy of `shipped` if
    /// given.
    pub fn create_if_missing(&self, shipped: Option<PathBuf>) -> Option<Write> {
        if self.path.exists() {
            return None;
        }
        Some(Write::of_file(WriteKind::CreateIfMissing, &self.path, move |path| {
            let shipped_bytes = shipped
                .as_ref()
                .and_then(|shipped| file::read(shipped, MAX_SCORE_FILE_MEGABYTES).ok());
            file::create(path, MAX_SCORE_FILE_MEGABYTES, &shipped_bytes.unwrap_or_default())
        }))
    }

    /// Adds scores atomically to the score file or, if that fails, to the fallback file.
    pub fn add(&self, scores: &[NewScore]) -> WriteResult {
        let error = match self.add_to_score_file(scores) {
            Ok(backup_notice) => return Ok(backup_notice),
            Err(error) => error,
        };
        let unattempted_scores =
            scores.iter().map(|score| NewScore::new(score.entry.clone(), score.replacing.clone()));
        match self
            .fallback_files
            .last()
            .map(|fallback_file| fallback_file.update(|list| list.extend(unattempted_scores)))
        {
            Some(Ok(())) => Ok(None),
            _ => Err(error),
        }
    }

    fn add_to_score_file(&self, scores: &[NewScore]) -> WriteResult {
        let earlier_notice = match self.move_waiting_scores() {
            Ok(backup_notice) => backup_notice,
            Err(error) => {
                // Scores stuck in a fallback file block only the new scores that depend on them.
                let mut waiting_scores =
                    self.fallback_files.iter().flat_map(FallbackScoreFile::read);
                if waiting_scores
                    .any(|earlier| scores.iter().any(|score| score.depends_on(&earlier)))
                {
                    return Err(error);
                }
                None
            }
        };
        let write_result = file::update_text(&self.path, MAX_SCORE_FILE_MEGABYTES, |text| {
            self.apply_scores_to_text(scores, text)
        });
        Ok(write_result.map_err(|error| error.at(&self.path))?.or(earlier_notice))
    }

    /// Moves the scores from the fallback files into the score file. They are marked before the
    /// move and removed after it, so a crash at any moment neither loses nor duplicates them.
    pub fn move_waiting_scores(&self) -> WriteResult {
        let mut backup_notice = None;
        for fallback_file in
            self.fallback_files.iter().filter(|fallback_file| !fallback_file.read().is_empty())
        {
            let mut moved_scores = Vec::new();
            let mut file_being_written = &self.path;
            let write_result = file::update_text(&self.path, MAX_SCORE_FILE_MEGABYTES, |text| {
                let parsed_file = self.parse(text)?;
                file_being_written = &fallback_file.0;
                fallback_file.update(|scores| {
                    *scores = mark_for_write_attempt(scores, &parsed_file.entries);
                    moved_scores.clone_from(scores);
                })?;
                file_being_written = &self.path;
                self.apply_scores_to_text(&moved_scores, text)
            });
            backup_notice =
                write_result.map_err(|error| error.at(file_being_written))?.or(backup_notice);
            let removal_result =
                fallback_file.update(|scores| scores.retain(|score| !moved_scores.contains(score)));
            removal_result.map_err(|error| error.at(&fallback_file.0))?;
        }
        Ok(backup_notice)
    }

    fn apply_scores_to_text(
        &self,
        scores: &[NewScore],
        text: &mut String,
    ) -> Result<HandEdits, FileError> {
        let mut hand_edits = HandEdits::Kept;
        for score in scores {
            let parsed_file = self.parse(text)?;
            hand_edits = hand_edits.max(score.apply_to_text(text, &parsed_file, &self.kinds));
        }
        check_line_count(text)?;
        Ok(hand_edits)
    }
}

fn check_line_count(text: &str) -> Result<(), FileError> {
    if text::lines(text).nth(MAX_SCORE_FILE_LINES).is_none() {
        return Ok(());
    }
    let reason = msg!(
        "it has over {limit} lines, so it was left alone. Shorten it.",
        limit = MAX_SCORE_FILE_LINES.to_string()
    );
    Err(FileError::Content(reason))
}
