//! Tower's walls, offers and whole runs.

use proptest::prelude::*;

use super::walls::level;
use super::*;
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::level::{COURT, Motion};
use crate::rules::brickout::perks::{Perk, RoundGame};
use crate::rules::brickout::round::{Phase, RoundRules};
use crate::rules::brickout::{Command, Game, Slot};
use crate::rules::seats::Party;
use crate::testing::{at_most, seeded_config};

fn new_tower(seed: u64, perks: &[Perk]) -> Tower {
    Tower::new(RoundRules::default(), seed, Party::Alone, Perk::all().len(), perks)
}

/// Plays a tick or, between stages, takes the first perk of each offer.
fn play(tower: &mut Tower, bot: &mut Bot) {
    let command = match tower.step() {
        Step::Offer => Command::Pick(0),
        Step::Summit | Step::Cleared => Command::Continue,
        Step::Playing | Step::Lost => bot.command(tower.round()),
    };
    tower.apply(command);
}

fn clear_stage(tower: &mut Tower, bot_seed: u64) {
    let mut bot = Bot::new(Skill::Expert, bot_seed);
    for _ in 0..300_000 {
        tower.apply(bot.command(tower.round()));
        if tower.round().has_ended() {
            break;
        }
    }
    assert_eq!(tower.round().phase(), Phase::Cleared);
}

#[test]
fn walls_are_symmetric_of_a_fair_size_and_stay_in_the_court() {
    for (seed, stage) in (0..60).flat_map(|seed| (1..STAGES).map(move |stage| (seed, stage))) {
        let wall = level(seed, stage);
        assert!((36..=84).contains(&wall.bricks.to_destroy().count()), "{}", wall.title);
        assert!((1..stage).all(|earlier| level(seed, earlier).title != wall.title));
        let mut motion = Motion::new(&wall.groups);
        for (slot, brick) in wall.bricks.filled() {
            assert_eq!(wall.bricks.get(Slot { column: 13 - slot.column, ..slot }), Some(brick));
            for clock in [1250.0, 1750.0, 3750.0, 5250.0] {
                motion.set_clock(clock);
                let area = motion.bounds(slot);
                assert!(
                    area.left >= 0.0 && area.right <= 392.0 && area.top >= 0.0,
                    "{}",
                    wall.title
                );
            }
        }
    }
}

#[test]
fn walls_and_first_offers_follow_from_the_seed_however_it_is_played() {
    let [first, second] = [1, 2].map(|bot_seed| {
        let mut tower = new_tower(20_261_225, &[]);
        clear_stage(&mut tower, bot_seed);
        let (ms, offer) = (tower.round().counts().ms, tower.offer());
        tower.apply(Command::Pick(bot_seed as usize));
        // Whether there is a second pick depends on how well the stage was played.
        tower.apply(Command::Pick(0));
        tower.apply(Command::Continue);
        (ms, offer, tower.level().clone())
    });
    assert!(first.0 != second.0 && (&first.1, &first.2) == (&second.1, &second.2));
    // The offer and the wall must be the same on every platform and in every release.
    assert_eq!(
        (first.1, first.2.title.as_str()),
        (["hammer", "cushion", "greed"].map(|id| Perk::with_id(id).unwrap()).to_vec(), "Patchwork")
    );
}

/// This test detects any change to the walls, the offers, the perks or the bot.
#[test]
fn a_whole_seeded_run_is_pinned() {
    let (mut tower, mut bot) = (new_tower(7, &[]), Bot::new(Skill::Average, 7));
    for _ in at_most(3_600_000) {
        if matches!(tower.step(), Step::Summit | Step::Lost) {
            break;
        }
        play(&mut tower, &mut bot);
    }
    assert_eq!((tower.stage(), tower.round().lives(), tower.score()), (9, 3, 222_720));
}

#[test]
fn all_medals_earn_a_second_pick_and_only_open_perks_are_offered() {
    let mut earned = Vec::new();
    for seed in 0..12 {
        let mut tower = Tower::new(RoundRules::default(), seed, Party::Alone, FIRST_PERKS, &[]);
        assert!(tower.offer().is_empty());
        clear_stage(&mut tower, seed);
        let picks = if tower.medals()[0].count() == 3 { 2 } else { 1 };
        for _ in 0..picks {
            let offer = tower.offer();
            assert!(
                offer.len() == 3
                    && offer.iter().all(|perk| Perk::all()[..FIRST_PERKS].contains(perk))
            );
            tower.apply(Command::Pick(0));
        }
        assert!(tower.offer().is_empty());
        earned.push(picks);
    }
    assert!(earned.contains(&1) && earned.contains(&2));
}

/// Generates a random set of perks, each at its top level.
fn any_build() -> impl Strategy<Value = Vec<Perk>> {
    prop::sample::subsequence(Perk::all(), 1..=Perk::all().len()).prop_map(|perks| perks.repeat(3))
}

proptest! {
    #![proptest_config(seeded_config(16))]

    #[test]
    fn with_any_build_no_ball_is_in_a_brick_and_every_stage_ends(seed: u64, build in any_build()) {
        let (mut tower, mut bot) = (new_tower(seed, &build), Bot::new(Skill::Average, seed));
        while !tower.is_won() && tower.round().phase() != Phase::Over {
            play(&mut tower, &mut bot);
            prop_assert!(tower.round().counts().ms < 400_000);
            prop_assert!(tower.round().balls().all(|ball| COURT.holds(ball.centre)));
            prop_assert!(tower.round().counts().ms % 16 != 0 || tower.is_playable());
        }
    }

    #[test]
    fn a_saved_run_goes_on_exactly_as_the_unsaved_one(seed: u64, build in any_build()) {
        let (mut tower, mut bot) = (new_tower(seed, &build), Bot::new(Skill::Expert, seed));
        for _ in 0..seed % 40_000 {
            play(&mut tower, &mut bot);
        }
        let mut restored: Tower =
            serde_json::from_str(&serde_json::to_string(&tower).unwrap()).unwrap();
        let mut second_bot = bot.clone();
        for _ in 0..20_000 {
            play(&mut tower, &mut bot);
            play(&mut restored, &mut second_bot);
        }
        prop_assert_eq!(tower, restored);
    }
}
