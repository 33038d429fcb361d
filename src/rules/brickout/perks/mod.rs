//! Perks: lasting changes to the rules of a round.
//!
//! Each perk is one `Definition` in a file of `families/`, which holds its numbers, its text and
//! its effect. A round knows nothing of perks. `RoundWithPerks` gives the round their `Stats`, and
//! runs their effects as one step of each tick.

mod build;
mod definition;
mod effect;
mod families;
mod numbers;
mod perk;
mod round_with_perks;
#[cfg(test)]
mod tests;

pub use build::{Build, NO_PERKS, TakenPerk};
pub use definition::PerkKind;
pub use perk::Perk;
pub use round_with_perks::{RoundGame, RoundWithPerks};
