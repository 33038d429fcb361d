//! Parses the score file's text into entries, and reports the lines that cannot be parsed.

use std::ops::Range;

use super::cells::CELL_SEPARATORS;
use super::date::DateInterpretations;
use super::layout::{Column, ColumnLayout, ParsedScoreRow, ScoreRowError};
use super::list::{self, has_no_content, looks_like_table_row};
use super::rows::ScoreRowReader;
use super::{Entry, TableKind};
use crate::i18n::{Message, msg};
use crate::store::Problems;
use crate::store::text::{self, Line};
use crate::words::quoted;

/// Parses a score file, and returns its entries in order and the problems with the other lines.
#[cfg(test)]
pub fn read(text: &str, kinds: &[TableKind]) -> (Vec<Entry>, Problems) {
    let parsed_file = ParsedScoreFile::read(text, kinds);
    (parsed_file.entries, parsed_file.problems)
}

/// A parsed score file.
#[derive(Debug, Default)]
pub struct ParsedScoreFile {
    pub entries: Vec<Entry>,
    /// The byte range of each entry in the text, if the file is a table.
    pub entry_ranges: Vec<Range<usize>>,
    /// Each column layout with the byte offset from which it applies. Empty for a plain list.
    layouts: Vec<(usize, ColumnLayout)>,
    pub problems: Problems,
    /// The entry index, line number and interpretations of each date with an unclear day and month
    /// order.
    ambiguous_dates: Vec<(usize, usize, DateInterpretations)>,
}

impl ParsedScoreFile {
    pub fn read(text: &str, kinds: &[TableKind]) -> Self {
        let mut parsed_file = Self::default();
        parsed_file.read_table(text, kinds);
        parsed_file.resolve_ambiguous_dates();
        if parsed_file.layouts.is_empty() {
            parsed_file.read_list(text, kinds);
        }
        parsed_file
    }

    /// Returns a parsed file that has the given column layout and no entries.
    pub fn with_layout(layout: ColumnLayout) -> Self {
        Self { layouts: vec![(0, layout)], ..Self::default() }
    }

    /// Returns the column layout that applies at a byte offset, or `None` if the file is not a
    /// table.
    pub fn layout_at(&self, offset: usize) -> Option<&ColumnLayout> {
        self.layouts.iter().rfind(|(start, _)| *start <= offset).map(|(_, layout)| layout)
    }

    fn read_table(&mut self, text: &str, kinds: &[TableKind]) {
        let mut reader = ScoreRowReader::new(kinds);
        // Look for the header first, because a sort in a spreadsheet can leave it below its rows.
        let header_line = text::lines(text)
            .find(|line| !line.text.starts_with("# ") && reader.switch_layout_if_header(line.text));
        if header_line.is_some() {
            self.layouts.push((0, reader.layout.clone()));
        }
        let mut lines = text::lines(text);
        while let Some(line) = lines.next() {
            let is_commented = line.text.starts_with('#');
            // A line that starts with # is a comment, unless names are in the first column.
            if has_no_content(line.text)
                || (is_commented && reader.layout.columns[0] != Column::Name)
            {
                continue;
            }
            let row_and_range = match reader.read_across_lines(text, line, &mut lines) {
                Some(row) => Ok(row),
                None => reader.read(line.text).map(|row| (row, line.start..line.end())),
            };
            match row_and_range {
                Ok((row, range)) => self.add_row(line, row, range, &mut reader.layout),
                Err(_) if reader.switch_layout_if_header(line.text) => {
                    self.layouts.push((line.start, reader.layout.clone()))
                }
                Err(error) => {
                    let is_title_above_header = header_line
                        .is_some_and(|header_line| line.number < header_line.number)
                        && !looks_like_table_row(line.text, kinds);
                    if !is_title_above_header && !is_commented {
                        self.problems
                            .add(line.number, || unparsed_line_message(line.text, error, kinds));
                    }
                }
            }
        }
    }

    fn add_row(
        &mut self,
        line: Line,
        row: ParsedScoreRow,
        range: Range<usize>,
        layout: &mut ColumnLayout,
    ) {
        let ParsedScoreRow { mut entry, date, warning } = row;
        if self.layouts.is_empty() {
            // In a file with no header, take the separator from the first row.
            let separator = CELL_SEPARATORS.into_iter().find(|&it| line.text.contains(it));
            layout.separator = separator.unwrap_or('\t');
            self.layouts.push((0, layout.clone()));
        }
        match date {
            Some(interpretations) if interpretations.day_first == interpretations.month_first => {
                entry.date = interpretations.day_first
            }
            Some(interpretations) => {
                self.ambiguous_dates.push((self.entries.len(), line.number, interpretations))
            }
            None => {}
        }
        if let Some(warning) = warning {
            self.problems.add(line.number, || warning);
        }
        self.entries.push(entry);
        self.entry_ranges.push(range);
    }

    /// Resolves ambiguous dates such as 01/02/2026 by using the day and month order that other
    /// dates in the file show, such as 25/12/2026.
    fn resolve_ambiguous_dates(&mut self) {
        let day_first_fits = self
            .ambiguous_dates
            .iter()
            .all(|(.., interpretations)| interpretations.day_first.is_some());
        let month_first_fits = self
            .ambiguous_dates
            .iter()
            .all(|(.., interpretations)| interpretations.month_first.is_some());
        for &(index, line, DateInterpretations { day_first, month_first }) in &self.ambiguous_dates
        {
            self.entries[index].date = match (day_first_fits, month_first_fits) {
                (true, false) => day_first,
                (false, true) => month_first,
                _ => day_first.xor(month_first),
            };
            if let (None, Some(one), Some(other)) =
                (self.entries[index].date, day_first, month_first)
            {
                self.problems.add(line, || {
                    msg!(
                        "the date could be {one} or {other}, so the score has none. Write one of \
                         those.",
                        one = one.to_string(),
                        other = other.to_string(),
                    )
                });
            }
        }
    }

    fn read_list(&mut self, text: &str, kinds: &[TableKind]) {
        self.problems = Problems::default();
        for (line, parsed_line) in list::read(text, kinds) {
            match parsed_line {
                None => {}
                Some(Ok(ParsedScoreRow { entry, warning, .. })) => {
                    self.entries.push(entry);
                    if let Some(warning) = warning {
                        self.problems.add(line.number, || warning);
                    }
                }
                Some(Err(error)) => self
                    .problems
                    .add(line.number, || unparsed_line_message(line.text, error, kinds)),
            }
        }
    }
}

fn unparsed_line_message(line: &str, error: ScoreRowError, kinds: &[TableKind]) -> Message {
    let game_ids: Vec<_> = kinds.iter().map(|kind| kind.id).collect();
    let advice = match error {
        ScoreRowError::Game => {
            msg!("Its game must be {games}.", games = Message::one_of(&game_ids))
        }
        ScoreRowError::Score => msg!("Its score must be a whole number.").into(),
        ScoreRowError::NumberInName => {
            msg!("Give every line a name and a score, as in 'Player 2: 240'.").into()
        }
        ScoreRowError::PossibleTitle => {
            msg!("If it is a title, start it with '# '. If not, delete the blank line under it.")
                .into()
        }
        ScoreRowError::TooLong => msg!("It is far too long for a score.").into(),
    };
    msg!("{line} is kept but not counted.", line = quoted(line)).then(advice)
}
