//! Writing settings: the whole commented file, or one value into the player's own text.

use std::ops::Range;

use toml::Value;

use super::statement::{Statement, Under, section_named};
use super::{Setting, Settings, document, sections};
use crate::store::text;

const INTRODUCTION: &str = "\
# Brickout's settings. Save this file while the game runs: looks, sound and controls
# change at once, and rules from the next game on. Delete a line to get its default back.
";

/// Every setting, each with its help, unit and range.
pub fn commented(settings: &Settings) -> String {
    let mut text = String::from(INTRODUCTION);
    for section in sections() {
        text += &format!("\n[{}]\n", section[0].section());
        for setting in section {
            let assignment = assignment(setting, &settings.get(setting));
            text += &format!("{assignment:<23} # {}\n", setting.explanation());
        }
    }
    text
}

/// Where a setting's new value goes. Each keeps to the form in which the file has the section.
enum Target {
    /// Over the old value.
    Value(Range<usize>),
    /// On a new line under a header, after the line that has this place.
    UnderHeader(usize),
    /// As `section.name`, after the line that has this place.
    Dotted(usize),
    /// Into the `{ … }` at this place.
    InlineTable(Range<usize>),
    NewSection,
}

/// Changes or adds one value in the file's text, and leaves all else as it was. It refuses to make
/// valid TOML invalid, as when the section's name is taken by a plain value.
pub fn set_value(text: &mut String, setting: &Setting, value: &Value) -> Result<(), String> {
    let mut new = text.clone();
    let assignment = assignment(setting, value);
    let mut add_line = |after: usize, line: &str| {
        let end = text[after..].find(['\r', '\n']).map_or(text.len(), |length| after + length);
        new.insert_str(end, &format!("{}{line}", text::line_end(text)));
    };
    match find_target(text, setting) {
        Target::UnderHeader(after) => add_line(after, &assignment),
        Target::Dotted(after) => add_line(after, &format!("{}.{assignment}", setting.section())),
        Target::Value(place) if place.is_empty() => new.replace_range(place, &format!(" {value}")),
        Target::Value(place) => new.replace_range(place, &value.to_string()),
        Target::InlineTable(place) => {
            let is_empty = text[place.start + 1..place.end - 1].trim().is_empty();
            let comma = if is_empty { " " } else { "," };
            new.insert_str(place.start + 1, &format!(" {assignment}{comma}"));
        }
        Target::NewSection => {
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

fn find_target(text: &str, setting: &Setting) -> Target {
    let section = Some(setting.section());
    let mut under = Under::NoHeader;
    let mut old_value = None;
    let mut target = Target::NewSection;
    document::for_each(text, |statement, place| {
        under.follow(&statement);
        let starts_with_section =
            |key: &[String]| under == Under::NoHeader && section_named(&key[0]) == section;
        let is_inside_table =
            matches!(&target, Target::InlineTable(it) if it.contains(&place.start));
        match statement {
            Statement::Value(key) | Statement::InlineTable(key)
                if under.setting(&key) == Some(setting) =>
            {
                old_value = Some(place)
            }
            _ if is_inside_table => {}
            Statement::Section(_) if under.section() == section => {
                target = Target::UnderHeader(place.end)
            }
            Statement::Value(key) if under.section() == section && key.len() == 1 => {
                target = Target::UnderHeader(place.end)
            }
            Statement::InlineTable(key) if key.len() == 1 && starts_with_section(&key) => {
                target = Target::InlineTable(place)
            }
            Statement::Value(key) if key.len() == 2 && starts_with_section(&key) => {
                target = Target::Dotted(place.end)
            }
            _ => {}
        }
    });
    old_value.map_or(target, Target::Value)
}

fn assignment(setting: &Setting, value: &Value) -> String {
    format!("{} = {value}", setting.name())
}
