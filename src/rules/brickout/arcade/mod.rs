//! Arcade Brickout: sets of levels with many kinds of brick, falling bonuses and help at the end.

mod bonus;
mod bot;
mod brick;
mod cells;
mod event;
mod goals;
mod level;
mod rockets;
mod round;
mod rules;
mod run;
mod timers;
mod wall;

pub use bonus::{Bonus, BonusKind, Falling};
pub use bot::Bot;
pub use brick::{Brick, Hue};
pub use cells::{Cells, Symbol};
pub use event::Event;
pub use goals::{Goals, Medal, Medals};
pub use level::{Level, LevelSet};
pub use rockets::Rockets;
pub use round::{Counts, Phase, Round};
pub use rules::{ArcadeRules, COURT, Difficulty, GRID};
pub use run::Arcade;
pub use timers::Timer;
