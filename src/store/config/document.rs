//! Splits the config file into statements, in file order. Valid TOML is parsed as one document. In
//! an invalid file, the TOML parser reads the parts it accepts and `lenient` reads the rest.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::lenient;
use super::statement::Statement;
use crate::store::text;

/// Dotted keys are followed to at most this depth, which is more than any setting needs.
const MAX_KEY_PARTS: usize = 4;
const MAX_NAME_CHARS: usize = 100;
/// The most bytes of an invalid file to parse while looking for the ends of multi-line values.
const LOOKAHEAD_BYTES: usize = 4 << 20;

/// Calls `visit` with each statement of the config file and its byte range.
pub fn for_each(file: &str, mut visit: impl FnMut(Statement, Range<usize>)) {
    let file = without_lone_crs(file);
    if let Ok(table) = DeTable::parse(&file) {
        return visit_table(table.get_ref(), &file, 0, &mut visit);
    }
    let mut start = 0;
    let mut lookahead = LOOKAHEAD_BYTES;
    while start < file.len() {
        let rest = &file[start..];
        let length = match parse_shortest_valid_prefix(rest, &mut lookahead) {
            Some((table, length)) => {
                visit_table(&table, rest, start, &mut visit);
                length
            }
            None => {
                let lines = lenient::statement_lines(rest);
                if let Some((statement, range)) = lenient::read(lines) {
                    visit(statement, start + range.start..start + range.end);
                }
                lines.len()
            }
        };
        start += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
    }
}

/// Replaces each lone CR, which TOML rejects, with LF. Byte offsets stay the same.
fn without_lone_crs(file: &str) -> String {
    let parts: Vec<_> = file.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
    parts.join("\r\n")
}

pub fn is_valid_toml(file: &str) -> bool {
    DeTable::parse(file).is_ok()
}

/// Parses the fewest leading lines that are valid TOML. Returns the table and their length in
/// bytes.
fn parse_shortest_valid_prefix<'a>(
    text: &'a str,
    lookahead: &mut usize,
) -> Option<(DeTable<'a>, usize)> {
    let has_any = |line: &str, marks: [&str; 4]| marks.iter().any(|mark| line.contains(mark));
    for line in text::lines(text) {
        let is_first = line.number == 1;
        let may_be_last = is_first || has_any(line.text, ["]", "}", "\"\"\"", "'''"]);
        if may_be_last && let Ok(table) = DeTable::parse(&text[..line.end()]) {
            return Some((table.into_inner(), line.end()));
        }
        if is_first && !has_any(line.text, ["[", "{", "\"\"\"", "'''"]) {
            return None;
        }
        let cost = if may_be_last { line.end() } else { line.text.len() + 1 };
        *lookahead = lookahead.saturating_sub(cost);
        if *lookahead == 0 {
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
    visit: &mut impl FnMut(Statement, Range<usize>),
) {
    let mut collector = StatementCollector { text, statements: Vec::new() };
    collector.table(table, &[], 0);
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
    fn table(&mut self, table: &DeTable, path: &[String], header_depth: usize) {
        for (name, value) in table {
            let name = name.get_ref().chars().take(MAX_NAME_CHARS).collect();
            self.value(value, &[path, &[name]].concat(), header_depth);
        }
    }

    fn value(&mut self, value: &Spanned<DeValue>, path: &[String], header_depth: usize) {
        let key = path[header_depth..].to_vec();
        match value.get_ref() {
            DeValue::Table(inner) if self.has_header(value) => {
                self.statements.push((Statement::Section(path.join(".")), value.span()));
                if path.len() < MAX_KEY_PARTS {
                    self.table(inner, path, path.len());
                }
            }
            DeValue::Table(inner) if path.len() < MAX_KEY_PARTS => {
                if self.text[value.span()].starts_with('{') {
                    self.statements.push((Statement::InlineTable(key), value.span()));
                }
                self.table(inner, path, header_depth);
            }
            // An array of tables, written as `[[name]]`.
            DeValue::Array(tables) if tables.first().is_some_and(|it| self.has_header(it)) => {
                for table in tables {
                    self.value(table, path, header_depth);
                }
            }
            _ => self.statements.push((Statement::Value(key), value.span())),
        }
    }

    fn has_header(&self, value: &Spanned<DeValue>) -> bool {
        value.get_ref().is_table() && self.text[value.span()].starts_with('[')
    }
}
