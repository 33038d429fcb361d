//! What each boss does.

use super::*;
use crate::rules::brickout::level::Boss;
use crate::rules::brickout::round::Strike;

fn boss_round(boss: Boss) -> Round {
    let mut round =
        Round::new(RoundRules { help_seconds: 600, ..Default::default() }, &boss.level(), 1);
    round.phase = Phase::InPlay;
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
            self.hit(Slot { row: 0, column: 0 }, Brick::Steel, &mut events);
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
        let events = round.wound(boss.row().health - 1);
        let phases = 1 + events.iter().filter(|&&event| event == Event::BossAngered).count();
        assert_eq!((phases, round.phase), (boss.row().phases.len(), Phase::InPlay));
        assert!(round.wound(1).contains(&Event::Cleared));
    }
}

#[test]
fn a_ball_hurts_the_weak_point_but_not_twice_at_once() {
    let mut round = boss_round(Boss::Builder);
    for _ in 0..2 {
        assert_eq!(round.shoot((196.0, 100.0), (0.0, -0.25)).0, Touch::Brick);
        assert_eq!((round.health(), round.counts.points), (Boss::Builder.row().health - 1, 500));
    }
}

#[test]
fn an_attack_is_shown_first_can_be_dodged_and_costs_no_life() {
    for (boss, effect) in [(Boss::Crab, Bonus::Narrow), (Boss::Snake, Bonus::Freeze)] {
        let mut round = boss_round(boss);
        assert!(round.idle(9000).contains(&Event::BossWarned));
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
    assert_eq!(round.count(|brick| brick == Brick::Stone), 5);
}

#[test]
fn the_glacier_sinks_to_a_stop_and_is_knocked_back() {
    let mut round = boss_round(Boss::Glacier);
    let height = |round: &Round| round.weak_point().unwrap().top;
    let top = height(&round);
    let sunk = |round: &mut Round, ms| {
        for _ in 0..ms {
            round.put_ball((380.0, 380.0), (0.0, 1e-5));
            round.wait(1);
        }
        height(round) - top
    };
    let halfway = sunk(&mut round, 20_000);
    round.wound(1);
    assert!(height(&round) - top < halfway - 20.0);
    assert_near(sunk(&mut round, 40_000), 200.0);
}

#[test]
fn the_builder_puts_bricks_back_and_they_are_worth_nothing() {
    let mut round = boss_round(Boss::Builder);
    let whole = round.count(Brick::is_required);
    round.destroy(Slot { row: 9, column: 0 }, &mut Vec::new());
    assert_eq!((round.count(Brick::is_required), round.counts.points), (whole - 1, 0));
    round.idle(2700);
    assert_eq!(round.count(Brick::is_required), whole);
}
