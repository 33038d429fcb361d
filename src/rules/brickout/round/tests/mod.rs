//! One test for each brick, each bonus and each rule.

mod balls;
mod bonuses;
mod bosses;
mod bricks;
mod coop;
mod descent;
mod mechanics;
mod motion;
mod rockets;

use super::testing::*;
use super::*;
use crate::rules::brickout::Vec2;
use crate::rules::brickout::level::{GRID, Symbol};
use crate::rules::brickout::{Slot, Touch};
