//! Adding to the file. What is there stays as it is, byte for byte.

use super::Entry;
use super::cells::Splitter;
use super::read::{Sheet, bare_name};
use crate::formats::text_file::TextFile;

/// The file with one more entry, in the file's own encoding, separator and columns.
pub fn with_entry(bytes: &[u8], entry: &Entry) -> Vec<u8> {
    let file = TextFile::decode(bytes);
    let Sheet { mut layout, is_table, .. } = Sheet::read(&file);
    if !is_table {
        let in_full =
            |line: &str| bare_name(line).map_or(line.to_owned(), |win| layout.write(&win));
        let old_lines = file.lines().map(|line| in_full(line.text));
        let lines: Vec<_> = [layout.header()]
            .into_iter()
            .chain(old_lines)
            .chain([layout.write(entry), String::new()])
            .collect();
        return file.with_replaced(0..file.text.len(), &lines.join(file.line_end()));
    }
    let lacking = layout.lacks_for(entry);
    if lacking.is_empty() {
        return file.with_lines_added(&[&layout.write(entry)]);
    }
    // A second header, since changing the first could change what the rows under it mean.
    layout.columns.extend(lacking);
    file.with_lines_added(&[&layout.header(), &layout.write(entry)])
}

/// The file with the line of `old` rewritten as `new`, keeping any cells that the player added.
/// If that line is gone, or cannot say what `new` does, `new` is added instead.
pub fn with_entry_updated(bytes: &[u8], old: &Entry, new: &Entry) -> Vec<u8> {
    let (file, mut found) = (TextFile::decode(bytes), None);
    Sheet::read_watching(&file, |entry, range, layout| {
        // A spreadsheet may have blurred the date or dropped a column since.
        if *entry
            == (Entry {
                date: entry.date.and(old.date),
                rules: entry.rules.and(old.rules),
                ..old.clone()
            })
        {
            found = Some((range, layout.clone()));
        }
    });
    let rewritten =
        found.filter(|(_, layout)| layout.lacks_for(new).is_empty()).and_then(|(range, layout)| {
            let row = layout.write_over(
                new,
                &Splitter::new().split(&file.text[range.clone()], layout.separator)?,
            );
            Some(file.with_replaced(range, &row))
        });
    rewritten.unwrap_or_else(|| with_entry(bytes, new))
}
