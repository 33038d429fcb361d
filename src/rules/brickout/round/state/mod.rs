//! The parts of a round's state. The files beside this folder move them on in each tick.

pub mod fight;
pub mod paddles;
pub mod rockets;
pub mod timers;
pub mod wall;
