//! What a tick of a round reports.

use super::Strike;
use crate::rules::brickout::level::{Bonus, Brick, Mechanic};
use crate::rules::brickout::{Ball, Bounds, Slot, Touch, Vec2};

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
    /// A ball has bounced off this required brick and damaged it. The brick is as it was before.
    BallHit(Slot, Brick),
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
    RocketHit(Slot),
    BossHit,
    /// The boss has entered its next phase.
    BossAngered,
    /// The boss has begun to wind up for a blow, or is about to strike it.
    BlowWarned,
    BlowStopped,
    BlowLanded,
    /// A ball has set off a fixture of this kind, or hit a firefly, at this position.
    FixtureHit(Mechanic, Vec2),
    /// A brick of ice has been cut loose and has begun to fall.
    IceFell(Slot),
    IceShattered(Vec2),
    GateClosed,
    /// A turned cannon at this position has fired at the wall.
    CannonFired(Vec2),
    /// A boss or a cannon has shown where its next strike will land.
    StrikeWarned,
    StrikeLanded(Strike),
    /// The perk with this id has done something.
    PerkWorked(&'static str),
    /// A perk has changed or made a ball at this position.
    Pulsed(Vec2),
    /// A perk has swept this area with a beam.
    Swept(Bounds),
    /// A ball has passed through a side wall, and is now as given.
    Warped(Ball),
    /// An updraft has turned a falling ball, which is now as given.
    BlownUp(Ball),
    /// Two perks have become the fusion with this id.
    Fused(&'static str),
    /// A net has sent the last ball back up.
    BallSaved,
    /// A lightning bolt from this position is about to break the brick in this slot.
    Zapped(Vec2, Slot),
    /// A brick of a descending wall was removed without points.
    Crushed(Slot, Brick),
    /// The descending wall is near the line. This event repeats every second.
    WallWarning,
    WallFroze,
    /// The descending wall has reached the line. `LifeLost` follows.
    Breached,
    LifeLost,
    Cleared,
}
