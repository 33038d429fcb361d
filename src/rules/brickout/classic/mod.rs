//! Classic Brickout: one ball, three tries, a wall that comes closer each time it is cleared.

mod bot;
mod brick_set;
mod event;
mod game;
#[cfg(test)]
mod properties;
mod rally;
mod rules;
mod snapshot;
#[cfg(test)]
mod tests;

pub use bot::Bot;
pub use brick_set::BrickSet;
pub use event::Event;
pub use game::{Classic, ClassicPhase};
pub use rules::{BrickBounce, ClassicRules, RunRules, WallRules};
