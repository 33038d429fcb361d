//! The fallback file, which holds scores as lines of JSON while the score file cannot be written.

use std::path::PathBuf;

use super::NewScore;
use crate::store::file::{self, FileError};

const MAX_FALLBACK_FILE_MEGABYTES: usize = 16;

/// The path of a fallback file, which holds scores until the score file can be written.
#[derive(Clone, Debug)]
pub struct FallbackScoreFile(pub PathBuf);

impl FallbackScoreFile {
    pub fn read(&self) -> Vec<NewScore> {
        parse_fallback_file(&file::read(&self.0, MAX_FALLBACK_FILE_MEGABYTES).unwrap_or_default()).0
    }

    /// Changes the list of scores. Lines that are not scores stay in the file.
    pub fn update(&self, change: impl FnOnce(&mut Vec<NewScore>)) -> Result<(), FileError> {
        file::update(&self.0, MAX_FALLBACK_FILE_MEGABYTES, |old| {
            let (mut scores, mut bytes) = parse_fallback_file(&old);
            change(&mut scores);
            for score in &scores {
                bytes.push(b'\n');
                serde_json::to_writer(&mut bytes, score).map_err(std::io::Error::from)?;
            }
            Ok(bytes)
        })
    }
}

/// Parses a fallback file, and returns its scores and the bytes of the lines that are not scores.
fn parse_fallback_file(bytes: &[u8]) -> (Vec<NewScore>, Vec<u8>) {
    let mut scores = Vec::new();
    let mut unparsed_lines = Vec::new();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match serde_json::from_str(str::from_utf8(line).unwrap_or_default()) {
            Ok(score) => scores.push(score),
            Err(_) if line.trim_ascii().is_empty() => {}
            Err(_) => unparsed_lines.extend(line),
        }
    }
    (scores, unparsed_lines)
}
