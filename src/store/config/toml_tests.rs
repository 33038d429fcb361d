//! Tests that valid TOML is read as the `toml` crate reads it, and stays valid after a change.

use proptest::prelude::*;

use super::tests::{file_with_value, find_setting, load};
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

    fn line_end(&mut self) -> String {
        format!("{}\n", self.pick(&MISLEADING_COMMENTS))
    }

    fn escaped(text: &str) -> String {
        text.chars().map(|it| format!("\\u{:04X}", it as u32)).collect()
    }

    fn key(&mut self, name: &str) -> String {
        let escaped = format!("\"{}\"", Self::escaped(name));
        self.pick(&[name, name, &format!("\"{name}\""), &format!("'{name}'"), &escaped]).into()
    }

    fn value(&mut self, value: &Value) -> String {
        let forms = match value {
            Value::String(text) => vec![
                format!("\"{text}\""),
                format!("\"{}\"", Self::escaped(text)),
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
                let gap = if self.pick(&[true, false]) { self.line_end() } else { " ".into() };
                let items: String =
                    items.iter().map(|item| format!("{},{gap}{gap}", self.value(item))).collect();
                vec![format!("[{gap}{items}]")]
            }
            other => vec![other.to_string()],
        };
        self.pick(&Vec::from_iter(&forms)).clone()
    }

    /// Generates a config file in which each section is a header, dotted keys or an inline table.
    fn file(&mut self, settings: &Settings) -> String {
        let mut top = self.line_end();
        let mut tables = String::new();
        for section in sections() {
            let name = section[0].section();
            let mut pairs = Vec::new();
            for setting in section {
                let value = settings.get(setting);
                if value != Settings::default().get(setting) || self.pick(&[true, false, false]) {
                    pairs.push(format!("{} = {}", self.key(setting.name()), self.value(&value)));
                }
            }
            match self.pick(&["header", "dotted", "inline"]) {
                "header" => {
                    tables += &format!(" [ {} ]{}", self.key(name), self.line_end());
                    tables.extend(pairs.iter().map(|pair| format!("{pair}{}", self.line_end())));
                }
                "dotted" => {
                    for pair in pairs {
                        top += &format!("{} . {pair}{}", self.key(name), self.line_end());
                    }
                }
                _ => {
                    let gap = if self.pick(&[true, false]) { self.line_end() } else { "".into() };
                    let inside = pairs.join(&format!(",{gap}"));
                    top += &format!("{}={{{gap}{inside}}}{}", self.key(name), self.line_end());
                }
            }
        }
        (top + &tables).replace('\n', self.pick(&["\n", "\r\n"]))
    }

    /// Moves a random setting one step up or down, unless that would make the settings invalid.
    fn step(&mut self, settings: &mut Settings) -> Option<(&'static Setting, Value)> {
        let setting = self.pick(&Vec::from_iter(SETTINGS));
        let value = setting.kind.step(&settings.get(setting), self.pick(&[true, false]));
        let changed = settings.with(&[(setting, value.clone())]);
        if Conflict::find(&changed).is_some() || !changed.classic_rules().can_reach_every_column() {
            return None;
        }
        *settings = changed;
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
        let mut text = writer.file(&settings);
        for _ in 0..5 {
            prop_assert_eq!(&parse_with_toml_crate(&text), &settings, "{}", text);
            prop_assert_eq!(load(&text), (settings.clone(), vec![]), "{}", text);
            if let Some((setting, value)) = writer.step(&mut settings) {
                set_value(&mut text, setting, &value).unwrap();
            }
        }
        // One invalid line must not affect the other settings.
        let (loaded, problems) = load(format!("oops [\n{text}"));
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
            let (settings, problems) = load(format!("[diary]\n{notes}\n{last}"));
            assert_eq!(settings, Settings::default(), "{notes}");
            assert!(problems[0].contains("line 1: 'diary' is not a section"), "{problems:?}");
            assert_eq!(problems.len(), 1 + notes.matches("[diary").count(), "{problems:?}");
        }
    }
}

#[test]
fn a_colour_that_is_commented_out_of_a_list_stays_out() {
    let (settings, problems) = load("bricks.colors = [\n'red',\n#123456,\n'cyan', #a=b\n]");
    assert_eq!((settings.bricks.colors, problems), (vec![Color::RED, Color::CYAN], vec![]));
}

#[test]
fn a_change_that_would_spoil_valid_toml_is_refused() {
    assert_eq!(file_with_value(b"ball = 3\n", find_setting("ball.size"), &9.into()), None);
}
