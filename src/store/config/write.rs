//! Generates the whole commented config file, or changes one value in an existing file's text.

use std::ops::Range;

use toml::Value;

use super::statement::{CurrentSection, Statement, find_section};
use super::{Setting, Settings, document, sections};
use crate::i18n::{Message, msg};
use crate::store::text;

const CONFIG_HEADER_COMMENT: &str = "\
# Brickout's settings. Save this file while the game runs: looks, sound and controls
# change at once, and rules from the next game on. Delete a line to get its default back.
";

/// Returns the text of a config file that lists every setting, with its help as a comment.
pub fn commented_config_text(settings: &Settings) -> String {
    let mut text = String::from(CONFIG_HEADER_COMMENT);
    for section in sections() {
        text += &format!("\n[{}]\n", section[0].section());
        for setting in section {
            let assignment = format_assignment(setting, &settings.get(setting));
            text += &format!("{assignment:<23} # {}\n", setting.explanation());
        }
    }
    text
}

/// Where to write a setting's new value, so that it matches the syntax that the file already uses.
enum InsertionPoint {
    /// Replace the old value, which is at this byte range.
    Value(Range<usize>),
    /// Insert a `name = value` line after the line that contains this byte offset.
    UnderHeader(usize),
    /// Insert a `section.name = value` line after the line that contains this byte offset.
    Dotted(usize),
    /// Insert the value into the `{ … }` table at this byte range.
    InlineTable(Range<usize>),
    NewSection,
}

/// Changes or adds one value in the config text, and leaves the rest unchanged. Fails if that would
/// make valid TOML invalid, as when the section's name is already used for a plain value.
pub fn set_value(text: &mut String, setting: &Setting, value: &Value) -> Result<(), Message> {
    let mut new_text = text.clone();
    let assignment = format_assignment(setting, value);
    let mut insert_line_after = |after: usize, line: &str| {
        let line_end_offset =
            text[after..].find(['\r', '\n']).map_or(text.len(), |length| after + length);
        new_text.insert_str(line_end_offset, &format!("{}{line}", text::line_end(text)));
    };
    match find_insertion_point(text, setting) {
        InsertionPoint::UnderHeader(after) => insert_line_after(after, &assignment),
        InsertionPoint::Dotted(after) => {
            insert_line_after(after, &format!("{}.{assignment}", setting.section()))
        }
        InsertionPoint::Value(range) if range.is_empty() => {
            new_text.replace_range(range, &format!(" {value}"))
        }
        InsertionPoint::Value(range) => new_text.replace_range(range, &value.to_string()),
        InsertionPoint::InlineTable(range) => {
            let is_table_empty = text[range.start + 1..range.end - 1].trim().is_empty();
            let separator = if is_table_empty { " " } else { "," };
            new_text.insert_str(range.start + 1, &format!(" {assignment}{separator}"));
        }
        InsertionPoint::NewSection => {
            for line in ["", &format!("[{}]", setting.section()), &assignment] {
                text::push_line(&mut new_text, line);
            }
        }
    }
    if document::is_valid_toml(text) && !document::is_valid_toml(&new_text) {
        let key = setting.key;
        return Err(msg!(
            "the name {key} is used for something else in it. Delete that line.",
            key
        ));
    }
    *text = new_text;
    Ok(())
}

fn find_insertion_point(text: &str, setting: &Setting) -> InsertionPoint {
    let target_section = Some(setting.section());
    let mut current_section = CurrentSection::NoHeader;
    let mut old_value_range = None;
    let mut insertion_point = InsertionPoint::NewSection;
    document::for_each_statement(text, |statement, range| {
        current_section.advance(&statement);
        let starts_with_section = |key: &[String]| {
            current_section == CurrentSection::NoHeader && find_section(&key[0]) == target_section
        };
        let is_inside_target_inline_table = matches!(
            &insertion_point,
            InsertionPoint::InlineTable(it) if it.contains(&range.start)
        );
        match statement {
            Statement::Value(key) | Statement::InlineTable(key)
                if current_section.setting(&key) == Some(setting) =>
            {
                old_value_range = Some(range)
            }
            _ if is_inside_target_inline_table => {}
            Statement::Section(_) if current_section.section() == target_section => {
                insertion_point = InsertionPoint::UnderHeader(range.end)
            }
            Statement::Value(key)
                if current_section.section() == target_section && key.len() == 1 =>
            {
                insertion_point = InsertionPoint::UnderHeader(range.end)
            }
            Statement::InlineTable(key) if key.len() == 1 && starts_with_section(&key) => {
                insertion_point = InsertionPoint::InlineTable(range)
            }
            Statement::Value(key) if key.len() == 2 && starts_with_section(&key) => {
                insertion_point = InsertionPoint::Dotted(range.end)
            }
            _ => {}
        }
    });
    old_value_range.map_or(insertion_point, InsertionPoint::Value)
}

fn format_assignment(setting: &Setting, value: &Value) -> String {
    format!("{} = {value}", setting.name())
}
