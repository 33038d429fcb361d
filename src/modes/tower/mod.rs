//! Tower in the window: its lobby, the climb, the picks between walls, and the results screen.

mod build_list;
mod climb;
mod daily;
mod feats;
mod flags;
mod fusion;
mod help;
mod lobby;
mod perk_list;
mod pick;
mod play;
mod results;
mod setup;
mod stage;
mod tables;

pub use daily::daily_seed;
pub use flags::{TowerFlags, perk_parser};
pub use play::INFO;
