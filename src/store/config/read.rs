//! Parses the text of the config file into valid settings, and reports the mistakes in it.

use std::collections::BTreeMap;

use toml::Value;

use super::kind::unquoted;
use super::statement::{CurrentSection, Statement};
use super::{Kind, SETTINGS, Setting, Settings, conflicts, document, sections};
use crate::i18n::{Message, msg};
use crate::store::{Problems, loose, text};
use crate::words::quoted;

/// Parses a config file. A setting with an invalid value keeps its value from `last_good`. So does
/// a missing setting if the file has any problem, because the file may be only half written.
pub fn read(text: &str, last_good: &Settings) -> (Settings, Problems) {
    let mut parser = ConfigParser {
        last_good,
        current_section: CurrentSection::NoHeader,
        line_and_value_by_key: BTreeMap::new(),
        problems: Problems::default(),
    };
    let mut lines = text::lines(text).peekable();
    document::for_each_statement(text, |statement, byte_range| {
        while lines.next_if(|line| line.end() < byte_range.start).is_some() {}
        parser.read_statement(
            lines.peek().map_or(1, |line| line.number),
            statement,
            &text[byte_range],
        );
    });

    let ConfigParser { mut line_and_value_by_key, mut problems, .. } = parser;
    let mut settings = if problems.is_empty() { Settings::default() } else { last_good.clone() };
    let mut line_by_key = BTreeMap::new();
    for setting in SETTINGS {
        if let Some((line, value)) = line_and_value_by_key.remove(setting.key) {
            settings.set(setting, value);
            line_by_key.insert(setting.key, line);
        }
    }
    let speed_x_max_line = line_by_key.get("ball.speed_x_max").copied().unwrap_or(1);
    conflicts::resolve(&mut settings, line_by_key, last_good, &mut problems);
    if !settings.classic_rules().can_reach_every_column() {
        let message = msg!(
            "with ball.speed_x_max at 0 the ball never leaves the middle, so Classic \
            cannot be won. Raise it, or set paddle.bounce to \"aim\"."
        );
        problems.add(speed_x_max_line, || message.into());
    }
    (settings, problems)
}

/// The state of parsing a config file: the current section, and the values and problems so far.
struct ConfigParser<'a> {
    last_good: &'a Settings,
    current_section: CurrentSection,
    line_and_value_by_key: BTreeMap<&'static str, (usize, Value)>,
    problems: Problems,
}

impl ConfigParser<'_> {
    /// Records one statement's value, or reports its problem. `typed` is its source text.
    fn read_statement(&mut self, line: usize, statement: Statement, typed: &str) {
        self.current_section.advance(&statement);
        let current_section = self.current_section;
        if let Statement::Value(key) | Statement::InlineTable(key) = &statement
            && let Some(setting) = current_section.setting(key)
        {
            return self.read_value(line, setting, typed);
        }
        match statement {
            Statement::Section(name) if current_section == CurrentSection::UnknownHeader => {
                self.problems.add(line, || unknown_section_message(&name))
            }
            // An unknown section is reported once, so the keys inside it are not reported too.
            Statement::Value(key) if current_section != CurrentSection::UnknownHeader => self
                .problems
                .add(line, || unknown_key_message(current_section.section(), &key.join("."))),
            Statement::Invalid { looks_like_header } => self.problems.add(line, || {
                let advice = if looks_like_header {
                    msg!("Write a section as [name], or start the line with #.")
                } else {
                    msg!("Write a setting as name = value, or start the line with #.")
                };
                msg!("{line} cannot be read.", line = quoted(loose::trim(typed))).then(advice)
            }),
            Statement::Section(_) | Statement::Value(_) | Statement::InlineTable(_) => {}
        }
    }

    fn read_value(&mut self, line: usize, setting: &'static Setting, typed: &str) {
        let key = setting.key;
        let Some(value) = setting.kind.read(typed) else {
            let earlier_value = self.line_and_value_by_key.get(key).map(|(_, value)| value.clone());
            let value_in_use = earlier_value.unwrap_or_else(|| self.last_good.get(setting));
            return self.problems.add(line, || bad_value_message(setting, typed, &value_in_use));
        };
        let value_text = value.to_string();
        if let Some((earlier_line, _)) = self.line_and_value_by_key.insert(key, (line, value)) {
            self.problems.add(line, || {
                msg!(
                    "{key} is set on line {first} and again on line {second}. Using {value}; \
                     delete one of them.",
                    key,
                    first = earlier_line.to_string(),
                    second = line.to_string(),
                    value = value_text,
                )
            });
        }
    }
}

fn bad_value_message(setting: &Setting, typed: &str, value_in_use: &Value) -> Message {
    let &Setting { key, kind, .. } = setting;
    let complaint = if typed.is_empty() {
        msg!("{key} has no value.", key)
    } else if let Some((item, expected)) = kind.first_invalid_item(typed) {
        msg!(
            "{key} cannot hold {item}, which is not {expected}.",
            key,
            item = quoted(item),
            expected
        )
    } else {
        msg!("{key} cannot be {value}.", key, value = quoted(unquoted(typed).unwrap_or(typed)))
    };
    let advice = match kind {
        Kind::Whole(_) => msg!("It takes a whole number, {values}.", values = kind.allowed()),
        _ => msg!("It takes {values}.", values = kind.allowed()),
    };
    complaint.then(advice).then(msg!("Using {value}.", value = value_in_use.to_string()))
}

fn unknown_section_message(typed: &str) -> Message {
    let closest_section =
        most_similar(typed, sections().map(|settings| settings[0].section()), |name| name);
    let suggestion = match closest_section {
        Some((section, _)) => msg!("Did you mean {name}?", name = format!("[{section}]")),
        None => msg!("Delete it.").into(),
    };
    msg!("{name} is not a section, so its keys are ignored.", name = quoted(typed)).then(suggestion)
}

fn unknown_key_message(section: Option<&str>, typed: &str) -> Message {
    let typed_name = typed.rsplit('.').next().unwrap_or(typed);
    // The last of equally similar names is suggested, so put the current section's names last.
    let (in_section, in_other_sections): (Vec<_>, Vec<_>) =
        SETTINGS.iter().partition(|setting| Some(setting.section()) == section);
    let closest_by_name =
        most_similar(typed_name, in_other_sections.iter().rev().chain(&in_section), |setting| {
            setting.name()
        });
    let closest_by_key = most_similar(typed, &in_other_sections, |setting| setting.key);
    let suggestion = match [closest_by_key, closest_by_name]
        .into_iter()
        .flatten()
        .max_by(|a, b| a.1.total_cmp(&b.1))
    {
        Some((setting, _)) if in_section.contains(setting) => {
            msg!("Did you mean {name}?", name = setting.name())
        }
        Some((setting, _)) => {
            msg!(
                "Did you mean {name} under [{section}]?",
                name = setting.name(),
                section = setting.section()
            )
        }
        None => msg!("Delete it; `brickout config` lists them all.").into(),
    };
    let name = quoted(typed);
    let complaint = match section {
        Some(section) if typed_name == typed => {
            msg!("{name} is not a setting in [{section}].", name, section)
        }
        None if typed_name == typed => msg!("{name} is not a setting outside a section.", name),
        _ => msg!("{name} is not a setting.", name),
    };
    complaint.then(suggestion)
}

/// The candidate whose name is most like `typed`, with its similarity. `None` if none is close.
fn most_similar<T>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> &str,
) -> Option<(T, f64)> {
    let typed: String = loose::normalized_keyword(typed).chars().take(40).collect();
    let with_similarity = candidates.into_iter().map(|candidate| {
        let similarity = strsim::jaro_winkler(&typed, &loose::normalized_keyword(name(&candidate)));
        (candidate, similarity)
    });
    with_similarity.filter(|(_, similarity)| *similarity > 0.75).max_by(|a, b| a.1.total_cmp(&b.1))
}
