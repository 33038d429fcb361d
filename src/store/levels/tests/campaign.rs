//! What must hold for the levels of the campaign.

use super::plain::read_valid_levels;
use crate::rules::brickout::level::{Boss, Brick, Mechanic, Motion};
use crate::store::levels::built_in::{BOSSES_TEXT, CAMPAIGN_TEXT};
use crate::store::levels::{campaign, read_document, write};

#[test]
fn the_campaign_is_valid_and_every_bonus_is_in_a_breakable_brick() {
    let levels = [read_valid_levels(CAMPAIGN_TEXT), read_valid_levels(BOSSES_TEXT)].concat();
    assert_eq!(levels.len(), 40);
    for (index, level) in levels.iter().enumerate() {
        assert!(levels[..index].iter().all(|earlier| earlier.title != level.title));
        let bricks = level.bricks_in_play();
        let is_in_breakable_brick =
            |(slot, _)| bricks.get(slot).is_some_and(|brick| brick != Brick::Steel);
        assert!(level.bonuses.filled().all(is_in_breakable_brick), "{}", level.title);
    }
}

#[test]
fn the_editor_would_save_the_campaign_just_as_it_is() {
    for text in [CAMPAIGN_TEXT, BOSSES_TEXT] {
        assert_eq!(write(&read_document(text).0), text);
    }
}

#[test]
fn each_level_and_boss_has_the_mechanic_of_its_world_and_none_of_a_later_one() {
    use Mechanic::*;
    let by_world = [&[Bumpers][..], &[Fireflies], &[Ice], &[Portals, Gates], &[Cannons]];
    let set = campaign();
    for (world, levels) in set.levels.chunks(8).enumerate() {
        assert_eq!(levels[7].boss, Some(Boss::ALL[world]));
        for level in levels {
            let has_any = |mechanics: &[Mechanic]| mechanics.iter().any(|&it| level.has(it));
            assert!(level.world() == world && has_any(by_world[world]), "{}", level.title);
            assert!(!has_any(&by_world[world + 1..].concat()), "{}", level.title);
        }
    }
}

#[test]
fn nothing_is_walled_in_and_no_brick_moves_out_of_the_court() {
    for level in &campaign().levels {
        let bricks = level.bricks_in_play();
        assert!(bricks.walled_in(&level.fixtures).is_empty(), "{}", level.title);
        assert!(!level.is_boss_walled_in());
        let mut motion = Motion::new(&level.groups);
        for clock in (0..30_000).step_by(50) {
            motion.set_clock(clock.into());
            for area in bricks.filled().map(|(slot, _)| motion.bounds(slot)) {
                let is_inside_court = area.left > -0.01 && area.right < 392.01 && area.top >= 0.0;
                assert!(is_inside_court, "{}", level.title);
            }
        }
    }
}
