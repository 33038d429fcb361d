//! A lenient parser for the config lines that are not valid TOML.

use std::ops::Range;

use super::statement::Statement;
use crate::store::{loose, text};

/// Returns the first line of `text`, plus its continuation lines if it opens a multi-line list.
pub fn statement_lines(text: &str) -> &str {
    let is_assignment = |line: &str| without_comment(line).contains('=');
    let first = text.split(['\r', '\n']).next().unwrap_or_default();
    let mut open_brackets = 0;
    for line in text::lines(text) {
        // A list must start on an assignment line, and a second assignment means it was never
        // closed.
        if is_assignment(line.text) != (line.number == 1) {
            break;
        }
        let code = without_comment(line.text);
        open_brackets += code.matches('[').count() as isize - code.matches(']').count() as isize;
        if open_brackets <= 0 {
            return &text[..line.end()];
        }
    }
    first
}

/// Parses one statement and returns it with its byte range, or `None` for a blank or comment line.
pub fn read(lines: &str) -> Option<(Statement, Range<usize>)> {
    let text = loose::trim(lines);
    let is_comment = text.starts_with(['#', ';']) || text.starts_with("//");
    if text.is_empty() || is_comment || loose::is_code_fence(text) {
        return None;
    }
    let last_line = lines.rfind('\n').unwrap_or(0);
    let code = &lines[..last_line + without_comment(&lines[last_line..]).len()];
    let invalid =
        |looks_like_header| Some((Statement::Invalid { looks_like_header }, 0..lines.len()));
    if let Some(header) = loose::trim(code).strip_prefix('[') {
        let Some(name) = header.strip_suffix(']') else { return invalid(true) };
        return Some((Statement::Section(name.into()), 0..code.len()));
    }
    let Some((key, rest)) = code.split_once(['=', ':']) else { return invalid(false) };
    let value = loose::trim(loose::trim(rest).trim_end_matches([',', ';']));
    let start = key.len() + 1 + rest.find(value).unwrap_or(0);
    let parts = key.split('.').map(|part| loose::trim(part).into()).collect();
    Some((Statement::Value(parts), start..start + value.len()))
}

/// Removes a trailing `#` or `//` comment. A `#` that starts a value such as `#ff0000` is kept.
fn without_comment(line: &str) -> &str {
    let mut previous = ' ';
    for (offset, character) in line.char_indices() {
        let rest = &line[offset + character.len_utf8()..];
        let after_space = line[..offset].ends_with(char::is_whitespace);
        let begins_value = matches!(previous, '=' | ':' | '[' | ',' | ' ')
            || !(after_space || previous.is_alphanumeric() || previous == ']');
        let is_comment = match character {
            '#' => !(begins_value && rest.starts_with(char::is_alphanumeric)),
            '/' => rest.starts_with('/'),
            _ => false,
        };
        if is_comment {
            return &line[..offset];
        }
        if !character.is_whitespace() {
            previous = character;
        }
    }
    line
}
