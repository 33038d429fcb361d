//! A line as cells, and cells as a line.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::formats::loose;

/// In the order in which they are tried.
pub const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// No row of scores is longer, in bytes.
pub const MAX_LINE_BYTES: usize = 16 * 1024;

/// Splits lines. It is kept from line to line, because its tables are slow to build.
pub struct Splitter {
    readers: [Reader; SEPARATORS.len()],
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    pub fn new() -> Self {
        Self {
            readers: SEPARATORS
                .map(|separator| ReaderBuilder::new().delimiter(separator as u8).build()),
            text: vec![0; MAX_LINE_BYTES + 1],
            ends: vec![0; MAX_LINE_BYTES + 1],
        }
    }

    /// The cells of a line, or `None` if a quote is still open at its end.
    pub fn split<'a>(&'a mut self, line: &'a str, separator: char) -> Option<Vec<&'a str>> {
        if !line.contains('"') {
            return Some(line.split(separator).collect());
        }
        let reader = &mut self.readers[SEPARATORS.iter().position(|&known| known == separator)?];
        reader.reset();
        let (_, _, length, count) =
            reader.read_record(line.as_bytes(), &mut self.text, &mut self.ends);
        let (result, ..) =
            reader.read_record(b"\n", &mut self.text[length..], &mut self.ends[count..]);
        let text = str::from_utf8(&self.text[..length])
            .ok()
            .filter(|_| result == ReadRecordResult::Record)?;
        let ends = self.ends.get(..=count)?;
        std::iter::once(&0)
            .chain(ends)
            .zip(ends)
            .map(|(&start, &end)| text.get(start..end))
            .collect()
    }
}

/// The cells of a line that was lined up by eye, with runs of tabs or spaces.
pub fn split_at_gaps(line: &str) -> Vec<&str> {
    line.split('\t')
        .flat_map(|part| part.split("  "))
        .map(loose::trim)
        .filter(|cell| !cell.is_empty())
        .collect()
}

pub fn join(cells: &[String], separator: char) -> String {
    let needs_quotes = |cell: &str| {
        cell.contains(separator)
            || cell.starts_with('"')
            || (separator != '\t' && cell.contains('"'))
    };
    let quote = |cell: &String| {
        if needs_quotes(cell) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() }
    };
    cells.iter().map(quote).collect::<Vec<_>>().join(&separator.to_string())
}
