//! Settings that are each allowed but cannot go together, and who gives way.

use std::collections::BTreeMap;

use toml::Value;

use super::{SETTINGS, Setting, Settings};
use crate::gfx::Color;
use crate::input::Button;
use crate::store::Problems;

/// The least difference in brightness between text and background, from 0 to 255.
const MIN_TEXT_CONTRAST: u32 = 64;
/// Tried in turn when a colour cannot be seen on the background.
const SPARE_BACKGROUNDS: [Color; 3] = [Color(0x384060), Color(0x285030), Color(0x98a0b0)];

/// Settings that cannot go together.
pub struct Conflict {
    pub cause: String,
    /// The keys involved, each with a value that would end the conflict, if there is one.
    keys: Vec<(String, Option<Value>)>,
}

impl Conflict {
    /// The first conflict in these settings.
    pub fn find(settings: &Settings) -> Option<Self> {
        size_conflict(settings)
            .or_else(|| color_conflict(settings))
            .or_else(|| binding_conflict(settings))
    }

    fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), keys: Vec::new() }
    }

    fn fixable_by(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        self.keys.push((key.into(), Some(value.into())));
        self
    }

    fn involving(mut self, keys: &[&str]) -> Self {
        self.keys.extend(keys.iter().map(|&key| (key.into(), None)));
        self
    }
}

fn size_conflict(settings: &Settings) -> Option<Conflict> {
    let (rules, window) = (settings.classic_rules(), settings.window);
    let min_height = rules.min_height() + window.status_bar;
    Some(if rules.ball.speed_x_min > rules.ball.speed_x_max {
        Conflict::new("ball.speed_x_min is above ball.speed_x_max")
            .fixable_by("ball.speed_x_max", rules.ball.speed_x_min)
            .fixable_by("ball.speed_x_min", rules.ball.speed_x_max)
    } else if rules.paddle.width > window.width {
        Conflict::new("paddle.width is more than window.width")
            .fixable_by("window.width", rules.paddle.width)
            .involving(&["paddle.width"])
    } else if rules.min_width() > window.width {
        Conflict::new("bricks.columns do not fit in window.width")
            .fixable_by("window.width", rules.min_width())
            .involving(&["bricks.columns"])
    } else if min_height > window.height {
        Conflict::new("bricks.rows and the space around them do not fit in window.height")
            .fixable_by("window.height", min_height)
            .involving(&[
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
    let hidden_on = |background: Color| {
        let things = [
            ("ball.color", settings.ball.color),
            ("paddle.color", settings.paddle.color),
            ("colors.accent", colors.accent),
        ];
        let lost =
            things.into_iter().find(|(_, color)| color.blends_into(background)).map(|(key, _)| key);
        // Thin letters need more than a different hue.
        lost.or((colors.text.brightness().abs_diff(background.brightness()) < MIN_TEXT_CONTRAST)
            .then_some("colors.text"))
    };
    let key = hidden_on(colors.background)?;
    let contrasting = if colors.background.is_light() { Color::BLACK } else { Color::WHITE };
    let conflict = Conflict::new(format!("{key} cannot be seen on colors.background"))
        .fixable_by(key, contrasting.to_string());
    Some(match SPARE_BACKGROUNDS.into_iter().find(|&other| hidden_on(other).is_none()) {
        Some(background) => conflict.fixable_by("colors.background", background.to_string()),
        None => conflict.involving(&["colors.background"]),
    })
}

/// Resets each colour that cannot be seen on the background, to its default or else to black or
/// white. Returns the settings that it changed.
pub fn keep_visible(settings: &mut Settings) -> Vec<&'static Setting> {
    let lost = |settings: &Settings| {
        let (key, fallback) = color_conflict(settings)?.keys.into_iter().next()?;
        Some((Setting::find(&key)?, fallback?))
    };
    let mut changed = Vec::new();
    while let Some((setting, fallback)) = lost(settings).filter(|(next, _)| !changed.contains(next))
    {
        settings.set(setting, Settings::default().get(setting));
        if lost(settings).is_some_and(|(still, _)| still == setting) {
            settings.set(setting, fallback);
        }
        changed.push(setting);
    }
    changed
}

fn binding_conflict(settings: &Settings) -> Option<Conflict> {
    let all = settings.controls.bindings.all();
    let mut pairs = all
        .iter()
        .enumerate()
        .flat_map(|(index, first)| all[index + 1..].iter().map(move |second| (first, second)));
    pairs.find_map(|(&(first, _, firsts), &(second, _, seconds))| {
        let shared = firsts.iter().find(|button| seconds.contains(button))?;
        let without = |buttons: &[Button]| -> Vec<String> {
            buttons.iter().filter(|&button| button != shared).map(|&button| button.into()).collect()
        };
        let [first, second] = [first, second].map(|name| format!("controls.{name}"));
        let cause = format!("{} is bound to both {first} and {second}", shared.name()?);
        Some(
            Conflict::new(cause)
                .fixable_by(first, without(firsts))
                .fixable_by(second, without(seconds)),
        )
    })
}

/// Ends every conflict. A default gives way to a value that the player chose, and of two chosen
/// values the later one falls back. `lines` has each key's line number.
pub fn resolve(
    settings: &mut Settings,
    mut lines: BTreeMap<&str, usize>,
    last_good: &Settings,
    problems: &mut Problems,
) {
    // The commented file spells out every default, and nobody chose those.
    let chosen = settings.differences(&Settings::default());
    lines.retain(|key, _| chosen.iter().any(|setting| setting.key == *key));
    let mut changes: Vec<(&Setting, usize, String)> = Vec::new();

    for _ in 0..2 * SETTINGS.len() {
        let Some(Conflict { cause, keys }) = Conflict::find(settings) else { break };
        let keys = || {
            keys.iter().filter_map(|(key, fallback)| Some((Setting::find(key)?, fallback.clone())))
        };
        let latest = keys()
            .filter_map(|(setting, _)| Some((*lines.get(setting.key)?, setting)))
            .max_by_key(|(line, _)| *line);
        let adjustable = keys().find_map(|(setting, fallback)| {
            Some((setting, fallback.filter(|_| !lines.contains_key(setting.key))?))
        });
        let Some((setting, value)) =
            adjustable.or(latest.map(|(_, setting)| (setting, last_good.get(setting))))
        else {
            break;
        };
        settings.set(setting, value);
        lines.remove(setting.key);
        if !changes.iter().any(|(changed, ..)| *changed == setting) {
            changes.push((setting, latest.map_or(1, |(line, _)| line), cause));
        }
    }
    if Conflict::find(settings).is_some() {
        *settings = last_good.clone();
    }
    for (setting, line, cause) in changes {
        let value = settings.get(setting);
        problems
            .add(line, || format!("{cause}. Using {} = {value}; change one of them.", setting.key));
    }
}
