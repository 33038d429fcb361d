//! Help for a level that drags: a star to catch, which arms the paddle with homing rockets.
//!
//! Rockets fly over everything, so no brick is out of reach. Each star brings more than the last.

use serde::{Deserialize, Serialize};

use super::Round;
use crate::rules::brickout::arcade::{COURT, Event, GRID};
use crate::rules::brickout::{Bounds, Slot, Vec2};

/// With so few bricks left, the gauge fills faster and no longer empties.
const FEW_BRICKS: u32 = 5;
const HURRY: u32 = 2;
/// A star is worth this many salvos: one as it is caught, and one at each return of a ball.
const SALVOS: u32 = 3;
const MAX_SALVO: u32 = 12;
const ROCKET_MS: u32 = 800;
/// Between the rockets of a salvo.
const STAGGER_MS: u32 = 70;
/// How far to the side a rocket may swing on its way.
const SWING: f64 = 160.0;

/// A rocket on a curve from the paddle to a brick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rocket {
    from: Vec2,
    via: Vec2,
    pub target: Slot,
    left_ms: u32,
}

impl Rocket {
    /// Where it was so long ago, if it had left by then.
    pub fn place(&self, ago_ms: u32) -> Option<Vec2> {
        let time = f64::from(ROCKET_MS.checked_sub(self.left_ms + ago_ms)?) / f64::from(ROCKET_MS);
        // It gathers speed as it goes.
        let fraction = time * (0.4 + 0.6 * time);
        let later = self.via.towards(GRID.bounds(self.target).centre(), fraction);
        Some(self.from.towards(self.via, fraction).towards(later, fraction))
    }
}

/// The gauge, the star and the rockets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rockets {
    /// How many bricks are few in this level.
    few: u32,
    gauge_ms: u32,
    pub star: Option<Vec2>,
    stars_caught: u32,
    pub salvos: u32,
    #[serde(rename = "rockets")]
    pub in_flight: Vec<Rocket>,
}

impl Rockets {
    /// In px/ms.
    pub const STAR_SPEED: f64 = 0.14;
    const STAR_SIZE: f64 = 20.0;

    pub(super) fn new(bricks: u32) -> Self {
        let few = FEW_BRICKS.min(bricks / 4);
        Self { few, gauge_ms: 0, star: None, stars_caught: 0, salvos: 0, in_flight: Vec::new() }
    }

    /// A brick has gone, and so many are left.
    pub(super) fn on_brick_destroyed(&mut self, left: u32) {
        // What rockets destroy says nothing of how well the ball is doing.
        if left > self.few && !self.any_in_flight() {
            self.gauge_ms = 0;
        }
    }

    pub(super) fn any_in_flight(&self) -> bool {
        !self.in_flight.is_empty()
    }

    pub(super) fn cancel(&mut self) {
        self.star = None;
        self.in_flight.clear();
    }

    pub(super) fn is_playable(&self) -> bool {
        let is_on_course = |rocket: &Rocket| {
            [rocket.from, rocket.via].into_iter().all(|place| COURT.holds(place))
                && GRID.holds(rocket.target)
                && rocket.left_ms <= ROCKET_MS + MAX_SALVO * STAGGER_MS
        };
        self.star.is_none_or(|star| COURT.holds(star)) && self.in_flight.iter().all(is_on_course)
    }
}

impl Round {
    /// How near the next star is, from 0 to 1.
    pub fn star_gauge(&self) -> f64 {
        let filled =
            f64::from(self.rockets.gauge_ms) / 1000.0 / f64::from(self.rules.help_seconds.max(1));
        if self.rockets.star.is_some() { 1.0 } else { filled.min(1.0) }
    }

    pub(super) fn update_rockets(&mut self, events: &mut Vec<Event>) {
        match self.rockets.star {
            Some(star) => self.move_star(star, events),
            // Waiting with a sticky ball earns nothing.
            None if self.flying_balls().next().is_none() => {}
            None => self.fill_gauge(events),
        }
        for index in 0..self.rockets.in_flight.len() {
            let rocket = &mut self.rockets.in_flight[index];
            rocket.left_ms = rocket.left_ms.saturating_sub(1);
            if let Rocket { left_ms: 0, target, .. } = *rocket {
                self.destroy(target, events);
            }
        }
        self.rockets.in_flight.retain(|rocket| rocket.left_ms > 0);
    }

    fn fill_gauge(&mut self, events: &mut Vec<Event>) {
        let step = if self.wall.left() <= self.rockets.few { HURRY } else { 1 };
        self.rockets.gauge_ms = self.rockets.gauge_ms.saturating_add(step);
        if self.star_gauge() >= 1.0 {
            let bricks: Vec<_> = self.bricks().to_destroy().collect();
            self.rockets.star = self.random.pick(&bricks).map(|slot| GRID.bounds(slot).centre());
            self.rockets.gauge_ms = 0;
            events.extend(self.rockets.star.map(|_| Event::StarFell));
        }
    }

    fn move_star(&mut self, star: Vec2, events: &mut Vec<Event>) {
        let star = star + Vec2::new(0.0, Rockets::STAR_SPEED);
        self.rockets.star = Some(star).filter(|&star| COURT.holds(star));
        if self.paddle.meets(Bounds::around(star, Rockets::STAR_SIZE, Rockets::STAR_SIZE))
            && self.is_paddle_solid()
        {
            let rockets = &mut self.rockets;
            rockets.star = None;
            rockets.stars_caught = rockets.stars_caught.saturating_add(1);
            rockets.salvos = rockets.salvos.saturating_add(SALVOS);
            events.push(Event::StarCaught);
            self.launch_salvo(events);
        }
    }

    /// Fires a salvo if there is one, first at the bricks that no ball could reach.
    pub(super) fn launch_salvo(&mut self, events: &mut Vec<Event>) {
        if self.rockets.salvos == 0 {
            return;
        }
        let mut targets = [self.bricks().walled_in(), self.bricks().to_destroy().collect()];
        for index in 0..self.rockets.stars_caught.min(MAX_SALVO) {
            for slots in &mut targets {
                slots.retain(|&slot| {
                    self.rockets.in_flight.iter().all(|rocket| rocket.target != slot)
                });
            }
            let Some(target) = targets.iter().find_map(|slots| self.random.pick(slots)) else {
                break;
            };
            let from = self.paddle.bounds().centre();
            let swing = COURT.keep_inside(from.x + self.random.between(-SWING, SWING), 0.0);
            let via = Vec2::new(swing, GRID.bottom().into());
            self.rockets.in_flight.push(Rocket {
                from,
                via,
                target,
                left_ms: ROCKET_MS + index * STAGGER_MS,
            });
            if index == 0 {
                self.rockets.salvos -= 1;
                events.push(Event::Launched);
            }
        }
    }
}
