//! The configurable rules of Classic.

use serde::{Deserialize, Serialize};

use crate::rules::brickout::{BallRules, Court, Grid, PaddleBounce, PaddleRules};

/// The smallest row height that still looks like a brick, in pixels.
const MIN_BRICK_ROW_HEIGHT: u32 = 3;
const MIN_BRICK_COLUMN_WIDTH: u32 = 4;

/// How the ball bounces off a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BrickBounce {
    /// The ball's vertical direction reverses, whichever side of the brick was hit.
    Vertical,
    /// The ball reflects off the side of the brick that was hit.
    Face,
}

/// The settings in the config's `[bricks]` section that affect the rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WallRules {
    pub rows: u32,
    pub columns: u32,
    pub top: u32,
    /// The preferred row height in pixels. Rows are made thinner if they would not all fit.
    pub row_height: u32,
    pub bounce: BrickBounce,
}

impl Default for WallRules {
    fn default() -> Self {
        Self { rows: 10, columns: 10, top: 60, row_height: 14, bounce: BrickBounce::Vertical }
    }
}

/// The settings in the `[classic]` section of the config.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunRules {
    pub balls: u32,
    pub speed_up_every: u32,
    pub speed_up_factor: f64,
    pub speed_up_limit: f64,
    pub next_wall: bool,
    pub stall_seconds: u32,
    /// The minimum gap between wall and paddle in pixels, so that a serve can be returned.
    pub serve_room: u32,
}

impl Default for RunRules {
    fn default() -> Self {
        Self {
            balls: 3,
            speed_up_every: 7,
            speed_up_factor: 1.05,
            speed_up_limit: 2.0,
            next_wall: true,
            stall_seconds: 20,
            serve_room: 140,
        }
    }
}

/// The rules of one game. A game keeps its own copy, so a change of settings cannot disturb it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassicRules {
    pub court: Court,
    pub ball: BallRules,
    pub paddle: PaddleRules,
    pub wall: WallRules,
    pub run: RunRules,
}

impl ClassicRules {
    /// The grid for the wall that follows `walls_cleared` cleared walls. Each new wall is one row
    /// lower, while there is room.
    pub fn grid(&self, walls_cleared: u32) -> Grid {
        let WallRules { rows, columns, top, row_height, .. } = self.wall;
        let height_for_wall = self.paddle.top(self.court).saturating_sub(self.run.serve_room + top);
        let row_height = row_height.min(height_for_wall / rows.max(1)).max(MIN_BRICK_ROW_HEIGHT);
        let spare_rows = height_for_wall.saturating_sub(rows * row_height) / row_height;
        let top = top + walls_cleared.min(spare_rows) * row_height;
        Grid { rows, columns, top, row_height, width: self.court.width }
    }

    /// Whether the ball can reach every column. Without sideways speed or an aiming paddle, the
    /// ball hits only the columns directly above it.
    pub fn can_reach_every_column(&self) -> bool {
        let outer_columns_width = 2 * self.court.width / self.wall.columns.max(1);
        self.ball.speed_x_max > 0.0
            || self.paddle.bounce == PaddleBounce::Aim
            || self.ball.size + outer_columns_width > self.court.width
    }

    /// The minimum court height that fits the wall, the serve and the paddle.
    pub fn min_height(&self) -> u32 {
        let min_wall_bottom = self.wall.top + self.wall.rows * MIN_BRICK_ROW_HEIGHT;
        min_wall_bottom + self.run.serve_room + self.paddle.height + self.paddle.lift
    }

    /// The minimum court width that fits the wall's columns.
    pub fn min_width(&self) -> u32 {
        self.wall.columns * MIN_BRICK_COLUMN_WIDTH
    }
}
