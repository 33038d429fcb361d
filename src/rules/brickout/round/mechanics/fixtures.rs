//! What all fixtures share: where they are, which one a ball has met, and their part of a tick.
//!
//! No fixture is solid. Each turns a ball that enters it, or moves the ball to a free place, and
//! always sends it upwards. So none can trap a ball or throw it at the paddle.

use crate::rules::brickout::level::{COURT, FIELD, Fixture};
use crate::rules::brickout::round::{BallInPlay, Event, Fixtures, Round};
use crate::rules::brickout::{Ball, Vec2};

impl Round {
    pub fn fixtures(&self) -> &Fixtures {
        &self.fixtures
    }

    /// Where a fixture that was drawn at `position` is now.
    pub fn position_of(&self, position: Vec2) -> Vec2 {
        self.wall.motion.position(position)
    }

    /// Where a fixture that was drawn at `position` is now, or `None` if it does not work because
    /// its group or a descending wall has taken it out of the field.
    pub fn position_in_field(&self, position: Vec2) -> Option<Vec2> {
        let now = self.position_of(position);
        (COURT.holds(now) && now.y <= FIELD.bottom().into()).then_some(now)
    }

    /// The index and the position of the fixture that a ball has met on its way from `from`.
    pub(in super::super) fn fixture_met(&self, ball: &Ball, from: Vec2) -> Option<(usize, Vec2)> {
        self.fixtures.all.iter().enumerate().find_map(|(index, in_play)| {
            if in_play.is_gate_open || matches!(in_play.fixture, Fixture::Nest(..)) {
                return None;
            }
            let positions = in_play.fixture.positions().iter();
            let mut centres = positions.filter_map(|&drawn| self.position_in_field(drawn));
            Some((index, centres.find(|&centre| has_met(ball, from, centre))?))
        })
    }

    /// Sets off the firefly or the fixture that a ball has met, and returns whether that changed
    /// the ball's flight.
    pub(in super::super) fn meet_fixtures(
        &mut self,
        ball: &mut Ball,
        from: Vec2,
        tracked: &mut BallInPlay,
        events: &mut Vec<Event>,
    ) -> bool {
        let firefly = self.fixtures.fireflies.iter().position(|it| touches(ball, it.position()));
        if let Some(index) = firefly {
            self.hit_firefly(index, ball, events);
            tracked.is_charged = true;
            return true;
        }
        let Some((index, centre)) = self.fixture_met(ball, from) else { return false };
        let fixture = self.fixtures.all[index].fixture;
        if let Fixture::Portals(ends) = fixture {
            if !self.pass_through_portal(ball, centre, ends, events) {
                return false;
            }
        } else {
            ball.kick_up_from(centre);
        }
        match fixture {
            Fixture::Bumper(_) => self.hit_bumper(index, tracked),
            Fixture::Gate { bars, .. } => self.open_gate(index, bars),
            Fixture::Cannon(_) => self.turn_cannon(index),
            Fixture::Portals(_) | Fixture::Nest(..) | Fixture::Anchor(_) => {}
        }
        self.fixtures.all[index].since_hit_ms = Some(0);
        tracked.is_charged = true;
        events.push(Event::FixtureHit(fixture.mechanic(), centre));
        true
    }

    pub(in super::super) fn update_fixtures(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.fixtures.all.len() {
            let in_play = &mut self.fixtures.all[index];
            in_play.since_hit_ms = in_play.since_hit_ms.map(|ms| ms.saturating_add(1));
            in_play.since_shot_ms = in_play.since_shot_ms.saturating_add(1);
            match in_play.fixture {
                Fixture::Nest(drawn_at, bonus) => self.update_nest(index, drawn_at, bonus),
                Fixture::Gate { bars, .. } => self.update_gate(index, bars, events),
                Fixture::Cannon(drawn_at) => self.update_cannon(index, drawn_at, events),
                Fixture::Bumper(_) | Fixture::Anchor(_) | Fixture::Portals(_) => {}
            }
        }
        self.move_fireflies();
        self.move_falling_ice(events);
    }
}

/// Whether a ball overlaps a round fixture or a firefly at `centre`.
fn touches(ball: &Ball, centre: Vec2) -> bool {
    let offset = ball.centre - centre;
    let reach = Fixture::RADIUS + ball.radius();
    offset.dot(offset) < reach * reach
}

/// Whether a ball has entered the fixture at `centre` on its way from `from`, or is falling inside
/// it. A ball that has just been sent upwards does neither, and so gets out.
fn has_met(ball: &Ball, from: Vec2, centre: Vec2) -> bool {
    touches(ball, centre)
        && (ball.velocity.y > 0.0 || !touches(&Ball { centre: from, ..*ball }, centre))
}
