//! Detects and resolves conflicts between settings whose values are valid only separately.

use std::collections::BTreeMap;

use toml::Value;

use super::{SETTINGS, Setting, Settings};
use crate::gfx::Color;
use crate::i18n::{Message, msg};
use crate::input::Button;
use crate::store::Problems;

/// The least difference in brightness between text and background, from 0 to 255.
const MIN_TEXT_CONTRAST: u32 = 64;
/// Background colours to try, in order, when a colour is invisible on the configured background.
const FALLBACK_BACKGROUNDS: [Color; 3] = [Color(0x384060), Color(0x285030), Color(0x98a0b0)];

/// A combination of setting values that cannot be used together.
pub struct Conflict {
    pub cause: Message,
    /// The keys involved, each with a value that would end the conflict, if there is one.
    keys_and_fixes: Vec<(String, Option<Value>)>,
}

impl Conflict {
    /// Returns the first size, colour or key binding conflict in the settings, if any.
    pub fn find(settings: &Settings) -> Option<Self> {
        size_conflict(settings)
            .or_else(|| color_conflict(settings))
            .or_else(|| binding_conflict(settings))
    }

    fn new(cause: impl Into<Message>) -> Self {
        Self { cause: cause.into(), keys_and_fixes: Vec::new() }
    }

    fn fixable_by(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        self.keys_and_fixes.push((key.into(), Some(value.into())));
        self
    }

    fn involving_keys(mut self, keys: &[&str]) -> Self {
        self.keys_and_fixes.extend(keys.iter().map(|&key| (key.into(), None)));
        self
    }
}

fn size_conflict(settings: &Settings) -> Option<Conflict> {
    let rules = settings.classic_rules();
    let window = settings.window.display;
    let min_height = rules.min_height() + window.status_bar;
    Some(if rules.ball.speed_x_min > rules.ball.speed_x_max {
        Conflict::new(msg!("ball.speed_x_min is above ball.speed_x_max"))
            .fixable_by("ball.speed_x_max", rules.ball.speed_x_min)
            .fixable_by("ball.speed_x_min", rules.ball.speed_x_max)
    } else if rules.paddle.width > window.width {
        Conflict::new(msg!("paddle.width is more than window.width"))
            .fixable_by("window.width", rules.paddle.width)
            .involving_keys(&["paddle.width"])
    } else if rules.min_width() > window.width {
        Conflict::new(msg!("bricks.columns do not fit in window.width"))
            .fixable_by("window.width", rules.min_width())
            .involving_keys(&["bricks.columns"])
    } else if min_height > window.height {
        Conflict::new(msg!("bricks.rows and the space around them do not fit in window.height"))
            .fixable_by("window.height", min_height)
            .involving_keys(&[
                "bricks.rows",
                "bricks.top",
                "classic.serve_room",
                "paddle.height",
                "paddle.lift",
                "window.status_bar",
            ])
    } else {
        return None;
    })
}

fn color_conflict(settings: &Settings) -> Option<Conflict> {
    let colors = settings.colors;
    let invisible_key_on = |background: Color| {
        let foreground_colors = [
            ("ball.color", settings.ball.color),
            ("paddle.color", settings.paddle.color),
            ("colors.accent", colors.accent),
        ];
        let invisible_key = foreground_colors
            .into_iter()
            .find(|(_, color)| color.blends_into(background))
            .map(|(key, _)| key);
        // Text is thin, so it needs a difference in brightness as well as in hue to be readable.
        invisible_key
            .or((colors.text.brightness().abs_diff(background.brightness()) < MIN_TEXT_CONTRAST)
                .then_some("colors.text"))
    };
    let low_contrast_key = invisible_key_on(colors.background)?;
    let contrasting_color = if colors.background.is_light() { Color::BLACK } else { Color::WHITE };
    let conflict =
        Conflict::new(msg!("{key} cannot be seen on colors.background", key = low_contrast_key))
            .fixable_by(low_contrast_key, contrasting_color.to_string());
    Some(match FALLBACK_BACKGROUNDS.into_iter().find(|&other| invisible_key_on(other).is_none()) {
        Some(background) => conflict.fixable_by("colors.background", background.to_string()),
        None => conflict.involving_keys(&["colors.background"]),
    })
}

/// Resets each colour that cannot be seen on the background, to its default or else to black or
/// white. Returns the settings that it changed.
pub fn keep_visible(settings: &mut Settings) -> Vec<&'static Setting> {
    let first_invisible_color = |settings: &Settings| {
        let (key, fallback) = color_conflict(settings)?.keys_and_fixes.into_iter().next()?;
        Some((Setting::find(&key)?, fallback?))
    };
    let mut changed_settings = Vec::new();
    while let Some((setting, fallback)) =
        first_invisible_color(settings).filter(|(next, _)| !changed_settings.contains(next))
    {
        settings.set(setting, Settings::default().get(setting));
        if first_invisible_color(settings)
            .is_some_and(|(next_invisible, _)| next_invisible == setting)
        {
            settings.set(setting, fallback);
        }
        changed_settings.push(setting);
    }
    changed_settings
}

fn binding_conflict(settings: &Settings) -> Option<Conflict> {
    let all_bindings = settings.controls.bindings.all();
    let mut binding_pairs = all_bindings.iter().enumerate().flat_map(|(index, first)| {
        all_bindings[index + 1..].iter().map(move |second| (first, second))
    });
    binding_pairs.find_map(|(&(first, _, first_buttons), &(second, _, second_buttons))| {
        let shared_button = first_buttons.iter().find(|button| second_buttons.contains(button))?;
        let without_shared_button = |buttons: &[Button]| -> Vec<String> {
            buttons
                .iter()
                .filter(|&button| button != shared_button)
                .map(|&button| button.into())
                .collect()
        };
        let [first, second] = [first, second].map(|name| format!("controls.{name}"));
        let cause = msg!(
            "{button} is bound to both {first} and {second}",
            button = shared_button.name()?,
            first = first.as_str(),
            second = second.as_str()
        );
        Some(
            Conflict::new(cause)
                .fixable_by(first, without_shared_button(first_buttons))
                .fixable_by(second, without_shared_button(second_buttons)),
        )
    })
}

/// Changes settings until no conflict is left. A setting that is at its default is adjusted first.
/// If the player chose all the conflicting values, the one latest in the file reverts to its value
/// in `last_good`. `line_by_key` maps each key to its line number.
pub fn resolve(
    settings: &mut Settings,
    mut line_by_key: BTreeMap<&str, usize>,
    last_good: &Settings,
    problems: &mut Problems,
) {
    // The generated config file lists every default, so only other values count as chosen.
    let non_default_settings = settings.differences(&Settings::default());
    line_by_key.retain(|key, _| non_default_settings.iter().any(|setting| setting.key == *key));
    let mut adjusted_settings: Vec<(&Setting, usize, Message)> = Vec::new();

    for _ in 0..2 * SETTINGS.len() {
        let Some(Conflict { cause, keys_and_fixes }) = Conflict::find(settings) else { break };
        let settings_and_fixes = || {
            keys_and_fixes
                .iter()
                .filter_map(|(key, fallback)| Some((Setting::find(key)?, fallback.clone())))
        };
        let latest_in_file = settings_and_fixes()
            .filter_map(|(setting, _)| Some((*line_by_key.get(setting.key)?, setting)))
            .max_by_key(|(line, _)| *line);
        let fix_of_default_setting = settings_and_fixes().find_map(|(setting, fallback)| {
            let is_set_by_player = line_by_key.contains_key(setting.key);
            if is_set_by_player { None } else { Some((setting, fallback?)) }
        });
        let Some((setting, value)) = fix_of_default_setting
            .or(latest_in_file.map(|(_, setting)| (setting, last_good.get(setting))))
        else {
            break;
        };
        settings.set(setting, value);
        line_by_key.remove(setting.key);
        if !adjusted_settings.iter().any(|(changed, ..)| *changed == setting) {
            adjusted_settings.push((setting, latest_in_file.map_or(1, |(line, _)| line), cause));
        }
    }
    if Conflict::find(settings).is_some() {
        *settings = last_good.clone();
    }
    for (setting, line, cause) in adjusted_settings {
        let value = settings.get(setting).to_string();
        problems.add(line, || {
            msg!(
                "{cause}. Using {key} = {value}; change one of them.",
                cause,
                key = setting.key,
                value
            )
        });
    }
}
