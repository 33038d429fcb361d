//! Brick breaking.
//!
//! The files here are the physics that every game shares. `level`, `round`, `perks` and `bot` are
//! the engine on which Arcade and Tower are built; Classic uses only the physics and the
//! bot's hand.
//!
//! Lengths are court pixels with y downwards. One tick is one millisecond, so a speed in px/ms is
//! also the step that a tick makes.

pub mod arcade;
mod ball;
pub mod bot;
pub mod classic;
mod command;
pub mod editing;
mod flight;
mod geometry;
mod grid;
pub mod level;
mod paddle;
pub mod perks;
pub mod round;
pub mod tower;

pub use ball::{Ball, BallRules};
pub use command::{Command, Game, PaddleInput, PaddleInputs};
pub use flight::Touch;
pub use geometry::{Bounds, Court, Vec2};
pub use grid::{Grid, Slot};
pub use paddle::{Paddle, PaddleBounce, PaddleRules};
