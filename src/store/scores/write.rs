//! Adding a score to the file's text. Other lines stay as they are, except that a plain list becomes a
//! table.

use serde::{Deserialize, Serialize};

use super::cells::CellSplitter;
use super::layout::{ColumnLayout, ParsedRow};
use super::list::{self, ListLine};
use super::read::ParsedScoreFile;
use super::{Entry, TableKind};
use crate::store::file::HandEdits;
use crate::store::text;

/// A score that is to be written to the score file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewScore {
    pub entry: Entry,
    /// The earlier entry of the same run, which this score replaces.
    pub replacing: Option<Entry>,
    /// The number of matching entries in the score file just before an attempt to write this score,
    /// or `None` before any attempt. After a crash, a higher count shows that the write succeeded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub matching_entries_before: Option<usize>,
}

/// Returns the scores that are not in `entries` yet. Scores that are attempted together are written
/// atomically, so if one of them is present, they all are.
pub fn scores_not_yet_written(scores: &[NewScore], entries: &[Entry]) -> Vec<NewScore> {
    let is_written = |score: &NewScore| {
        score
            .matching_entries_before
            .is_some_and(|before| score.entry.count_matches_in(entries) > before)
    };
    let attempt_succeeded = scores.iter().any(is_written);
    let needs_writing =
        |score: &&NewScore| !attempt_succeeded || score.matching_entries_before.is_none();
    scores.iter().filter(needs_writing).cloned().collect()
}

/// Returns the scores that still need writing, each marked with its number of matches in `entries`.
pub fn mark_for_write_attempt(scores: &[NewScore], entries: &[Entry]) -> Vec<NewScore> {
    let mut unwritten = scores_not_yet_written(scores, entries);
    for score in &mut unwritten {
        score.matching_entries_before = Some(score.entry.count_matches_in(entries));
    }
    unwritten
}

impl NewScore {
    pub fn new(entry: Entry, replacing: Option<Entry>) -> Self {
        Self { entry, replacing, matching_entries_before: None }
    }

    /// Whether this score must be written after `earlier`, because it replaces or matches that
    /// entry.
    pub fn depends_on(&self, earlier: &Self) -> bool {
        self.replacing.iter().chain([&self.entry]).any(|entry| entry.matches(&earlier.entry))
    }

    /// Writes the score into the score file's text, using the file's own separator and columns.
    /// `parsed` is the result of parsing that text.
    pub fn apply_to_text(
        &self,
        text: &mut String,
        parsed: &ParsedScoreFile,
        kinds: &[TableKind],
    ) -> HandEdits {
        if parsed.layout_at(0).is_none() {
            // The file is empty or a plain list, so it needs a header first.
            let lines =
                if parsed.entries.is_empty() { HandEdits::Kept } else { HandEdits::Rewritten };
            *text = list_as_table(text, kinds);
            // Parse the converted table only if one of its rows has to be replaced.
            let table = match self.replacing {
                Some(_) => ParsedScoreFile::read(text, kinds),
                None => ParsedScoreFile::with_layout(ColumnLayout::for_new_file()),
            };
            return lines.max(self.apply_to_table(text, &table));
        }
        self.apply_to_table(text, parsed)
    }

    fn apply_to_table(&self, text: &mut String, parsed: &ParsedScoreFile) -> HandEdits {
        let old_index = self.replacing.as_ref().and_then(|old| old.position_in(&parsed.entries));
        match old_index {
            Some(index) => self.replace_row(text, parsed, index),
            None => {
                self.add_row(text, parsed);
                HandEdits::Kept
            }
        }
    }

    fn add_row(&self, text: &mut String, parsed: &ParsedScoreFile) {
        let mut layout =
            parsed.layout_at(usize::MAX).cloned().unwrap_or_else(ColumnLayout::for_new_file);
        let missing = layout.missing_columns(&self.entry);
        if !missing.is_empty() {
            // Add a second header, since changing the first could change what its rows mean.
            layout.columns.extend(missing);
            text::push_line(text, &layout.header());
        }
        text::push_line(text, &layout.format_row(&self.entry));
    }

    /// Writes over the row of the entry at `index`, and keeps any cells that the player added to it.
    fn replace_row(&self, text: &mut String, parsed: &ParsedScoreFile, index: usize) -> HandEdits {
        let range = parsed.entry_ranges[index].clone();
        let layout =
            parsed.layout_at(range.start).cloned().unwrap_or_else(ColumnLayout::for_new_file);
        let old_row = text[range.clone()].to_owned();
        let mut splitter = CellSplitter::new();
        let old_cells = splitter.split(&old_row, layout.separator).unwrap_or_default();
        // Ignore missing level columns here: they are not worth moving an existing row for.
        let fits = layout.missing_columns(&Entry { from: None, ..self.entry.clone() }).is_empty();
        if !fits {
            text.replace_range(range, "");
            self.add_row(text, parsed);
            return HandEdits::Rewritten;
        }
        text.replace_range(range, &layout.format_row_keeping_extra_cells(&self.entry, &old_cells));
        let is_as_the_game_writes_it =
            old_row == layout.format_row_keeping_extra_cells(&parsed.entries[index], &old_cells);
        if is_as_the_game_writes_it { HandEdits::Kept } else { HandEdits::Rewritten }
    }

    /// Adds the score to a list of entries in memory, replacing the run's earlier entry if there is
    /// one.
    pub fn apply_to_entries(&self, entries: &mut Vec<Entry>) {
        match self.replacing.as_ref().and_then(|old| old.position_in(entries)) {
            Some(index) => entries[index] = self.entry.clone(),
            None => entries.push(self.entry.clone()),
        }
    }
}

/// Converts an empty file or a plain list to a table with a header and a full row for each entry.
/// Titles and comments that came before the list stay above the header.
fn list_as_table(old: &str, kinds: &[TableKind]) -> String {
    let layout = ColumnLayout::for_new_file();
    let mut above_header = String::new();
    let mut table = layout.header() + text::line_end(old);
    let mut has_list_begun = false;
    for (line, meaning) in list::read(old, kinds) {
        has_list_begun |= !matches!(meaning, ListLine::NoScore);
        match meaning {
            ListLine::Win(ParsedRow { entry, .. }) => {
                text::push_line(&mut table, &layout.format_row(&entry))
            }
            _ if has_list_begun => text::push_line(&mut table, line.text),
            _ => above_header += &format!("{}{}", line.text, text::line_end(old)),
        }
    }
    above_header + &table
}
