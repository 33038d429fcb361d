//! The levels that are part of the executable.

use std::sync::{Arc, LazyLock};

use super::read;
use crate::rules::brickout::level::{LEVELS_PER_WORLD, Level, LevelSet};

pub(super) const CAMPAIGN_TEXT: &str = include_str!("../../../assets/campaign.txt");
/// The bosses are a set of their own, so that each level's place in its file is its number.
pub(super) const BOSSES_TEXT: &str = include_str!("../../../assets/campaign-bosses.txt");

/// The campaign's levels, with a boss after each world.
pub fn campaign() -> Arc<LevelSet> {
    static CAMPAIGN_SET: LazyLock<Arc<LevelSet>> = LazyLock::new(|| {
        let mut levels = read(CAMPAIGN_TEXT).0;
        for boss in read(BOSSES_TEXT).0 {
            levels.push(Level { number: boss.number * LEVELS_PER_WORLD, ..boss });
        }
        levels.sort_by_key(|level| level.number);
        LevelSet { name: None, levels }.into()
    });
    CAMPAIGN_SET.clone()
}

/// The levels that the bot plays as a demo on the title screen.
pub fn demo() -> &'static [Level] {
    static DEMO_LEVELS: LazyLock<Vec<Level>> =
        LazyLock::new(|| read(include_str!("../../../assets/demo.txt")).0);
    &DEMO_LEVELS
}
