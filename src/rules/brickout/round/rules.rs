//! The settings that a round is played by.

use serde::{Deserialize, Serialize};

use crate::rules::brickout::level::COURT;
use crate::rules::brickout::{PaddleBounce, PaddleRules};

pub const BALL_SIZE: f64 = 8.0;
/// The step, in pixels, by which a bonus or a difficulty changes the paddle's width.
pub const PADDLE_WIDTH_STEP: u32 = 12;
pub const MIN_PADDLE_WIDTH: u32 = 24;

/// How hard the game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// The settings of `[arcade]`. The numbers are those of `Normal`, and the difficulty shifts them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoundRules {
    pub difficulty: Difficulty,
    pub lives: u32,
    pub paddle_size: u32,
    pub ball_speed: f64,
    pub top_speed: f64,
    pub help_seconds: u32,
    /// Whether players can pull the balls. The pull is off in saves that predate this field.
    #[serde(default)]
    pub pull: bool,
}

impl Default for RoundRules {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            lives: 4,
            paddle_size: 60,
            ball_speed: 0.28,
            top_speed: 1.5,
            help_seconds: 10,
            pull: true,
        }
    }
}

impl RoundRules {
    fn by_difficulty<T>(&self, [easy, normal, hard]: [T; 3]) -> T {
        match self.difficulty {
            Difficulty::Easy => easy,
            Difficulty::Normal => normal,
            Difficulty::Hard => hard,
        }
    }

    /// Whether these are the default rules. `pull` is ignored, as turning it off is no advantage.
    pub fn are_standard(&self) -> bool {
        Self { pull: true, ..*self } == Self::default()
    }

    pub fn first_lives(&self) -> u32 {
        self.lives.saturating_add_signed(self.by_difficulty([2, 0, -1])).max(1)
    }

    pub fn serve_speed(&self) -> f64 {
        self.ball_speed * self.by_difficulty([0.8, 1.0, 1.2])
    }

    pub fn paddle(&self) -> PaddleRules {
        let change = self.by_difficulty([2, 0, -1]) * PADDLE_WIDTH_STEP as i32;
        PaddleRules {
            width: self
                .paddle_size
                .saturating_add_signed(change)
                .clamp(MIN_PADDLE_WIDTH, COURT.width),
            height: 10,
            lift: 14,
            bounce: PaddleBounce::Aim,
            aim_min_rise: 0.4,
        }
    }

    /// Whether the speeds are safe to play with. The limits are wider than the settings' ranges,
    /// but low enough for a tick to stay quick.
    pub fn are_valid(&self) -> bool {
        (0.001..2.0).contains(&self.ball_speed) && (1.0..8.0).contains(&self.top_speed)
    }
}
