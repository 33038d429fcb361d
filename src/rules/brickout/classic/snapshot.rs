//! The save format of a Classic game, and the validation done on loading.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::rally::Rally;
use super::{BrickSet, Classic, ClassicRules};
use crate::rules::Random;
use crate::rules::brickout::{Ball, Grid, Paddle, Slot};

/// The limits on a loaded game exceed every setting's range, but keep a frame quick to compute.
const MAX_SAVED_LENGTH_PIXELS: u32 = 4096;
const MAX_ROWS_OR_COLUMNS: u32 = 200;
const MAX_SAVED_BALL_SPEED: f64 = 50.0;

/// The saved form of a game, without the values that can be recomputed.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    rules: ClassicRules,
    random: Random,
    grid: Grid,
    /// The wall as one string per row, with `#` for a brick and `.` for an empty slot.
    wall: Vec<String>,
    paddle_x: f64,
    ball: Option<Ball>,
    rally: Rally,
    balls_left: u32,
    destroyed: u32,
    walls_cleared: u32,
}

impl Serialize for Classic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grid = *self.bricks.grid();
        let mut wall = vec![String::new(); grid.rows as usize];
        for slot in grid.slots() {
            wall[slot.row as usize].push(if self.bricks.has_brick(slot) { '#' } else { '.' });
        }
        let snapshot = Snapshot {
            rules: self.rules,
            random: self.random.clone(),
            grid,
            wall,
            paddle_x: self.paddle.x,
            ball: self.ball,
            rally: self.rally,
            balls_left: self.balls_left,
            destroyed: self.destroyed,
            walls_cleared: self.walls_cleared,
        };
        snapshot.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Classic {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Snapshot::deserialize(deserializer)?;
        if !saved.is_valid() {
            return Err(de::Error::custom(crate::rules::NOT_PLAYABLE.english()));
        }
        let has_brick =
            |slot: Slot| saved.wall[slot.row as usize].as_bytes()[slot.column as usize] == b'#';
        let mut paddle = Paddle::new(&saved.rules.paddle, saved.rules.court);
        paddle.move_to(saved.paddle_x, saved.rules.court);
        Ok(Self {
            rules: saved.rules,
            random: saved.random,
            bricks: BrickSet::new(saved.grid, has_brick),
            paddle,
            ball: saved.ball,
            rally: saved.rally,
            balls_left: saved.balls_left,
            destroyed: saved.destroyed,
            walls_cleared: saved.walls_cleared,
        })
    }
}

impl Snapshot {
    fn is_valid(&self) -> bool {
        let Self { rules: ClassicRules { court, ball, paddle, wall, run }, grid, .. } = self;
        let pixel_sizes = [
            court.width,
            court.height,
            ball.size,
            paddle.width,
            paddle.height,
            wall.row_height,
            grid.row_height,
            grid.width,
        ];
        let pixel_gaps = [paddle.lift, wall.top, grid.top, run.serve_room];
        let row_and_column_counts = [wall.rows, wall.columns, grid.rows, grid.columns];
        let ball_speeds = [ball.speed_y, ball.speed_x_min, ball.speed_x_max];
        let speed_up_factors = [run.speed_up_factor, run.speed_up_limit, self.rally.speed_up];
        let is_ball_within_limits = |ball: Ball| {
            ball.velocity.length() < MAX_SAVED_BALL_SPEED
                && [ball.centre.x, ball.centre.y]
                    .iter()
                    .all(|it| it.abs() < MAX_SAVED_LENGTH_PIXELS.into())
        };
        let is_valid_wall_row = |row: &String| {
            row.len() == grid.columns as usize && row.chars().all(|mark| "#.".contains(mark))
        };

        pixel_sizes.iter().all(|size| (1..=MAX_SAVED_LENGTH_PIXELS).contains(size))
            && pixel_gaps.iter().all(|space| *space <= MAX_SAVED_LENGTH_PIXELS)
            && row_and_column_counts.iter().all(|count| (1..=MAX_ROWS_OR_COLUMNS).contains(count))
            && speed_up_factors.iter().all(|factor| (0.01..100.0).contains(factor))
            && ball_speeds
                .iter()
                .all(|speed| (0.0..MAX_SAVED_BALL_SPEED).contains(&(speed * run.speed_up_limit)))
            && (0.0..=1.0).contains(&paddle.aim_min_rise)
            && self.ball.is_none_or(|flying| {
                is_ball_within_limits(flying) && flying.size == f64::from(ball.size)
            })
            && self.wall.len() == grid.rows as usize
            && self.wall.iter().all(is_valid_wall_row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::brickout::classic::tests::standard_rules;
    use crate::rules::brickout::{Court, Vec2};

    #[test]
    fn a_ball_in_the_far_corner_of_the_largest_court_is_loaded() {
        let court = Court { width: 3840, height: 2136 };
        let mut game = Classic::new(ClassicRules { court, ..standard_rules() }, 1);
        let size = game.rules.ball.size.into();
        game.ball =
            Some(Ball { centre: Vec2::new(3830.0, 2100.0), velocity: Vec2::new(0.1, 0.2), size });
        let loaded: Classic = serde_json::from_value(serde_json::to_value(&game).unwrap()).unwrap();
        assert_eq!(loaded.ball, game.ball);
    }
}
