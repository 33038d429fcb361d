//! Generates the whole commented config file, or changes one value in an existing file's text.

use std::ops::Range;

use toml::Value;

use super::statement::{CurrentSection, Statement, find_section};
use super::{Setting, Settings, document, sections};
use crate::store::text;

const FILE_HEADER_COMMENT: &str = "\
# Brickout's settings. Save this file while the game runs: looks, sound and controls
# change at once, and rules from the next game on. Delete a line to get its default back.
";

/// Returns the text of a config file that lists every setting, with its help as a comment.
pub fn commented(settings: &Settings) -> String {
    let mut text = String::from(FILE_HEADER_COMMENT);
    for section in sections() {
        text += &format!("\n[{}]\n", section[0].section());
        for setting in section {
            let assignment = assignment(setting, &settings.get(setting));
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
pub fn set_value(text: &mut String, setting: &Setting, value: &Value) -> Result<(), String> {
    let mut new = text.clone();
    let assignment = assignment(setting, value);
    let mut add_line = |after: usize, line: &str| {
        let end = text[after..].find(['\r', '\n']).map_or(text.len(), |length| after + length);
        new.insert_str(end, &format!("{}{line}", text::line_end(text)));
    };
    match find_target(text, setting) {
        InsertionPoint::UnderHeader(after) => add_line(after, &assignment),
        InsertionPoint::Dotted(after) => {
            add_line(after, &format!("{}.{assignment}", setting.section()))
        }
        InsertionPoint::Value(range) if range.is_empty() => {
            new.replace_range(range, &format!(" {value}"))
        }
        InsertionPoint::Value(range) => new.replace_range(range, &value.to_string()),
        InsertionPoint::InlineTable(range) => {
            let is_empty = text[range.start + 1..range.end - 1].trim().is_empty();
            let comma = if is_empty { " " } else { "," };
            new.insert_str(range.start + 1, &format!(" {assignment}{comma}"));
        }
        InsertionPoint::NewSection => {
            for line in ["", &format!("[{}]", setting.section()), &assignment] {
                text::push_line(&mut new, line);
            }
        }
    }
    if document::is_valid_toml(text) && !document::is_valid_toml(&new) {
        let key = setting.key;
        return Err(format!("the name {key} is used for something else in it. Delete that line."));
    }
    *text = new;
    Ok(())
}

fn find_target(text: &str, setting: &Setting) -> InsertionPoint {
    let section = Some(setting.section());
    let mut current_section = CurrentSection::NoHeader;
    let mut old_value = None;
    let mut target = InsertionPoint::NewSection;
    document::for_each(text, |statement, range| {
        current_section.advance(&statement);
        let starts_with_section = |key: &[String]| {
            current_section == CurrentSection::NoHeader && find_section(&key[0]) == section
        };
        let is_inside_table =
            matches!(&target, InsertionPoint::InlineTable(it) if it.contains(&range.start));
        match statement {
            Statement::Value(key) | Statement::InlineTable(key)
                if current_section.setting(&key) == Some(setting) =>
            {
                old_value = Some(range)
            }
            _ if is_inside_table => {}
            Statement::Section(_) if current_section.section() == section => {
                target = InsertionPoint::UnderHeader(range.end)
            }
            Statement::Value(key) if current_section.section() == section && key.len() == 1 => {
                target = InsertionPoint::UnderHeader(range.end)
            }
            Statement::InlineTable(key) if key.len() == 1 && starts_with_section(&key) => {
                target = InsertionPoint::InlineTable(range)
            }
            Statement::Value(key) if key.len() == 2 && starts_with_section(&key) => {
                target = InsertionPoint::Dotted(range.end)
            }
            _ => {}
        }
    });
    old_value.map_or(target, InsertionPoint::Value)
}

fn assignment(setting: &Setting, value: &Value) -> String {
    format!("{} = {value}", setting.name())
}
