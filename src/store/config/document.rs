//! The file as statements in their order. Valid TOML is parsed as one document and means what TOML
//! says. Of any other file, TOML still reads each part that it accepts, and `typed` reads the rest.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::statement::Statement;
use super::typed;
use crate::store::text;

/// No setting's key has as many parts, or as long a one.
const MAX_KEY_PARTS: usize = 4;
const MAX_NAME_CHARS: usize = 100;
/// How much of a broken file is parsed in search of the ends of values that take several lines.
const LOOKAHEAD_BYTES: usize = 4 << 20;

/// Hands `visit` each statement with its place in the file.
pub fn for_each(file: &str, mut visit: impl FnMut(Statement, Range<usize>)) {
    let file = without_lone_crs(file);
    if let Ok(table) = DeTable::parse(&file) {
        return visit_table(table.get_ref(), &file, 0, &mut visit);
    }
    let mut start = 0;
    let mut lookahead = LOOKAHEAD_BYTES;
    while start < file.len() {
        let rest = &file[start..];
        let length = match accepted_lines(rest, &mut lookahead) {
            Some((table, length)) => {
                visit_table(&table, rest, start, &mut visit);
                length
            }
            None => {
                let lines = typed::extent(rest);
                if let Some((statement, place)) = typed::read(lines) {
                    visit(statement, start + place.start..start + place.end);
                }
                lines.len()
            }
        };
        start += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
    }
}

/// TOML knows no lone CR. As LF it takes the same room, so places in the file stay as they are.
fn without_lone_crs(file: &str) -> String {
    let parts: Vec<_> = file.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
    parts.join("\r\n")
}

pub fn is_valid_toml(file: &str) -> bool {
    DeTable::parse(file).is_ok()
}

/// The fewest lines from the start that TOML accepts, and their length.
fn accepted_lines<'a>(text: &'a str, lookahead: &mut usize) -> Option<(DeTable<'a>, usize)> {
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

/// `text` is what the table was parsed from, and starts at `offset` in the file.
fn visit_table(
    table: &DeTable,
    text: &str,
    offset: usize,
    visit: &mut impl FnMut(Statement, Range<usize>),
) {
    let mut walk = Walk { text, found: Vec::new() };
    walk.table(table, &[], 0);
    walk.found.sort_by_key(|(_, place)| place.start);
    for (statement, place) in walk.found {
        visit(statement, offset + place.start..offset + place.end);
    }
}

/// Turns TOML's tree back into the statements that made it.
struct Walk<'a> {
    text: &'a str,
    found: Vec<(Statement, Range<usize>)>,
}

impl Walk<'_> {
    /// The first `in_header` names of `path` are those of the header that the table stands under.
    fn table(&mut self, table: &DeTable, path: &[String], in_header: usize) {
        for (name, value) in table {
            let name = name.get_ref().chars().take(MAX_NAME_CHARS).collect();
            self.value(value, &[path, &[name]].concat(), in_header);
        }
    }

    fn value(&mut self, value: &Spanned<DeValue>, path: &[String], in_header: usize) {
        let key = path[in_header..].to_vec();
        match value.get_ref() {
            DeValue::Table(inner) if self.has_header(value) => {
                self.found.push((Statement::Section(path.join(".")), value.span()));
                if path.len() < MAX_KEY_PARTS {
                    self.table(inner, path, path.len());
                }
            }
            DeValue::Table(inner) if path.len() < MAX_KEY_PARTS => {
                if self.text[value.span()].starts_with('{') {
                    self.found.push((Statement::InlineTable(key), value.span()));
                }
                self.table(inner, path, in_header);
            }
            // `[[name]]`
            DeValue::Array(tables) if tables.first().is_some_and(|it| self.has_header(it)) => {
                for table in tables {
                    self.value(table, path, in_header);
                }
            }
            _ => self.found.push((Statement::Value(key), value.span())),
        }
    }

    fn has_header(&self, value: &Spanned<DeValue>) -> bool {
        value.get_ref().is_table() && self.text[value.span()].starts_with('[')
    }
}
