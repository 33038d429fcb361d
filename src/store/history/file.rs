//! Reads the history and adds to it. Each line is JSON with its own format version, so a damaged
//! or newer line costs no other line, and stays in the file.

use std::path::Path;

use super::FinishedRun;
use crate::i18n::{Message, msg};
use crate::store::file::{self, HandEdits};
use crate::store::writes::WriteResult;
use crate::store::{Problems, loose, text, versioned};

const HISTORY_FORMAT_VERSION: u32 = 1;
/// The size limit, which has room for more than 100,000 runs of Tower.
const MAX_HISTORY_MEGABYTES: usize = 64;

/// The finished runs, as they were when the file was read.
#[derive(Debug, Default)]
pub struct History {
    /// The runs, the oldest first.
    pub runs: Vec<FinishedRun>,
    /// The lines that were not understood.
    pub problems: Problems,
}

fn parse_line(line: &str) -> Result<FinishedRun, Message> {
    versioned::parse(HISTORY_FORMAT_VERSION, loose::trim(line))
}

impl History {
    /// Reads the file. A missing file is an empty history.
    pub fn load(path: &Path) -> Result<Self, Problems> {
        let text = file::read_text(path, MAX_HISTORY_MEGABYTES)?;
        let mut history = Self { runs: Vec::new(), problems: Problems::default().in_file(path) };
        for line in text::lines(&text).filter(|line| !loose::trim(line.text).is_empty()) {
            match parse_line(line.text) {
                Ok(run) => history.runs.push(run),
                Err(cause) => history.problems.add(line.number, || {
                    msg!("this run is left out, as {cause}. Repair or delete the line.", cause)
                }),
            }
        }
        Ok(history)
    }

    /// Reads the file, and adds those of the `unwritten` runs that it does not have yet.
    pub(in crate::store) fn load_with(path: &Path, unwritten: Vec<FinishedRun>) -> Self {
        let mut history =
            Self::load(path).unwrap_or_else(|problems| Self { runs: Vec::new(), problems });
        for run in unwritten {
            if history.runs.iter().all(|known| known.id != run.id) {
                history.runs.push(run);
            }
        }
        history
    }
}

/// Adds the runs that are not in the file yet, so it is safe to repeat after a crash.
pub fn add(path: &Path, runs: &[FinishedRun]) -> WriteResult {
    let result = file::update_text(path, MAX_HISTORY_MEGABYTES, |text| {
        for run in runs {
            if !has_run(text, run.id) {
                text::push_line(text, &versioned::to_line(HISTORY_FORMAT_VERSION, run)?);
            }
        }
        Ok(HandEdits::Kept)
    });
    result.map_err(|error| error.at(path))
}

fn has_run(text: &str, id: u64) -> bool {
    // Searching for the digits first saves parsing every line of a long history.
    let digits = id.to_string();
    let mut candidates = text::lines(text).filter(|line| line.text.contains(&digits));
    candidates.any(|line| parse_line(line.text).is_ok_and(|run| run.id == id))
}
