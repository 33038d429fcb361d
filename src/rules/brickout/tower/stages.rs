//! Tower's stages, and how they get harder. Each follows from the seed, its number and the tier.

use super::tier::{HEAVY_DESCENT_PERCENT, TAILWIND_SPEED_PERCENT};
use super::walls::{self, WallPlan};
use super::{Tier, bosses, streams};
use crate::rules::Random;
use crate::rules::brickout::level::{Boss, Level};
use crate::rules::brickout::round::Goals;

/// The number of stages up to the summit. Every stage whose number is a multiple of this is a boss.
pub const STAGES: u32 = 9;
/// The world of the summit, which is the last of the worlds.
pub const SUMMIT_WORLD: usize = 4;
/// How much faster the balls are on each further stage, in percent of the usual speed.
const BALL_SPEED_PERCENT_PER_STAGE: u32 = 1;
/// The number of bricks in each of the walls below the summit.
const BRICKS_PER_WALL: [u32; 8] = [60, 90, 135, 200, 290, 400, 470, 580];
const BRICKS_BEYOND_SUMMIT: u32 = 600;
/// The number of bricks in the wall that guards a boss.
const BRICKS_IN_BOSS_GUARD_WALL: u32 = 240;
/// The first boss takes this many hits, and each later boss this many more.
const BOSS_HEALTH: u32 = 150;
/// How fast each stage up to the summit comes down, in pixels per second.
const DESCENT_SPEEDS: [f64; STAGES as usize] = [5.0, 5.6, 6.0, 7.2, 9.6, 12.2, 13.4, 17.0, 13.0];
/// Each stage beyond the summit comes down this many times as fast as the one before.
const DESCENT_FACTOR_PER_EXTRA_STAGE: f64 = 1.2;

/// The time and the combo that earn the medals of each stage up to the summit. Later stages have
/// those of the last wall and of the boss.
const PAR_SECONDS: [u32; STAGES as usize] = [19, 19, 22, 22, 22, 23, 26, 26, 55];
const COMBO_GOALS: [u32; STAGES as usize] = [14, 22, 30, 40, 58, 72, 80, 100, 60];

/// The index of the world that gives a stage its scenery and colours.
pub fn world(stage: u32) -> usize {
    if stage.is_multiple_of(STAGES) { SUMMIT_WORLD } else { ((stage % STAGES - 1) / 2) as usize }
}

/// The level of a stage. `stage` counts from 1.
pub fn level(seed: u64, stage: u32, tier: Tier) -> Level {
    let guards_boss = stage.is_multiple_of(STAGES);
    let plan = |bricks| WallPlan { seed, stage, tier, bricks, world: world(stage) };
    let level = if guards_boss {
        let health = BOSS_HEALTH.saturating_mul(stage / STAGES);
        let boss = bosses::level(boss(seed, stage), health);
        walls::with_guard_wall(boss, &plan(BRICKS_IN_BOSS_GUARD_WALL))
    } else {
        walls::level(&plan(
            *BRICKS_PER_WALL.get(stage as usize - 1).unwrap_or(&BRICKS_BEYOND_SUMMIT),
        ))
    };
    let tailwind = if tier.has(Tier::Tailwind) { TAILWIND_SPEED_PERCENT } else { 0 };
    let ball_speed_percent =
        BALL_SPEED_PERCENT_PER_STAGE.saturating_mul(stage - 1).saturating_add(100);
    Level {
        number: stage,
        extra_speed: ball_speed_percent.saturating_mul(100 + tailwind) / 100 - 100,
        descent_speed: Some(descent_speed(stage, tier)),
        ..level
    }
}

/// The goals for the medals of a stage's level.
pub fn goals(level: &Level) -> Goals {
    let goals = Goals::of(level);
    match (level.descent_speed, level.boss) {
        // A run from a save up to version 3 finishes its still wall with the goals that it had.
        (None, Some(_)) => goals,
        (None, None) => {
            Goals { par_seconds: 15 + level.bricks.to_destroy().count() as u32 / 2, ..goals }
        }
        (Some(_), boss) => {
            let stage = if boss.is_some() { STAGES } else { level.number.clamp(1, STAGES - 1) };
            let index = stage as usize - 1;
            Goals { par_seconds: PAR_SECONDS[index], combo: COMBO_GOALS[index] }
        }
    }
}

fn boss(seed: u64, stage: u32) -> Boss {
    let first = Random::stream(seed, streams::ORDER, 1).one_to(Boss::ALL.len() as u32);
    Boss::ALL[(first + stage / STAGES) as usize % Boss::ALL.len()]
}

fn descent_speed(stage: u32, tier: Tier) -> f64 {
    let last_wall = DESCENT_SPEEDS[STAGES as usize - 2];
    // `powi` is not used, because its last digit differs between platforms.
    let beyond_summit = || {
        (STAGES..stage.min(100)).fold(last_wall, |speed, _| speed * DESCENT_FACTOR_PER_EXTRA_STAGE)
    };
    let speed = DESCENT_SPEEDS.get(stage as usize - 1).copied().unwrap_or_else(beyond_summit);
    let heavy = if tier.has(Tier::Heavy) { HEAVY_DESCENT_PERCENT } else { 0 };
    speed * f64::from(100 + heavy) / 100.0
}
