//! Adding a score to the file's text. Other lines stay as they are, except that a plain list becomes a
//! table.

use serde::{Deserialize, Serialize};

use super::cells::Splitter;
use super::layout::{Layout, Row};
use super::list::{self, ListLine};
use super::read::Sheet;
use super::{Entry, TableKind};
use crate::store::file::PlayersLines;
use crate::store::text;

/// A score on its way into the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewScore {
    pub entry: Entry,
    /// The line that its run had before it was continued.
    pub replacing: Option<Entry>,
    /// How many entries like this one there were just before an attempt to write it. After a kill,
    /// one more than this proves that the attempt succeeded. `None` if there has been no attempt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub matching_entries_before: Option<usize>,
}

/// The scores that are not among `entries` yet. Scores that are attempted together are written in
/// one step, so if any of them has arrived, all have.
pub fn without_arrived(scores: &[NewScore], entries: &[Entry]) -> Vec<NewScore> {
    let has_arrived = |score: &NewScore| {
        score.matching_entries_before.is_some_and(|before| score.entry.count_in(entries) > before)
    };
    let attempt_succeeded = scores.iter().any(has_arrived);
    let is_due = |score: &&NewScore| !attempt_succeeded || score.matching_entries_before.is_none();
    scores.iter().filter(is_due).cloned().collect()
}

/// The scores that are still to be written, each marked with the count of its kind in `entries`.
pub fn prepare_attempt(scores: &[NewScore], entries: &[Entry]) -> Vec<NewScore> {
    let mut due = without_arrived(scores, entries);
    for score in &mut due {
        score.matching_entries_before = Some(score.entry.count_in(entries));
    }
    due
}

impl NewScore {
    pub fn new(entry: Entry, replacing: Option<Entry>) -> Self {
        Self { entry, replacing, matching_entries_before: None }
    }

    /// Whether this score must reach the file after `earlier`, because it replaces that or could be
    /// taken for it.
    pub fn depends_on(&self, earlier: &Self) -> bool {
        self.replacing.iter().chain([&self.entry]).any(|entry| entry.matches(&earlier.entry))
    }

    /// Writes the score into the file's text, with the file's own separator and columns. `sheet` is
    /// that text, parsed.
    pub fn apply_to_text(
        &self,
        text: &mut String,
        sheet: &Sheet,
        kinds: &[TableKind],
    ) -> PlayersLines {
        if sheet.layout_at(0).is_none() {
            // The file is empty or a plain list, so it needs a header first.
            let lines =
                if sheet.entries.is_empty() { PlayersLines::Kept } else { PlayersLines::Rewritten };
            *text = list_as_table(text, kinds);
            // The new rows need not be read unless one of them is to be replaced.
            let table = match self.replacing {
                Some(_) => Sheet::read(text, kinds),
                None => Sheet::with_layout(Layout::for_new_file()),
            };
            return lines.max(self.apply_to_table(text, &table));
        }
        self.apply_to_table(text, sheet)
    }

    fn apply_to_table(&self, text: &mut String, sheet: &Sheet) -> PlayersLines {
        let old_index = self.replacing.as_ref().and_then(|old| old.position_in(&sheet.entries));
        match old_index {
            Some(index) => self.replace_row(text, sheet, index),
            None => {
                self.add_row(text, sheet);
                PlayersLines::Kept
            }
        }
    }

    fn add_row(&self, text: &mut String, sheet: &Sheet) {
        let mut layout = sheet.layout_at(usize::MAX).cloned().unwrap_or_else(Layout::for_new_file);
        let missing = layout.missing_columns(&self.entry);
        if !missing.is_empty() {
            // Add a second header, since changing the first could change what its rows mean.
            layout.columns.extend(missing);
            text::push_line(text, &layout.header());
        }
        text::push_line(text, &layout.format_row(&self.entry));
    }

    /// Writes over the row of the entry at `index`, and keeps any cells that the player added to it.
    fn replace_row(&self, text: &mut String, sheet: &Sheet, index: usize) -> PlayersLines {
        let place = sheet.places[index].clone();
        let layout = sheet.layout_at(place.start).cloned().unwrap_or_else(Layout::for_new_file);
        let old_row = text[place.clone()].to_owned();
        let mut splitter = Splitter::new();
        let old_cells = splitter.split(&old_row, layout.separator).unwrap_or_default();
        // An older row is not moved merely to say at which level its run began.
        let fits = layout.missing_columns(&Entry { from: None, ..self.entry.clone() }).is_empty();
        if !fits {
            text.replace_range(place, "");
            self.add_row(text, sheet);
            return PlayersLines::Rewritten;
        }
        text.replace_range(place, &layout.format_row_keeping(&self.entry, &old_cells));
        let is_as_the_game_writes_it =
            old_row == layout.format_row_keeping(&sheet.entries[index], &old_cells);
        if is_as_the_game_writes_it { PlayersLines::Kept } else { PlayersLines::Rewritten }
    }

    /// Does to a list of entries what `apply_to_text` does to the file.
    pub fn apply_to_entries(&self, entries: &mut Vec<Entry>) {
        match self.replacing.as_ref().and_then(|old| old.position_in(entries)) {
            Some(index) => entries[index] = self.entry.clone(),
            None => entries.push(self.entry.clone()),
        }
    }
}

/// A file that is empty or a plain list, with a header and with each entry as a full row. Titles and
/// comments that came before the list stay above the header.
fn list_as_table(old: &str, kinds: &[TableKind]) -> String {
    let layout = Layout::for_new_file();
    let mut above_header = String::new();
    let mut table = layout.header() + text::line_end(old);
    let mut has_list_begun = false;
    for (line, meaning) in list::read(old, kinds) {
        has_list_begun |= !matches!(meaning, ListLine::NoScore);
        match meaning {
            ListLine::Win(Row { entry, .. }) => {
                text::push_line(&mut table, &layout.format_row(&entry))
            }
            _ if has_list_begun => text::push_line(&mut table, line.text),
            _ => above_header += &format!("{}{}", line.text, text::line_end(old)),
        }
    }
    above_header + &table
}
