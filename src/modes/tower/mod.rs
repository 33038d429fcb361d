//! Tower in the window: its lobby, the climb, the picks between walls, and the closing screen.

mod closing;
mod daily;
mod help;
mod lobby;
mod perk_list;
mod pick;
mod play;

pub use daily::daily_seed;
pub use play::INFO;
