//! Adding a score to the file's text. Other lines stay as they are, except that a plain list becomes a
//! table.

use serde::{Deserialize, Serialize};

use super::cells::CellSplitter;
use super::layout::{ColumnLayout, ParsedScoreRow};
use super::list;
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
    let is_score_written = |score: &NewScore| {
        score
            .matching_entries_before
            .is_some_and(|before| score.entry.count_matches_in(entries) > before)
    };
    let attempt_succeeded = scores.iter().any(is_score_written);
    let needs_writing =
        |score: &&NewScore| !attempt_succeeded || score.matching_entries_before.is_none();
    scores.iter().filter(needs_writing).cloned().collect()
}

/// Returns the scores that still need writing, each marked with its number of matches in `entries`.
pub fn mark_for_write_attempt(scores: &[NewScore], entries: &[Entry]) -> Vec<NewScore> {
    let mut unwritten_scores = scores_not_yet_written(scores, entries);
    for score in &mut unwritten_scores {
        score.matching_entries_before = Some(score.entry.count_matches_in(entries));
    }
    unwritten_scores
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
    /// `parsed_file` is the result of parsing that text.
    pub fn apply_to_text(
        &self,
        text: &mut String,
        parsed_file: &ParsedScoreFile,
        kinds: &[TableKind],
    ) -> HandEdits {
        if parsed_file.layout_at(0).is_none() {
            // The file is empty or a plain list, so it needs a header first.
            let hand_edits =
                if parsed_file.entries.is_empty() { HandEdits::Kept } else { HandEdits::Rewritten };
            *text = list_as_table(text, kinds);
            // Parse the converted table only if one of its rows has to be replaced.
            let parsed_table = match self.replacing {
                Some(_) => ParsedScoreFile::read(text, kinds),
                None => ParsedScoreFile::with_layout(ColumnLayout::for_new_file()),
            };
            return hand_edits.max(self.apply_to_table(text, &parsed_table));
        }
        self.apply_to_table(text, parsed_file)
    }

    fn apply_to_table(&self, text: &mut String, parsed_file: &ParsedScoreFile) -> HandEdits {
        let replaced_entry_index =
            self.replacing.as_ref().and_then(|old| old.position_in(&parsed_file.entries));
        match replaced_entry_index {
            Some(index) => self.replace_row(text, parsed_file, index),
            None => {
                self.add_row(text, parsed_file);
                HandEdits::Kept
            }
        }
    }

    fn add_row(&self, text: &mut String, parsed_file: &ParsedScoreFile) {
        let mut layout =
            parsed_file.layout_at(usize::MAX).cloned().unwrap_or_else(ColumnLayout::for_new_file);
        let missing_columns = layout.missing_columns(&self.entry);
        if !missing_columns.is_empty() {
            // Add a second header, since changing the first could change what its rows mean.
            layout.columns.extend(missing_columns);
            text::push_line(text, &layout.header());
        }
        text::push_line(text, &layout.format_row(&self.entry));
    }

    /// Writes over the row of the entry at `index`, and keeps any cells that the player added to it.
    fn replace_row(
        &self,
        text: &mut String,
        parsed_file: &ParsedScoreFile,
        index: usize,
    ) -> HandEdits {
        let row_range = parsed_file.entry_ranges[index].clone();
        let layout = parsed_file
            .layout_at(row_range.start)
            .cloned()
            .unwrap_or_else(ColumnLayout::for_new_file);
        let old_row = text[row_range.clone()].to_owned();
        let mut splitter = CellSplitter::new();
        let old_cells = splitter.split(&old_row, layout.separator).unwrap_or_default();
        // Ignore missing level columns here: they are not worth moving an existing row for.
        let has_needed_columns =
            layout.missing_columns(&Entry { from: None, ..self.entry.clone() }).is_empty();
        if !has_needed_columns {
            text.replace_range(row_range, "");
            self.add_row(text, parsed_file);
            return HandEdits::Rewritten;
        }
        text.replace_range(
            row_range,
            &layout.format_row_keeping_extra_cells(&self.entry, &old_cells),
        );
        let is_row_unedited = old_row
            == layout.format_row_keeping_extra_cells(&parsed_file.entries[index], &old_cells);
        if is_row_unedited { HandEdits::Kept } else { HandEdits::Rewritten }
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
fn list_as_table(list_text: &str, kinds: &[TableKind]) -> String {
    let layout = ColumnLayout::for_new_file();
    let mut text_above_header = String::new();
    let mut table_text = layout.header() + text::line_end(list_text);
    let mut has_list_begun = false;
    for (line, parsed_line) in list::read(list_text, kinds) {
        has_list_begun |= parsed_line.is_some();
        match parsed_line {
            Some(Ok(ParsedScoreRow { entry, .. })) => {
                text::push_line(&mut table_text, &layout.format_row(&entry))
            }
            _ if has_list_begun => text::push_line(&mut table_text, line.text),
            _ => text_above_header += &format!("{}{}", line.text, text::line_end(list_text)),
        }
    }
    text_above_header + &table_text
}
