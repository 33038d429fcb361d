//! From the bytes of the file to entries. What cannot be understood is reported and never guessed.

use std::ops::Range;

use super::cells::SEPARATORS;
use super::date::DateReadings;
use super::layout::{Column, Layout, Row, RowError};
use super::list::{self, ListLine, is_filler, looks_like_row};
use super::rows::RowReader;
use super::{Entry, TableKind};
use crate::store::Problems;
use crate::store::text::{self, Line};
use crate::words::{one_of, quoted};

/// The entries in the order of the file, and the problems with the other lines.
#[cfg(test)]
pub fn read(text: &str, kinds: &[TableKind]) -> (Vec<Entry>, Problems) {
    let sheet = Sheet::read(text, kinds);
    (sheet.entries, sheet.problems)
}

/// A parsed score file.
#[derive(Debug, Default)]
pub struct Sheet {
    pub entries: Vec<Entry>,
    /// The byte range of each entry in the text, if the file is a table.
    pub places: Vec<Range<usize>>,
    /// Each layout with the byte offset from which it applies. A plain list has none.
    layouts: Vec<(usize, Layout)>,
    pub problems: Problems,
    /// The dates that depend on whether the day or the month comes first: entry, line, readings.
    ambiguous_dates: Vec<(usize, usize, DateReadings)>,
}

impl Sheet {
    pub fn read(text: &str, kinds: &[TableKind]) -> Self {
        let mut sheet = Self::default();
        sheet.read_table(text, kinds);
        sheet.resolve_dates();
        if sheet.layouts.is_empty() {
            sheet.read_list(text, kinds);
        }
        sheet
    }

    /// A table with this one layout, whose rows are not known.
    pub fn with_layout(layout: Layout) -> Self {
        Self { layouts: vec![(0, layout)], ..Self::default() }
    }

    /// The layout of a row at this place in the text, unless the file is no table.
    pub fn layout_at(&self, place: usize) -> Option<&Layout> {
        self.layouts.iter().rfind(|(start, _)| *start <= place).map(|(_, layout)| layout)
    }

    fn read_table(&mut self, text: &str, kinds: &[TableKind]) {
        let mut reader = RowReader::new(kinds);
        // Look for the header first, because a sort in a spreadsheet can leave it below its rows.
        let header = text::lines(text)
            .find(|line| !line.text.starts_with("# ") && reader.take_header(line.text));
        if header.is_some() {
            self.layouts.push((0, reader.layout.clone()));
        }
        let mut lines = text::lines(text);
        while let Some(line) = lines.next() {
            let is_commented = line.text.starts_with('#');
            // Where the name comes first, it may itself start with #.
            if is_filler(line.text) || (is_commented && reader.layout.columns[0] != Column::Name) {
                continue;
            }
            let row = match reader.read_across_lines(text, line, &mut lines) {
                Some(row) => Ok(row),
                None => reader.read(line.text).map(|row| (row, line.start..line.end())),
            };
            match row {
                Ok((row, place)) => self.take_row(line, row, place, &mut reader.layout),
                Err(_) if reader.take_header(line.text) => {
                    self.layouts.push((line.start, reader.layout.clone()))
                }
                Err(error) => {
                    let is_title = header.is_some_and(|header| line.number < header.number)
                        && !looks_like_row(line.text, kinds);
                    if !is_title && !is_commented {
                        self.problems.add(line.number, || not_an_entry(line.text, error, kinds));
                    }
                }
            }
        }
    }

    fn take_row(&mut self, line: Line, row: Row, place: Range<usize>, layout: &mut Layout) {
        let Row { mut entry, date, warning } = row;
        if self.layouts.is_empty() {
            // With no header, the first row shows the separator.
            let separator = SEPARATORS.into_iter().find(|&it| line.text.contains(it));
            layout.separator = separator.unwrap_or('\t');
            self.layouts.push((0, layout.clone()));
        }
        match date {
            Some(readings) if readings.day_first == readings.month_first => {
                entry.date = readings.day_first
            }
            Some(readings) => {
                self.ambiguous_dates.push((self.entries.len(), line.number, readings))
            }
            None => {}
        }
        if let Some(warning) = warning {
            self.problems.add(line.number, || warning);
        }
        self.entries.push(entry);
        self.places.push(place);
    }

    /// 25/12/2026 can be read only one way, and shows how 01/02/2026 in the same file is meant.
    fn resolve_dates(&mut self) {
        let day_first_fits =
            self.ambiguous_dates.iter().all(|(.., readings)| readings.day_first.is_some());
        let month_first_fits =
            self.ambiguous_dates.iter().all(|(.., readings)| readings.month_first.is_some());
        for &(index, line, DateReadings { day_first, month_first }) in &self.ambiguous_dates {
            self.entries[index].date = match (day_first_fits, month_first_fits) {
                (true, false) => day_first,
                (false, true) => month_first,
                _ => day_first.xor(month_first),
            };
            if let (None, Some(one), Some(other)) =
                (self.entries[index].date, day_first, month_first)
            {
                self.problems.add(line, || {
                    format!("the date could be {one} or {other}, so the score has none. Write one of those.")
                });
            }
        }
    }

    fn read_list(&mut self, text: &str, kinds: &[TableKind]) {
        self.problems = Problems::default();
        for (line, meaning) in list::read(text, kinds) {
            match meaning {
                ListLine::NoScore => {}
                ListLine::Win(Row { entry, warning, .. }) => {
                    self.entries.push(entry);
                    if let Some(warning) = warning {
                        self.problems.add(line.number, || warning);
                    }
                }
                ListLine::NotUnderstood(error) => {
                    self.problems.add(line.number, || not_an_entry(line.text, error, kinds))
                }
            }
        }
    }
}

fn not_an_entry(line: &str, error: RowError, kinds: &[TableKind]) -> String {
    let games: Vec<_> = kinds.iter().map(|kind| kind.id).collect();
    let fix = match error {
        RowError::Game => &format!("Its game must be {}", one_of(&games)),
        RowError::Score => "Its score must be a whole number",
        RowError::NumberInName => "Give every line a name and a score, as in 'Player 2: 240'",
        RowError::PossibleTitle => {
            "If it is a title, start it with '# '. If not, delete the blank line under it"
        }
        RowError::TooLong => "It is far too long for a score",
    };
    format!("{} is kept but not counted. {fix}.", quoted(line))
}
