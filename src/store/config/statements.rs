//! Cuts the file into statements and hands each to `toml` alone, so that a mistake spoils only its own.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use crate::store::loose;
use crate::store::text::{self, Line};

const MAX_DEPTH: usize = 16;

/// A file so deeply nested that it can only be something else than settings.
#[derive(Debug, thiserror::Error)]
#[error(
    "line {0} is nested more than {MAX_DEPTH} deep, so the file was left alone. Mend or delete that line."
)]
pub struct TooDeep(usize);

/// A statement and where it is.
#[derive(Debug)]
pub struct Located {
    pub line: usize,
    /// Where its last line ends in the text.
    pub end: usize,
    pub statement: Statement,
}

/// The kinds of statement. Names are as they were typed.
#[derive(Debug)]
pub enum Statement {
    Section(String),
    /// A key, in parts if it is dotted, and where its value stands in the text.
    Value(Vec<String>, Range<usize>),
    /// A line that cannot be understood. If it starts like a section, it still ends the section
    /// before it.
    Invalid {
        text: Range<usize>,
        like_section: bool,
    },
}

/// Hands `visit` each statement in turn.
pub fn for_each(file: &str, mut visit: impl FnMut(Located)) -> Result<(), TooDeep> {
    let mut lines = text::lines(file);
    while let Some(first) = lines.next() {
        let text = loose::trim(first.text);
        if text.is_empty()
            || text.starts_with(['#', ';'])
            || text.starts_with("//")
            || loose::is_code_fence(text)
        {
            continue;
        }
        let joined = |last: Line| Line { text: &file[first.start..last.end()], ..first };
        let last = last_line_of(first, lines.clone());
        if is_too_deep(joined(last).text) {
            return Err(TooDeep(first.number));
        }
        // A `{` takes in the following lines only if the whole is valid TOML.
        let last = if first.text.contains('{') && DeTable::parse(&with_lf(joined(last))).is_err() {
            first
        } else {
            last
        };
        for _ in first.number..last.number {
            lines.next();
        }
        let whole = joined(last);
        let mut say = |statement| visit(Located { line: first.number, end: last.end(), statement });
        match DeTable::parse(&with_lf(whole)) {
            _ if text.starts_with('[') => say(section(first)),
            Ok(table) => walk(table.get_ref(), &[], first.start, &mut say),
            Err(_) => say(as_typed(whole)),
        }
    }
    Ok(())
}

/// TOML knows no lone CR. As LF it takes the same room, so the spans still fit.
fn with_lf(statement: Line) -> String {
    statement.text.replace('\r', "\n")
}

fn walk(table: &DeTable, path: &[String], start: usize, say: &mut impl FnMut(Statement)) {
    for (key, value) in table {
        let path = [path, &[key.get_ref().to_string()]].concat();
        match value.get_ref() {
            DeValue::Table(inner) if !inner.is_empty() => walk(inner, &path, start, say),
            _ => say(Statement::Value(path, start + value.span().start..start + value.span().end)),
        }
    }
}

fn section(line: Line) -> Statement {
    let text = loose::trim(without_comment(line.text));
    match text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(name) => Statement::Section(name.into()),
        None => Statement::Invalid { text: line.start..line.end(), like_section: true },
    }
}

/// A statement that TOML rejects: the key is what stands before the `=`, and the value the rest.
fn as_typed(statement: Line) -> Statement {
    let last_line = statement.text.rfind(['\n', '\r']).unwrap_or(0);
    let code = &statement.text[..last_line + without_comment(&statement.text[last_line..]).len()];
    let Some((key, rest)) = code.split_once(['=', ':']) else {
        return Statement::Invalid { text: statement.start..statement.end(), like_section: false };
    };
    let value = loose::trim(loose::trim(rest).trim_end_matches([',', ';']));
    let start = statement.start + key.len() + 1 + rest.find(value).unwrap_or(0);
    Statement::Value(
        key.split('.').map(|part| loose::trim(part).into()).collect(),
        start..start + value.len(),
    )
}

/// A `#` starts a comment, unless it stands where a value begins and a word follows, as in `#ff0000`.
fn without_comment(line: &str) -> &str {
    let mut before = ' ';
    for (place, character) in line.char_indices() {
        let rest = &line[place + character.len_utf8()..];
        let after_space = line[..place].ends_with(char::is_whitespace);
        let begins_value = matches!(before, '=' | ':' | '[' | ',' | ' ')
            || !(after_space || before.is_alphanumeric() || before == ']');
        let is_comment = match character {
            '#' => !(begins_value && rest.starts_with(char::is_alphanumeric)),
            '/' => rest.starts_with('/'),
            _ => false,
        };
        if is_comment {
            return &line[..place];
        }
        if !character.is_whitespace() {
            before = character;
        }
    }
    line
}

/// How many more brackets the line opens than it closes.
fn opened(line: &str) -> isize {
    let code = without_comment(line);
    code.matches(['[', '{']).count() as isize - code.matches([']', '}']).count() as isize
}

/// A value whose brackets are open goes on until they close. If they never do, it is one line.
fn last_line_of<'a>(first: Line<'a>, following: impl Iterator<Item = Line<'a>>) -> Line<'a> {
    let mut open = opened(first.text);
    let is_table = first.text.contains('{');
    let is_assignment = |line: &Line| without_comment(line.text).contains('=');
    if open <= 0 || !is_assignment(&first) {
        return first;
    }
    for line in following {
        if is_assignment(&line) && (!is_table || line.text.contains('{')) {
            break;
        }
        open += opened(line.text);
        if open <= 0 {
            return line;
        }
    }
    first
}

fn is_too_deep(statement: &str) -> bool {
    let code = || statement.split(['\n', '\r']).map(without_comment);
    let mut depths = code().flat_map(str::chars).scan(0_usize, |depth, character| {
        *depth = (*depth + usize::from(matches!(character, '[' | '{')))
            .saturating_sub(matches!(character, ']' | '}').into());
        Some(*depth)
    });
    let key = code().next().and_then(|line| line.split('=').next()).unwrap_or_default();
    depths.any(|depth| depth > MAX_DEPTH)
        || key.split('.').filter(|part| !part.is_empty()).count() > MAX_DEPTH
}
