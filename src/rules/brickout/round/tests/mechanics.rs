//! What each world's mechanic does.

use super::*;
use crate::rules::brickout::level::{Area, Boss, FIELD, Fixture, Mechanic, Route};

/// A position in the lower court, straight below the middle brick.
const BELOW_MIDDLE: Vec2 = Vec2 { x: 182.0, y: 280.0 };

fn round_with(picture: &str, fixture: Fixture) -> Round {
    round_on(&Level { fixtures: vec![fixture], ..level(picture) })
}

impl Round {
    /// Drops a ball straight onto `BELOW_MIDDLE`.
    fn drop_ball_on_fixture(&mut self) -> (Touch, Vec2) {
        self.shoot((182.0, 250.0), (0.0, 0.25))
    }
}

#[test]
fn a_bumper_sends_a_ball_up_from_every_side_at_its_old_speed() {
    for (x, y) in [(0.0, 1.0), (0.0, -1.0), (1.0, 0.3), (-1.0, -0.3), (0.5, -1.0)] {
        for miss in [-14.0, -3.0, 0.0, 9.0] {
            let direction = Vec2::new(x, y).with_length(1.0);
            let across = Vec2::new(direction.y, -direction.x).scaled(miss);
            let from = BELOW_MIDDLE - direction.scaled(40.0) + across;
            let mut round = round_with(".", Fixture::Bumper(BELOW_MIDDLE));
            let (touch, velocity) =
                round.shoot((from.x, from.y), (direction.x / 4.0, direction.y / 4.0));
            assert!(touch == Touch::Fixture && velocity.y <= -0.1499, "{velocity:?}");
            assert_near(velocity.length(), 0.25);
        }
    }
}

#[test]
fn a_bumper_builds_the_combo_and_its_ball_cuts_through_three_bricks() {
    let mut round = round_with("d d c c c", Fixture::Bumper(BELOW_MIDDLE));
    round.drop_ball_on_fixture();
    assert_eq!(round.counts.combo, 1);
    let events = round.wait(700);
    let bounces = events.iter().filter(|it| matches!(it, Event::Ball(Touch::Brick, _))).count();
    assert_eq!((round.counts.destroyed, bounces), (4, 1));
}

#[test]
fn a_fixture_moves_with_the_group_around_it() {
    let area = Area::between(Slot { row: 19, column: 5 }, Slot { row: 21, column: 7 });
    let groups = vec![Route { x: 100, ..Route::STILL }.group(area)];
    let fixtures = vec![Fixture::Bumper(BELOW_MIDDLE)];
    let mut round = round_on(&Level { fixtures, groups, ..level(".") });
    round.idle(2000);
    assert_ne!(round.clone().drop_ball_on_fixture().0, Touch::Fixture);
    assert_eq!(round.shoot((282.0, 255.0), (0.0, 0.25)).0, Touch::Fixture);
}

#[test]
fn a_firefly_deflects_the_ball_and_drops_its_bonus_until_the_nest_is_empty() {
    let mut round = round_with(".", Fixture::Nest(BELOW_MIDDLE, Bonus::Points200));
    for _ in 0..12 {
        let (touch, velocity) = round.shoot((182.0, 262.0), (0.0, 0.25));
        assert!(touch == Touch::Fixture && velocity.y < 0.0);
        assert_eq!((round.falling.len(), round.fixtures.fireflies.len()), (1, 0));
        round.idle(4000);
    }
    assert!(round.fixtures.fireflies.is_empty());
}

#[test]
fn a_firefly_that_is_missed_never_comes_near_the_paddle() {
    let mut round = round_with(".", Fixture::Nest(Vec2::new(14.0, 21.0), Bonus::Wide));
    let mut lowest_y = 0.0_f64;
    for _ in 0..150 {
        round.idle(100);
        lowest_y =
            round.fixtures.fireflies.iter().map(|it| it.position().y).fold(lowest_y, f64::max);
    }
    assert!((330.0..FIELD.bottom().into()).contains(&lowest_y) && round.falling.is_empty());
}

#[test]
fn ice_that_is_cut_from_its_anchor_falls_pays_and_smashes_what_is_below() {
    let mut round =
        round_with("jjj .j. c#c ... .c. ... ...", Fixture::Anchor(Slot { row: 6, column: 6 }));
    assert_eq!(round.fixtures.ice().len(), 7);
    round.shoot((150.0, 105.0), (0.25, -0.0001));
    assert_eq!((round.fixtures.falling_ice.len(), round.counts.destroyed), (3, 4));
    round.idle(1500);
    let standing = Vec::from_iter(round.bricks().filled().map(|(slot, _)| slot.row));
    assert_eq!((standing, round.fixtures.falling_ice.len()), (vec![0, 6, 6, 6], 0));
}

#[test]
fn ice_hangs_while_any_of_its_anchors_holds() {
    let anchors = [5, 7].map(|column| Slot { row: 9, column });
    let mut round =
        round_on(&Level { fixtures: anchors.map(Fixture::Anchor).into(), ..level("jjj") });
    for (x, middle) in [(154.0, 'j'), (210.0, '.')] {
        round.shoot((x, 150.0), (0.0, -0.25));
        assert_eq!(round.middle(), middle);
    }
}

#[test]
fn a_portal_sends_a_ball_up_out_of_its_twin_unless_a_brick_covers_that() {
    let exit = Vec2::new(182.0, 133.0);
    let mut round = round_with(".", Fixture::Portals([BELOW_MIDDLE, exit]));
    assert_eq!(round.drop_ball_on_fixture(), (Touch::Fixture, Vec2::new(0.0, -0.25)));
    assert_eq!(round.ball().centre, exit);
    assert_eq!(round.shoot((182.0, 100.0), (0.0, 0.25)).0, Touch::Fixture);
    assert_eq!(round.ball().centre, BELOW_MIDDLE);
    let mut covered = round_with("d", Fixture::Portals([BELOW_MIDDLE, exit]));
    assert_eq!(covered.drop_ball_on_fixture().0, Touch::Paddle);
}

#[test]
fn a_gate_is_steel_until_its_switch_is_hit_and_only_a_boss_closes_it_again() {
    let slot = Slot { row: 14, column: 1 };
    let fixtures = vec![Fixture::Gate { bars: Area::between(slot, slot), switch: BELOW_MIDDLE }];
    for (level, closes) in [(level("."), false), (lone_boss(Boss::Builder, 0), true)] {
        let mut round = round_on(&Level { fixtures: fixtures.clone(), ..level });
        assert_eq!(round.bricks().get(slot), Some(Brick::Steel));
        round.drop_ball_on_fixture();
        assert_eq!(round.bricks().get(slot), None);
        assert_eq!(round.idle(10_000).contains(&Event::GateClosed), closes);
        assert_eq!(round.bricks().get(slot).is_some(), closes);
    }
}

#[test]
fn a_cannon_narrows_a_paddle_that_stays_put_and_shells_the_wall_once_it_is_turned() {
    let mut round = round_with("ccc ccc ccc", Fixture::Cannon(BELOW_MIDDLE));
    assert!(round.idle(6000).contains(&Event::StrikeWarned));
    let mut turned = round.clone();
    assert!(round.idle(Strike::WARNING_MS).contains(&Event::Caught(Bonus::Narrow, 0)));
    turned.put_ball((182.0, 262.9), (0.0, 0.25));
    assert!(turned.wait(1).contains(&Event::FixtureHit(Mechanic::Cannons, BELOW_MIDDLE)));
    assert!(!turned.idle(2000).contains(&Event::Caught(Bonus::Narrow, 0)));
    assert_eq!(turned.picture(), "... ... ...");
}
