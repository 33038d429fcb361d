//! The events that a tick of Classic returns.

use crate::rules::brickout::{Ball, Slot, Touch};

/// Something that happened in a tick. Events drive the sounds, visual effects and traces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The ball was served, bounced or was lost. The `Ball` is its state after the touch.
    Ball(Touch, Ball),
    /// A brick was destroyed.
    Broke(Slot),
}
