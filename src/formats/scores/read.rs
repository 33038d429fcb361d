//! From the bytes of the file to entries. What cannot be understood is reported and never guessed.

use std::ops::Range;

use super::cells::{self, LONGEST_LINE, SEPARATORS, Splitter};
use super::date::Readings;
use super::layout::{Column, Flaw, Layout, Row};
use super::{Entry, Game, name};
use crate::formats::text_file::{Line, TextFile};
use crate::formats::{Problems, loose, quoted};

/// A bare name stands for one standard wall.
const BRICKS_OF_A_BARE_NAME: u64 = 100;
/// How many line breaks a quoted cell may hold.
const MOST_BREAKS: usize = 20;

/// The entries in the order of the file, and the problems with the other lines.
pub fn read(bytes: &[u8]) -> (Vec<Entry>, Problems) {
    let sheet = Sheet::read(&TextFile::decode(bytes));
    (sheet.entries, sheet.problems)
}

/// All that was learnt about a file.
pub struct Sheet {
    pub entries: Vec<Entry>,
    pub problems: Problems,
    /// The layout at the end of the file, which new rows follow.
    pub layout: Layout,
    /// False for a file that is empty or has only names.
    pub is_table: bool,
    splitter: Splitter,
    /// The dates that depend on whether the day or the month comes first: entry, line, readings.
    two_faced: Vec<(usize, usize, Readings)>,
}

impl Sheet {
    pub fn read(file: &TextFile) -> Self {
        Self::read_watching(file, |_, _, _| {})
    }

    /// Also shows `watch` each entry of a table with its line and layout, though not yet its final date.
    pub fn read_watching(
        file: &TextFile,
        watch: impl FnMut(&Entry, Range<usize>, &Layout),
    ) -> Self {
        let mut sheet = Self {
            entries: Vec::new(),
            problems: Problems::default(),
            layout: Layout::standard('\t'),
            is_table: false,
            splitter: Splitter::new(),
            two_faced: Vec::new(),
        };
        sheet.read_table(file, watch);
        sheet.settle_dates();
        if !sheet.is_table {
            sheet.read_names(file);
        }
        sheet
    }

    fn read_table(
        &mut self,
        file: &TextFile,
        mut watch: impl FnMut(&Entry, Range<usize>, &Layout),
    ) {
        // Found ahead, because a sort in a spreadsheet can leave the header below its rows.
        let header = file.lines().find(|line| self.take_header(*line));
        let mut lines = file.lines();
        while let Some(line) = lines.next() {
            if is_filler(line.text) {
                continue;
            }
            let is_above_header = header.is_some_and(|header| line.number < header.number);
            let row =
                self.broken_row(file, line, &mut lines).map_or_else(|| self.row(line.text), Ok);
            match row {
                Ok(row) if !is_above_header || names_a_game(line.text) => {
                    self.take_row(line, row);
                    self.entries
                        .last()
                        .into_iter()
                        .for_each(|entry| watch(entry, line.start..line.end(), &self.layout));
                }
                _ if is_above_header || line.text.starts_with('#') || self.take_header(line) => {}
                Ok(_) => {}
                Err(flaw) => self.problems.add(line.number, || not_an_entry(line.text, &flaw)),
            }
        }
    }

    fn take_header(&mut self, line: Line) -> bool {
        let layout = Some(line.text)
            .filter(|text| text.len() <= LONGEST_LINE)
            .and_then(|text| Layout::from_header(text, &mut self.splitter));
        layout.map(|layout| (self.layout, self.is_table) = (layout, true)).is_some()
    }

    fn take_row(&mut self, line: Line, Row { mut entry, date, doubt }: Row) {
        if !std::mem::replace(&mut self.is_table, true) {
            self.layout.separator = SEPARATORS
                .into_iter()
                .find(|&separator| line.text.contains(separator))
                .unwrap_or('\t');
        }
        match date {
            Some(readings) if readings.day_first == readings.month_first => {
                entry.date = readings.day_first
            }
            Some(readings) => self.two_faced.push((self.entries.len(), line.number, readings)),
            None => {}
        }
        if let Some(doubt) = doubt {
            self.problems.add(line.number, || doubt);
        }
        self.entries.push(entry);
    }

    /// Reads a line in the file's layout or, failing that, as it might have been added by hand.
    fn row(&mut self, line: &str) -> Result<Row, Flaw> {
        if line.len() > LONGEST_LINE {
            return Err(Flaw::Score);
        }
        let Self { layout, splitter, .. } = self;
        let cells = splitter
            .split(line, layout.separator)
            .unwrap_or_else(|| line.split(layout.separator).collect());
        let is_full = cells.len() == layout.columns.len();
        layout.read(&cells).or_else(|flaw| {
            let sure = |cells: &[&str]| layout.read(cells).ok().filter(|row| row.doubt.is_none());
            let mut others = SEPARATORS
                .into_iter()
                .filter(|&other| other != layout.separator && line.contains(other));
            let by_hand = || {
                let separated =
                    others.find_map(|separator| sure(&splitter.split(line, separator)?));
                separated.or_else(|| sure(&cells::split_at_gaps(line))).or_else(|| in_words(line))
            };
            (!is_full && line.contains(|c: char| c.is_ascii_digit()))
                .then(by_hand)
                .flatten()
                .ok_or(flaw)
        })
    }

    /// A row that goes on over the next lines, because a quoted cell holds line breaks.
    fn broken_row<'a>(
        &mut self,
        file: &TextFile,
        first: Line,
        lines: &mut (impl Iterator<Item = Line<'a>> + Clone),
    ) -> Option<Row> {
        if !first.text.contains('"')
            || first.text.len() > LONGEST_LINE
            || self.splitter.split(first.text, self.layout.separator).is_some()
        {
            return None;
        }
        let mut ahead = lines.clone();
        for _ in 0..MOST_BREAKS {
            // A stray quote must not swallow the entries after it.
            let next = ahead.next().filter(|next| self.row(next.text).is_err())?;
            let joined = Some(&file.text[first.start..next.end()])
                .filter(|joined| joined.len() <= LONGEST_LINE)?;
            if let Some(cells) = self.splitter.split(joined, self.layout.separator) {
                let row = self.layout.read(&cells).ok()?;
                *lines = ahead;
                return Some(row);
            }
        }
        None
    }

    /// 25/12/2026 can be read only one way, and shows how 01/02/2026 in the same file is meant.
    fn settle_dates(&mut self) {
        let day_first_fits =
            self.two_faced.iter().all(|(.., readings)| readings.day_first.is_some());
        let month_first_fits =
            self.two_faced.iter().all(|(.., readings)| readings.month_first.is_some());
        for &(index, line, Readings { day_first, month_first }) in &self.two_faced {
            self.entries[index].date = match (day_first_fits, month_first_fits) {
                (true, false) => day_first,
                (false, true) => month_first,
                _ => day_first.xor(month_first),
            };
            if let (None, Some(one), Some(other)) =
                (self.entries[index].date, day_first, month_first)
            {
                self.problems.add(line, || format!("the date could be {one} or {other}, so the score has none. Write one of those."));
            }
        }
    }

    fn read_names(&mut self, file: &TextFile) {
        self.problems = Problems::default();
        for line in file.lines().filter(|line| !is_filler(line.text)) {
            match bare_name(line.text) {
                Some(entry) => self.entries.push(entry),
                None => self.problems.add(line.number, || not_an_entry(line.text, &Flaw::Score)),
            }
        }
    }
}

/// The win that a line stands for in a file of names alone.
pub fn bare_name(line: &str) -> Option<Entry> {
    let line = loose::trim(line);
    let is_broken_row =
        || line.split_once(SEPARATORS).is_some_and(|(first, _)| Game::parse(first).is_some());
    let is_name = line.len() <= LONGEST_LINE
        && !line.contains(char::is_control)
        && !is_filler(line)
        && !is_broken_row();
    let unquoted = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(line);
    is_name.then(|| Entry {
        game: Game::Classic,
        name: name::from_cell(unquoted),
        score: BRICKS_OF_A_BARE_NAME,
        date: None,
        rules: None,
    })
}

/// A row in the standard order with single spaces: the name is whatever the other cells leave.
fn in_words(line: &str) -> Option<Row> {
    let words: Vec<_> = line.split(' ').filter(|_| !line.contains('\t')).collect();
    let (game, rest) = words.split_first()?;
    Game::parse(game)?;
    (1..=3).rev().find_map(|cells_after_name| {
        let (name, after) =
            rest.split_at(rest.len().checked_sub(cells_after_name).filter(|&words| words > 0)?);
        Layout::standard('\t')
            .read(&[&[*game, &name.join(" ")], after].concat())
            .ok()
            .filter(|row| row.doubt.is_none())
    })
}

/// Whether the line has nothing in it: blank, bare separators, or a rule drawn under a header.
fn is_filler(line: &str) -> bool {
    let is_empty = |c: char| c.is_whitespace() || SEPARATORS.contains(&c) || matches!(c, '"' | '-');
    loose::trim(line).chars().all(is_empty) || loose::is_code_fence(line)
}

fn names_a_game(line: &str) -> bool {
    line.split(SEPARATORS).any(|cell| Game::parse(cell).is_some())
}

fn not_an_entry(line: &str, flaw: &Flaw) -> String {
    let (column, cure) = match flaw {
        Flaw::Game => (Column::Game, "classic, strikeout or arcade"),
        Flaw::Score => (Column::Score, "a whole number"),
    };
    format!("{} is kept but not counted. Its {} must be {cure}.", quoted(line), column.heading())
}
