//! Tower: eight generated walls and a boss on Arcade's rules, with a perk after each.

mod game;
mod patterns;
#[cfg(test)]
mod tests;
mod walls;

pub use game::{FIRST_PERKS, Step, Tower};
pub use walls::STAGES;
