//! Adding a score to the file's text. Other lines stay as they are, except that a file of bare names
//! becomes a table.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::cells::Splitter;
use super::layout::Layout;
use super::read::{Sheet, bare_name};
use super::{Entry, TableKind};
use crate::store::text;

/// A score on its way into the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewScore {
    pub entry: Entry,
    /// The line that its run had before it was continued.
    pub replacing: Option<Entry>,
}

impl NewScore {
    /// Writes the score into the file's text, with the file's own separator and columns.
    pub fn apply_to_text(&self, text: &mut String, kinds: &[TableKind]) {
        let sheet = Sheet::read(text, kinds);
        let Some(layout) = sheet.layout_at(text.len()) else {
            // The file is empty or holds only names, so it needs a header first.
            *text = names_as_table(text, kinds);
            return text::push_line(text, &Layout::standard('\t').format_row(&self.entry));
        };
        if let Some((place, row)) = self.replacement(text, &sheet) {
            return text.replace_range(place, &row);
        }
        let mut layout = layout.clone();
        let missing = layout.missing_columns(&self.entry);
        if !missing.is_empty() {
            // Add a second header, since changing the first could change what its rows mean.
            layout.columns.extend(missing);
            text::push_line(text, &layout.header());
        }
        text::push_line(text, &layout.format_row(&self.entry));
    }

    /// Does to a list of entries what `apply_to_text` does to the file.
    pub fn apply_to_entries(&self, entries: &mut Vec<Entry>) {
        match self.replacing.as_ref().and_then(|old| old.position_in(entries)) {
            Some(index) => entries[index] = self.entry.clone(),
            None => entries.push(self.entry.clone()),
        }
    }

    /// The place of the old entry's row, and the new row with any cells that the player added.
    /// `None` if the old row is gone or lacks a needed column.
    fn replacement(&self, text: &str, sheet: &Sheet) -> Option<(Range<usize>, String)> {
        let old_entry = self.replacing.as_ref()?;
        let index = old_entry.position_in(&sheet.entries)?;
        let place = sheet.places[index].clone();
        let layout = sheet.layout_at(place.start)?;
        if !layout.missing_columns(&self.entry).is_empty() {
            return None;
        }
        let mut splitter = Splitter::new();
        let old_cells = splitter.split(&text[place.clone()], layout.separator)?;
        Some((place, layout.format_row_keeping(&self.entry, &old_cells)))
    }
}

/// A file that is empty or has only names, with a header and with each name as a full row.
fn names_as_table(old: &str, kinds: &[TableKind]) -> String {
    let layout = Layout::standard('\t');
    let mut table = layout.header() + text::line_end(old);
    for line in text::lines(old) {
        match bare_name(line.text, kinds) {
            Ok(Some(win)) => text::push_line(&mut table, &layout.format_row(&win)),
            _ => text::push_line(&mut table, line.text),
        }
    }
    table
}
