//! Which column holds what, and an entry as a row of those columns.

use super::cells::{self, MAX_LINE_BYTES, SEPARATORS, Splitter};
use super::date::DateReadings;
use super::{Entry, RulesTag, TableId, TableKind, name, number};
use crate::store::loose;
use crate::words::quoted;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Game,
    Name,
    Score,
    Date,
    Rules,
    From,
    To,
    Seconds,
    /// A column that the player added.
    Other,
}

const SCORE_HEADINGS: [&str; 3] = ["score", "points", "bricks"];
/// The columns of a new file that follow `STANDARD`.
const DETAILS: [Column; 3] = [Column::From, Column::To, Column::Seconds];
/// The columns of a file with no header.
const STANDARD: [Column; 5] =
    [Column::Game, Column::Name, Column::Score, Column::Date, Column::Rules];

/// The separator and the columns of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub separator: char,
    pub columns: Vec<Column>,
    /// Its header has only spaces between the words, and so may its rows.
    pub is_spaced: bool,
}

/// A row that was understood, though its date may be ambiguous.
pub struct Row {
    pub entry: Entry,
    pub date: Option<DateReadings>,
    /// What was left out of the entry, and why.
    pub warning: Option<String>,
}

/// Why a row is no entry.
#[derive(Clone, Copy, Debug)]
pub enum RowError {
    TooLong,
    Game,
    Score,
    /// In a plain list, a number that could be a score or a part of the name.
    NumberInName,
    /// In a plain list, a first line that could be a title or a player.
    PossibleTitle,
}

impl Column {
    fn heading(self) -> &'static str {
        ["game", "name", "score", "date", "rules", "from", "to", "seconds", ""][self as usize]
    }

    fn headed(cell: &str) -> Self {
        match loose::word(cell).as_ref() {
            "player" => Self::Name,
            word if SCORE_HEADINGS.contains(&word) => Self::Score,
            word => {
                let mut known = STANDARD.into_iter().chain(DETAILS);
                known.find(|column| column.heading() == word).unwrap_or(Self::Other)
            }
        }
    }
}

impl Layout {
    pub fn standard(separator: char) -> Self {
        Self { separator, columns: STANDARD.into(), is_spaced: false }
    }

    pub fn for_new_file() -> Self {
        Self { columns: [&STANDARD[..], &DETAILS].concat(), ..Self::standard('\t') }
    }

    /// The layout that a line declares, if it is a header.
    pub fn from_header(line: &str, splitter: &mut Splitter) -> Option<Self> {
        // In a file with no header every line is tried, so most must be turned away cheaply.
        let lower = line.to_ascii_lowercase();
        if line.len() > MAX_LINE_BYTES || !SCORE_HEADINGS.iter().any(|it| lower.contains(it)) {
            return None;
        }
        let declared = |separator, cells: Vec<&str>| {
            let columns: Vec<_> = cells.into_iter().map(Column::headed).collect();
            let has = |column| columns.contains(&column);
            (has(Column::Score) && (has(Column::Name) || has(Column::Game))).then_some(Self {
                separator,
                columns,
                is_spaced: false,
            })
        };
        for separator in SEPARATORS.into_iter().filter(|&separator| line.contains(separator)) {
            let layout = splitter.split(line, separator).and_then(|it| declared(separator, it));
            if layout.is_some() {
                return layout;
            }
        }
        let spaced = declared('\t', line.split_whitespace().collect())?;
        (!spaced.columns.contains(&Column::Other)).then_some(Self { is_spaced: true, ..spaced })
    }

    pub fn header(&self) -> String {
        let headings: Vec<_> =
            self.columns.iter().map(|column| column.heading().to_owned()).collect();
        cells::join(&headings, self.separator)
    }

    /// A column's cell in a row; empty if either lacks it.
    fn cell<'a>(&self, cells: &[&'a str], column: Column) -> &'a str {
        let index = self.columns.iter().position(|&here| here == column);
        index.and_then(|index| cells.get(index)).map_or("", |cell| cell.trim())
    }

    pub fn read(&self, cells: &[&str], kinds: &[TableKind]) -> Result<Row, RowError> {
        let [game, name, typed_score, date, rules] =
            STANDARD.map(|column| self.cell(cells, column));
        let score = number::read(typed_score).ok_or(RowError::Score)?;
        let game = if game.is_empty() && !name.is_empty() {
            TableId::default_game()
        } else {
            TableId::parse(game, kinds).ok_or(RowError::Game)?
        };
        let detail = |column| loose::whole(self.cell(cells, column))?.try_into().ok();
        let [from, to, seconds] = DETAILS.map(detail);
        let entry = Entry {
            rules: RulesTag::parse(rules),
            from,
            to,
            seconds,
            ..Entry::new(game, name::from_cell(name), score)
        };
        let readings = DateReadings::of(date);
        let stray = cells.iter().skip(self.columns.len()).find(|cell| loose::whole(cell).is_some());
        let warning = if let Some(stray) = stray {
            let fix = "Delete it, or put the whole score in quotes";
            let stray = quoted(stray);
            Some(format!("{stray} stands outside the columns, so the score is {score}. {fix}."))
        } else if readings.is_none() && !date.is_empty() {
            let date = quoted(date);
            Some(format!("{date} is not a date, so the score has none. Write it like 2026-12-25."))
        } else if entry.rules.is_none() && !rules.is_empty() {
            Some(format!("the rules cannot be {}. Write standard or custom.", quoted(rules)))
        } else {
            number::ambiguity_warning(typed_score)
        };
        Ok(Row { entry, date: readings, warning })
    }

    pub fn format_row(&self, entry: &Entry) -> String {
        self.format_row_keeping(entry, &[])
    }

    /// The row of an entry, with the player's own cells taken from `old_cells`.
    pub fn format_row_keeping(&self, entry: &Entry, old_cells: &[&str]) -> String {
        let old = |index: usize| old_cells.get(index).copied().unwrap_or_default().into();
        // A column with such a heading may be the player's own, and so is never emptied.
        let detail = |value: Option<u32>, index| value.map_or(old(index), |it| it.to_string());
        let cell = |index: usize| match self.columns.get(index).unwrap_or(&Column::Other) {
            // If two columns have the same meaning, the second one is the player's own.
            column if self.columns.iter().take(index).any(|earlier| earlier == column) => {
                old(index)
            }
            Column::Game => entry.game.as_str().into(),
            Column::Name => name::to_cell(&entry.name),
            Column::Score => entry.score.to_string(),
            Column::Date => entry.date.map(|date| date.to_string()).unwrap_or_default(),
            Column::Rules => entry.rules.map(RulesTag::word).unwrap_or_default().into(),
            Column::From => detail(entry.from, index),
            Column::To => detail(entry.to, index),
            Column::Seconds => detail(entry.seconds, index),
            Column::Other => old(index),
        };
        let cells: Vec<_> = (0..self.columns.len().max(old_cells.len())).map(cell).collect();
        cells::join(&cells, self.separator)
    }

    /// The columns that this layout lacks and without which `entry` would mean something else.
    pub fn missing_columns(&self, entry: &Entry) -> Vec<Column> {
        let mut needed = vec![Column::Name];
        if entry.game != TableId::default_game() {
            needed.insert(0, Column::Game);
        }
        if entry.rules == Some(RulesTag::Custom) {
            needed.push(Column::Rules);
        }
        if entry.from.is_some() {
            needed.extend(DETAILS);
        }
        needed.retain(|column| !self.columns.contains(column));
        needed
    }
}
