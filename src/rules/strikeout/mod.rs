//! Strike Out: roll two dice to reach a target score while avoiding one particular sum.

mod die;
mod game;
pub mod odds;
mod table;
#[cfg(test)]
mod tests;

pub use die::{DIE_SIDES, DiceSource};
pub use game::{Roll, RollKind, StrikeOut, StrikeOutResult, StrikeOutRules};
pub use table::{Command, Table, Turn};
