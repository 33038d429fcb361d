//! Tests that valid TOML is read as the `toml` crate reads it, and stays valid after a change.

use proptest::prelude::*;

use super::tests::{config_with_value, find_setting, parse_config};
use super::*;
use crate::gfx::Color;
use crate::rules::Random;
use crate::testing::seeded_config;

/// Trailing comments that look like config syntax, to check that comments are ignored.
const MISLEADING_COMMENTS: [&str; 6] =
    ["", "", " # size = 3", " #[ball] {", " #00ff00,", " # \"\"\" it's ''' ]"];

/// Writes settings as TOML, choosing at random among the equivalent syntaxes.
struct RandomTomlWriter(Random);

impl RandomTomlWriter {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        self.0.pick(choices).unwrap()
    }

    fn random_line_end(&mut self) -> String {
        format!("{}\n", self.pick(&MISLEADING_COMMENTS))
    }

    fn unicode_escaped(text: &str) -> String {
        text.chars().map(|it| format!("\\u{:04X}", it as u32)).collect()
    }

    fn random_key_syntax(&mut self, name: &str) -> String {
        let unicode_escaped = format!("\"{}\"", Self::unicode_escaped(name));
        self.pick(&[name, name, &format!("\"{name}\""), &format!("'{name}'"), &unicode_escaped])
            .into()
    }

    fn random_value_syntax(&mut self, value: &Value) -> String {
        let toml_spellings = match value {
            Value::String(text) => vec![
                format!("\"{text}\""),
                format!("\"{}\"", Self::unicode_escaped(text)),
                format!("'{text}'"),
                format!("\"\"\"\n{text}\"\"\""),
                format!("\"\"\"\\\n   {text}\\\n\"\"\""),
                format!("'''\n{text}'''"),
            ],
            Value::Integer(it) => {
                vec![format!("+{it}"), format!("{it:#x}"), format!("{it:#o}"), format!("{it:#b}")]
            }
            Value::Float(it) => vec![format!("{it:?}"), format!("{it:e}"), format!("+{it:?}0_0")],
            Value::Array(items) => {
                let item_spacing =
                    if self.pick(&[true, false]) { self.random_line_end() } else { " ".into() };
                let items: String = items
                    .iter()
                    .map(|item| {
                        format!("{},{item_spacing}{item_spacing}", self.random_value_syntax(item))
                    })
                    .collect();
                vec![format!("[{item_spacing}{items}]")]
            }
            other => vec![other.to_string()],
        };
        self.pick(&Vec::from_iter(&toml_spellings)).clone()
    }

    /// Generates a config file in which each section is a header, dotted keys or an inline table.
    fn random_config_text(&mut self, settings: &Settings) -> String {
        let mut top_level_lines = self.random_line_end();
        let mut header_sections = String::new();
        for section in sections() {
            let section_name = section[0].section();
            let mut assignments = Vec::new();
            for setting in section {
                let value = settings.get(setting);
                if value != Settings::default().get(setting) || self.pick(&[true, false, false]) {
                    assignments.push(format!(
                        "{} = {}",
                        self.random_key_syntax(setting.name()),
                        self.random_value_syntax(&value)
                    ));
                }
            }
            match self.pick(&["header", "dotted", "inline"]) {
                "header" => {
                    header_sections += &format!(
                        " [ {} ]{}",
                        self.random_key_syntax(section_name),
                        self.random_line_end()
                    );
                    header_sections.extend(
                        assignments
                            .iter()
                            .map(|assignment| format!("{assignment}{}", self.random_line_end())),
                    );
                }
                "dotted" => {
                    for assignment in assignments {
                        top_level_lines += &format!(
                            "{} . {assignment}{}",
                            self.random_key_syntax(section_name),
                            self.random_line_end()
                        );
                    }
                }
                _ => {
                    let item_spacing =
                        if self.pick(&[true, false]) { self.random_line_end() } else { "".into() };
                    let inline_table_body = assignments.join(&format!(",{item_spacing}"));
                    top_level_lines += &format!(
                        "{}={{{item_spacing}{inline_table_body}}}{}",
                        self.random_key_syntax(section_name),
                        self.random_line_end()
                    );
                }
            }
        }
        (top_level_lines + &header_sections).replace('\n', self.pick(&["\n", "\r\n"]))
    }

    /// Moves a random setting one step up or down, unless that would make the settings invalid.
    fn step(&mut self, settings: &mut Settings) -> Option<(&'static Setting, Value)> {
        let setting = self.pick(&Vec::from_iter(SETTINGS));
        let value = setting.kind.step(&settings.get(setting), self.pick(&[true, false]));
        let changed_settings = settings.with(&[(setting, value.clone())]);
        if Conflict::find(&changed_settings).is_some()
            || !changed_settings.classic_rules().can_reach_every_column()
        {
            return None;
        }
        *settings = changed_settings;
        Some((setting, value))
    }
}

/// Parses the text with the `toml` crate alone, and applies its values to the default settings.
fn parse_with_toml_crate(text: &str) -> Settings {
    let mut settings = Settings::default();
    for (section, keys) in text.parse::<toml::Table>().unwrap() {
        for (name, value) in keys.as_table().unwrap() {
            settings.set(find_setting(&format!("{section}.{name}")), value.clone());
        }
    }
    settings
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn any_valid_form_reads_as_toml_reads_it_and_stays_valid_under_options(seed: u64) {
        let mut writer = RandomTomlWriter(Random::new(seed));
        let mut settings = Settings::default();
        for _ in 0..60 {
            writer.step(&mut settings);
        }
        let mut text = writer.random_config_text(&settings);
        for _ in 0..5 {
            prop_assert_eq!(&parse_with_toml_crate(&text), &settings, "{}", text);
            prop_assert_eq!(parse_config(&text), (settings.clone(), vec![]), "{}", text);
            if let Some((setting, value)) = writer.step(&mut settings) {
                set_value(&mut text, setting, &value).unwrap();
            }
        }
        // One invalid line must not affect the other settings.
        let (loaded, problems) = parse_config(format!("oops [\n{text}"));
        prop_assert_eq!((loaded, problems.len()), (settings, 1), "{}", text);
    }
}

#[test]
fn keys_in_an_unknown_section_are_ignored() {
    for notes in [
        "people = [\n  'Kim',\n  { name = 'Al' },\n]",
        "before = '''\n[ball]\nsize = 20\n'''",
        "ball.size = 20",
        "[diary.ball]\nsize = 20",
    ] {
        for last in ["", "[sound]\nvolume = 70%"] {
            let (settings, problems) = parse_config(format!("[diary]\n{notes}\n{last}"));
            assert_eq!(settings, Settings::default(), "{notes}");
            assert!(problems[0].contains("line 1: 'diary' is not a section"), "{problems:?}");
            assert_eq!(problems.len(), 1 + notes.matches("[diary").count(), "{problems:?}");
        }
    }
}

#[test]
fn a_colour_that_is_commented_out_of_a_list_stays_out() {
    let (settings, problems) = parse_config("bricks.colors = [\n'red',\n#123456,\n'cyan', #a=b\n]");
    assert_eq!((settings.bricks.colors, problems), (vec![Color::RED, Color::CYAN], vec![]));
}

#[test]
fn a_change_that_would_spoil_valid_toml_is_refused() {
    assert_eq!(config_with_value(b"ball = 3\n", find_setting("ball.size"), &9.into()), None);
}
