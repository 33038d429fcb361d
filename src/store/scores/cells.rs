//! Splits a line of the score file into cells, and joins cells into a line.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord, WriterBuilder};

use crate::store::loose;

/// The separators that a file may have, in the order in which they are tried.
pub const CELL_SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
pub const MAX_SCORE_LINE_BYTES: usize = 16 * 1024;

/// Splits lines into cells. It caches a CSV reader for each separator, as they are slow to build.
pub struct CellSplitter {
    csv_readers: [Reader<Cursor<String>>; CELL_SEPARATORS.len()],
    csv_record: StringRecord,
}

impl CellSplitter {
    pub fn new() -> Self {
        let new_csv_reader = |separator| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(separator as u8).has_headers(false).flexible(true);
            builder.from_reader(Cursor::default())
        };
        Self { csv_readers: CELL_SEPARATORS.map(new_csv_reader), csv_record: StringRecord::new() }
    }

    /// Splits a line into cells, or returns `None` if the line has an unclosed quote.
    pub fn split<'a>(&'a mut self, line: &'a str, separator: char) -> Option<Vec<&'a str>> {
        // Fast path: a line without quotes does not need the CSV reader.
        if !line.contains('"') {
            return Some(line.split(separator).collect());
        }
        let csv_reader =
            &mut self.csv_readers[CELL_SEPARATORS.iter().position(|&known| known == separator)?];
        // Append two newlines: the CSV reader consumes the second only if a quote is unclosed.
        *csv_reader.get_mut() = Cursor::new(format!("{line}\n\n"));
        csv_reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        csv_reader.read_record(&mut self.csv_record).ok()?;
        let are_quotes_closed = csv_reader.position().byte() as usize <= line.len() + 1;
        are_quotes_closed.then(|| self.csv_record.iter().collect())
    }
}

/// Splits a line whose columns were aligned by hand with tabs or runs of spaces.
pub fn split_at_gaps(line: &str) -> Vec<&str> {
    let cells = line.split('\t').flat_map(|part| part.split("  ")).map(loose::trim);
    cells.filter(|cell| !cell.is_empty()).collect()
}

pub fn join(cells: &[String], separator: char) -> String {
    if cells.len() > 1 && !cells.iter().any(|cell| cell.contains([separator, '"', '\r', '\n'])) {
        return cells.join(&separator.to_string());
    }
    let mut csv_writer = WriterBuilder::new().delimiter(separator as u8).from_writer(Vec::new());
    // Writing to memory cannot fail.
    _ = csv_writer.write_record(cells);
    let line_bytes = csv_writer.into_inner().unwrap_or_default();
    String::from_utf8_lossy(&line_bytes).trim_end_matches('\n').into()
}
