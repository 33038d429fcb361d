//! Help for a level that drags: a star to catch, which arms the paddle with homing rockets.
//!
//! Rockets fly over everything, so no brick is out of reach. Each star brings more than the last.

use serde::{Deserialize, Serialize};

use crate::rules::brickout::level::COURT;
use crate::rules::brickout::{Grid, Slot, Vec2};

/// With at most this many bricks left, the star gauge fills faster and hits no longer reset it.
const ENDGAME_BRICK_COUNT: u32 = 5;
pub const MAX_ROCKETS_PER_SALVO: u32 = 12;
pub const ROCKET_FLIGHT_MS: u32 = 800;
/// The delay between the rockets of a salvo.
pub const MS_BETWEEN_ROCKETS: u32 = 70;

/// A rocket on a curve from the paddle to a brick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rocket {
    pub from: Vec2,
    pub via: Vec2,
    pub target: Slot,
    pub left_ms: u32,
}

impl Rocket {
    /// The rocket's position `ago_ms` ago, or `None` if it had not been launched by then.
    pub fn place(&self, target: Vec2, ago_ms: u32) -> Option<Vec2> {
        let time = f64::from(ROCKET_FLIGHT_MS.checked_sub(self.left_ms + ago_ms)?)
            / f64::from(ROCKET_FLIGHT_MS);
        // The rocket accelerates along its curve.
        let fraction = time * (0.4 + 0.6 * time);
        let later = self.via.towards(target, fraction);
        Some(self.from.towards(self.via, fraction).towards(later, fraction))
    }
}

/// The gauge, the star and the rockets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rockets {
    /// With this many bricks left or fewer, the level is near its end.
    pub few: u32,
    pub gauge_ms: u32,
    pub star: Option<Vec2>,
    pub stars_caught: u32,
    pub salvos: u32,
    #[serde(rename = "rockets")]
    pub in_flight: Vec<Rocket>,
}

impl Rockets {
    /// The speed at which the star falls, in px/ms.
    pub const STAR_SPEED: f64 = 0.14;
    pub const STAR_SIZE: f64 = 20.0;

    pub fn new(bricks: u32) -> Self {
        let few = ENDGAME_BRICK_COUNT.min(bricks / 4);
        Self { few, gauge_ms: 0, star: None, stars_caught: 0, salvos: 0, in_flight: Vec::new() }
    }

    /// Resets the star gauge after the player makes progress, unless rockets are in flight.
    pub fn on_progress(&mut self) {
        if !self.any_in_flight() {
            self.gauge_ms = 0;
        }
    }

    pub fn any_in_flight(&self) -> bool {
        !self.in_flight.is_empty()
    }

    pub fn cancel(&mut self) {
        self.star = None;
        self.in_flight.clear();
    }

    pub fn is_valid(&self, grid: Grid) -> bool {
        let is_on_course = |rocket: &Rocket| {
            [rocket.from, rocket.via].into_iter().all(|place| COURT.holds(place))
                && grid.holds(rocket.target)
                && rocket.left_ms <= ROCKET_FLIGHT_MS + MAX_ROCKETS_PER_SALVO * MS_BETWEEN_ROCKETS
        };
        self.star.is_none_or(|star| COURT.holds(star)) && self.in_flight.iter().all(is_on_course)
    }
}
