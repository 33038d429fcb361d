//! The settings as plain structs, one for each config section, with their defaults.

use super::kind::AUTOMATIC_LANGUAGE;
use crate::gfx::{Color, Size};
use crate::input::Bindings;
use crate::rules::brickout::classic::{ClassicRules, RunRules, WallRules};
use crate::rules::brickout::round::RoundRules;
use crate::rules::brickout::{BallRules, Court, PaddleRules};
use crate::rules::strikeout::StrikeOutRules;
use serde::{Deserialize, Serialize};

/// All the settings that `config.toml` can hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub window: WindowSection,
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

/// The `[window]` section of the config.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSection {
    /// A language code, or `AUTOMATIC_LANGUAGE`.
    pub language: String,
    #[serde(flatten)]
    pub display: WindowSettings,
}

/// The window's size, zoom and frame rate limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSettings {
    pub width: u32,
    pub height: u32,
    pub status_bar: u32,
    pub scale: u32,
    pub widen: bool,
    pub fullscreen: bool,
    pub max_fps: u32,
}

impl WindowSettings {
    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }
}

/// A config section that holds the rules and the colour of an object, such as the ball.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Colored<Rules> {
    #[serde(flatten)]
    pub rules: Rules,
    pub color: Color,
}

/// The `[bricks]` section of the config: the layout and colours of Classic mode's wall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BrickSettings {
    #[serde(flatten)]
    pub rules: WallRules,
    pub gap: u32,
    pub colors: Vec<Color>,
}

/// The `[strikeout]` section of the config: the settings of the Strike Out dice game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StrikeOutSettings {
    #[serde(flatten)]
    pub rules: StrikeOutRules,
    pub odds: bool,
}

/// The `[colors]` section of the config: the colours of the user interface.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColorSettings {
    pub background: Color,
    pub text: Color,
    pub accent: Color,
}

/// The `[sound]` section of the config: the sound switch and the volumes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SoundSettings {
    pub enabled: bool,
    /// The master volume, in percent.
    pub volume: u32,
    /// The music volume, as a percentage of the master volume.
    pub music: u32,
}

impl SoundSettings {
    pub fn gain(self) -> f32 {
        // The volume is squared so that each step of the setting sounds equally large.
        if self.enabled { (self.volume as f32 / 100.0).powi(2) } else { 0.0 }
    }

    pub fn music_gain(self) -> f32 {
        self.gain() * self.music as f32 / 100.0
    }
}

/// The `[controls]` section of the config: the key bindings and the paddle's input speeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ControlSettings {
    #[serde(flatten)]
    pub bindings: Bindings,
    pub key_speed: f64,
    pub key_ramp_ms: u32,
    /// How far the mouse moves the paddle, as a percentage of the normal distance.
    pub mouse_speed: u32,
}

/// The `[access]` section of the config: the accessibility options.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Access {
    /// The game speed, as a percentage of normal speed.
    pub speed: u32,
    pub aim_line: bool,
    pub palette: Palette,
    pub patterns: bool,
    pub high_contrast: bool,
    pub shake: bool,
    pub flashes: bool,
}

impl Access {
    /// Whether an accessibility option makes the game easier, which marks scores as custom.
    pub fn is_assisting(&self) -> bool {
        self.speed < 100 || self.aim_line
    }
}

/// The choice of colour palette: the normal one, or one for a type of colour blindness.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    Usual,
    RedGreen,
    BlueYellow,
}

/// The `[scores]` section of the config: which runs get a high score entry.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreSettings {
    pub winners_only: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            window: WindowSection {
                language: AUTOMATIC_LANGUAGE.into(),
                display: WindowSettings {
                    width: 400,
                    height: 500,
                    status_bar: 24,
                    scale: 0,
                    widen: true,
                    fullscreen: false,
                    max_fps: 0,
                },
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
        let WindowSettings { width, height, status_bar, .. } = self.window.display;
        ClassicRules {
            court: Court { width, height: height.saturating_sub(status_bar) },
            ball: self.ball.rules,
            paddle: self.paddle.rules,
            wall: self.bricks.rules,
            run: self.classic,
        }
    }
}
