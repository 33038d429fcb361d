//! The score file's column layout, and the conversion between rows and entries.

use super::cells::{self, CELL_SEPARATORS, CellSplitter, MAX_SCORE_LINE_BYTES};
use super::date::DateInterpretations;
use super::{Entry, RulesTag, TableId, TableKind, name, number};
use crate::i18n::{Message, msg};
use crate::store::loose;
use crate::words::quoted;

/// The meaning of a column in the score file.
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
    Tier,
    /// A column that the player added.
    Other,
}

const NAME_HEADINGS: [&str; 2] = ["name", "player"];
const SCORE_HEADINGS: [&str; 3] = ["score", "points", "bricks"];
/// The extra columns that a new score file has after the standard ones.
const DETAIL_COLUMNS: [Column; 4] = [Column::From, Column::To, Column::Seconds, Column::Tier];
/// The columns assumed for a score file that has no header.
const STANDARD_COLUMNS: [Column; 5] =
    [Column::Game, Column::Name, Column::Score, Column::Date, Column::Rules];

/// The separator and the column order of a score file.
#[derive(Clone, Debug, PartialEq)]
pub struct ColumnLayout {
    pub separator: char,
    pub columns: Vec<Column>,
    /// Whether the header is separated only by spaces, in which case the rows may be too.
    pub is_space_separated: bool,
}

/// A successfully parsed row of the score file. Its date may still be ambiguous.
pub struct ParsedScoreRow {
    pub entry: Entry,
    pub date: Option<DateInterpretations>,
    /// A warning for the player if a cell was ignored or was ambiguous.
    pub warning: Option<Message>,
}

/// Why a line of the score file could not be parsed as an entry.
#[derive(Clone, Copy, Debug)]
pub enum ScoreRowError {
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
        ["game", "name", "score", "date", "rules", "from", "to", "seconds", "tier", ""]
            [self as usize]
    }

    fn from_heading(cell: &str) -> Self {
        match loose::normalized_keyword(cell).as_ref() {
            word if NAME_HEADINGS.contains(&word) => Self::Name,
            word if SCORE_HEADINGS.contains(&word) => Self::Score,
            word => {
                let mut known_columns = STANDARD_COLUMNS.into_iter().chain(DETAIL_COLUMNS);
                known_columns.find(|column| column.heading() == word).unwrap_or(Self::Other)
            }
        }
    }
}

/// Whether the line has the words that every header needs. This rejects most lines without
/// splitting them, which matters because every line is tried in a file that has no header.
fn has_words_of_header(line: &str) -> bool {
    let lowercase_line = line.to_ascii_lowercase();
    if !SCORE_HEADINGS.iter().any(|word| lowercase_line.contains(word)) {
        return false;
    }
    // Normalizing is slower, so it is done only for the lines that are left.
    let letters = loose::normalized_keyword(line);
    NAME_HEADINGS.iter().any(|word| letters.contains(word))
        || letters.contains(Column::Game.heading())
}

impl ColumnLayout {
    pub fn standard(separator: char) -> Self {
        Self { separator, columns: STANDARD_COLUMNS.into(), is_space_separated: false }
    }

    pub fn for_new_file() -> Self {
        Self { columns: [&STANDARD_COLUMNS[..], &DETAIL_COLUMNS].concat(), ..Self::standard('\t') }
    }

    /// Parses a header line into a column layout, or returns `None` if the line is not a header.
    pub fn from_header(line: &str, splitter: &mut CellSplitter) -> Option<Self> {
        if line.len() > MAX_SCORE_LINE_BYTES || !has_words_of_header(line) {
            return None;
        }
        let layout_from_cells = |separator, cells: Vec<&str>| {
            let columns: Vec<_> = cells.into_iter().map(Column::from_heading).collect();
            let has_column = |column| columns.contains(&column);
            (has_column(Column::Score) && (has_column(Column::Name) || has_column(Column::Game)))
                .then_some(Self { separator, columns, is_space_separated: false })
        };
        for separator in CELL_SEPARATORS.into_iter().filter(|&separator| line.contains(separator)) {
            let layout =
                splitter.split(line, separator).and_then(|it| layout_from_cells(separator, it));
            if layout.is_some() {
                return layout;
            }
        }
        let space_separated_layout = layout_from_cells('\t', line.split_whitespace().collect())?;
        (!space_separated_layout.columns.contains(&Column::Other))
            .then_some(Self { is_space_separated: true, ..space_separated_layout })
    }

    pub fn header(&self) -> String {
        let headings: Vec<_> =
            self.columns.iter().map(|column| column.heading().to_owned()).collect();
        cells::join(&headings, self.separator)
    }

    /// Returns a row's cell for a column, or "" if the layout or the row lacks that column.
    fn cell<'a>(&self, cells: &[&'a str], column: Column) -> &'a str {
        let column_index = self.columns.iter().position(|&here| here == column);
        column_index.and_then(|column_index| cells.get(column_index)).map_or("", |cell| cell.trim())
    }

    pub fn read(
        &self,
        cells: &[&str],
        kinds: &[TableKind],
    ) -> Result<ParsedScoreRow, ScoreRowError> {
        let [game, name, typed_score, date, rules] =
            STANDARD_COLUMNS.map(|column| self.cell(cells, column));
        let score = number::read(typed_score).ok_or(ScoreRowError::Score)?;
        let game = if game.is_empty() && !name.is_empty() {
            TableId::default_table()
        } else {
            TableId::parse(game, kinds).ok_or(ScoreRowError::Game)?
        };
        let parse_detail_cell =
            |column| loose::parse_integer(self.cell(cells, column))?.try_into().ok();
        let [from, to, seconds, tier] = DETAIL_COLUMNS.map(parse_detail_cell);
        let entry = Entry {
            rules: RulesTag::parse(rules),
            from,
            to,
            seconds,
            tier,
            ..Entry::new(game, name::from_cell(name), score)
        };
        let date_interpretations = DateInterpretations::of(date);
        let extra_number =
            cells.iter().skip(self.columns.len()).find(|cell| loose::parse_integer(cell).is_some());
        let warning = if let Some(extra_number) = extra_number {
            Some(msg!(
                "{cell} stands outside the columns, so the score is {score}. Delete it, or put \
                 the whole score in quotes.",
                cell = quoted(extra_number),
                score = score.to_string(),
            ))
        } else if date_interpretations.is_none() && !date.is_empty() {
            let date = quoted(date);
            Some(msg!(
                "{date} is not a date, so the score has none. Write it like 2026-12-25.",
                date
            ))
        } else if entry.rules.is_none() && !rules.is_empty() {
            Some(msg!(
                "the rules cannot be {value}. Write standard or custom.",
                value = quoted(rules)
            ))
        } else {
            number::ambiguity_warning(typed_score)
        };
        Ok(ParsedScoreRow { entry, date: date_interpretations, warning })
    }

    pub fn format_row(&self, entry: &Entry) -> String {
        self.format_row_keeping_extra_cells(entry, &[])
    }

    /// Formats an entry as a row, copying the columns that the player added from `old_cells`.
    pub fn format_row_keeping_extra_cells(&self, entry: &Entry, old_cells: &[&str]) -> String {
        let old_cell_at = |index: usize| old_cells.get(index).copied().unwrap_or_default().into();
        // Keep the old cell if the entry has no value: the player may use such a column for notes.
        let format_detail_cell =
            |value: Option<u32>, index| value.map_or(old_cell_at(index), |it| it.to_string());
        let format_cell = |index: usize| match self.columns.get(index).unwrap_or(&Column::Other) {
            // If a column appears twice, the second belongs to the player and keeps its old cell.
            column if self.columns.iter().take(index).any(|earlier| earlier == column) => {
                old_cell_at(index)
            }
            Column::Game => entry.game.as_str().into(),
            Column::Name => name::to_cell(&entry.name),
            Column::Score => entry.score.to_string(),
            Column::Date => entry.date.map(|date| date.to_string()).unwrap_or_default(),
            Column::Rules => entry.rules.map(RulesTag::word).unwrap_or_default().into(),
            Column::From => format_detail_cell(entry.from, index),
            Column::To => format_detail_cell(entry.to, index),
            Column::Seconds => format_detail_cell(entry.seconds, index),
            Column::Tier => format_detail_cell(entry.tier, index),
            Column::Other => old_cell_at(index),
        };
        let cells: Vec<_> = (0..self.columns.len().max(old_cells.len())).map(format_cell).collect();
        cells::join(&cells, self.separator)
    }

    /// Returns the columns that must be added to this layout to store `entry` correctly.
    pub fn missing_columns(&self, entry: &Entry) -> Vec<Column> {
        let mut needed_columns = vec![Column::Name];
        if entry.game != TableId::default_table() {
            needed_columns.insert(0, Column::Game);
        }
        if entry.rules == Some(RulesTag::Custom) {
            needed_columns.push(Column::Rules);
        }
        if entry.from.is_some() {
            needed_columns.extend([Column::From, Column::To, Column::Seconds]);
        }
        if entry.tier.is_some() {
            needed_columns.push(Column::Tier);
        }
        needed_columns.retain(|column| !self.columns.contains(column));
        needed_columns
    }
}
