//! Arcade: one to four players work through a set of levels.

mod game;
mod player_run;
mod saved_form;
#[cfg(test)]
mod tests;

pub use game::Arcade;
pub use player_run::PlayerRun;
