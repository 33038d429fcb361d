//! Dropping the star, catching it, and flying the rockets that it brings.

use super::state::rockets::{MAX_ROCKETS_PER_SALVO, MS_BETWEEN_ROCKETS, ROCKET_FLIGHT_MS, Rocket};
use super::{Event, Rockets, Round};
use crate::rules::brickout::level::{COURT, GRID};
use crate::rules::brickout::{Bounds, Vec2};

/// How many times faster the gauge fills when few bricks are left.
const ENDGAME_GAUGE_RATE: u32 = 2;
/// The salvos that a star gives. One fires at the catch, then one at each return of a ball.
const SALVOS_PER_STAR: u32 = 3;
/// How far a rocket's curve may swing sideways, in pixels.
const MAX_ROCKET_SWING: f64 = 160.0;

impl Round {
    /// The progress towards the next star, from 0 to 1.
    pub fn star_gauge(&self) -> f64 {
        let filled =
            f64::from(self.rockets.gauge_ms) / 1000.0 / f64::from(self.rules.help_seconds.max(1));
        if self.rockets.star.is_some() { 1.0 } else { filled.min(1.0) }
    }

    pub(super) fn update_rockets(&mut self, events: &mut Vec<Event>) {
        match self.rockets.star {
            Some(star) => self.move_star(star, events),
            // The gauge does not fill while every ball is held on a paddle.
            None if self.flying_balls().next().is_none() => {}
            None => self.fill_gauge(events),
        }
        for index in 0..self.rockets.in_flight.len() {
            let rocket = &mut self.rockets.in_flight[index];
            rocket.left_ms = rocket.left_ms.saturating_sub(1);
            if let Rocket { left_ms: 0, target, .. } = *rocket {
                events.push(Event::RocketHit(target));
                self.destroy(target, events);
            }
        }
        self.rockets.in_flight.retain(|rocket| rocket.left_ms > 0);
    }

    /// Whether only a few bricks are left.
    pub(super) fn is_endgame(&self) -> bool {
        self.fight.is_none() && self.wall.required_left() <= self.rockets.few
    }

    fn fill_gauge(&mut self, events: &mut Vec<Event>) {
        let step = if self.is_endgame() { ENDGAME_GAUGE_RATE } else { 1 };
        self.rockets.gauge_ms = self.rockets.gauge_ms.saturating_add(step);
        if self.star_gauge() >= 1.0 {
            let source = self.random.pick(&self.targets());
            self.rockets.star = source.map(|slot| COURT.nearest(self.brick_bounds(slot).centre()));
            self.rockets.gauge_ms = 0;
            if self.rockets.star.is_some() {
                events.push(Event::StarFell);
            }
        }
    }

    fn move_star(&mut self, star: Vec2, events: &mut Vec<Event>) {
        let star = star + Vec2::new(0.0, Rockets::STAR_SPEED);
        self.rockets.star = if COURT.holds(star) { Some(star) } else { None };
        let area = Bounds::around(star, Rockets::STAR_SIZE, Rockets::STAR_SIZE);
        if let Some(seat) = self.seat_that_meets(area) {
            let rockets = &mut self.rockets;
            rockets.star = None;
            rockets.stars_caught = rockets.stars_caught.saturating_add(1);
            rockets.salvos = rockets.salvos.saturating_add(SALVOS_PER_STAR);
            events.push(Event::StarCaught(seat));
            self.launch_salvo(seat, events);
        }
    }

    /// Fires a salvo of rockets if the player has any salvos left.
    pub(super) fn launch_salvo(&mut self, seat: usize, events: &mut Vec<Event>) {
        if self.rockets.salvos > 0
            && self.launch_rockets(
                self.rockets.stars_caught.min(MAX_ROCKETS_PER_SALVO),
                seat,
                events,
            )
        {
            self.rockets.salvos -= 1;
        }
    }

    /// Launches up to `count` rockets, aiming first at the bricks that no ball can reach. Returns
    /// whether any rocket was launched.
    pub fn launch_rockets(&mut self, count: u32, seat: usize, events: &mut Vec<Event>) -> bool {
        let count_before = self.rockets.in_flight.len();
        let mut targets = [self.walled_in_bricks(), self.targets()];
        for index in 0..count {
            for slots in &mut targets {
                slots.retain(|&slot| {
                    self.rockets.in_flight.iter().all(|rocket| rocket.target != slot)
                });
            }
            let Some(target) = targets.iter().find_map(|slots| self.random.pick(slots)) else {
                break;
            };
            let from = self.paddle(seat).bounds().centre();
            let swing = COURT.keep_inside(
                from.x + self.random.between(-MAX_ROCKET_SWING, MAX_ROCKET_SWING),
                0.0,
            );
            let via = Vec2::new(swing, GRID.bottom().into());
            let left_ms = ROCKET_FLIGHT_MS + index * MS_BETWEEN_ROCKETS;
            self.rockets.in_flight.push(Rocket { from, via, target, left_ms });
            if index == 0 {
                events.push(Event::RocketsLaunched);
            }
        }
        self.rockets.in_flight.len() > count_before
    }
}
