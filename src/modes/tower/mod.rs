//! Tower's screens: the lobby, the climb, the perk choice between walls, and the results screen.

mod climb;
mod daily;
mod flags;
mod help;
mod lobby;
mod perk_list;
mod pick;
mod play;
mod results;
mod stage;
mod tables;

pub use daily::daily_seed;
pub use flags::TowerFlags;
pub use play::INFO;
