//! Strike Out: roll two dice towards a target, and hope that one sum stays away.

mod die;
mod game;
pub mod odds;
mod table;
#[cfg(test)]
mod tests;

pub use die::{DiceSource, SIDES};
pub use game::{Outcome, Roll, RollKind, StrikeOut, StrikeOutRules};
pub use table::{Command, Table, Turn};
