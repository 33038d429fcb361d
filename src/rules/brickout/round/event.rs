//! What a tick of Arcade reports.

use super::Strike;
use crate::rules::brickout::level::{Bonus, Brick};
use crate::rules::brickout::{Ball, Slot, Touch, Vec2};

/// Something that happened in a tick. Sounds, effects and traces all follow from these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A ball's flight changed. It carries the ball as it is afterwards.
    Ball(Touch, Ball),
    /// This seat's paddle has returned the ball of the next event.
    Returned(usize),
    /// A brick was hit and still stands, damaged or not.
    Struck(Slot, Brick),
    Broke(Slot, Brick),
    Blast(Slot),
    Grew(Slot),
    Healed(Slot),
    /// By the paddle of this seat.
    Caught(Bonus, usize),
    Shot,
    /// A ball that was stuck for too long was taken from here, back to the paddle.
    Recalled(Ball),
    StarFell,
    StarCaught(usize),
    Launched,
    BossHit,
    /// The boss has entered its next phase.
    BossAngered,
    /// It has shown where its next attack will land.
    BossWarned,
    Landed(Strike),
    /// The perk with this id has done something.
    PerkWorked(&'static str),
    /// A net has sent the last ball back up.
    BallSaved,
    /// A bolt from here is about to break this brick.
    Zapped(Vec2, Slot),
    LifeLost,
    Cleared,
}
