//! Settings that are each allowed but cannot go together, and who gives way.

use std::collections::HashMap;

use super::{SETTINGS, Setting, Settings};
use crate::formats::Problems;
use crate::gfx::Color;

/// A setting, and the change to it that would end a conflict.
type Remedy = (&'static str, fn(&mut Settings));

/// One way in which settings can clash.
struct Conflict {
    cause: &'static str,
    arises: fn(&Settings) -> bool,
    /// The settings that can make room, in the order in which they are asked.
    remedies: &'static [Remedy],
    /// The other settings that have a part in it.
    others: &'static [&'static str],
}

const CONFLICTS: &[Conflict] = &[
    Conflict {
        cause: "ball.speed_x_min is above ball.speed_x_max",
        arises: |s| s.ball.rules.speed_x_min > s.ball.rules.speed_x_max,
        remedies: &[
            ("ball.speed_x_max", |s| s.ball.rules.speed_x_max = s.ball.rules.speed_x_min),
            ("ball.speed_x_min", |s| s.ball.rules.speed_x_min = s.ball.rules.speed_x_max),
        ],
        others: &[],
    },
    Conflict {
        cause: "paddle.width is more than window.width",
        arises: |s| s.paddle.rules.width > s.window.width,
        remedies: &[("window.width", |s| s.window.width = s.paddle.rules.width)],
        others: &["paddle.width"],
    },
    Conflict {
        cause: "bricks.columns do not fit in window.width",
        arises: |s| s.classic_rules().least_width() > s.window.width,
        remedies: &[("window.width", |s| s.window.width = s.classic_rules().least_width())],
        others: &["bricks.columns"],
    },
    Conflict {
        cause: "bricks.rows and the space around them do not fit in window.height",
        arises: |s| least_height(s) > s.window.height,
        remedies: &[("window.height", |s| s.window.height = least_height(s))],
        others: &[
            "bricks.rows",
            "bricks.top",
            "classic.serve_room",
            "paddle.height",
            "paddle.lift",
            "window.status_bar",
        ],
    },
    Conflict {
        cause: "ball.color cannot be seen on colors.background",
        arises: |s| s.ball.color.blends_into(s.colors.background),
        remedies: &[("ball.color", |s| s.ball.color = standing_out(s)), OTHER_BACKGROUND],
        others: &[],
    },
    Conflict {
        cause: "paddle.color cannot be seen on colors.background",
        arises: |s| s.paddle.color.blends_into(s.colors.background),
        remedies: &[("paddle.color", |s| s.paddle.color = standing_out(s)), OTHER_BACKGROUND],
        others: &[],
    },
    Conflict {
        cause: "colors.accent cannot be seen on colors.background",
        arises: |s| s.colors.accent.blends_into(s.colors.background),
        remedies: &[("colors.accent", |s| s.colors.accent = standing_out(s)), OTHER_BACKGROUND],
        others: &[],
    },
    Conflict {
        cause: "colors.text cannot be read on colors.background",
        arises: |s| !is_legible(s.colors.text, s.colors.background),
        remedies: &[("colors.text", |s| s.colors.text = standing_out(s)), OTHER_BACKGROUND],
        others: &[],
    },
];

const OTHER_BACKGROUND: Remedy = ("colors.background", |s| {
    let things = [s.ball.color, s.paddle.color, s.colors.accent];
    let suits = |&background: &Color| {
        is_legible(s.colors.text, background)
            && !things.iter().any(|thing| thing.blends_into(background))
    };
    let candidates = [0x384060, 0x285030, 0x98a0b0].map(Color);
    s.colors.background = candidates.into_iter().find(suits).unwrap_or(s.colors.background);
});

fn least_height(settings: &Settings) -> u32 {
    settings.classic_rules().least_height() + settings.window.status_bar
}

fn standing_out(settings: &Settings) -> Color {
    if settings.colors.background.is_light() { Color::BLACK } else { Color::WHITE }
}

fn is_legible(text: Color, background: Color) -> bool {
    text.brightness().abs_diff(background.brightness()) >= 64
}

/// Why these settings cannot go together, if they cannot.
pub fn conflict_in(settings: &Settings) -> Option<&'static str> {
    CONFLICTS.iter().find(|conflict| (conflict.arises)(settings)).map(|conflict| conflict.cause)
}

/// Ends every conflict: a default yields to a typed value, and of typed values the later falls back.
/// `lines` says where each key was typed.
pub fn resolve(
    settings: &mut Settings,
    mut lines: HashMap<&str, usize>,
    last_good: &Settings,
    problems: &mut Problems,
) {
    // The commented file spells out every default, and nobody chose those.
    let chosen: Vec<_> =
        settings.differences(&Settings::default()).map(|setting| setting.key).collect();
    lines.retain(|key, _| chosen.contains(key));
    let mut changes: Vec<(&Setting, usize, &str)> = Vec::new();

    for _ in 0..2 * SETTINGS.len() {
        let Some(conflict) = CONFLICTS.iter().find(|conflict| (conflict.arises)(settings)) else {
            break;
        };
        let keys = conflict.remedies.iter().map(|(key, _)| key).chain(conflict.others);
        let latest = keys
            .filter_map(|key| Some((*lines.get(key)?, Setting::find(key)?)))
            .max_by_key(|(line, _)| *line);
        let before = settings.clone();
        if let Some(eased) = conflict.eased(settings, |key| !lines.contains_key(key)) {
            *settings = eased;
        } else if let Some((_, setting)) = latest {
            settings.set(setting, last_good.get(setting));
            lines.remove(setting.key);
        } else {
            *settings = last_good.clone();
        }
        let line = latest.map_or(1, |(line, _)| line);
        for setting in settings.differences(&before) {
            if !changes.iter().any(|(changed, ..)| *changed == setting) {
                changes.push((setting, line, conflict.cause));
            }
        }
    }
    if conflict_in(settings).is_some() {
        *settings = last_good.clone();
    }
    for (setting, line, cause) in changes {
        problems.add(line, || {
            format!(
                "{cause}. Using {} = {}; change one of them.",
                setting.key,
                settings.get(setting)
            )
        });
    }
}

impl Conflict {
    /// The settings after the first remedy that may be used and that works.
    fn eased(&self, settings: &Settings, may_change: impl Fn(&str) -> bool) -> Option<Settings> {
        self.remedies.iter().filter(|(key, _)| may_change(key)).find_map(|(_, remedy)| {
            let mut eased = settings.clone();
            remedy(&mut eased);
            (!(self.arises)(&eased)).then_some(eased)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conflicts_name_only_real_keys() {
        for conflict in CONFLICTS {
            let keys = conflict.remedies.iter().map(|(key, _)| key).chain(conflict.others);
            keys.for_each(|key| assert!(Setting::find(key).is_some(), "{key}"));
        }
    }
}
