//! The definitions of all perks, in a file for each family.

mod balls;
mod bricks;
mod control;
mod risks;
mod weapons;

use super::definition::Definition;

pub static FAMILIES: &[&[Definition]] =
    &[balls::PERKS, bricks::PERKS, weapons::PERKS, control::PERKS, risks::PERKS];
