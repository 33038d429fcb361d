//! Walls that come down.

use crate::rules::brickout::level::{Boss, Brick, Level};
use crate::rules::brickout::round::testing::{TestPlay, assert_near, descending_wall, round_on};
use crate::rules::brickout::round::{BallInPlay, Descent, Event, Phase, Round};
use crate::rules::brickout::{Ball, Slot, Vec2};
use crate::testing::boss_level;

/// Lets time pass with the ball out of the way, below the line.
fn wait_below_line(round: &mut Round, ms: u32) -> Vec<Event> {
    round.put_ball((380.0, 395.0), (0.0, 1e-5));
    round.wait(ms)
}

fn destroy_row(round: &mut Round, row: u32, columns: std::ops::Range<u32>) {
    for column in columns {
        round.destroy(Slot { row, column }, &mut Vec::new());
    }
}

#[test]
fn a_wall_comes_down_at_its_speed_and_drops_quickly_when_its_lowest_rows_are_gone() {
    let mut round = round_on(&descending_wall(40, 5.0));
    wait_below_line(&mut round, 2000);
    assert_near(round.wall_bottom(), 206.0);
    for row in 34..40 {
        destroy_row(&mut round, row, 0..14);
    }
    wait_below_line(&mut round, 600);
    assert!((196.0..198.0).contains(&round.wall_bottom()), "{}", round.wall_bottom());
}

#[test]
fn a_wall_at_the_line_warns_costs_one_life_and_loses_its_lowest_rows_without_points() {
    let mut round = round_on(&descending_wall(40, 10.0));
    let events = wait_below_line(&mut round, 19_000);
    let breach = events.iter().position(|&event| event == Event::Breached).unwrap();
    assert!(events[..breach].iter().filter(|&&event| event == Event::WallWarning).count() >= 4);
    assert_eq!((round.lives(), round.phase(), round.balls().count()), (3, Phase::InPlay, 1));
    assert_eq!((round.bricks_left(), round.counts().points), (33 * 14, 0));
    assert!(round.wall_bottom() < 240.0 && !round.is_in_danger());
}

#[test]
fn the_last_life_that_a_wall_takes_loses_the_round_even_if_no_brick_is_left() {
    let mut round = round_on(&descending_wall(2, 100.0));
    round.set_lives(1);
    wait_below_line(&mut round, 2000);
    assert_eq!((round.phase(), round.bricks_left()), (Phase::Over, 0));
}

#[test]
fn a_lost_ball_pushes_the_wall_back_while_the_next_waits_to_be_served() {
    let mut round = round_on(&descending_wall(40, 10.0));
    round.put_wall_bottom_at(360.0);
    round.put_ball((20.0, 420.0), (0.0, 0.3));
    round.wait(1000);
    assert!(round.phase() == Phase::Ready && (round.wall_bottom() - 238.0).abs() < 1.0);
}

#[test]
fn a_crowd_of_balls_under_the_wall_is_pushed_along_and_does_not_slow_it() {
    let mut round = round_on(&descending_wall(40, 20.0));
    let resting_ball = |index| Ball {
        centre: Vec2::new(6.0 + 4.0 * f64::from(index), 200.0),
        velocity: Vec2::new(0.0, 1e-5),
        size: 8.0,
    };
    round.balls = (0..90).map(resting_ball).map(BallInPlay::flying).collect();
    round.wait(2000);
    assert_near(round.wall_bottom(), 236.0);
    assert!(round.balls().all(|ball| ball.bounds().top >= 236.0) && round.bricks_left() == 560);
}

#[test]
fn a_few_bricks_that_are_cut_off_crumble_and_more_do_not() {
    for (cut_off, expected_left) in [(3, 38 * 14), (4, 38 * 14 + 4)] {
        let mut round = round_on(&descending_wall(40, 1.0));
        destroy_row(&mut round, 38, 0..14);
        destroy_row(&mut round, 39, cut_off..14);
        wait_below_line(&mut round, 400);
        assert_eq!(round.bricks_left(), expected_left);
    }
}

#[test]
fn a_stone_with_no_brick_beside_or_below_it_falls_and_cannot_cost_a_life() {
    let mut level = descending_wall(20, 1.0);
    level.bricks.set(Slot { row: 19, column: 0 }, Some(Brick::Stone));
    let mut round = round_on(&level);
    assert!(wait_below_line(&mut round, 200).is_empty());
    destroy_row(&mut round, 19, 1..14);
    assert!(matches!(wait_below_line(&mut round, 200)[..], [Event::Crushed(_, Brick::Stone)]));
}

#[test]
fn nothing_damages_a_brick_above_the_ceiling() {
    let mut round = round_on(&descending_wall(40, 1.0));
    round.explode(Slot { row: 26, column: 5 }, &mut Vec::new());
    assert_eq!(round.counts().destroyed, 6);
}

#[test]
fn a_boss_that_reaches_the_line_costs_one_life_keeps_its_armour_and_is_pushed_back() {
    for boss in Boss::ALL {
        let mut round = round_on(&Level { descent_speed: Some(40.0), ..boss_level(boss) });
        let bricks_before = round.bricks_left();
        round.put_wall_bottom_at(Descent::DANGER_Y - 1.0);
        wait_below_line(&mut round, 2000);
        assert_eq!((round.lives(), round.bricks_left()), (3, bricks_before), "{boss:?}");
    }
}

#[test]
fn only_the_last_bricks_of_a_wall_attract_a_rising_ball() {
    let sideways_speed_with_bricks = |count| {
        let mut round = round_on(&descending_wall(1, 1.0));
        destroy_row(&mut round, 0, count..14);
        round.put_ball((385.0, 380.0), (0.0, -0.25));
        round.wait(100);
        round.ball().velocity.x
    };
    assert_eq!(sideways_speed_with_bricks(13), 0.0);
    assert!(sideways_speed_with_bricks(12) < -0.01);
}
