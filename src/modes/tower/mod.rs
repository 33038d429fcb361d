//! Tower in the window: its lobby, the climb, the picks between walls, and the results screen.

mod build_list;
mod calendar;
mod climb;
mod climb_details;
mod daily;
mod day_results;
mod feats;
mod flags;
mod fusion;
mod help;
mod lobby;
mod own_best;
mod pasting;
mod perk_list;
mod pick;
mod play;
mod result_line;
mod results;
mod rivals;
mod setup;
mod sharing;
mod stage;
mod tables;

pub use daily::daily_seed;
pub use flags::{TowerFlags, perk_parser};
pub use pasting::{can_be_raced, race, rivals_among};
pub use play::INFO;
pub use result_line::read_all as read_results;
