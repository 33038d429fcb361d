//! Lines that TOML rejects, read as the player typed them.

use std::ops::Range;

use super::statement::Statement;
use crate::store::{loose, text};

/// The first line of `text` or, if that opens a list, the lines up to its end.
pub fn extent(text: &str) -> &str {
    let is_assignment = |line: &str| without_comment(line).contains('=');
    let first = text.split(['\r', '\n']).next().unwrap_or_default();
    let mut open = 0;
    for line in text::lines(text) {
        // Only an assignment opens a list, and the next one shows that it was never closed.
        if is_assignment(line.text) != (line.number == 1) {
            break;
        }
        let code = without_comment(line.text);
        open += code.matches('[').count() as isize - code.matches(']').count() as isize;
        if open <= 0 {
            return &text[..line.end()];
        }
    }
    first
}

/// The statement in these lines, and its place in them. `None` for a blank line or a comment.
pub fn read(lines: &str) -> Option<(Statement, Range<usize>)> {
    let text = loose::trim(lines);
    let is_comment = text.starts_with(['#', ';']) || text.starts_with("//");
    if text.is_empty() || is_comment || loose::is_code_fence(text) {
        return None;
    }
    let last_line = lines.rfind('\n').unwrap_or(0);
    let code = &lines[..last_line + without_comment(&lines[last_line..]).len()];
    let invalid = |like_section| Some((Statement::Invalid { like_section }, 0..lines.len()));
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
