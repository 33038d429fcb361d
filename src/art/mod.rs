//! Drawing code for worlds, bricks, bosses, perks, medals and effects.

pub mod blow_art;
pub mod boss_art;
pub mod effects;
mod expiring;
pub mod fixture_art;
pub mod help_pictures;
pub mod legend;
pub mod level_art;
pub mod medals;
pub mod perk_art;
pub mod pieces;
pub mod seats;
pub mod surround;
pub mod worlds;

pub use expiring::Expiring;
