//! Arcade: one to four players work through a set of levels.

mod run;
mod turns;

pub use run::Arcade;
pub use turns::Turns;
