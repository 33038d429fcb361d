//! Tower: eight generated walls and a boss on Arcade's rules, with a perk after each.

mod patterns;
mod run;
#[cfg(test)]
mod tests;
mod walls;

pub use run::{FIRST_PERKS, Tower};
pub use walls::STAGES;
