//! Level definitions: bricks, bonuses, motion and bosses. Nothing here changes during play.

mod bonus;
mod boss;
mod brick;
mod cells;
mod court;
mod motion;
mod set;

pub use bonus::{Bonus, BonusKind, Effect, Falling};
pub use boss::{Attack, BossPhase, Trick};
pub use brick::{Brick, Hue};
pub use cells::{Cells, Symbol};
pub use court::{COURT, GRID, MAX_ROWS};
pub use motion::{Group, Motion, Swing};
pub use set::{Boss, Level, LevelSet};
