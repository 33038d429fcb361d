//! Adding to the file. What is there stays byte for byte, but for the line of a run that goes on,
//! and a file of bare names, which becomes a table.

use serde::{Deserialize, Serialize};

use super::Entry;
use super::cells::Splitter;
use super::layout::Layout;
use super::read::{Sheet, bare_name};
use crate::formats::text_file::TextFile;

/// A score on its way into the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewScore {
    pub entry: Entry,
    /// The line that its run had before it was continued.
    pub replacing: Option<Entry>,
}

impl NewScore {
    /// The file with this score in it, in the file's own encoding, separator and columns.
    pub fn written_into(&self, bytes: &[u8]) -> Vec<u8> {
        let file = TextFile::decode(bytes);
        let sheet = Sheet::read(&file);
        match sheet.layout_at(file.text.len()) {
            Some(layout) => self
                .over_old_line(&file, &sheet)
                .unwrap_or_else(|| added(&file, layout, &self.entry)),
            None => as_new_table(&file, &self.entry),
        }
    }

    /// Does to a list what `written_into` does to the file.
    pub fn put_into(&self, entries: &mut Vec<Entry>) {
        match self.replacing.as_ref().and_then(|old| old.position_in(entries)) {
            Some(index) => entries[index] = self.entry.clone(),
            None => entries.push(self.entry.clone()),
        }
    }

    /// Keeps any cells that the player added. `None` if the line is gone or lacks a needed column.
    fn over_old_line(&self, file: &TextFile, sheet: &Sheet) -> Option<Vec<u8>> {
        let place = sheet.places[self.replacing.as_ref()?.position_in(&sheet.entries)?].clone();
        let layout = sheet
            .layout_at(place.start)
            .filter(|layout| layout.missing_columns(&self.entry).is_empty())?;
        let row = layout.write_over(
            &self.entry,
            &Splitter::new().split(&file.text[place.clone()], layout.separator)?,
        );
        Some(file.with_replaced(place, &row))
    }
}

fn added(file: &TextFile, layout: &Layout, entry: &Entry) -> Vec<u8> {
    let lacking = layout.missing_columns(entry);
    if lacking.is_empty() {
        return file.with_lines_added(&[&layout.write(entry)]);
    }
    // A second header, since changing the first could change what the rows under it mean.
    let wider = Layout { columns: [layout.columns.clone(), lacking].concat(), ..*layout };
    file.with_lines_added(&[&wider.header(), &wider.write(entry)])
}

/// For a file that is empty or has only names, which are written out in full.
fn as_new_table(file: &TextFile, entry: &Entry) -> Vec<u8> {
    let layout = Layout::standard('\t');
    let mut lines = vec![layout.header()];
    for line in file.lines() {
        lines.push(
            bare_name(line.text).ok().flatten().map_or(line.text.into(), |win| layout.write(&win)),
        );
    }
    lines.extend([layout.write(entry), String::new()]);
    file.with_replaced(0..file.text.len(), &lines.join(file.line_end()))
}
