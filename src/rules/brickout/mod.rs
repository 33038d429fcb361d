//! Brick breaking: the pieces that any mode is built from, and the Classic mode.
//!
//! Lengths are court pixels with y downwards. One tick is one millisecond, so a speed in px/ms is
//! also the step that a tick makes.

mod auto_player;
mod ball;
pub mod classic;
mod geometry;
mod grid;
mod paddle;

pub use auto_player::AutoPlayer;
pub use ball::{Ball, BallRules};
pub use geometry::{Bounds, Court, Vec2};
pub use grid::{Grid, Slot};
pub use paddle::{Paddle, PaddleBounce, PaddleRules};

/// All that a player can do in one tick, whichever device or program is playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Command {
    /// Where the paddle's centre should be.
    pub paddle_x: f64,
    /// Whether the button went down.
    pub fire: bool,
}

/// Something that happened in a tick. Sounds, effects and traces all follow from these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The ball's flight changed. It carries the ball as it is afterwards.
    Ball(Touch, Ball),
    /// A brick was destroyed.
    Broke(Slot),
}

/// What changed a ball's flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Touch {
    Serve,
    Wall,
    Ceiling,
    Paddle,
    Brick,
    Lost,
}
