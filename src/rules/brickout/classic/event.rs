//! What a tick of Classic reports.

use crate::rules::brickout::{Ball, Slot, Touch};

/// Something that happened in a tick. Sounds, effects and traces all follow from these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The ball's flight changed. It carries the ball as it is afterwards.
    Ball(Touch, Ball),
    /// A brick was destroyed.
    Broke(Slot),
}
