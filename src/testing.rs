//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// The same `count` cases on every run, so that a failure can be repeated.
pub fn seeded(count: u32) -> Config {
    Config {
        cases: count,
        rng_seed: RngSeed::Fixed(1976),
        failure_persistence: None,
        ..Config::default()
    }
}
