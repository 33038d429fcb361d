//! One line as a row: in the file's layout if it can be, and else as someone might have typed it.

use std::ops::Range;

use super::cells::{self, MAX_LINE_BYTES, SEPARATORS, Splitter};
use super::layout::{Column, Layout, Row, RowError};
use super::{TableId, TableKind};
use crate::store::text::Line;

/// How many line breaks a quoted cell may hold.
const MAX_BREAKS: usize = 20;

/// After this many lines that are no rows, the file is taken for junk. Only rows in its own layout
/// are looked for from then on, as trying every other way would take many seconds.
const MAX_BAD_LINES_TO_STUDY: usize = 1000;

/// Reads lines by the layout of the last header.
pub struct RowReader<'k> {
    kinds: &'k [TableKind],
    pub layout: Layout,
    splitter: Splitter,
    bad_lines: usize,
}

impl<'k> RowReader<'k> {
    pub fn new(kinds: &'k [TableKind]) -> Self {
        Self { kinds, layout: Layout::standard('\t'), splitter: Splitter::new(), bad_lines: 0 }
    }

    /// If the line is a header, switches to its layout and returns true.
    pub fn take_header(&mut self, line: &str) -> bool {
        let Some(layout) = Layout::from_header(line, &mut self.splitter) else { return false };
        self.layout = layout;
        true
    }

    fn is_junk_file(&self) -> bool {
        self.bad_lines > MAX_BAD_LINES_TO_STUDY
    }

    pub fn read(&mut self, line: &str) -> Result<Row, RowError> {
        let row = self.read_any_form(line);
        self.bad_lines += usize::from(row.is_err());
        row
    }

    fn read_any_form(&mut self, line: &str) -> Result<Row, RowError> {
        if line.len() > MAX_LINE_BYTES {
            return Err(RowError::TooLong);
        }
        let separator = self.layout.separator;
        let is_junk_file = self.is_junk_file();
        if is_junk_file && !line.contains(separator) {
            return Err(RowError::Score);
        }
        // With a quote left open, quotes are just characters.
        let cells =
            self.splitter.split(line, separator).unwrap_or_else(|| line.split(separator).collect());
        // Only a row with the wrong number of cells may have been typed by hand.
        let may_be_by_hand =
            cells.len() != self.layout.columns.len() && line.contains(|c: char| c.is_ascii_digit());
        match self.layout.read(&cells, self.kinds) {
            Err(error) if may_be_by_hand && !is_junk_file => {
                self.read_hand_typed(line).ok_or(error)
            }
            row => row,
        }
    }

    /// Tries other ways to split the line, and accepts only one in which every cell is understood.
    fn read_hand_typed(&mut self, line: &str) -> Option<Row> {
        for separator in SEPARATORS.into_iter().filter(|&separator| line.contains(separator)) {
            let cells = self.splitter.split(line, separator).unwrap_or_default();
            if let Some(row) = read_exactly(&self.layout, &cells, self.kinds) {
                return Some(row);
            }
        }
        read_exactly(&self.layout, &cells::split_at_gaps(line), self.kinds)
            .or_else(|| split_at_spaces(line, self.kinds))
            .or_else(|| split_like_header(line, &self.layout, self.kinds))
    }

    /// A row that goes on over the `following` lines of `text`, because a quoted cell holds line
    /// breaks. It takes those lines, and returns the whole row's place.
    pub fn read_across_lines<'a>(
        &mut self,
        text: &str,
        first: Line,
        following: &mut (impl Iterator<Item = Line<'a>> + Clone),
    ) -> Option<(Row, Range<usize>)> {
        let separator = self.layout.separator;
        if self.is_junk_file()
            || !first.text.contains('"')
            || first.text.len() > MAX_LINE_BYTES
            || self.splitter.split(first.text, separator).is_some()
        {
            return None;
        }
        let mut ahead = following.clone();
        for _ in 0..MAX_BREAKS {
            // A stray quote must not swallow the entries after it.
            let next = ahead.next().filter(|next| self.read_any_form(next.text).is_err())?;
            let place = first.start..next.end();
            if place.len() > MAX_LINE_BYTES {
                return None;
            }
            if let Some(cells) = self.splitter.split(&text[place.clone()], separator) {
                let row = self.layout.read(&cells, self.kinds).ok()?;
                *following = ahead;
                return Some((row, place));
            }
        }
        None
    }
}

/// The row, if every cell of it is understood.
fn read_exactly(layout: &Layout, cells: &[&str], kinds: &[TableKind]) -> Option<Row> {
    layout.read(cells, kinds).ok().filter(|row| row.warning.is_none())
}

/// A row under a header that has only spaces: the name is whatever the other columns leave.
fn split_like_header(line: &str, layout: &Layout, kinds: &[TableKind]) -> Option<Row> {
    let start = layout.columns.iter().position(|&it| it == Column::Name && layout.is_spaced)?;
    let mut cells: Vec<_> = line.split_whitespace().collect();
    let end = start + cells.len().checked_sub(layout.columns.len())?;
    let name = cells[start..=end].join(" ");
    cells.splice(start..=end, [name.as_str()]);
    layout.read(&cells, kinds).ok()
}

/// A row in the standard order with single spaces: the name is whatever the other cells leave.
fn split_at_spaces(line: &str, kinds: &[TableKind]) -> Option<Row> {
    let words: Vec<_> = line.split(' ').collect();
    let (game, rest) = words.split_first()?;
    if line.contains('\t') || TableId::parse(game, kinds).is_none() {
        return None;
    }
    (1..=3).rev().filter(|&after_name| after_name < rest.len()).find_map(|after_name| {
        let (name, after) = rest.split_at(rest.len() - after_name);
        read_exactly(&Layout::standard('\t'), &[&[*game, &name.join(" ")], after].concat(), kinds)
    })
}
