//! Slots, fusions, the cards' texts, and perks that act together.

use super::scene::{perk, scene_with};
use crate::rules::brickout::level::{Bonus, Boss};
use crate::rules::brickout::perks::{PERK_SLOTS, Perk, PerkKind, RoundGame, RoundWithPerks};
use crate::rules::brickout::round::Phase;
use crate::rules::brickout::round::testing::{TestPlay, descending_wall, lone_boss, round_on};

#[test]
fn a_full_build_takes_only_upgrades_and_perks_that_complete_a_fusion() {
    let play = scene_with(&["ace", "spark", "spark", "calm", "thin", "rush", "ward", "anchor"]);
    assert_eq!(play.build().slots().count(), PERK_SLOTS);
    let takeable: Vec<_> = Perk::cards().filter(|&card| play.build().can_take(card)).collect();
    assert_eq!(takeable, ["spark", "hail", "calm", "anchor", "thin", "rush"].map(perk));
}

#[test]
fn two_parts_fuse_once_either_is_upgraded_and_share_a_slot() {
    for fusion in Perk::of_kind(PerkKind::Fusion) {
        for first in fusion.parts() {
            assert_eq!(first.fusion(), Some(fusion), "a perk is part of only one fusion");
            let second = first.partner().unwrap();
            for order in [[first, first, second], [first, second, first]] {
                let mut play = scene_with(&[]);
                assert_eq!(order.map(|perk| play.take(perk)), [None, None, Some(fusion)]);
                assert_eq!(Vec::from_iter(play.build().slots().map(|it| it.perk)), [fusion]);
                assert_eq!((play.take(second), play.build().level(second)), (None, 2));
            }
        }
    }
}

#[test]
fn a_card_has_the_numbers_of_its_level_and_every_level_changes_one() {
    assert_eq!(
        perk("spark").upgrade_text(2).to_string().split_once('%').unwrap().0,
        "28\u{a0}▶\u{a0}44"
    );
    assert_eq!(perk("twin").text(1).to_string(), "Each serve launches 1 extra ball");
    assert_eq!(
        perk("twin").upgrade_text(2).to_string(),
        "Each serve launches 1\u{a0}▶\u{a0}2 extra balls"
    );
    for &perk in Perk::all() {
        for level in 1..=perk.max_level() {
            assert!(!perk.text(level).to_string().contains('{'), "{perk:?}");
            // Spare gives the same number of lives again.
            let is_new = level == 1 || perk.text(level) != perk.text(level - 1);
            assert!(is_new || perk.id() == "spare", "{perk:?} {level}");
        }
    }
}

#[test]
fn all_in_and_spare_do_what_they_say_in_either_order() {
    assert_eq!(scene_with(&["spare", "all-in"]).round().lives(), 1);
    assert_eq!(scene_with(&["all-in", "spare"]).round().lives(), 3);
}

#[test]
fn no_perk_puts_out_a_running_energy_bonus() {
    let mut play = scene_with(&["comet", "blaze", "blaze"]);
    play.give('m');
    play.return_ball(0.0);
    play.wait(1000);
    assert!(play.round().counts().combo > 5 && play.round().has(Bonus::Energy));
}

#[test]
fn points_that_are_still_falling_at_a_clear_get_the_multiplier() {
    let points_of_clear = |falling: &str| {
        let mut play = RoundWithPerks::new(round_on(&descending_wall(1, 1.0)));
        play.take(perk("all-in"));
        for slot in play.round().targets().into_iter().skip(1) {
            play.round_mut().destroy(slot, &mut Vec::new());
        }
        falling.chars().for_each(|symbol| play.round_mut().drop_at(symbol, 20.0, 100.0));
        play.wait(200);
        assert_eq!(play.round().phase(), Phase::Cleared);
        play.round().counts().points
    };
    assert_eq!(points_of_clear("2") - points_of_clear(""), 8000);
}

#[test]
fn perks_that_strike_from_afar_and_piercing_balls_hurt_a_boss() {
    let health_lost = |perk_ids: &[&str], play_out: fn(&mut RoundWithPerks)| {
        let mut play = RoundWithPerks::new(round_on(&lone_boss(Boss::Crab, 0)));
        for &id in perk_ids {
            play.take(perk(id));
        }
        play_out(&mut play);
        play.round().fight().map(|fight| fight.full_health - fight.health)
    };
    let wait: fn(&mut RoundWithPerks) = |play| _ = play.idle(3100);
    let hit: fn(&mut RoundWithPerks) = |play| _ = play.shoot((196.0, 190.0), (0.0, -0.25));
    assert_eq!([health_lost(&[], wait), health_lost(&["sapper"], wait)], [Some(0), Some(1)]);
    assert_eq!([health_lost(&[], hit), health_lost(&["drill"], hit)], [Some(1), Some(2)]);
}
