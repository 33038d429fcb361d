//! What a tick of Arcade reports.

use super::Strike;
use crate::rules::brickout::level::{Bonus, Brick};
use crate::rules::brickout::{Ball, Slot, Touch, Vec2};

/// Something that happened in a tick. Events drive the sounds, visual effects and traces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A ball's flight changed. The event carries the ball's state after the change.
    Ball(Touch, Ball),
    /// This seat's paddle returned a ball. The next event carries that ball.
    Returned(usize),
    /// A brick was hit and still stands, damaged or not.
    Struck(Slot, Brick),
    Broke(Slot, Brick),
    Blast(Slot),
    Grew(Slot),
    Healed(Slot),
    /// The paddle of this seat caught the bonus.
    Caught(Bonus, usize),
    Shot,
    /// A ball that was stuck for too long was taken from here, back to the paddle.
    Recalled(Ball),
    StarFell,
    StarCaught(usize),
    RocketsLaunched,
    BossHit,
    /// The boss has entered its next phase.
    BossAngered,
    /// The boss has shown where its next attack will land.
    BossWarned,
    AttackLanded(Strike),
    /// The perk with this id has done something.
    PerkWorked(&'static str),
    /// A net has sent the last ball back up.
    BallSaved,
    /// A lightning bolt from this position is about to break the brick in this slot.
    Zapped(Vec2, Slot),
    LifeLost,
    Cleared,
}
