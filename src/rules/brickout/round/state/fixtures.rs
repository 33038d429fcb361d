//! The state of a level's fixtures in play, and of what they set loose.

use serde::{Deserialize, Serialize};

use super::fight::Strike;
use crate::rules::brickout::level::{Bonus, COURT, Fixture, Level, MAX_FIXTURES, Swing};
use crate::rules::brickout::{Grid, Slot, Vec2};

/// How fast a firefly sinks, in px/ms.
const FIREFLY_SINK_SPEED: f64 = 0.028;
/// How far a firefly sways to each side, in pixels, and how long it takes to sway there and back.
const FIREFLY_SWAY: f64 = 56.0;
const FIREFLY_SWAY_MS: u32 = 5200;

/// A fixture in play. Each kind uses only some of the fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FixtureInPlay {
    pub fixture: Fixture,
    /// The time since a ball last set the fixture off, or `None` if none has.
    pub since_hit_ms: Option<u32>,
    /// The time since the fixture last released a firefly or fired.
    pub since_shot_ms: u32,
    /// The number of a nest's fireflies that balls have hit.
    pub fireflies_hit: u32,
    pub is_gate_open: bool,
    /// The cannonballs that a turned cannon still fires at the wall.
    pub turned_shots_left: u32,
    /// A cannon's shot at the paddle, until it lands.
    pub strike: Option<Strike>,
}

impl FixtureInPlay {
    /// Whether a ball has set the fixture off within the last `ms`.
    pub fn was_hit_within(&self, ms: u32) -> bool {
        self.since_hit_ms.is_some_and(|since| since < ms)
    }
}

/// A firefly that drifts down from its nest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Firefly {
    /// The index of the nest among the fixtures.
    pub nest: usize,
    pub bonus: Bonus,
    pub start: Vec2,
    /// Whether the firefly sways to the left first.
    pub starts_left: bool,
    pub age_ms: u32,
}

impl Firefly {
    pub fn position(&self) -> Vec2 {
        let age = f64::from(self.age_ms);
        let x = if self.starts_left { -FIREFLY_SWAY } else { FIREFLY_SWAY };
        let sway = Swing { x, y: 0.0, ms: FIREFLY_SWAY_MS, phase: 0.0 }.offset(age);
        let x = COURT.keep_inside(self.start.x + sway.x, 2.0 * Fixture::RADIUS);
        Vec2::new(x, self.start.y + FIREFLY_SINK_SPEED * age)
    }
}

/// A brick of ice that has been cut loose.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FallingIce {
    pub centre: Vec2,
    /// The speed of the fall, in px/ms.
    pub speed: f64,
}

/// A round's fixtures, in the order of the level, with their fireflies and their ice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fixtures {
    pub all: Vec<FixtureInPlay>,
    pub fireflies: Vec<Firefly>,
    /// The slots whose bricks are ice, sorted.
    ice: Vec<Slot>,
    pub falling_ice: Vec<FallingIce>,
}

impl Fixtures {
    pub fn new(level: &Level) -> Self {
        let in_play = |&fixture| FixtureInPlay {
            fixture,
            since_hit_ms: None,
            since_shot_ms: 0,
            fireflies_hit: 0,
            is_gate_open: false,
            turned_shots_left: 0,
            strike: None,
        };
        let all = level.fixtures.iter().map(in_play).collect();
        Self { all, ice: level.ice(), ..Self::default() }
    }

    pub fn ice(&self) -> &[Slot] {
        &self.ice
    }

    pub fn is_ice(&self, slot: Slot) -> bool {
        self.ice.binary_search(&slot).is_ok()
    }

    pub fn anchors(&self) -> impl Iterator<Item = Slot> {
        self.all.iter().filter_map(|in_play| in_play.fixture.anchor())
    }

    /// Takes back the cannons' shots at the paddle, and makes the cannons reload.
    pub fn cancel_strikes(&mut self) {
        for in_play in &mut self.all {
            if in_play.strike.take().is_some() {
                in_play.since_shot_ms = 0;
            }
        }
    }

    /// Whether fixtures that were read from a save are safe to play with on `grid`.
    pub fn is_valid(&self, grid: Grid) -> bool {
        let is_fixture_playable = |in_play: &FixtureInPlay| {
            in_play.fixture.is_valid() && in_play.strike.is_none_or(|it| it.is_valid())
        };
        let is_falling =
            |ice: &FallingIce| COURT.holds(ice.centre) && (0.0..2.0).contains(&ice.speed);
        self.all.len() <= MAX_FIXTURES
            && self.all.iter().all(is_fixture_playable)
            && self
                .fireflies
                .iter()
                .all(|it| it.nest < self.all.len() && COURT.holds(it.position()))
            && self.ice.is_sorted()
            && self.ice.iter().all(|&slot| grid.holds(slot))
            && self.falling_ice.iter().all(is_falling)
    }
}
