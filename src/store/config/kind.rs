//! The value types that a setting can have, and how each is parsed, described and adjusted.

use toml::Value;

use super::unit::Unit;
use crate::gfx::Color;
use crate::i18n::{LanguageCode, Message, Phrase, msg};
use crate::input::Button;
use crate::store::loose;

const MAX_LIST_ITEMS: usize = 100;
const QUOTE_MARKS: [char; 9] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»'];

/// The preset lists of brick colours that the Options screen cycles through.
const BRICK_COLOR_PRESETS: [&str; 5] = [
    "red, orange, yellow, green, cyan",
    "magenta, purple, blue, cyan, white",
    "#ffe8a0, gold, orange, red, #a02060",
    "#d0ffc0, lime, green, teal, #206858",
    "pink, violet, #88b8ff, #90f0d0, #fff0a0",
];

/// The allowed range, step size and unit of a numeric setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NumberLimits {
    pub min: f64,
    pub max: f64,
    /// How much one key press on the Options screen changes the value.
    pub step: f64,
    pub unit: Unit,
}

/// The value of `window.language` that follows the system.
pub const AUTOMATIC_LANGUAGE: &str = "auto";

/// The type of a setting's value, with the values that it allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Switch,
    Whole(NumberLimits),
    Decimal(NumberLimits),
    /// Each word for the config file, with its name in Options.
    Choice(&'static [(&'static str, Phrase)]),
    Language,
    Color,
    Colors,
    Buttons,
}

impl Kind {
    /// Parses the text after a setting's `=`, or returns `None` if the value is not allowed. Text
    /// that is not valid TOML is parsed leniently.
    pub fn read(self, typed: &str) -> Option<Value> {
        let mut toml_value = typed.parse::<Value>().ok();
        if toml_value.as_ref().is_none_or(|value| value.as_array().is_some_and(Vec::is_empty)) {
            toml_value = with_bare_colors_quoted(typed).parse().ok();
        }
        // Converting the parsed array back to text removes any comments inside it.
        let array_text = toml_value.as_ref().filter(|value| value.is_array()).map(Value::to_string);
        let value_text = match &toml_value {
            Some(Value::String(text)) => loose::trim(text),
            _ => unquoted(array_text.as_deref().unwrap_or(typed))?,
        };
        match self {
            Self::Switch => read_bool(value_text).map(Value::Boolean),
            Self::Whole(limits) => {
                let number = match toml_value {
                    Some(Value::Integer(number)) => number,
                    Some(Value::Float(number)) if number.fract() == 0.0 => number as i64,
                    _ => loose::parse_integer(limits.unit.strip_from(value_text))?,
                };
                limits.contains(number as f64).then_some(Value::Integer(number))
            }
            Self::Decimal(limits) => {
                let number = toml_value.as_ref().and_then(Value::as_float);
                let number =
                    number.or_else(|| loose::parse_decimal(limits.unit.strip_from(value_text)))?;
                limits.contains(number).then_some(Value::Float(number))
            }
            Self::Choice(words) => words
                .iter()
                .find(|(word, _)| {
                    loose::normalized_keyword(word) == loose::normalized_keyword(value_text)
                })
                .map(|&(word, _)| word.into()),
            Self::Language => read_language(value_text),
            Self::Color => read_color(value_text),
            Self::Colors => read_color(value_text)
                .map(|color| vec![color].into())
                .or_else(|| read_list(value_text, 1, read_color)),
            Self::Buttons if typed.is_empty() => None,
            Self::Buttons => read_list(value_text, 0, read_button),
        }
    }

    /// Returns the first invalid item of a list, with a description of what was expected instead.
    pub fn first_invalid_item(self, typed: &str) -> Option<(&str, Message)> {
        let (read_item, expected): (fn(&str) -> _, _) = match self {
            Self::Colors => (read_color, Self::Color.allowed()),
            Self::Buttons => {
                (read_button, msg!("a key or gamepad button that can be bound").into())
            }
            _ => return None,
        };
        let invalid_item =
            split_list(unquoted(typed)?)?.into_iter().find(|item| read_item(item).is_none())?;
        Some((unquoted(invalid_item).unwrap_or(invalid_item), expected))
    }

    /// Describes the allowed values for the player, such as "true or false".
    pub fn allowed(self) -> Message {
        let range = |limits: NumberLimits, write: fn(f64) -> String| {
            let [min, max] = [limits.min, limits.max].map(|it| Message::Decimal(write(it)));
            msg!("{min} to {max}", min, max = limits.unit.amount(limits.max, max))
        };
        match self {
            Self::Switch => Message::one_of(&["true", "false"]),
            Self::Whole(limits) => range(limits, |number| number.to_string()),
            Self::Decimal(limits) => range(limits, |number| format!("{number:?}")),
            Self::Choice(choices) => {
                Message::one_of(&Vec::from_iter(choices.iter().map(|&(word, _)| word)))
            }
            Self::Language => msg!("auto, or a code such as de or pt_BR").into(),
            Self::Color => msg!("a colour name, #rgb, #rrggbb or [r, g, b]").into(),
            Self::Buttons => msg!("a list of keys and gamepad buttons").into(),
            Self::Colors => msg!("a list of 1 to {count} colours", count = MAX_LIST_ITEMS),
        }
    }

    /// Returns the next higher or lower value. Numbers stop at their limits; other types wrap
    /// around.
    pub fn step(self, value: &Value, up: bool) -> Value {
        let choices: Vec<&str> = match self {
            Self::Whole(limits) => {
                return (limits.step(value.as_integer().unwrap_or(0) as f64, up) as i64).into();
            }
            Self::Decimal(limits) => {
                return limits.step(value.as_float().unwrap_or(0.0), up).into();
            }
            Self::Switch => vec!["true", "false"],
            Self::Choice(words) => words.iter().map(|&(word, _)| word).collect(),
            Self::Color => Color::NAMED.iter().map(|(name, _)| name.english()).collect(),
            Self::Colors => BRICK_COLOR_PRESETS.into(),
            Self::Buttons | Self::Language => Vec::new(),
        };
        let mut choices: Vec<Value> =
            choices.into_iter().filter_map(|choice| self.read(choice)).collect();
        if !up {
            choices.reverse();
        }
        let next_choice_index =
            choices.iter().position(|choice| choice == value).map_or(0, |index| index + 1);
        choices.into_iter().cycle().nth(next_choice_index).unwrap_or_else(|| value.clone())
    }
}

impl NumberLimits {
    fn contains(self, number: f64) -> bool {
        (self.min..=self.max).contains(&number)
    }

    /// Returns the next multiple of the step size above or below `number`, within the limits.
    fn step(self, number: f64, up: bool) -> f64 {
        let step_count = number / self.step;
        let step_count =
            if up { (step_count + 1e-6).floor() + 1.0 } else { (step_count - 1e-6).ceil() - 1.0 };
        ((step_count * self.step * 1e6).round() / 1e6).clamp(self.min, self.max)
    }
}

/// Puts quotes around bare colours such as `#ff0000,` in a multi-line list, which TOML would
/// otherwise treat as comments.
fn with_bare_colors_quoted(typed: &str) -> String {
    let quote_bare_color = |line: &str| {
        let (first_item, rest_of_line) =
            line.trim_start().split_at(line.trim_start().find([',', ']', '\n', '\r']).unwrap_or(0));
        if first_item.starts_with('#') && Color::parse(first_item.trim_end()).is_some() {
            format!("'{}'{rest_of_line}", first_item.trim_end())
        } else {
            line.into()
        }
    };
    let (first_line, later_lines) = typed.split_at(typed.find(['\n', '\r']).unwrap_or(typed.len()));
    first_line.to_owned()
        + &later_lines
            .replace('\r', "\n")
            .split_inclusive('\n')
            .map(quote_bare_color)
            .collect::<String>()
}

/// Strips any kind of surrounding quotes. Returns `None` for an unclosed quote, because the file
/// may have been truncated.
pub(super) fn unquoted(typed: &str) -> Option<&str> {
    let typed = loose::trim(typed);
    match typed.strip_prefix(QUOTE_MARKS) {
        Some(rest) if !rest.trim_end_matches(QUOTE_MARKS).contains(QUOTE_MARKS) => {
            rest.strip_suffix(QUOTE_MARKS).map(loose::trim)
        }
        _ => Some(typed),
    }
}

fn read_bool(text: &str) -> Option<bool> {
    match loose::plain(text).to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

fn read_language(text: &str) -> Option<Value> {
    if loose::normalized_keyword(text) == AUTOMATIC_LANGUAGE {
        return Some(AUTOMATIC_LANGUAGE.into());
    }
    LanguageCode::parse(&loose::plain(text)).map(|code| code.as_str().into())
}

fn read_color(text: &str) -> Option<Value> {
    let color_text = loose::plain(unquoted(text)?).to_lowercase();
    let bare_hex = color_text.strip_prefix("0x").unwrap_or(&color_text);
    let parse_rgb_channels = || {
        let channels = split_list(color_text.strip_prefix("rgb").unwrap_or(&color_text))?;
        let parse_channel = |item| u8::try_from(loose::parse_integer(unquoted(item)?)?).ok();
        channels.into_iter().map(parse_channel).collect::<Option<Vec<u8>>>()?.try_into().ok()
    };
    Color::parse(&color_text)
        .or_else(|| if bare_hex.len() == 6 { Color::parse(&format!("#{bare_hex}")) } else { None })
        .or_else(|| parse_rgb_channels().map(Color::from_channels))
        .map(|color| color.to_string().into())
}

fn read_button(text: &str) -> Option<Value> {
    let normalized_name = loose::normalized_keyword(unquoted(text)?);
    Button::bindable()
        .find(|(_, name)| loose::normalized_keyword(name) == normalized_name)
        .map(|(_, name)| name.into())
}

fn read_list(text: &str, min: usize, read_item: impl Fn(&str) -> Option<Value>) -> Option<Value> {
    let items = split_list(text).filter(|items| (min..=MAX_LIST_ITEMS).contains(&items.len()))?;
    items.into_iter().map(read_item).collect::<Option<_>>().map(Value::Array)
}

/// Splits a list into its items. The brackets around the list are optional.
fn split_list(text: &str) -> Option<Vec<&str>> {
    let inside_brackets = match text.strip_prefix(['[', '(']) {
        Some(rest) => rest.strip_suffix([']', ')'])?,
        None => text,
    };
    let mut bracket_depth = 0;
    let list_items = inside_brackets.split(|character| {
        bracket_depth +=
            i32::from(matches!(character, '[' | '(')) - i32::from(matches!(character, ']' | ')'));
        bracket_depth == 0 && matches!(character, ',' | ';')
    });
    Some(list_items.map(loose::trim).filter(|item| !item.is_empty()).collect())
}
