//! The levels that are part of the executable.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::read;
use crate::rules::brickout::level::{Boss, Group, Level, LevelSet};

pub(super) const CAMPAIGN_TEXT: &str = include_str!("../../../assets/campaign.txt");
pub(super) const CAMPAIGN_TUNING_TOML: &str = include_str!("../../../assets/campaign.toml");

/// The campaign's extra data that the level file format cannot express.
#[derive(Default, serde::Deserialize)]
pub(super) struct CampaignTuning {
    /// The extra ball speed in each world of the campaign, in percent.
    extra_speed: Vec<u32>,
    /// The groups of moving bricks, keyed by level number.
    groups: BTreeMap<String, Vec<Group>>,
}

/// The campaign's levels, with a boss after each world.
pub fn campaign() -> Arc<LevelSet> {
    static CAMPAIGN_SET: LazyLock<Arc<LevelSet>> = LazyLock::new(|| {
        // If the tuning file is invalid, no bricks move. A test catches that.
        let mut tuning: CampaignTuning = toml::from_str(CAMPAIGN_TUNING_TOML).unwrap_or_default();
        let mut levels = read(CAMPAIGN_TEXT).0;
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
    CAMPAIGN_SET.clone()
}

/// The levels that the bot plays as a demo on the title screen.
pub fn demo() -> &'static [Level] {
    static DEMO_LEVELS: LazyLock<Vec<Level>> =
        LazyLock::new(|| read(include_str!("../../../assets/demo.txt")).0);
    &DEMO_LEVELS
}
