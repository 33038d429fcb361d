//! Pairs of portals, one of the two mechanics of Neon City.

use crate::rules::brickout::level::{COURT, Mechanic};
use crate::rules::brickout::round::{Event, Round};
use crate::rules::brickout::{Ball, Vec2};

impl Round {
    /// Moves a ball from the portal at `entrance` to the other of `ends`, and sends it upwards.
    /// Returns false, and changes nothing, if the other end is out of the field or behind a brick.
    pub(super) fn pass_through_portal(
        &self,
        ball: &mut Ball,
        entrance: Vec2,
        [first, second]: [Vec2; 2],
        events: &mut Vec<Event>,
    ) -> bool {
        let other_end = if self.position_of(first) == entrance { second } else { first };
        let Some(exit) = self.position_in_field(other_end) else { return false };
        let centre = Vec2::new(COURT.keep_inside(exit.x, ball.size), exit.y.max(ball.radius()));
        let velocity = Vec2::new(ball.velocity.x, -ball.velocity.y.abs());
        let moved = Ball { centre, velocity, ..*ball };
        if self.brick_in(&moved).is_some() {
            return false;
        }
        *ball = moved;
        events.push(Event::FixtureHit(Mechanic::Portals, exit));
        true
    }
}
