//! Tower's walls, offers and whole runs.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::stages::level;
use super::*;
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::level::{Bonus, BonusKind, Brick, COURT, Level, MAX_ROWS};
use crate::rules::brickout::perks::{PERK_SLOTS, Perk, PerkKind, Record, RoundGame};
use crate::rules::brickout::round::{Phase, RoundRules};
use crate::rules::brickout::{Command, Game, Slot};
use crate::rules::seats::Party;
use crate::testing::{at_most, seeded_config};

fn start(setup: Setup) -> Tower {
    Tower::new(RoundRules::default(), Party::Alone, setup)
}

fn perks(ids: &[&str]) -> Vec<Perk> {
    ids.iter().map(|id| Perk::with_id(id).unwrap()).collect()
}

/// Plays a tick or, between stages, takes the first perk of each offer.
fn play_step(tower: &mut Tower, bot: &mut Bot) {
    let command = match tower.step() {
        Step::Offer => Command::Pick(0),
        Step::Summit | Step::Cleared => Command::Continue,
        Step::Playing | Step::Over => bot.command(tower.round()),
    };
    tower.apply(command);
}

fn play_until(tower: &mut Tower, mut bot: Bot, is_done: impl Fn(&Tower) -> bool) {
    for _ in at_most(3_600_000) {
        if is_done(tower) || tower.step() == Step::Over {
            break;
        }
        play_step(tower, &mut bot);
    }
}

/// A run whose first wall the expert has cleared.
fn at_first_offer(setup: Setup, bot_seed: u64) -> Tower {
    let mut tower = start(setup);
    play_until(&mut tower, Bot::new(Skill::Expert, bot_seed), |it| it.round().has_ended());
    assert_eq!(tower.step(), Step::Offer);
    tower
}

#[test]
fn walls_are_symmetric_and_grow_and_speed_up_with_each_stage() {
    for (seed, tier) in (0..40).zip(Tier::ALL.into_iter().cycle()) {
        let levels: Vec<_> = (1..=20).map(|stage| level(seed, stage, tier)).collect();
        for level in &levels {
            assert!(level.bricks.grid().rows <= MAX_ROWS);
        }
        let walls: Vec<_> = levels.iter().filter(|level| level.boss.is_none()).collect();
        for wall in &walls {
            let mirror_image =
                |slot: Slot| wall.bricks.get(Slot { column: 13 - slot.column, ..slot });
            assert!(wall.bricks.filled().all(|(slot, brick)| mirror_image(slot) == Some(brick)));
        }
        assert!(walls[..8].iter().map(|wall| wall.bricks.to_destroy().count()).is_sorted());
        assert!(walls.is_sorted_by(|lower, higher| lower.descent_speed < higher.descent_speed));
    }
}

#[test]
fn each_tier_adds_the_rule_that_it_names() {
    fn count_bricks(level: &Level, is_wanted: fn(Brick) -> bool) -> f64 {
        level.bricks.filled().filter(|&(_, brick)| is_wanted(brick)).count() as f64
    }
    let is_bad = |(_, bonus): &(Slot, Bonus)| bonus.row().kind == BonusKind::Bad;
    let difficulty = |tier| {
        let wall = level(1, 8, tier);
        let tower = start(Setup { tier, ..Setup::new(1) });
        [
            wall.descent_speed.unwrap(),
            count_bricks(&wall, |brick| brick.after_hit().is_some()),
            wall.extra_speed.into(),
            wall.bonuses.filled().filter(is_bad).count() as f64,
            count_bricks(&wall, |brick| matches!(brick, Brick::Healing(_))),
            -tower.round().paddle(0).width(),
            -f64::from(tower.round().lives()),
        ]
    };
    for (index, pair) in Tier::ALL.windows(2).enumerate() {
        assert!(difficulty(pair[1])[index] > difficulty(pair[0])[index], "{:?}", pair[1]);
        assert!(start(Setup { tier: pair[1], ..Setup::new(1) }).has_standard_rules());
    }
}

#[test]
fn walls_and_offers_follow_from_the_seed_however_it_is_played() {
    let [first, second] = [1, 2].map(|bot_seed| {
        let mut tower = at_first_offer(Setup::daily(20_261_225), bot_seed);
        let (ms, offer) = (tower.round().counts().ms, tower.offer());
        tower.apply(Command::Reroll);
        let rerolled_offer = tower.offer();
        play_until(&mut tower, Bot::new(Skill::Expert, 0), |tower| tower.stage() == 2);
        (ms, (offer, rerolled_offer, tower.level().clone()))
    });
    assert!(first.0 != second.0 && first.1 == second.1);
    // These must be the same on every platform.
    assert_eq!(
        (first.1.0, first.1.2.title.as_str()),
        (perks(&["gunner", "swarm", "portal"]), "Halo")
    );
}

/// Any change to the walls, the offers, the perks or the bot shows here. Unless it is only the bot
/// that has changed, raise `RULES_VERSION` along with the figures.
#[test]
fn a_whole_seeded_run_is_pinned() {
    let mut tower = start(Setup::new(7));
    play_until(&mut tower, Bot::new(Skill::Average, 7), Tower::is_won);
    assert_eq!((tower.stage(), tower.round().lives(), tower.score()), (9, 3, 3_778_436));
    let stage_scores = tower.stage_scores();
    assert!(stage_scores.is_sorted() && stage_scores[0] > 0);
    assert_eq!((RULES_VERSION, stage_scores.len(), stage_scores[8]), (1, 9, 3_778_436));
}

#[test]
fn a_race_compares_the_ends_of_stages_until_the_other_climb_is_passed_or_this_one_is_over() {
    let mut tower = start(Setup::new(7));
    let standing = |tower: &Tower, score, stage_scores: &[u64]| {
        Pace { score, stage_scores: stage_scores.into() }.standing_of(tower)
    };
    assert_eq!(standing(&tower, 900, &[500, 900]).lead, None);
    play_until(&mut tower, Bot::new(Skill::Average, 7), |tower| tower.stage() == 2);
    let own = tower.score();
    assert_eq!(
        standing(&tower, 3 * own, &[own - 5, 2 * own, 3 * own]),
        Standing {
            stage_leads: vec![Lead::Ahead(5)],
            lead: Some(Lead::Ahead(5)),
            stage_target: Some(2 * own)
        }
    );
    assert_eq!(standing(&tower, own + 7, &[own + 7]).lead, Some(Lead::Behind(7)));
    assert_eq!(
        [own, own - 1].map(|it| standing(&tower, it, &[]).lead),
        [None, Some(Lead::Ahead(1))]
    );
    tower.apply(Command::Resign);
    let at_the_end = standing(&tower, 3 * own, &[own, 2 * own, 3 * own]);
    assert_eq!(at_the_end.stage_leads, [Lead::Level, Lead::Behind(own)]);
    assert_eq!(at_the_end.lead, Some(Lead::Behind(2 * own)));
}

#[test]
fn all_medals_earn_a_second_pick_and_a_skip_pays_instead() {
    let mut pick_counts = Vec::new();
    for seed in 0..12 {
        let mut tower = at_first_offer(Setup::new(seed), seed);
        let score_before = tower.score();
        let picks = if tower.medals()[0].count() == 3 { 2 } else { 1 };
        for _ in 0..picks {
            assert_eq!(tower.offer().len(), 3);
            tower.apply(Command::Skip);
        }
        assert_eq!((tower.step(), tower.score()), (Step::Cleared, score_before + picks * 5000));
        assert_eq!(tower.build().slots().count(), 0);
        pick_counts.push(picks);
    }
    assert!(pick_counts.contains(&1) && pick_counts.contains(&2));
}

#[test]
fn each_reroll_brings_new_cards_and_a_locked_card_only_gives_way_to_the_next() {
    let mut tower = at_first_offer(Setup::new(3), 3);
    let rerolls = tower.rerolls_left() as usize;
    let mut seen = Vec::new();
    for _ in 0..=rerolls {
        assert!(tower.offer().iter().all(|perk| !seen.contains(perk)));
        seen.extend(tower.offer());
        tower.apply(Command::Reroll);
    }
    assert!(!tower.can_reroll() && tower.offer() == seen[3 * rerolls..]);
    let with_lock = at_first_offer(Setup { locked_perks: vec![seen[1]], ..Setup::new(3) }, 3);
    assert_eq!(with_lock.offer(), [seen[0], seen[2], seen[3]]);
}

#[test]
fn a_run_has_three_rerolls_and_a_stage_with_two_medals_earns_another() {
    let medals_and_rerolls: Vec<_> = (0..24)
        .map(|seed| at_first_offer(Setup::new(seed), seed))
        .map(|tower| (tower.medals()[0].count(), tower.rerolls_left()))
        .collect();
    assert!(medals_and_rerolls.contains(&(2, 4)) && medals_and_rerolls.contains(&(3, 3)));
    assert!(medals_and_rerolls.iter().all(|&(medals, rerolls)| (medals == 2) == (rerolls == 4)));
}

#[test]
fn every_opener_is_used_and_is_a_small_wall() {
    let walls: Vec<_> = (0..100).map(|seed| level(seed, 1, Tier::default())).collect();
    for opener in &super::openers::OPENERS {
        let wall = walls.iter().find(|wall| wall.title == opener.name.english()).unwrap();
        assert!((40..=68).contains(&wall.bricks.to_destroy().count()), "{}", wall.title);
    }
}

#[test]
fn a_daily_ends_at_the_summit_and_its_stages_add_up_in_the_records() {
    let first_perks = perks(&["storm", "quake", "spare", "spare"]);
    let mut tower = start(Setup { first_perks, ..Setup::daily(20_261_225) });
    let mut records = Records::default();
    for stage in 1..=STAGES {
        let has_ended = |tower: &Tower| tower.stage() == stage && tower.round().has_ended();
        play_until(&mut tower, Bot::new(Skill::Expert, stage.into()), has_ended);
        records.add_stage(&tower.stage_result());
    }
    tower.apply(Command::Continue);
    assert!(
        tower.is_won() && tower.step() == Step::Over && tower.build().slots().count() <= PERK_SLOTS
    );
    assert_eq!([Record::WallsCleared, Record::Wins].map(|record| records.get(record)), [9, 1]);
    assert_eq!(Some(records.highest_open_tier()), tower.tier().next());
}

#[test]
fn ending_a_run_keeps_its_score_both_in_play_and_between_stages() {
    let between_stages = at_first_offer(Setup::new(1), 1);
    let mut in_play = between_stages.clone();
    play_until(&mut in_play, Bot::new(Skill::Expert, 1), |it| {
        it.stage() == 2 && it.round().counts().points > 0
    });
    for mut tower in [between_stages, in_play] {
        let score = tower.score();
        tower.apply(Command::Resign);
        assert_eq!((tower.step(), tower.score(), tower.medals().len()), (Step::Over, score, 1));
    }
}

#[test]
fn each_boss_of_a_climb_takes_more_hits_than_the_one_before() {
    let healths = [9, 18, 27].map(|stage| level(1, stage, Tier::ALL[0]).boss_health);
    assert_eq!(healths, [150, 300, 450].map(Some));
}

#[test]
fn the_climb_ends_even_for_the_expert_with_every_power_and_control_perk() {
    let helpful = Perk::cards().filter(|perk| perk.kind() != PerkKind::Risk);
    let mut tower =
        start(Setup { first_perks: helpful.flat_map(|perk| [perk; 3]).collect(), ..Setup::new(1) });
    play_until(&mut tower, Bot::new(Skill::Expert, 1), |_| false);
    assert!((STAGES + 1..60).contains(&tower.stage()), "{}", tower.stage());
}

prop_compose! {
    /// Any paddle and tier, with a few perks or a great many, each at one level or at its top.
    fn any_setup()(
        seed: u64,
        tier in select(&Tier::ALL),
        paddle in select(Vec::from_iter(Perk::of_kind(PerkKind::Paddle))),
        build in prop_oneof![subsequence(Perk::all(), 1..8), subsequence(Perk::all(), 8..=Perk::all().len())],
        levels in 1..=3_usize,
    ) -> Setup {
        Setup { tier, paddle, first_perks: build.repeat(levels), ..Setup::new(seed) }
    }
}

proptest! {
    #![proptest_config(seeded_config(16))]

    #[test]
    fn with_any_build_no_ball_is_in_a_brick_and_every_stage_ends(setup in any_setup()) {
        let mut bot = Bot::new(Skill::Average, setup.seed);
        let party = if setup.seed % 4 == 0 { Party::Coop } else { Party::Alone };
        let mut tower = Tower::new(RoundRules::default(), party, setup);
        while tower.stage() < 12 && tower.round().phase() != Phase::Over {
            play_step(&mut tower, &mut bot);
            let round = tower.round();
            prop_assert!(round.counts().ms < 400_000);
            prop_assert!(round.balls().all(|ball| COURT.holds(ball.centre)));
            // A playable round has no ball inside a brick.
            prop_assert!(!round.counts().ms.is_multiple_of(8) || tower.is_valid());
        }
    }

    #[test]
    fn a_saved_run_goes_on_exactly_as_the_unsaved_one(setup in any_setup()) {
        let mut bot = Bot::new(Skill::Expert, setup.seed);
        let mut tower = start(setup);
        for _ in 0..tower.seed() % 60_000 {
            play_step(&mut tower, &mut bot);
        }
        let json = serde_json::to_string(&tower).unwrap();
        let mut restored: Tower = serde_json::from_str(&json).unwrap();
        let mut second_bot = bot.clone();
        for _ in 0..20_000 {
            play_step(&mut tower, &mut bot);
            play_step(&mut restored, &mut second_bot);
        }
        prop_assert_eq!(tower, restored);
    }
}
