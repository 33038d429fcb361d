//! The settings as plain structs, one a section, with their defaults.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Role, SETTINGS, Setting};
use crate::gfx::{Color, Size};
use crate::input::Bindings;
use crate::rules::brickout::arcade::ArcadeRules;
use crate::rules::brickout::classic::{ClassicRules, RunRules, WallRules};
use crate::rules::brickout::{BallRules, Court, PaddleRules};
use crate::rules::strikeout::StrikeOutRules;

/// Everything that `config.toml` can say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub window: Window,
    pub ball: Colored<BallRules>,
    pub paddle: Colored<PaddleRules>,
    pub bricks: Bricks,
    pub colors: Colors,
    pub classic: RunRules,
    pub arcade: ArcadeRules,
    pub strikeout: StrikeOut,
    pub sound: Sound,
    pub controls: Controls,
    pub access: Access,
    pub scores: Scores,
}

/// `[window]`
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub width: u32,
    pub height: u32,
    pub status_bar: u32,
    pub scale: u32,
    pub fullscreen: bool,
    pub max_fps: u32,
}

impl Window {
    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }
}

/// A section that holds a thing's rules and its colour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Colored<Rules> {
    #[serde(flatten)]
    pub rules: Rules,
    pub color: Color,
}

/// `[bricks]`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bricks {
    #[serde(flatten)]
    pub rules: WallRules,
    pub gap: u32,
    pub colors: Vec<Color>,
}

/// `[strikeout]`
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StrikeOut {
    #[serde(flatten)]
    pub rules: StrikeOutRules,
    pub odds: bool,
}

/// `[colors]`
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Colors {
    pub background: Color,
    pub text: Color,
    pub accent: Color,
}

/// `[sound]`
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    pub enabled: bool,
    pub volume: u32,
}

/// `[controls]`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    #[serde(flatten)]
    pub bindings: Bindings,
    pub key_speed: f64,
    pub key_ramp_ms: u32,
}

/// `[access]`
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Access {
    /// In percent.
    pub speed: u32,
    pub aim_line: bool,
    pub palette: Palette,
    pub patterns: bool,
    pub high_contrast: bool,
    pub shake: bool,
    pub flashes: bool,
}

impl Access {
    /// Whether it makes the game easier, and so marks a score as custom.
    pub fn is_assisting(&self) -> bool {
        self.speed < 100 || self.aim_line
    }
}

/// The colours for each kind of colour blindness.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    Usual,
    RedGreen,
    BlueYellow,
}

/// `[scores]`
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub winners_only: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            window: Window {
                width: 400,
                height: 500,
                status_bar: 24,
                scale: 1,
                fullscreen: false,
                max_fps: 0,
            },
            ball: Colored { rules: BallRules::default(), color: Color::WHITE },
            paddle: Colored { rules: PaddleRules::default(), color: Color(0xc8d2ff) },
            bricks: Bricks {
                rules: WallRules::default(),
                gap: 1,
                colors: vec![Color::RED, Color::ORANGE, Color::YELLOW, Color::GREEN, Color::CYAN],
            },
            colors: Colors {
                background: Color(0x0a0c18),
                text: Color(0xe8ecff),
                accent: Color::YELLOW,
            },
            classic: RunRules::default(),
            arcade: ArcadeRules::default(),
            strikeout: StrikeOut { rules: StrikeOutRules::default(), odds: true },
            sound: Sound { enabled: true, volume: 70 },
            controls: Controls { bindings: Bindings::default(), key_speed: 0.9, key_ramp_ms: 180 },
            access: Access {
                speed: 100,
                aim_line: false,
                palette: Palette::Usual,
                patterns: false,
                high_contrast: false,
                shake: true,
                flashes: true,
            },
            scores: Scores { winners_only: true },
        }
    }
}

impl Settings {
    pub fn classic_rules(&self) -> ClassicRules {
        let Window { width, height, status_bar, .. } = self.window;
        ClassicRules {
            court: Court { width, height: height.saturating_sub(status_bar) },
            ball: self.ball.rules,
            paddle: self.paddle.rules,
            wall: self.bricks.rules,
            run: self.classic,
        }
    }

    /// A setting's value, found by its key. A test makes sure that each row of the table has one.
    pub fn get(&self, setting: &Setting) -> Value {
        let value = self
            .to_table()
            .get(setting.section())
            .and_then(|section| section.get(setting.name()))
            .cloned();
        value.unwrap_or(Value::Boolean(false))
    }

    /// Changes a setting, found by its key, to a value that its kind has read.
    pub fn set(&mut self, setting: &Setting, value: Value) {
        let mut table = self.to_table();
        if let Some(Value::Table(section)) = table.get_mut(setting.section()) {
            section.insert(setting.name().into(), value);
        }
        let changed = table.try_into();
        debug_assert!(changed.is_ok(), "{}: the kind and the field disagree", setting.key);
        if let Ok(changed) = changed {
            *self = changed;
        }
    }

    pub fn with(&self, changes: &[(&Setting, Value)]) -> Self {
        let mut changed = self.clone();
        changes.iter().for_each(|(setting, value)| changed.set(setting, value.clone()));
        changed
    }

    fn to_table(&self) -> Table {
        Table::try_from(self).unwrap_or_default()
    }

    /// The settings whose values differ from those in `other`.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = &'static Setting> + use<> {
        let tables = [self.to_table(), other.to_table()];
        SETTINGS.iter().filter(move |setting| {
            let [ours, theirs] =
                tables.each_ref().map(|table| table.get(setting.section())?.get(setting.name()));
            ours != theirs
        })
    }

    /// Whether any setting with this role is off its default.
    pub fn is_custom(&self, role: Role) -> bool {
        self.differences(&Self::default()).any(|setting| setting.role == role)
    }
}
