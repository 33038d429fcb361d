//! The points that a level earns when it is cleared.

use super::{Counts, Goals};

/// The points for each second under par.
const POINTS_PER_SECOND_UNDER_PAR: u32 = 50;
const POINTS_PER_COMBO_BRICK: u32 = 100;
const FLAWLESS_POINTS: u32 = 2500;

/// The points that a level has earned. All fields but `points` are zero until it is cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub points: u32,
    pub speed: u32,
    pub combo: u32,
    pub flawless: u32,
}

impl Tally {
    pub(super) fn of(counts: &Counts, goals: Goals, is_cleared: bool) -> Self {
        if !is_cleared {
            return Self { points: counts.points, ..Self::default() };
        }
        Self {
            points: counts.points,
            speed: POINTS_PER_SECOND_UNDER_PAR * goals.par_seconds.saturating_sub(counts.ms / 1000),
            combo: POINTS_PER_COMBO_BRICK.saturating_mul(counts.best_combo),
            flawless: if counts.lives_lost == 0 { FLAWLESS_POINTS } else { 0 },
        }
    }

    pub fn total(&self) -> u64 {
        [self.points, self.speed, self.combo, self.flawless].into_iter().map(u64::from).sum()
    }
}
