//! What each boss does.

use super::*;
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::level::{Boss, Fixture};
use crate::store::levels::campaign;
use crate::testing::{at_most, boss_level};

/// A round against a boss of the campaign, without its fixtures and its blows.
fn boss_round(boss: Boss) -> Round {
    let mut round =
        round_on(&Level { fixtures: Vec::new(), boss_wind_up_seconds: 0, ..boss_level(boss) });
    round.idle(1);
    round
}

impl Round {
    fn health(&self) -> u32 {
        self.fight().unwrap().health
    }

    /// Hurts the boss, and waits until it has recovered.
    fn wound(&mut self, times: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..times {
            self.hurt_boss(1, &mut events);
            events.extend(self.idle(450));
        }
        events
    }

    fn count(&self, is_wanted: fn(Brick) -> bool) -> usize {
        self.bricks().filled().filter(|&(_, brick)| is_wanted(brick)).count()
    }
}

#[test]
fn every_boss_stays_in_the_court_goes_through_its_phases_and_falls_at_its_last_hit() {
    for boss in Boss::ALL {
        let mut round = boss_round(boss);
        for clock in (0..200_000).step_by(250) {
            round.wall.motion.set_clock(clock.into());
            for area in round.bricks().filled().map(|(slot, _)| round.brick_bounds(slot)) {
                assert!(area.left >= 0.0 && area.right <= 392.0, "{boss:?}");
                assert!(area.top >= 13.0 && area.bottom < 310.0, "{boss:?}");
            }
        }
        let mut round = boss_round(boss);
        let events = round.wound(round.health() - 1);
        let phases = 1 + events.iter().filter(|&&event| event == Event::BossAngered).count();
        assert_eq!((phases, round.phase), (boss.row().phases.len(), Phase::InPlay));
        assert!(round.wound(1).contains(&Event::Cleared));
    }
}

#[test]
fn a_ball_hurts_the_weak_point_but_not_twice_at_once() {
    let mut round = round_on(&lone_boss(Boss::Builder, 0));
    for _ in 0..2 {
        assert_eq!(round.shoot((196.0, 180.0), (0.0, -0.25)).0, Touch::Brick);
        assert_eq!((round.health(), round.counts.points), (19, 500));
    }
}

#[test]
fn each_mechanic_hits_a_boss_four_times_as_hard() {
    let below_boss = Vec2::new(196.0, 230.0);
    let damage_with = |fixture, ice: &str| {
        let bricks = Cells::drawn(0, ice);
        let mut round =
            round_on(&Level { fixtures: vec![fixture], bricks, ..lone_boss(Boss::Crab, 0) });
        round.destroy(Slot { row: 0, column: 6 }, &mut Vec::new());
        round.drop_loose_ice(&mut vec![Event::Broke(MIDDLE, Brick::Bomb)]);
        round.put_ball((196.0, 205.0), (0.0, 0.25));
        round.wait(400);
        20 - round.health()
    };
    let portals = Fixture::Portals([below_boss, Vec2::new(140.0, 190.0)]);
    for fixture in [Fixture::Bumper(below_boss), Fixture::Nest(below_boss, Bonus::Wide), portals] {
        assert_eq!(damage_with(fixture, ""), 4, "{fixture:?}");
    }
    assert_eq!(damage_with(Fixture::Anchor(Slot { row: 0, column: 6 }), "......j ......j"), 4);
    let cannon = Fixture::Cannon(below_boss);
    let mut round = round_on(&Level { fixtures: vec![cannon], ..lone_boss(Boss::King, 0) });
    round.shoot((196.0, 205.0), (0.0, 0.25));
    round.idle(2000);
    assert_eq!(round.health(), 12);
}

#[test]
fn a_blow_costs_a_life_unless_eight_hits_during_the_wind_up_stop_it() {
    let mut round = round_on(&lone_boss(Boss::Crab, 5));
    round.wound(4);
    assert!(round.idle(WindUp::REST_MS - 4 * 450).contains(&Event::BlowWarned));
    assert!(!round.wound(7).contains(&Event::BlowStopped));
    let mut answered = round.clone();
    assert!(answered.wound(1).contains(&Event::BlowStopped));
    answered.idle(5000);
    assert!(round.idle(5000 - 7 * 450).contains(&Event::BlowLanded));
    assert_eq!((round.counts.lives_lost, answered.counts.lives_lost), (1, 0));
}

#[test]
fn each_boss_pays_more_than_any_level_of_its_world() {
    let score_on = |level: &Level| {
        let mut round = Round::new(RoundRules { lives: 99, ..Default::default() }, level, 1);
        let mut bot = Bot::new(Skill::Expert, 1);
        for _ in at_most(600_000) {
            round.apply(bot.command(&round));
            if round.has_ended() {
                break;
            }
        }
        round.tally(Goals::of(level)).total()
    };
    for world in campaign().levels.chunks(8) {
        let scores: Vec<_> = world.iter().map(score_on).collect();
        assert_eq!(scores.iter().max(), scores.last(), "{scores:?}");
    }
}

#[test]
fn an_attack_is_shown_first_can_be_dodged_and_costs_no_life() {
    for (boss, effect) in [(Boss::Crab, Bonus::Narrow), (Boss::Snake, Bonus::Freeze)] {
        let mut round = boss_round(boss);
        assert!(round.idle(9000).contains(&Event::StrikeWarned));
        let mut dodging = round.clone();
        dodging.step(60.0, false);
        assert!(!dodging.idle(Strike::WARNING_MS).contains(&Event::Caught(effect, 0)));
        assert!(round.idle(Strike::WARNING_MS - 10).is_empty());
        assert!(round.idle(10).contains(&Event::Caught(effect, 0)) && round.counts.lives_lost == 0);
    }
}

#[test]
fn the_snake_sheds_a_segment_at_every_other_hit() {
    let mut round = boss_round(Boss::Snake);
    round.wound(8);
    assert_eq!(round.count(|brick| brick == Brick::Stone), 3);
}

#[test]
fn the_glacier_grows_its_ice_back_from_the_anchors_down() {
    let mut round = round_on(&Level { boss_wind_up_seconds: 0, ..boss_level(Boss::Glacier) });
    let whole = round.bricks_left();
    let anchor = round.fixtures.anchors().next().unwrap();
    let mut events = Vec::new();
    round.destroy(anchor, &mut events);
    round.drop_loose_ice(&mut events);
    assert!(round.bricks_left() < whole - 1);
    assert!(round.idle(1600).contains(&Event::Grew(anchor)));
    round.idle(15_000);
    assert_eq!(round.bricks_left(), whole);
}

#[test]
fn the_builder_puts_bricks_back_and_they_are_worth_nothing() {
    let mut round = boss_round(Boss::Builder);
    let whole = round.count(Brick::is_required);
    round.destroy(Slot { row: 12, column: 0 }, &mut Vec::new());
    assert_eq!((round.count(Brick::is_required), round.counts.points), (whole - 1, 0));
    round.idle(2700);
    assert_eq!(round.count(Brick::is_required), whole);
}
