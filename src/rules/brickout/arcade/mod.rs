//! Arcade Brickout: sets of levels with many kinds of brick, falling bonuses and help at the end.

mod bonus;
mod bot;
mod brick;
mod cells;
mod level;
mod round;
mod rules;
mod run;
mod timers;
mod wall;

pub use bonus::{Bonus, BonusKind};
pub use bot::Bot;
pub use brick::{Brick, Hue};
pub use cells::{Cells, Symbol};
pub use level::{Level, LevelSet};
pub use round::{Falling, Phase, Rockets, Round};
pub use rules::{ArcadeRules, COURT, Difficulty, GRID};
pub use run::Arcade;

use super::{Ball, Slot, Touch};

/// Something that happened in a tick. Sounds, effects and traces all follow from these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A ball's flight changed. It carries the ball as it is afterwards.
    Ball(Touch, Ball),
    /// A brick was hit and still stands, whether or not it is the weaker for it.
    Struck(Slot, Brick),
    Broke(Slot, Brick),
    Blast(Slot),
    Grew(Slot),
    Healed(Slot),
    Caught(Bonus),
    Shot,
    /// A ball that had got nowhere for too long was taken from here, back to the paddle.
    Recalled(Ball),
    StarFell,
    StarCaught,
    Launched,
    LifeLost,
    Cleared,
}
