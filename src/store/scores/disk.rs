//! The scores on disk: `highscores.txt`, and the files in which scores wait until that can take them.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use encoding_rs::Encoding;

use super::read::Sheet;
use super::waiting::WaitingFile;
use super::write::{prepare_attempt, without_arrived};
use super::{Entry, NewScore, TableKind};
use crate::store::file::{self, FileError, FileStamp, PlayersLines};
use crate::store::hash::stable_hash;
use crate::store::writes::{Subject, Write, WriteResult};
use crate::store::{Paths, Problems, text};

const MAX_MEGABYTES: usize = 16;
/// More lines than fit into the largest file as the game writes them. The limit keeps junk from
/// filling the memory.
pub(super) const MAX_LINES: usize = 600_000;

/// The files that hold scores. The writer thread gets a clone.
#[derive(Clone, Debug)]
pub struct ScoresOnDisk {
    pub path: PathBuf,
    pub kinds: Vec<TableKind>,
    /// New scores wait in the last of these. The first has the name that older versions gave it.
    waiting: Vec<WaitingFile>,
    /// The text that was last parsed, by its hash. Recording a win looks at the file several times.
    last_parsed: Arc<Mutex<(String, Arc<Sheet>)>>,
}

/// What the files hold.
#[derive(Default)]
pub struct Contents {
    /// The entries in the order of the score file, followed by the waiting ones.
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
        let waiting = waiting.into_iter().flatten().map(WaitingFile).collect();
        Self { path: paths.scores(), kinds, waiting, last_parsed: Arc::default() }
    }

    fn parse(&self, text: &str) -> Result<Arc<Sheet>, FileError> {
        let hash = stable_hash(text.as_bytes());
        let mut last_parsed = self.last_parsed.lock().unwrap_or_else(PoisonError::into_inner);
        if last_parsed.0 != hash {
            check_length(text)?;
            *last_parsed = (hash, Sheet::read(text, &self.kinds).into());
        }
        Ok(last_parsed.1.clone())
    }

    pub fn stamps(&self) -> Vec<FileStamp> {
        let waiting = self.waiting.iter().map(|waiting| &waiting.0);
        waiting.chain([&self.path]).map(|path| file::stamp(path)).collect()
    }

    pub fn read(&self) -> Contents {
        let mut contents = self.read_score_file().unwrap_or_else(|error| Contents {
            problems: Problems::of_file(&self.path, &error),
            read_error: Some(error),
            ..Contents::default()
        });
        for scores in self.waiting.iter().map(WaitingFile::read) {
            for score in without_arrived(&scores, &contents.entries) {
                score.apply_to_entries(&mut contents.entries);
            }
            contents.waiting.extend(scores);
        }
        contents
    }

    fn read_score_file(&self) -> Result<Contents, FileError> {
        let (text, guessed_encoding) =
            text::decode_and_name_guess(&file::read(&self.path, MAX_MEGABYTES)?, text::ANYWHERE);
        let sheet = self.parse(&text)?;
        let (entries, problems) =
            (sheet.entries.clone(), sheet.problems.clone().in_file(&self.path));
        Ok(Contents { entries, problems, guessed_encoding, ..Contents::default() })
    }

    /// The write that leaves a score file if there is none. It starts as a copy of `shipped`.
    pub fn first_file(&self, shipped: Option<PathBuf>) -> Option<Write> {
        if self.path.exists() {
            return None;
        }
        Some(Write::of_file(Subject::FirstFile, &self.path, move |path| {
            let shipped =
                shipped.as_ref().and_then(|shipped| file::read(shipped, MAX_MEGABYTES).ok());
            file::create(path, MAX_MEGABYTES, &shipped.unwrap_or_default())
        }))
    }

    /// Adds scores in one step: to the score file or, if that refuses, to the waiting ones.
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
                // Waiting scores that are stuck keep out only those that must follow them.
                let mut waiting = self.waiting.iter().flat_map(WaitingFile::read);
                if waiting.any(|earlier| scores.iter().any(|score| score.depends_on(&earlier))) {
                    return Err(error);
                }
                None
            }
        };
        let written = file::update_text(&self.path, MAX_MEGABYTES, |text| self.apply(scores, text));
        Ok(written.map_err(|error| error.at(&self.path))?.or(earlier_notice))
    }

    /// Moves the waiting scores into the score file. They are marked before the move and removed
    /// after it, so a kill at any moment neither loses nor doubles them.
    pub fn move_waiting_scores(&self) -> WriteResult {
        let mut notice = None;
        for waiting in self.waiting.iter().filter(|waiting| !waiting.read().is_empty()) {
            let mut moved = Vec::new();
            let mut file_being_written = &self.path;
            let written = file::update_text(&self.path, MAX_MEGABYTES, |text| {
                let sheet = self.parse(text)?;
                file_being_written = &waiting.0;
                waiting.update(|scores| {
                    *scores = prepare_attempt(scores, &sheet.entries);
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

    fn apply(&self, scores: &[NewScore], text: &mut String) -> Result<PlayersLines, FileError> {
        let mut lines = PlayersLines::Kept;
        for score in scores {
            let sheet = self.parse(text)?;
            lines = lines.max(score.apply_to_text(text, &sheet, &self.kinds));
        }
        check_length(text)?;
        Ok(lines)
    }
}

fn check_length(text: &str) -> Result<(), FileError> {
    if text::lines(text).nth(MAX_LINES).is_none() {
        return Ok(());
    }
    let reason = format!("it has over {MAX_LINES} lines, so it was left alone. Shorten it.");
    Err(FileError::Content(reason))
}
