//! The levels that are part of the executable.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::read;
use crate::rules::brickout::level::{Boss, Group, Level, LevelSet};

pub(super) const CAMPAIGN: &str = include_str!("../../../assets/campaign.txt");
pub(super) const TUNING: &str = include_str!("../../../assets/campaign.toml");

/// What the campaign has that a level file cannot say.
#[derive(Default, serde::Deserialize)]
pub(super) struct Tuning {
    /// For each world.
    extra_speed: Vec<u32>,
    /// By the level's number.
    groups: BTreeMap<String, Vec<Group>>,
}

/// The campaign's levels, with a boss after each world.
pub fn campaign() -> Arc<LevelSet> {
    static SET: LazyLock<Arc<LevelSet>> = LazyLock::new(|| {
        // A mistake in the file would leave the levels still, and fails a test.
        let mut tuning: Tuning = toml::from_str(TUNING).unwrap_or_default();
        let mut levels = read(CAMPAIGN).0;
        for level in &mut levels {
            level.groups = tuning.groups.remove(&level.number.to_string()).unwrap_or_default();
        }
        levels.extend(Boss::ALL.map(Boss::level));
        levels.sort_by_key(|level| level.number);
        for level in &mut levels {
            level.extra_speed = tuning.extra_speed.get(level.world()).copied().unwrap_or(0);
        }
        LevelSet { name: None, levels }.into()
    });
    SET.clone()
}

/// The levels that the bot plays on the title.
pub fn demo() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> =
        LazyLock::new(|| read(include_str!("../../../assets/demo.txt")).0);
    &LEVELS
}
