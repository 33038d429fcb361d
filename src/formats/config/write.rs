//! Writing settings: the whole commented file, or one value into the player's own text.

use toml::Value;

use super::read::{section_named, setting_named};
use super::statements::{self, Statement, TooDeep};
use super::{Setting, Settings, sections};
use crate::formats::text_file::TextFile;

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
            text += &format!(
                "{:<23} # {}\n",
                assignment(setting, &settings.get(setting)),
                setting.explanation()
            );
        }
    }
    text
}

/// The file with one value changed or added, and all else as it was.
pub fn with_value(bytes: &[u8], setting: &Setting, value: &Value) -> Result<Vec<u8>, TooDeep> {
    let file = TextFile::decode(bytes);
    let (mut section, mut old_value, mut end_of_section) = (None, None, None);
    statements::for_each(&file, |statement| {
        match statement.statement {
            Statement::Section(name) => section = section_named(&name),
            Statement::Invalid { like_section: true, .. } => section = None,
            Statement::Value(key, range) if setting_named(section, &key) == Some(setting) => {
                old_value = Some(range)
            }
            Statement::Value(..) | Statement::Invalid { .. } => {}
        }
        if section == Some(setting.section()) {
            end_of_section = Some(statement.end);
        }
    })?;

    let new_line = assignment(setting, value);
    Ok(match (old_value, end_of_section) {
        (Some(range), _) if range.is_empty() => file.with_replaced(range, &format!(" {value}")),
        (Some(range), _) => file.with_replaced(range, &value.to_string()),
        (None, Some(end)) => {
            file.with_replaced(end..end, &format!("{}{new_line}", file.line_end()))
        }
        (None, None) => {
            file.with_lines_added(&["", &format!("[{}]", setting.section()), &new_line])
        }
    })
}

fn assignment(setting: &Setting, value: &Value) -> String {
    format!("{} = {value}", setting.name())
}
