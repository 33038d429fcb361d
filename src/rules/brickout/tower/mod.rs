//! Tower: eight descending walls and a boss, with a perk after each.

mod bosses;
mod fixtures;
mod game;
mod offer;
mod openers;
mod patterns;
mod race;
mod records;
mod setup;
mod stages;
mod streams;
#[cfg(test)]
mod tests;
mod tier;
mod walls;

pub use game::{Step, Tower};
pub use race::{Lead, Pace, Standing};
pub use records::{Records, StageResult};
pub use setup::Setup;
pub use stages::{STAGES, SUMMIT_WORLD};
pub use tier::Tier;

/// The version of Tower's rules. Raise it when a seed gives other walls or offers, or when the
/// balance changes enough to decide a race, so that results under other rules are shown as such.
pub const RULES_VERSION: u32 = 1;
