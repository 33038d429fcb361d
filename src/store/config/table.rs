//! The table of all settings. It is used for loading, spelling suggestions, the Options screen and
//! the generated config file.

use Page::{Access, Arcade, Basics, Classic, Colours, Controls, More, Pieces, StrikeOut, Wall};
use Role::{AtOnce, Difficulty, NextGame};
use toml::Value;

use super::Kind::{self, Buttons, Choice, Color, Colors, Language, Switch};
use super::Settings;
use super::kind::NumberLimits;
use super::unit::Unit::{self, Milliseconds, Other, Percent, Pixels, Seconds, Speed, Times};
use crate::i18n::{Message, Phrase, msg};

/// When a change to a setting takes effect, and whether it marks scores as `custom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    AtOnce,
    /// The change applies from the next game, and does not affect the difficulty.
    NextGame,
    /// The change applies from the next game, and a non-default value marks scores as `custom`.
    Difficulty,
}

/// A page of the Options screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Basics,
    Controls,
    Access,
    Colours,
    Arcade,
    Classic,
    Pieces,
    Wall,
    StrikeOut,
    More,
}

/// The pages of the Options screen with their titles, the most commonly used first.
pub const PAGES: [(Page, Phrase); 10] = [
    (Basics, msg!("page of Options" => "Basics")),
    (Controls, msg!("page of Options" => "Controls")),
    (Access, msg!("page of Options" => "Access")),
    (Colours, msg!("page of Options" => "Colours")),
    (Arcade, msg!("page of Options" => "Arcade rules")),
    (Classic, msg!("page of Options" => "Classic rules")),
    (Pieces, msg!("page of Options" => "Classic pieces")),
    (Wall, msg!("page of Options" => "Classic wall")),
    (StrikeOut, msg!("page of Options" => "Strike Out rules")),
    (More, msg!("page of Options" => "Window and scores")),
];

/// The description of one key of `config.toml`. The default value is in `Settings::default`.
#[derive(Debug)]
pub struct Setting {
    /// The setting's full key, in the form `section.name`.
    pub key: &'static str,
    pub page: Page,
    /// The setting's label on the Options screen.
    pub label: Phrase,
    pub role: Role,
    pub kind: Kind,
    pub help: Phrase,
    read_field: fn(&Settings) -> Option<Value>,
    write_field: fn(&mut Settings, Value) -> Option<()>,
}

/// Builds a `Setting` from the path to its field in `Settings`. The key is made of the first and
/// last names in that path, so a key with no field does not compile.
macro_rules! row {
    ($section:ident.$name:ident, $($rest:tt)*) => {
        row!($section.$name = [$section.$name], $($rest)*)
    };
    ($section:ident.$inner:ident.$name:ident, $($rest:tt)*) => {
        row!($section.$name = [$section.$inner.$name], $($rest)*)
    };
    ($section:ident.$name:ident = [$($field:tt)*], $page:expr, $label:expr, $role:expr, $kind:expr, $help:expr) => {
        Setting {
            key: concat!(stringify!($section), ".", stringify!($name)),
            page: $page,
            label: $label,
            role: $role,
            kind: $kind,
            help: $help,
            read_field: |settings| Value::try_from(&settings.$($field)*).ok(),
            write_field: |settings, value| value.try_into().map(|it| settings.$($field)* = it).ok(),
        }
    };
}

#[rustfmt::skip]
pub static SETTINGS: &[Setting] = &[
    row!(window.language, Basics, msg!("setting" => "Language"), AtOnce, Language,
        msg!("The language of the window")),
    row!(window.display.width, More, msg!("setting" => "Width"), Difficulty,
        integer_range(320, 3840, 20, Pixels),
        msg!("Width of the picture and of Classic's court")),
    row!(window.display.height, More, msg!("setting" => "Height"), Difficulty,
        integer_range(400, 2160, 20, Pixels),
        msg!("Height of the picture, status bar included")),
    row!(window.display.status_bar, More, msg!("setting" => "Status bar"), Difficulty,
        integer_range(16, 60, 2, Pixels),
        msg!("Height of the bar under the court")),
    row!(window.display.fullscreen, Basics, msg!("setting" => "Full screen"), AtOnce, Switch,
        msg!("Fill the whole display")),
    row!(window.display.scale, Basics, msg!("setting" => "Window size"), AtOnce,
        integer_range(0, 8, 1, Times),
        msg!("Zoom of the window; 0 suits the display")),
    row!(window.display.widen, More, msg!("setting" => "Widen for play"), AtOnce, Switch,
        msg!("Arcade and Tower widen a window that you have not sized")),
    row!(window.display.max_fps, More, msg!("setting" => "Frame limit"), AtOnce,
        integer_range(0, 1000, 30, Other(msg!("{number} a second"))),
        msg!("Frame rate limit; 0 follows the display")),
    row!(ball.rules.size, Pieces, msg!("setting" => "Ball size"), Difficulty,
        integer_range(2, 40, 1, Pixels),
        msg!("Width of the ball")),
    row!(ball.rules.speed_y, Pieces, msg!("setting" => "Downward speed"), Difficulty,
        decimal_range(0.01, 2.0, 0.01, Speed),
        msg!("Downward speed of a serve")),
    row!(ball.rules.speed_x_min, Pieces, msg!("setting" => "Least side speed"), Difficulty,
        decimal_range(0.0, 2.0, 0.01, Speed),
        msg!("Least sideways speed of a serve")),
    row!(ball.rules.speed_x_max, Pieces, msg!("setting" => "Most side speed"), Difficulty,
        decimal_range(0.0, 2.0, 0.01, Speed),
        msg!("Greatest sideways speed of a serve")),
    row!(ball.color, Colours, msg!("setting" => "Ball"), AtOnce, Color,
        msg!("Colour of the ball")),
    row!(paddle.rules.width, Pieces, msg!("setting" => "Paddle width"), Difficulty,
        integer_range(1, 3840, 10, Pixels),
        msg!("Width of the paddle, at most the court's")),
    row!(paddle.rules.height, Pieces, msg!("setting" => "Paddle height"), Difficulty,
        integer_range(2, 40, 1, Pixels),
        msg!("Height of the paddle")),
    row!(paddle.rules.lift, Pieces, msg!("setting" => "Space below"), Difficulty,
        integer_range(0, 200, 5, Pixels),
        msg!("Space under the paddle")),
    row!(paddle.color, Colours, msg!("setting" => "Paddle"), AtOnce, Color,
        msg!("Colour of the paddle")),
    row!(paddle.rules.bounce, Pieces, msg!("setting" => "Paddle bounce"), Difficulty,
        Choice(&[
            ("mirror", msg!("bounce" => "mirror")),
            ("edges", msg!("bounce" => "edges")),
            ("aim", msg!("bounce" => "aim")),
        ]),
        msg!("How the paddle returns the ball")),
    row!(paddle.rules.aim_min_rise, Pieces, msg!("setting" => "Flattest aim"), Difficulty,
        decimal_range(0.2, 0.9, 0.05, Other(msg!("{number} of its speed"))),
        msg!("Least upward speed of an aimed ball")),
    row!(bricks.rules.rows, Wall, msg!("setting" => "Rows"), Difficulty,
        integer_range(1, 100, 1, Other(msg!("{number} row" | "{number} rows"))),
        msg!("Height of the wall")),
    row!(bricks.rules.columns, Wall, msg!("setting" => "Columns"), Difficulty,
        integer_range(1, 100, 1, Other(msg!("{number} column" | "{number} columns"))),
        msg!("Width of the wall")),
    row!(bricks.rules.top, Wall, msg!("setting" => "Space above"), Difficulty,
        integer_range(0, 400, 10, Pixels),
        msg!("Space above the first wall")),
    row!(bricks.rules.row_height, Wall, msg!("setting" => "Row height"), Difficulty,
        integer_range(3, 60, 1, Pixels),
        msg!("Height of a row, if there is room")),
    row!(bricks.gap, Wall, msg!("setting" => "Mortar"), AtOnce, integer_range(0, 8, 1, Pixels),
        msg!("Gap drawn between bricks")),
    row!(bricks.colors, Colours, msg!("setting" => "Classic's wall"), AtOnce, Colors,
        msg!("Colours of the wall, in equal bands from the top")),
    row!(bricks.rules.bounce, Wall, msg!("setting" => "Brick bounce"), Difficulty,
        Choice(&[
            ("vertical", msg!("bounce" => "vertical")),
            ("face", msg!("bounce" => "face")),
        ]),
        msg!("How a brick returns the ball")),
    row!(colors.background, Colours, msg!("setting" => "Background"), AtOnce, Color,
        msg!("Behind everything")),
    row!(colors.text, Colours, msg!("setting" => "Text"), AtOnce, Color,
        msg!("Words and numbers")),
    row!(colors.accent, Colours, msg!("setting" => "Highlight"), AtOnce, Color,
        msg!("Headings and what is selected")),
    row!(classic.balls, Classic, msg!("setting" => "Balls"), Difficulty,
        integer_range(1, 99, 1, Other(msg!("{number} ball" | "{number} balls"))),
        msg!("Balls in a game")),
    row!(classic.speed_up_every, Classic, msg!("setting" => "Speed up after"), Difficulty,
        integer_range(0, 1000, 1, Other(msg!("{number} paddle hit" | "{number} paddle hits"))),
        msg!("How often the ball speeds up; 0 is never")),
    row!(classic.speed_up_factor, Classic, msg!("setting" => "Speed up by"), Difficulty,
        decimal_range(1.0, 4.0, 0.01, Times),
        msg!("How much it speeds up each time")),
    row!(classic.speed_up_limit, Classic, msg!("setting" => "Top speed"), Difficulty,
        decimal_range(1.0, 10.0, 0.1, Times),
        msg!("Top speed, as a multiple of the serve speed")),
    row!(classic.next_wall, Classic, msg!("setting" => "Offer more walls"), NextGame, Switch,
        msg!("Offer another wall after a win")),
    row!(classic.stall_seconds, Classic, msg!("setting" => "New angle after"), Difficulty,
        integer_range(0, 3600, 5, Seconds),
        msg!("Time without a hit before a new angle; 0 is never")),
    row!(classic.serve_room, Wall, msg!("setting" => "Room to serve"), Difficulty,
        integer_range(60, 600, 10, Pixels),
        msg!("Least space between wall and paddle")),
    row!(arcade.difficulty, Basics, msg!("setting" => "Difficulty"), Difficulty,
        Choice(&[
            ("easy", msg!("difficulty" => "easy")),
            ("normal", msg!("difficulty" => "normal")),
            ("hard", msg!("difficulty" => "hard")),
        ]),
        msg!("Shifts Arcade's lives, paddle and speed")),
    row!(arcade.lives, Arcade, msg!("setting" => "Lives"), Difficulty,
        integer_range(1, 99, 1, Other(msg!("{number} life" | "{number} lives"))),
        msg!("Lives in a run; easy adds 2, hard takes 1")),
    row!(arcade.paddle_size, Arcade, msg!("setting" => "Paddle width"), Difficulty,
        integer_range(24, 392, 12, Pixels),
        msg!("Width of the paddle; easy adds 24, hard takes 12")),
    row!(arcade.ball_speed, Arcade, msg!("setting" => "Serve speed"), Difficulty,
        decimal_range(0.05, 1.0, 0.02, Speed),
        msg!("Serve speed; easy is 20% slower, hard 20% faster")),
    row!(arcade.top_speed, Arcade, msg!("setting" => "Top speed"), Difficulty,
        decimal_range(1.0, 4.0, 0.1, Times),
        msg!("Top speed, as a multiple of the serve speed")),
    row!(arcade.help_seconds, Arcade, msg!("setting" => "Star after"), Difficulty,
        integer_range(1, 600, 1, Seconds),
        msg!("Time without a hit before a star falls")),
    row!(arcade.pull, Arcade, msg!("setting" => "Pull"), NextGame, Switch,
        msg!("Holding the serve button bends balls towards the paddle")),
    row!(strikeout.rules.target, StrikeOut, msg!("setting" => "Target"), Difficulty,
        integer_range(1, 100_000, 10, Other(msg!("{number} point" | "{number} points"))),
        msg!("Score needed to win")),
    row!(strikeout.rules.strikes, StrikeOut, msg!("setting" => "Strikes"), Difficulty,
        integer_range(1, 99, 1, Other(msg!("{number} strike" | "{number} strikes"))),
        msg!("Strikes that end the game")),
    row!(strikeout.rules.doubles_factor, StrikeOut, msg!("setting" => "Doubles score"), Difficulty,
        integer_range(1, 100, 1, Other(msg!("{number} times the face"))),
        msg!("What doubles score")),
    row!(strikeout.odds, StrikeOut, msg!("setting" => "Show the odds"), AtOnce, Switch,
        msg!("Show the chances of winning")),
    row!(sound.enabled, Basics, msg!("setting" => "Sound"), AtOnce, Switch,
        msg!("Play sounds; the M key switches it too")),
    row!(sound.volume, Basics, msg!("setting" => "Volume"), AtOnce,
        integer_range(0, 100, 5, Percent),
        msg!("Loudness")),
    row!(sound.music, Basics, msg!("setting" => "Music"), AtOnce, integer_range(0, 100, 5, Percent),
        msg!("Music's share of the volume; 0 is off")),
    row!(controls.bindings.left, Controls, msg!("setting" => "Left"), AtOnce, Buttons,
        msg!("Move left")),
    row!(controls.bindings.right, Controls, msg!("setting" => "Right"), AtOnce, Buttons,
        msg!("Move right")),
    row!(controls.bindings.up, Controls, msg!("setting" => "Up"), AtOnce, Buttons,
        msg!("Move up in menus")),
    row!(controls.bindings.down, Controls, msg!("setting" => "Down"), AtOnce, Buttons,
        msg!("Move down in menus")),
    row!(controls.bindings.serve, Controls, msg!("setting" => "Serve"), AtOnce, Buttons,
        msg!("Serve, roll and choose, as Enter does")),
    row!(controls.bindings.pause, Controls, msg!("setting" => "Pause"), AtOnce, Buttons,
        msg!("Pause, as Esc does")),
    row!(controls.key_speed, Controls, msg!("setting" => "Key speed"), AtOnce,
        decimal_range(0.1, 5.0, 0.1, Speed),
        msg!("Top speed of the paddle on keys or a stick")),
    row!(controls.key_ramp_ms, Controls, msg!("setting" => "Slow start"), AtOnce,
        integer_range(0, 1000, 20, Milliseconds),
        msg!("Time a held key takes to reach top speed")),
    row!(controls.mouse_speed, Controls, msg!("setting" => "Mouse speed"), AtOnce,
        integer_range(20, 400, 10, Percent),
        msg!("How far the mouse moves the paddle in play")),
    row!(access.speed, Access, msg!("setting" => "Game speed"), AtOnce,
        integer_range(50, 100, 10, Percent),
        msg!("Game speed; less marks scores as custom")),
    row!(access.aim_line, Access, msg!("setting" => "Aiming line"), AtOnce, Switch,
        msg!("Show the ball's path; marks scores as custom")),
    row!(access.palette, Access, msg!("setting" => "Colour blindness"), AtOnce,
        Choice(&[
            ("usual", msg!("colour blindness" => "none")),
            ("red_green", msg!("colour blindness" => "red-green")),
            ("blue_yellow", msg!("colour blindness" => "blue-yellow")),
        ]),
        msg!("Colours for colour blindness")),
    row!(access.patterns, Access, msg!("setting" => "Brick patterns"), AtOnce, Switch,
        msg!("Give each colour of brick a pattern")),
    row!(access.high_contrast, Access, msg!("setting" => "High contrast"), AtOnce, Switch,
        msg!("White on black, with no scenery or debris")),
    row!(access.shake, Access, msg!("setting" => "Shake"), AtOnce, Switch,
        msg!("Let bricks, walls and the paddle shake")),
    row!(access.flashes, Access, msg!("setting" => "Flashes"), AtOnce, Switch,
        msg!("Let bricks and the logo flash")),
    row!(scores.winners_only, More, msg!("setting" => "Only wins score"), AtOnce, Switch,
        msg!("Record only runs that cleared a wall or a level")),
];

const fn integer_range(min: u32, max: u32, step: u32, unit: Unit) -> Kind {
    Kind::Whole(NumberLimits { min: min as f64, max: max as f64, step: step as f64, unit })
}

const fn decimal_range(min: f64, max: f64, step: f64, unit: Unit) -> Kind {
    Kind::Decimal(NumberLimits { min, max, step, unit })
}

/// Returns the settings grouped by config section.
pub fn sections() -> impl Iterator<Item = &'static [Setting]> {
    SETTINGS.chunk_by(|a, b| a.section() == b.section())
}

impl Setting {
    pub fn find(key: &str) -> Option<&'static Self> {
        SETTINGS.iter().find(|setting| setting.key == key)
    }

    pub fn section(&self) -> &'static str {
        self.key.split_once('.').unwrap_or_default().0
    }

    pub fn name(&self) -> &'static str {
        self.key.split_once('.').unwrap_or_default().1
    }

    /// Returns the setting's help text followed by its allowed values, on one line.
    pub fn explanation(&self) -> Message {
        msg!("{help} ({values})", help = self.help, values = self.kind.allowed())
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// Methods that get and set the fields of `Settings` through their `Setting` descriptions.
impl Settings {
    pub fn get(&self, setting: &Setting) -> Value {
        (setting.read_field)(self).unwrap_or(Value::Boolean(false))
    }

    /// Sets one setting. `value` must have the right type, as returned by `Kind::read`.
    pub fn set(&mut self, setting: &Setting, value: Value) {
        let was_value_accepted = (setting.write_field)(self, value).is_some();
        debug_assert!(was_value_accepted, "{}: the kind and the field disagree", setting.key);
    }

    pub fn with(&self, changes: &[(&Setting, Value)]) -> Self {
        let mut changed_settings = self.clone();
        for (setting, value) in changes {
            changed_settings.set(setting, value.clone());
        }
        changed_settings
    }

    /// The settings whose values differ from those in `other`.
    pub fn differences(&self, other: &Self) -> Vec<&'static Setting> {
        SETTINGS.iter().filter(|setting| self.get(setting) != other.get(setting)).collect()
    }
}
