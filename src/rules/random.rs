//! The seeded random number generator that all the rules use.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// A generator that gives the same numbers for the same seed on every platform.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Creates an independent generator for one purpose and step of a seeded game, so that other
    /// uses of the seed do not affect its numbers.
    pub fn stream(seed: u64, purpose: u32, step: u32) -> Self {
        Self::new(
            seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ (u64::from(purpose) << 32 | u64::from(step)),
        )
    }

    /// A uniformly random number from `low` up to, but not including, `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.random::<f64>()
    }

    /// Returns true with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    /// An approximately normal random number, with mean 0 and standard deviation 1.
    pub fn normal(&mut self) -> f64 {
        (0..12).map(|_| self.between(-0.5, 0.5)).sum()
    }

    /// Returns -1 or 1, with equal probability.
    pub fn sign(&mut self) -> f64 {
        if self.0.random() { 1.0 } else { -1.0 }
    }

    /// A random item, or `None` if the slice is empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.one_to(items.len() as u32) as usize - 1).copied()
    }

    /// A random whole number from 1 to `sides`, inclusive.
    pub fn one_to(&mut self, sides: u32) -> u32 {
        self.0.random_range(1..=sides.max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Detects an update of `rand` that changes the sequence, and with it every seeded game.
    #[test]
    fn the_first_numbers_are_pinned() {
        let mut random = Random::new(1);
        assert_eq!(random.0.random::<u64>(), 14_971_601_782_005_023_387);
        let drawn = (random.between(0.0, 1.0), random.sign(), [(); 8].map(|()| random.one_to(6)));
        assert_eq!(drawn, (0.747_104_716_158_218_7, -1.0, [5, 2, 4, 6, 4, 1, 1, 6]));
    }
}
