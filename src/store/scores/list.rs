//! A file that is no table but a plain list: of names, or of names with a score after each.

use super::cells::{MAX_LINE_BYTES, SEPARATORS};
use super::layout::{Row, RowError};
use super::{Entry, TableId, TableKind, name, number};
use crate::store::{loose, text};

/// A line with only a name counts as a win of one standard wall.
const BARE_NAME_SCORE: u64 = 100;

/// Reads the lines of a list. Each is a win of Classic.
pub struct ListReader<'k> {
    kinds: &'k [TableKind],
    /// What stands before the score, if every line ends in one.
    separator: Option<char>,
}

impl<'k> ListReader<'k> {
    pub fn new(text: &str, kinds: &'k [TableKind]) -> Self {
        let lines = || text::lines(text).map(|line| line.text).filter(|line| !is_blank(line));
        let fits_all = |&separator: &char| lines().all(|line| split(line, separator).is_some());
        Self { kinds, separator: SEPARATORS.into_iter().chain([' ']).find(fits_all) }
    }

    /// `None` for a blank line or a comment.
    pub fn read(&self, line: &str) -> Result<Option<Row>, RowError> {
        if is_blank(line) {
            return Ok(None);
        }
        let line = loose::trim(line);
        let scored = self.separator.and_then(|separator| split(line, separator));
        let (name, score) = scored.unwrap_or((line, ""));
        if line.len() > MAX_LINE_BYTES {
            return Err(RowError::TooLong);
        } else if name.contains(char::is_control) || looks_like_row(line, self.kinds) {
            return Err(RowError::Score);
        }
        let unquoted = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let name = name::from_cell(unquoted.unwrap_or(name));
        let points = number::read(score).unwrap_or(BARE_NAME_SCORE);
        let entry = Entry::new(TableId::default_game(), name, points);
        Ok(Some(Row { entry, date: None, warning: number::doubt(score) }))
    }
}

/// The name and the score, if the line ends in one.
fn split(line: &str, separator: char) -> Option<(&str, &str)> {
    let (name, score) = loose::trim(line).rsplit_once(separator)?;
    number::read(score).map(|_| (loose::trim(name), score))
}

fn is_blank(line: &str) -> bool {
    is_filler(line) || loose::trim(line).starts_with("# ")
}

/// Whether the line has nothing in it: blank, bare separators, or a rule drawn under a header.
pub fn is_filler(line: &str) -> bool {
    let is_empty = |c: char| c.is_whitespace() || SEPARATORS.contains(&c) || matches!(c, '"' | '-');
    loose::trim(line).chars().all(is_empty) || loose::is_code_fence(line)
}

/// Whether the line starts with a game and a separator, which neither a title nor a name does.
pub fn looks_like_row(line: &str, kinds: &[TableKind]) -> bool {
    line.split_once(SEPARATORS)
        .is_some_and(|(first, rest)| TableId::parse(first, kinds).is_some() && !is_filler(rest))
}
