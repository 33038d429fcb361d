//! Writing settings: the whole commented file, or one value into the player's own text.

use toml::Value;

use super::read::{section_named, setting_named};
use super::statements::{self, Statement, TooDeep};
use super::{Setting, Settings, sections};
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

/// Changes or adds one value in the file's text, and leaves all else as it was.
pub fn set_value(text: &mut String, setting: &Setting, value: &Value) -> Result<(), TooDeep> {
    let mut section = None;
    let mut old_value = None;
    let mut end_of_section = None;
    statements::for_each(text, |statement| {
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
    match (old_value, end_of_section) {
        (Some(range), _) if range.is_empty() => text.replace_range(range, &format!(" {value}")),
        (Some(range), _) => text.replace_range(range, &value.to_string()),
        (None, Some(end)) => text.insert_str(end, &format!("{}{new_line}", text::line_end(text))),
        (None, None) => {
            for line in ["", &format!("[{}]", setting.section()), &new_line] {
                text::push_line(text, line);
            }
        }
    }
    Ok(())
}

fn assignment(setting: &Setting, value: &Value) -> String {
    format!("{} = {value}", setting.name())
}
