//! Parses a line as a score row, first in the file's column layout and then in hand-typed formats.

use std::ops::Range;

use super::cells::{self, CELL_SEPARATORS, CellSplitter, MAX_SCORE_LINE_BYTES};
use super::layout::{Column, ColumnLayout, ParsedScoreRow, ScoreRowError};
use super::{TableId, TableKind};
use crate::store::text::Line;

/// How many line breaks a quoted cell may hold.
const MAX_LINE_BREAKS_IN_CELL: usize = 20;

/// After this many unparsable lines the file is treated as junk, and hand-typed formats are no
/// longer tried, because trying them on every line would take many seconds.
const MAX_BAD_LINES_BEFORE_STRICT_PARSING: usize = 1000;

/// Parses score rows using the column layout of the most recent header.
pub struct ScoreRowReader<'k> {
    kinds: &'k [TableKind],
    pub layout: ColumnLayout,
    splitter: CellSplitter,
    bad_line_count: usize,
}

impl<'k> ScoreRowReader<'k> {
    pub fn new(kinds: &'k [TableKind]) -> Self {
        Self {
            kinds,
            layout: ColumnLayout::standard('\t'),
            splitter: CellSplitter::new(),
            bad_line_count: 0,
        }
    }

    /// If the line is a header, switches to its layout and returns true.
    pub fn switch_layout_if_header(&mut self, line: &str) -> bool {
        let Some(layout) = ColumnLayout::from_header(line, &mut self.splitter) else {
            return false;
        };
        self.layout = layout;
        true
    }

    fn is_junk_file(&self) -> bool {
        self.bad_line_count > MAX_BAD_LINES_BEFORE_STRICT_PARSING
    }

    pub fn read(&mut self, line: &str) -> Result<ParsedScoreRow, ScoreRowError> {
        let row = self.read_row_in_any_format(line);
        self.bad_line_count += usize::from(row.is_err());
        row
    }

    fn read_row_in_any_format(&mut self, line: &str) -> Result<ParsedScoreRow, ScoreRowError> {
        if line.len() > MAX_SCORE_LINE_BYTES {
            return Err(ScoreRowError::TooLong);
        }
        let separator = self.layout.separator;
        let is_junk_file = self.is_junk_file();
        if is_junk_file && !line.contains(separator) {
            return Err(ScoreRowError::Score);
        }
        // If a quote is unclosed, treat quotes as ordinary characters.
        let cells =
            self.splitter.split(line, separator).unwrap_or_else(|| line.split(separator).collect());
        // Try the hand-typed formats only if the row has a digit and the wrong number of cells.
        let may_be_hand_typed =
            cells.len() != self.layout.columns.len() && line.contains(|c: char| c.is_ascii_digit());
        match self.layout.read(&cells, self.kinds) {
            Err(error) if may_be_hand_typed && !is_junk_file => {
                self.read_hand_typed_row(line).ok_or(error)
            }
            row => row,
        }
    }

    /// Tries other ways to split the line, and accepts only one in which every cell is understood.
    fn read_hand_typed_row(&mut self, line: &str) -> Option<ParsedScoreRow> {
        for separator in CELL_SEPARATORS.into_iter().filter(|&separator| line.contains(separator)) {
            let cells = self.splitter.split(line, separator).unwrap_or_default();
            if let Some(row) = read_without_warnings(&self.layout, &cells, self.kinds) {
                return Some(row);
            }
        }
        read_without_warnings(&self.layout, &cells::split_at_gaps(line), self.kinds)
            .or_else(|| read_space_separated_row(line, self.kinds))
            .or_else(|| read_under_spaced_header(line, &self.layout, self.kinds))
    }

    /// Parses a row that continues on the `following` lines because a quoted cell holds line
    /// breaks. On success it consumes those lines, and returns the row with its byte range.
    pub fn read_across_lines<'a>(
        &mut self,
        text: &str,
        first_line: Line,
        following: &mut (impl Iterator<Item = Line<'a>> + Clone),
    ) -> Option<(ParsedScoreRow, Range<usize>)> {
        let separator = self.layout.separator;
        if self.is_junk_file()
            || !first_line.text.contains('"')
            || first_line.text.len() > MAX_SCORE_LINE_BYTES
            || self.splitter.split(first_line.text, separator).is_some()
        {
            return None;
        }
        let mut lookahead_lines = following.clone();
        for _ in 0..MAX_LINE_BREAKS_IN_CELL {
            // Stop at a line that is a valid row, so that a stray quote cannot swallow later
            // entries.
            let next_line = lookahead_lines
                .next()
                .filter(|next_line| self.read_row_in_any_format(next_line.text).is_err())?;
            let row_range = first_line.start..next_line.end();
            if row_range.len() > MAX_SCORE_LINE_BYTES {
                return None;
            }
            if let Some(cells) = self.splitter.split(&text[row_range.clone()], separator) {
                let row = self.layout.read(&cells, self.kinds).ok()?;
                *following = lookahead_lines;
                return Some((row, row_range));
            }
        }
        None
    }
}

/// Parses the cells as a row, or returns `None` if there is any error or warning.
fn read_without_warnings(
    layout: &ColumnLayout,
    cells: &[&str],
    kinds: &[TableKind],
) -> Option<ParsedScoreRow> {
    layout.read(cells, kinds).ok().filter(|row| row.warning.is_none())
}

/// Parses a row under a space-separated header. Any extra words are part of the name.
fn read_under_spaced_header(
    line: &str,
    layout: &ColumnLayout,
    kinds: &[TableKind],
) -> Option<ParsedScoreRow> {
    let first_name_cell =
        layout.columns.iter().position(|&it| it == Column::Name && layout.is_space_separated)?;
    let mut cells: Vec<_> = line.split_whitespace().collect();
    let last_name_cell = first_name_cell + cells.len().checked_sub(layout.columns.len())?;
    let name = cells[first_name_cell..=last_name_cell].join(" ");
    cells.splice(first_name_cell..=last_name_cell, [name.as_str()]);
    layout.read(&cells, kinds).ok()
}

/// Parses a space-separated row in the standard column order. Any extra words are part of the name.
fn read_space_separated_row(line: &str, kinds: &[TableKind]) -> Option<ParsedScoreRow> {
    let words: Vec<_> = line.split(' ').collect();
    let (game, words_after_game) = words.split_first()?;
    if line.contains('\t') || TableId::parse(game, kinds).is_none() {
        return None;
    }
    (1..=3)
        .rev()
        .filter(|&cell_count_after_name| cell_count_after_name < words_after_game.len())
        .find_map(|cell_count_after_name| {
            let (name_words, cells_after_name) =
                words_after_game.split_at(words_after_game.len() - cell_count_after_name);
            read_without_warnings(
                &ColumnLayout::standard('\t'),
                &[&[*game, &name_words.join(" ")], cells_after_name].concat(),
                kinds,
            )
        })
}
