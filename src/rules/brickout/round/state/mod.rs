//! The parts of a round's state. The modules in the parent folder update them in each tick.

pub mod ball;
pub mod descent;
pub mod fight;
pub mod fixtures;
pub mod paddles;
pub mod rockets;
pub mod shot;
pub mod timers;
pub mod wall;
