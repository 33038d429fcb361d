//! Pending scores: they are kept here, a line of JSON each, while the score file cannot be written.

use std::path::PathBuf;

use super::NewScore;
use crate::store::file::{self, FileError};

const MAX_MEGABYTES: usize = 16;

/// The file of pending scores.
#[derive(Debug)]
pub struct PendingScores(pub PathBuf);

impl PendingScores {
    pub fn read(&self) -> Vec<NewScore> {
        parse(&file::read(&self.0, MAX_MEGABYTES).unwrap_or_default()).0
    }

    pub fn add(&self, scores: &[NewScore]) -> Result<(), FileError> {
        file::update(&self.0, MAX_MEGABYTES, |mut bytes| {
            for score in scores {
                bytes.push(b'\n');
                serde_json::to_writer(&mut bytes, score).map_err(std::io::Error::from)?;
            }
            Ok(bytes)
        })
    }

    /// Hands the scores to `take` while this file is locked, so that two games cannot both move them.
    pub fn move_out(
        &self,
        take: impl FnOnce(&[NewScore]) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        if self.read().is_empty() {
            return Ok(());
        }
        file::update(&self.0, MAX_MEGABYTES, |bytes| {
            let (scores, not_understood) = parse(&bytes);
            take(&scores).map(|()| not_understood)
        })
    }
}

/// The scores, and the lines that are something else.
fn parse(bytes: &[u8]) -> (Vec<NewScore>, Vec<u8>) {
    let (mut scores, mut rest) = (Vec::new(), Vec::new());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match serde_json::from_slice(line) {
            Ok(score) => scores.push(score),
            Err(_) if line.trim_ascii().is_empty() => {}
            Err(_) => rest.extend(line),
        }
    }
    (scores, rest)
}
