//! The settings as plain structs, one a section, with their defaults.

use crate::gfx::{Color, Size};
use crate::input::Bindings;
use crate::rules::brickout::classic::{ClassicRules, RunRules, WallRules};
use crate::rules::brickout::round::RoundRules;
use crate::rules::brickout::{BallRules, Court, PaddleRules};
use crate::rules::strikeout::StrikeOutRules;
use serde::{Deserialize, Serialize};

/// Everything that `config.toml` can say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub window: WindowSettings,
    pub ball: Colored<BallRules>,
    pub paddle: Colored<PaddleRules>,
    pub bricks: BrickSettings,
    pub colors: ColorSettings,
    pub classic: RunRules,
    pub arcade: RoundRules,
    pub strikeout: StrikeOutSettings,
    pub sound: SoundSettings,
    pub controls: ControlSettings,
    pub access: Access,
    pub scores: ScoreSettings,
}

/// `[window]`
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSettings {
    pub width: u32,
    pub height: u32,
    pub status_bar: u32,
    pub scale: u32,
    pub fullscreen: bool,
    pub max_fps: u32,
}

impl WindowSettings {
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
pub struct BrickSettings {
    #[serde(flatten)]
    pub rules: WallRules,
    pub gap: u32,
    pub colors: Vec<Color>,
}

/// `[strikeout]`
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StrikeOutSettings {
    #[serde(flatten)]
    pub rules: StrikeOutRules,
    pub odds: bool,
}

/// `[colors]`
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColorSettings {
    pub background: Color,
    pub text: Color,
    pub accent: Color,
}

/// `[sound]`
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SoundSettings {
    pub enabled: bool,
    /// In percent.
    pub volume: u32,
    /// In percent of the volume.
    pub music: u32,
}

impl SoundSettings {
    pub fn gain(self) -> f32 {
        // Squared, so that the steps of the setting sound even.
        if self.enabled { (self.volume as f32 / 100.0).powi(2) } else { 0.0 }
    }

    pub fn music_gain(self) -> f32 {
        self.gain() * self.music as f32 / 100.0
    }
}

/// `[controls]`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ControlSettings {
    #[serde(flatten)]
    pub bindings: Bindings,
    pub key_speed: f64,
    pub key_ramp_ms: u32,
    /// In percent.
    pub mouse_speed: u32,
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
pub struct ScoreSettings {
    pub winners_only: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            window: WindowSettings {
                width: 400,
                height: 500,
                status_bar: 24,
                scale: 0,
                fullscreen: false,
                max_fps: 0,
            },
            ball: Colored { rules: BallRules::default(), color: Color::WHITE },
            paddle: Colored { rules: PaddleRules::default(), color: Color(0xc8d2ff) },
            bricks: BrickSettings {
                rules: WallRules::default(),
                gap: 1,
                colors: vec![Color::RED, Color::ORANGE, Color::YELLOW, Color::GREEN, Color::CYAN],
            },
            colors: ColorSettings {
                background: Color(0x0a0c18),
                text: Color(0xe8ecff),
                accent: Color::YELLOW,
            },
            classic: RunRules::default(),
            arcade: RoundRules::default(),
            strikeout: StrikeOutSettings { rules: StrikeOutRules::default(), odds: true },
            sound: SoundSettings { enabled: true, volume: 70, music: 60 },
            controls: ControlSettings {
                bindings: Bindings::default(),
                key_speed: 0.9,
                key_ramp_ms: 180,
                mouse_speed: 100,
            },
            access: Access {
                speed: 100,
                aim_line: false,
                palette: Palette::Usual,
                patterns: false,
                high_contrast: false,
                shake: true,
                flashes: true,
            },
            scores: ScoreSettings { winners_only: true },
        }
    }
}

impl Settings {
    pub fn classic_rules(&self) -> ClassicRules {
        let WindowSettings { width, height, status_bar, .. } = self.window;
        ClassicRules {
            court: Court { width, height: height.saturating_sub(status_bar) },
            ball: self.ball.rules,
            paddle: self.paddle.rules,
            wall: self.bricks.rules,
            run: self.classic,
        }
    }
}
