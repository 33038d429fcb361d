//! Tower in the window: its lobby, the climb, the picks between walls, and the closing screen.

mod climb;
mod closing;
mod daily;
mod flags;
mod help;
mod lobby;
mod perk_list;
mod pick;
mod play;
mod stage;
mod tables;

pub use daily::daily_seed;
pub use flags::TowerFlags;
pub use play::INFO;
