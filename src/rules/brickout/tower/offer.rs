//! Drawing the perks that are offered after a stage.

use crate::rules::Random;
use crate::rules::brickout::perks::{Build, Perk};

const OFFER_SIZE: usize = 3;
/// How many times as likely as a new perk these are: a perk that the build has already or has the
/// partner of, and one that would complete a fusion.
const UPGRADE_WEIGHT: u32 = 2;
const FUSION_WEIGHT: u32 = 3;

/// Up to three different perks that the build can take, none of which is in `left_out`.
///
/// Every perk draws its lots whether it is left out or not. So two players with the same seed and
/// build see the same cards, except those that one of them has not unlocked.
pub fn draw(build: &Build, left_out: &[Perk], mut random: Random) -> Vec<Perk> {
    let mut candidates = Vec::new();
    for perk in Perk::cards().filter(|&perk| build.can_take(perk)) {
        let best_lot = (0..weight(build, perk)).map(|_| random.one_to(u32::MAX)).min();
        if !left_out.contains(&perk) {
            candidates.push((best_lot, perk));
        }
    }
    candidates.sort_by_key(|&(lot, _)| lot);
    candidates.into_iter().take(OFFER_SIZE).map(|(_, perk)| perk).collect()
}

fn weight(build: &Build, perk: Perk) -> u32 {
    if build.fusion_completed_by(perk).is_some() {
        FUSION_WEIGHT
    } else if build.has(perk) || build.has_partner_of(perk) {
        UPGRADE_WEIGHT
    } else {
        1
    }
}
