//! Level definitions: bricks, bonuses, fixtures, motion and bosses. Nothing here changes during
//! play.

mod area;
mod bonus;
mod boss;
mod brick;
mod cells;
mod court;
mod fixture;
mod motion;
mod reach;
mod route;
mod set;

pub use area::Area;
pub use bonus::{Bonus, BonusKind, Effect, Falling};
pub use boss::{Attack, Boss, BossPhase, Trick};
pub use brick::{Brick, Hue};
pub use cells::{Cells, Symbol};
pub use court::{COURT, FIELD, GRID, MAX_ROWS};
pub use fixture::{Fixture, MAX_FIXTURES, Mechanic};
pub use motion::{Group, MAX_GROUPS, Motion, Swing};
pub use route::{Route, RouteShape};
pub use set::{LEVELS_PER_WORLD, Level, LevelSet, MAX_LEVEL_SPEED, WORLD_COUNT};
