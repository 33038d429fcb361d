//! The definitions of all perks, in a file for each family.

mod balls;
mod chains;
mod control;
mod fusions;
mod hits;
pub mod paddles;
mod risks;
mod wall;
mod weapons;

use super::definition::Definition;

pub static FAMILIES: &[&[Definition]] = &[
    balls::PERKS,
    chains::PERKS,
    hits::PERKS,
    weapons::PERKS,
    control::PERKS,
    wall::PERKS,
    risks::PERKS,
    paddles::PERKS,
    fusions::PERKS,
];
