//! What the property tests share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::rules::Random;
use crate::rules::brickout::arcade::{Bonus, Brick, GRID, Level};

/// The same `count` cases on every run, so that a failure can be repeated.
pub fn seeded(count: u32) -> Config {
    Config {
        cases: count,
        rng_seed: RngSeed::Fixed(1976),
        failure_persistence: None,
        ..Config::default()
    }
}

prop_compose! {
    /// Anything from a few bricks to a full grid, of all kinds.
    pub fn any_level()(seed: u64, density in 0.02..1.0) -> Level {
        let (mut random, mut level) = (Random::new(seed), Level::default());
        for slot in GRID.slots() {
            if random.between(0.0, 1.0) < density {
                level.bricks.set(slot, random.pick(&Brick::ALL).map(|(_, brick)| brick));
                level.bonuses.set(slot, random.pick(Bonus::ALL));
            }
        }
        level
    }
}
