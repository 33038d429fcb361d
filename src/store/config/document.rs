//! Splits the config file into statements, in file order. Valid TOML is parsed as one document. In
//! an invalid file, the TOML parser reads the parts it accepts and `lenient` reads the rest.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::lenient;
use super::statement::Statement;
use crate::store::text;

/// Dotted keys are followed to at most this depth, which is more than any setting needs.
const MAX_DOTTED_KEY_PARTS: usize = 4;
const MAX_KEY_NAME_CHARS: usize = 100;
/// The most bytes of an invalid file to parse while looking for the ends of multi-line values.
const MAX_TOML_LOOKAHEAD_BYTES: usize = 4 << 20;

/// Calls `visit` with each statement of the config file and its byte range.
pub fn for_each_statement(file: &str, mut visit: impl FnMut(Statement, Range<usize>)) {
    let file = without_lone_crs(file);
    if let Ok(table) = DeTable::parse(&file) {
        return visit_table(table.get_ref(), &file, 0, &mut visit);
    }
    let mut statement_start = 0;
    let mut lookahead_bytes_left = MAX_TOML_LOOKAHEAD_BYTES;
    while statement_start < file.len() {
        let unparsed_text = &file[statement_start..];
        let statement_bytes =
            match parse_shortest_valid_prefix(unparsed_text, &mut lookahead_bytes_left) {
                Some((table, length)) => {
                    visit_table(&table, unparsed_text, statement_start, &mut visit);
                    length
                }
                None => {
                    let statement_text = lenient::statement_lines(unparsed_text);
                    if let Some((statement, range)) = lenient::read(statement_text) {
                        visit(
                            statement,
                            statement_start + range.start..statement_start + range.end,
                        );
                    }
                    statement_text.len()
                }
            };
        statement_start += statement_bytes
            + if unparsed_text[statement_bytes..].starts_with("\r\n") { 2 } else { 1 };
    }
}

/// Replaces each lone CR, which TOML rejects, with LF. Byte offsets stay the same.
fn without_lone_crs(file: &str) -> String {
    let parts_between_crlfs: Vec<_> =
        file.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
    parts_between_crlfs.join("\r\n")
}

pub fn is_valid_toml(file: &str) -> bool {
    DeTable::parse(file).is_ok()
}

/// Parses the fewest leading lines that are valid TOML. Returns the table and their length in
/// bytes.
fn parse_shortest_valid_prefix<'a>(
    text: &'a str,
    lookahead_bytes_left: &mut usize,
) -> Option<(DeTable<'a>, usize)> {
    let contains_any_mark =
        |line: &str, marks: [&str; 4]| marks.iter().any(|mark| line.contains(mark));
    for line in text::lines(text) {
        let is_first_line = line.number == 1;
        let may_end_statement =
            is_first_line || contains_any_mark(line.text, ["]", "}", "\"\"\"", "'''"]);
        if may_end_statement && let Ok(table) = DeTable::parse(&text[..line.end()]) {
            return Some((table.into_inner(), line.end()));
        }
        if is_first_line && !contains_any_mark(line.text, ["[", "{", "\"\"\"", "'''"]) {
            return None;
        }
        let bytes_scanned = if may_end_statement { line.end() } else { line.text.len() + 1 };
        *lookahead_bytes_left = lookahead_bytes_left.saturating_sub(bytes_scanned);
        if *lookahead_bytes_left == 0 {
            return None;
        }
    }
    None
}

/// Calls `visit` for each statement in `table`, which was parsed from `text`. `offset` is the byte
/// offset of `text` in the file.
fn visit_table(
    table: &DeTable,
    text: &str,
    offset: usize,
    visit: &mut dyn FnMut(Statement, Range<usize>),
) {
    let mut collector = StatementCollector { text, statements: Vec::new() };
    collector.collect_table(table, &[], 0);
    collector.statements.sort_by_key(|(_, range)| range.start);
    for (statement, range) in collector.statements {
        visit(statement, offset + range.start..offset + range.end);
    }
}

/// Walks a parsed TOML tree and collects the statements that it was parsed from.
struct StatementCollector<'a> {
    text: &'a str,
    statements: Vec<(Statement, Range<usize>)>,
}

impl StatementCollector<'_> {
    /// Collects a table's statements. The first `header_depth` names in `path` come from the
    /// enclosing `[section]` header.
    fn collect_table(&mut self, table: &DeTable, path: &[String], header_depth: usize) {
        for (name, value) in table {
            let name = name.get_ref().chars().take(MAX_KEY_NAME_CHARS).collect();
            self.collect_value(value, &[path, &[name]].concat(), header_depth);
        }
    }

    fn collect_value(&mut self, value: &Spanned<DeValue>, path: &[String], header_depth: usize) {
        let key_in_section = path[header_depth..].to_vec();
        match value.get_ref() {
            DeValue::Table(inner) if self.has_section_header(value) => {
                self.statements.push((Statement::Section(path.join(".")), value.span()));
                if path.len() < MAX_DOTTED_KEY_PARTS {
                    self.collect_table(inner, path, path.len());
                }
            }
            DeValue::Table(inner) if path.len() < MAX_DOTTED_KEY_PARTS => {
                if self.text[value.span()].starts_with('{') {
                    self.statements.push((Statement::InlineTable(key_in_section), value.span()));
                }
                self.collect_table(inner, path, header_depth);
            }
            // An array of tables, written as `[[name]]`.
            DeValue::Array(tables)
                if tables.first().is_some_and(|it| self.has_section_header(it)) =>
            {
                for table in tables {
                    self.collect_value(table, path, header_depth);
                }
            }
            _ => self.statements.push((Statement::Value(key_in_section), value.span())),
        }
    }

    fn has_section_header(&self, value: &Spanned<DeValue>) -> bool {
        value.get_ref().is_table() && self.text[value.span()].starts_with('[')
    }
}
