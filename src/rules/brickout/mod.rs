//! Brick breaking: the pieces that any mode is built from, and the modes Classic, Arcade and Tower.
//!
//! Lengths are court pixels with y downwards. One tick is one millisecond, so a speed in px/ms is
//! also the step that a tick makes.

pub mod arcade;
mod ball;
mod bot;
pub mod classic;
mod command;
pub mod editing;
mod flight;
mod geometry;
mod grid;
mod paddle;
pub mod tower;

pub use ball::{Ball, BallRules};
pub use command::Command;
pub use flight::Touch;
pub use geometry::{Bounds, Court, Vec2};
pub use grid::{Grid, Slot};
pub use paddle::{Paddle, PaddleBounce, PaddleRules};
