//! The fixed words of a result line.

pub const PREFIX: &str = "Brickout Tower ";
pub const PRACTICE_SUFFIX: &str = ", practice";
pub const NAME_PREFIX: &str = " by ";
pub const RULES_PREFIX: &str = " (rules ";
