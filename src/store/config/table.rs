//! The table of all settings. It is used for loading, spelling suggestions, the Options screen and
//! the generated config file.

use Page::{Access, Arcade, Basics, Classic, Colours, Controls, More, Pieces, StrikeOut, Wall};
use Role::{AtOnce, Difficulty, NextGame};
use toml::Value;

use super::Kind::{self, Buttons, Choice, Color, Colors, Switch};
use super::Settings;
use super::kind::{NumberLimits, SPEED_UNIT};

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
pub const PAGES: [(Page, &str); 10] = [
    (Basics, "Basics"),
    (Controls, "Controls"),
    (Access, "Access"),
    (Colours, "Colours"),
    (Arcade, "Arcade rules"),
    (Classic, "Classic rules"),
    (Pieces, "Classic pieces"),
    (Wall, "Classic wall"),
    (StrikeOut, "Strike Out rules"),
    (More, "Window and scores"),
];

/// The description of one key of `config.toml`. The default value is in `Settings::default`.
#[derive(Debug)]
pub struct Setting {
    /// The setting's full key, in the form `section.name`.
    pub key: &'static str,
    pub page: Page,
    /// The setting's label on the Options screen.
    pub label: &'static str,
    pub role: Role,
    pub kind: Kind,
    pub help: &'static str,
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

const PIXELS_UNIT: &str = "pixels";

#[rustfmt::skip]
pub static SETTINGS: &[Setting] = &[
    row!(window.width, More, "Width", Difficulty,
         integer_range(320, 3840, 20, PIXELS_UNIT), "Width of the picture and of Classic's court"),
    row!(window.height, More, "Height", Difficulty,
         integer_range(400, 2160, 20, PIXELS_UNIT), "Height of the picture, status bar included"),
    row!(window.status_bar, More, "Status bar", Difficulty,
         integer_range(16, 60, 2, PIXELS_UNIT), "Height of the bar under the court"),
    row!(window.fullscreen, Basics, "Full screen", AtOnce,
         Switch, "Fill the whole display"),
    row!(window.scale, Basics, "Window size", AtOnce,
         integer_range(0, 8, 1, "times"), "Zoom of the window; 0 suits the display"),
    row!(window.widen, More, "Widen for play", AtOnce,
         Switch, "Arcade and Tower widen a window that you have not sized"),
    row!(window.max_fps, More, "Frame limit", AtOnce,
         integer_range(0, 1000, 30, "a second"), "Frame rate limit; 0 follows the display"),

    row!(ball.rules.size, Pieces, "Ball size", Difficulty,
         integer_range(2, 40, 1, PIXELS_UNIT), "Width of the ball"),
    row!(ball.rules.speed_y, Pieces, "Downward speed", Difficulty,
         decimal_range(0.01, 2.0, 0.01, SPEED_UNIT), "Downward speed of a serve"),
    row!(ball.rules.speed_x_min, Pieces, "Least side speed", Difficulty,
         decimal_range(0.0, 2.0, 0.01, SPEED_UNIT), "Least sideways speed of a serve"),
    row!(ball.rules.speed_x_max, Pieces, "Most side speed", Difficulty,
         decimal_range(0.0, 2.0, 0.01, SPEED_UNIT), "Greatest sideways speed of a serve"),
    row!(ball.color, Colours, "Ball", AtOnce,
         Color, "Colour of the ball"),

    row!(paddle.rules.width, Pieces, "Paddle width", Difficulty,
         integer_range(1, 3840, 10, PIXELS_UNIT), "Width of the paddle, at most the court's"),
    row!(paddle.rules.height, Pieces, "Paddle height", Difficulty,
         integer_range(2, 40, 1, PIXELS_UNIT), "Height of the paddle"),
    row!(paddle.rules.lift, Pieces, "Space below", Difficulty,
         integer_range(0, 200, 5, PIXELS_UNIT), "Space under the paddle"),
    row!(paddle.color, Colours, "Paddle", AtOnce,
         Color, "Colour of the paddle"),
    row!(paddle.rules.bounce, Pieces, "Paddle bounce", Difficulty,
         Choice(&["mirror", "edges", "aim"]), "How the paddle returns the ball"),
    row!(paddle.rules.aim_min_rise, Pieces, "Flattest aim", Difficulty,
         decimal_range(0.2, 0.9, 0.05, "of its speed"), "Least upward speed of an aimed ball"),

    row!(bricks.rules.rows, Wall, "Rows", Difficulty,
         integer_range(1, 100, 1, "rows"), "Height of the wall"),
    row!(bricks.rules.columns, Wall, "Columns", Difficulty,
         integer_range(1, 100, 1, "columns"), "Width of the wall"),
    row!(bricks.rules.top, Wall, "Space above", Difficulty,
         integer_range(0, 400, 10, PIXELS_UNIT), "Space above the first wall"),
    row!(bricks.rules.row_height, Wall, "Row height", Difficulty,
         integer_range(3, 60, 1, PIXELS_UNIT), "Height of a row, if there is room"),
    row!(bricks.gap, Wall, "Mortar", AtOnce,
         integer_range(0, 8, 1, PIXELS_UNIT), "Gap drawn between bricks"),
    row!(bricks.colors, Colours, "Classic's wall", AtOnce,
         Colors, "Colours of the wall, in equal bands from the top"),
    row!(bricks.rules.bounce, Wall, "Brick bounce", Difficulty,
         Choice(&["vertical", "face"]), "How a brick returns the ball"),

    row!(colors.background, Colours, "Background", AtOnce,
         Color, "Behind everything"),
    row!(colors.text, Colours, "Text", AtOnce,
         Color, "Words and numbers"),
    row!(colors.accent, Colours, "Highlight", AtOnce,
         Color, "Headings and what is selected"),

    row!(classic.balls, Classic, "Balls", Difficulty,
         integer_range(1, 99, 1, "balls"), "Balls in a game"),
    row!(classic.speed_up_every, Classic, "Speed up after", Difficulty,
         integer_range(0, 1000, 1, "paddle hits"), "How often the ball speeds up; 0 is never"),
    row!(classic.speed_up_factor, Classic, "Speed up by", Difficulty,
         decimal_range(1.0, 4.0, 0.01, "times"), "How much it speeds up each time"),
    row!(classic.speed_up_limit, Classic, "Top speed", Difficulty,
         decimal_range(1.0, 10.0, 0.1, "times"), "Top speed, as a multiple of the serve speed"),
    row!(classic.next_wall, Classic, "Offer more walls", NextGame,
         Switch, "Offer another wall after a win"),
    row!(classic.stall_seconds, Classic, "New angle after", Difficulty,
         integer_range(0, 3600, 5, "seconds"), "Time without a hit before a new angle; 0 is never"),
    row!(classic.serve_room, Wall, "Room to serve", Difficulty,
         integer_range(60, 600, 10, PIXELS_UNIT), "Least space between wall and paddle"),

    row!(arcade.difficulty, Basics, "Difficulty", Difficulty,
         Choice(&["easy", "normal", "hard"]), "Shifts Arcade's lives, paddle and speed"),
    row!(arcade.lives, Arcade, "Lives", Difficulty,
         integer_range(1, 99, 1, "lives"), "Lives in a run; easy adds 2, hard takes 1"),
    row!(arcade.paddle_size, Arcade, "Paddle width", Difficulty,
         integer_range(24, 392, 12, PIXELS_UNIT), "Width of the paddle; easy adds 24, hard takes 12"),
    row!(arcade.ball_speed, Arcade, "Serve speed", Difficulty,
         decimal_range(0.05, 1.0, 0.02, SPEED_UNIT), "Serve speed; easy is 20% slower, hard 20% faster"),
    row!(arcade.top_speed, Arcade, "Top speed", Difficulty,
         decimal_range(1.0, 4.0, 0.1, "times"), "Top speed, as a multiple of the serve speed"),
    row!(arcade.help_seconds, Arcade, "Star after", Difficulty,
         integer_range(1, 600, 1, "seconds"), "Time without a hit before a star falls"),

    row!(arcade.pull, Arcade, "Pull", NextGame,
         Switch, "Holding the serve button bends balls towards the paddle"),
    row!(strikeout.rules.target, StrikeOut, "Target", Difficulty,
         integer_range(1, 100_000, 10, "points"), "Score needed to win"),
    row!(strikeout.rules.strikes, StrikeOut, "Strikes", Difficulty,
         integer_range(1, 99, 1, "strikes"), "Strikes that end the game"),
    row!(strikeout.rules.doubles_factor, StrikeOut, "Doubles score", Difficulty,
         integer_range(1, 100, 1, "times the face"), "What doubles score"),
    row!(strikeout.odds, StrikeOut, "Show the odds", AtOnce,
         Switch, "Show the chances of winning"),

    row!(sound.enabled, Basics, "Sound", AtOnce,
         Switch, "Play sounds; the M key switches it too"),
    row!(sound.volume, Basics, "Volume", AtOnce,
         integer_range(0, 100, 5, "percent"), "Loudness"),
    row!(sound.music, Basics, "Music", AtOnce,
         integer_range(0, 100, 5, "percent"), "Music's share of the volume; 0 is off"),

    row!(controls.bindings.left, Controls, "Left", AtOnce,
         Buttons, "Move left"),
    row!(controls.bindings.right, Controls, "Right", AtOnce,
         Buttons, "Move right"),
    row!(controls.bindings.up, Controls, "Up", AtOnce,
         Buttons, "Move up in menus"),
    row!(controls.bindings.down, Controls, "Down", AtOnce,
         Buttons, "Move down in menus"),
    row!(controls.bindings.serve, Controls, "Serve", AtOnce,
         Buttons, "Serve, roll and choose, as Enter does"),
    row!(controls.bindings.pause, Controls, "Pause", AtOnce,
         Buttons, "Pause, as Esc does"),
    row!(controls.key_speed, Controls, "Key speed", AtOnce,
         decimal_range(0.1, 5.0, 0.1, SPEED_UNIT), "Top speed of the paddle on keys or a stick"),
    row!(controls.key_ramp_ms, Controls, "Slow start", AtOnce,
         integer_range(0, 1000, 20, "ms"), "Time a held key takes to reach top speed"),
    row!(controls.mouse_speed, Controls, "Mouse speed", AtOnce,
         integer_range(20, 400, 10, "percent"), "How far the mouse moves the paddle in play"),

    row!(access.speed, Access, "Game speed", AtOnce,
         integer_range(50, 100, 10, "percent"), "Game speed; less marks scores as custom"),
    row!(access.aim_line, Access, "Aiming line", AtOnce,
         Switch, "Show the ball's path; marks scores as custom"),
    row!(access.palette, Access, "Colour blindness", AtOnce,
         Choice(&["usual", "red_green", "blue_yellow"]), "Colours for colour blindness"),
    row!(access.patterns, Access, "Brick patterns", AtOnce,
         Switch, "Give each colour of brick a pattern"),
    row!(access.high_contrast, Access, "High contrast", AtOnce,
         Switch, "White on black, with no scenery or debris"),
    row!(access.shake, Access, "Shake", AtOnce,
         Switch, "Let bricks, walls and the paddle shake"),
    row!(access.flashes, Access, "Flashes", AtOnce,
         Switch, "Let bricks and the logo flash"),

    row!(scores.winners_only, More, "Only wins score", AtOnce,
         Switch, "Record only runs that cleared a wall or a level"),
];

const fn integer_range(min: u32, max: u32, step: u32, unit: &'static str) -> Kind {
    Kind::Whole(NumberLimits { min: min as f64, max: max as f64, step: step as f64, unit })
}

const fn decimal_range(min: f64, max: f64, step: f64, unit: &'static str) -> Kind {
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
    pub fn explanation(&self) -> String {
        format!("{} ({})", self.help, self.kind.allowed())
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
