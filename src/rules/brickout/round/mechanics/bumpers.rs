//! Bumpers, the mechanic of Sunrise Bay.

use crate::rules::brickout::round::{BallInPlay, Round};

/// How many bricks a ball cuts through after a bumper has kicked it.
const BRICKS_PIERCED_PER_KICK: u32 = 3;
/// A bumper adds to the combo at most this often, so that a ball that rattles against it earns
/// little.
const MIN_MS_BETWEEN_COMBO_KICKS: u32 = 250;

impl Round {
    pub(super) fn hit_bumper(&mut self, index: usize, tracked: &mut BallInPlay) {
        let extra_used = tracked.pierced.saturating_sub(self.stats.pierce);
        let extra_pierce = extra_used.saturating_add(BRICKS_PIERCED_PER_KICK);
        tracked.extra_pierce = tracked.extra_pierce.max(extra_pierce);
        if !self.fixtures.all[index].was_hit_within(MIN_MS_BETWEEN_COMBO_KICKS) {
            self.counts.add_to_combo();
        }
    }
}
