//! Arcade Brickout: sets of levels with many kinds of brick, falling bonuses and help at the end.

mod bonus;
mod boss;
mod bot;
mod brick;
mod cells;
mod event;
mod fight;
mod goals;
mod level;
mod motion;
mod paddles;
mod perk;
mod rockets;
mod round;
mod rules;
mod run;
mod skill;
mod timers;
mod turns;
mod wall;

pub use bonus::{Bonus, BonusKind, Falling};
pub use boss::Attack;
pub use bot::Bot;
pub use brick::{Brick, Hue};
pub use cells::{Cells, Symbol};
pub use event::Event;
pub use fight::{Fight, Strike};
pub use goals::{Goals, Medal, Medals};
pub use level::{Boss, Level, LevelSet};
#[cfg(test)]
pub use motion::Motion;
pub use motion::{Group, Swing};
pub use perk::{Build, Perk, PerkKind, Stat};
pub use rockets::Rockets;
pub use round::{Counts, Phase, Round};
pub use rules::{ArcadeRules, COURT, Difficulty, GRID};
pub use run::{Arcade, Tally};
pub use skill::Skill;
pub use timers::Timer;
pub use turns::Turns;
