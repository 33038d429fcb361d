//! A lenient parser for the config lines that are not valid TOML.

use std::ops::Range;

use super::statement::Statement;
use crate::store::{loose, text};

/// Returns the first line of `text`, plus its continuation lines if it opens a multi-line list.
pub fn statement_lines(text: &str) -> &str {
    let is_assignment = |line: &str| without_comment(line).contains('=');
    let first_line = text.split(['\r', '\n']).next().unwrap_or_default();
    let mut open_brackets = 0;
    for line in text::lines(text) {
        // A list must start on an assignment line, and a second assignment means it was never
        // closed.
        if is_assignment(line.text) != (line.number == 1) {
            break;
        }
        let uncommented_line = without_comment(line.text);
        open_brackets += uncommented_line.matches('[').count() as isize
            - uncommented_line.matches(']').count() as isize;
        if open_brackets <= 0 {
            return &text[..line.end()];
        }
    }
    first_line
}

/// Parses one statement and returns it with its byte range, or `None` for a blank or comment line.
pub fn read(lines: &str) -> Option<(Statement, Range<usize>)> {
    let trimmed_text = loose::trim(lines);
    let is_comment = trimmed_text.starts_with(['#', ';']) || trimmed_text.starts_with("//");
    if trimmed_text.is_empty() || is_comment || loose::is_code_fence(trimmed_text) {
        return None;
    }
    let last_line_offset = lines.rfind('\n').unwrap_or(0);
    let uncommented_text =
        &lines[..last_line_offset + without_comment(&lines[last_line_offset..]).len()];
    let invalid_statement =
        |looks_like_header| Some((Statement::Invalid { looks_like_header }, 0..lines.len()));
    if let Some(header) = loose::trim(uncommented_text).strip_prefix('[') {
        let Some(section_name) = header.strip_suffix(']') else { return invalid_statement(true) };
        return Some((Statement::Section(section_name.into()), 0..uncommented_text.len()));
    }
    let Some((key, after_equals)) = uncommented_text.split_once(['=', ':']) else {
        return invalid_statement(false);
    };
    let value_text = loose::trim(loose::trim(after_equals).trim_end_matches([',', ';']));
    let value_start = key.len() + 1 + after_equals.find(value_text).unwrap_or(0);
    let key_parts = key.split('.').map(|part| loose::trim(part).into()).collect();
    Some((Statement::Value(key_parts), value_start..value_start + value_text.len()))
}

/// Removes a trailing `#` or `//` comment. A `#` that starts a value such as `#ff0000` is kept.
fn without_comment(line: &str) -> &str {
    let mut last_non_space_char = ' ';
    for (offset, character) in line.char_indices() {
        let rest_of_line = &line[offset + character.len_utf8()..];
        let is_after_space = line[..offset].ends_with(char::is_whitespace);
        let is_at_value_start = matches!(last_non_space_char, '=' | ':' | '[' | ',' | ' ')
            || !(is_after_space
                || last_non_space_char.is_alphanumeric()
                || last_non_space_char == ']');
        let is_comment = match character {
            '#' => !(is_at_value_start && rest_of_line.starts_with(char::is_alphanumeric)),
            '/' => rest_of_line.starts_with('/'),
            _ => false,
        };
        if is_comment {
            return &line[..offset];
        }
        if !character.is_whitespace() {
            last_non_space_char = character;
        }
    }
    line
}
