//! A level's optional goals, and the medals for meeting them.

use serde::{Deserialize, Serialize};

use super::Counts;
use crate::rules::brickout::level::Level;

/// A level's base par time, to which each required brick adds one second.
const PAR_SECONDS: u32 = 60;
const BOSS_PAR_SECONDS: u32 = 90;
/// The base length of the combo that earns the combo medal.
const MIN_COMBO_GOAL: u32 = 5;
/// The combo goal grows by one for every this many bricks that break in one hit.
const BRICKS_PER_COMBO_STEP: u32 = 12;

/// One of a level's medals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Time,
    Combo,
    Flawless,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Time, Self::Combo, Self::Flawless];
}

/// The medals that have been won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Medals {
    pub time: bool,
    pub combo: bool,
    pub flawless: bool,
}

impl Medals {
    pub fn has(self, medal: Medal) -> bool {
        match medal {
            Medal::Time => self.time,
            Medal::Combo => self.combo,
            Medal::Flawless => self.flawless,
        }
    }

    pub fn count(self) -> usize {
        Medal::ALL.into_iter().filter(|&medal| self.has(medal)).count()
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            time: self.time || other.time,
            combo: self.combo || other.combo,
            flawless: self.flawless || other.flawless,
        }
    }
}

/// The numbers to beat on one level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goals {
    pub par_seconds: u32,
    pub combo: u32,
}

impl Goals {
    pub fn of(level: &Level) -> Self {
        let bricks = level.bricks.to_destroy().count() as u32;
        let one_hit_bricks =
            level.bricks.filled().filter(|(_, brick)| brick.after_hit().is_none()).count();
        let combo = MIN_COMBO_GOAL + one_hit_bricks as u32 / BRICKS_PER_COMBO_STEP;
        match level.boss {
            Some(_) => Self { par_seconds: BOSS_PAR_SECONDS, combo },
            None => {
                // Fixtures are there to be used, and then make a level much quicker.
                let usual_par = PAR_SECONDS + bricks;
                let par_seconds = if level.fixtures.is_empty() { usual_par } else { usual_par / 3 };
                Self { par_seconds, combo: combo.min(bricks.div_ceil(2)) }
            }
        }
    }

    pub fn is_in_time(self, ms: u32) -> bool {
        ms / 1000 < self.par_seconds
    }

    /// The medals that a round would win if it were cleared now.
    pub fn medals(self, counts: &Counts) -> Medals {
        Medals {
            time: self.is_in_time(counts.ms),
            combo: counts.best_combo >= self.combo,
            flawless: counts.lives_lost == 0,
        }
    }
}
