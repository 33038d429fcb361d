//! Perks: lasting changes to the rules of a round. Tower's paddles and fusions are perks too.
//!
//! Each perk is one `Definition` in a file of `families/`, which holds its numbers, its text, its
//! effect and the feat that unlocks it. A round knows nothing of perks. `RoundWithPerks` gives the
//! round their `Stats`, and runs their effects as one step of each tick.

mod build;
mod definition;
mod effect;
mod families;
mod feat;
mod numbers;
mod perk;
mod round_with_perks;
#[cfg(test)]
mod tests;

pub use build::{Build, NO_PERKS, PERK_SLOTS, TakenPerk};
pub use definition::PerkKind;
pub use feat::{Feat, Record};
pub use perk::Perk;
pub use round_with_perks::{RoundGame, RoundWithPerks};
