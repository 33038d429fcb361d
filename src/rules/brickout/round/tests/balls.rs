//! Serves, bounces, lives and the difficulties.

use super::*;
use crate::rules::brickout::round::Difficulty;

#[test]
fn the_ball_starts_on_the_paddle_and_time_waits_for_the_serve() {
    let mut round = Round::new(RoundRules::default(), &level("x"), 1);
    round.step(100.0, false);
    assert!(round.wait(9000).is_empty() && round.middle() == 'x' && round.counts.ms == 0);
    assert!((round.ball().centre.x - 100.0).abs() < 30.0 && round.ball().centre.y == 400.0);
    let events = round.step(100.0, true);
    assert!(matches!(events[..], [Event::Ball(Touch::Serve, ball)] if ball.velocity.y < 0.0));
}

#[test]
fn the_paddle_aims() {
    let leaving =
        [164.0, 181.0, 196.0, 211.0, 228.0].map(|x| round(".").shoot((x, 399.9), (0.0, 0.3)).1.x);
    assert!(
        leaving.is_sorted() && leaving[0] < -0.24 && leaving[2] == 0.0 && leaving[4] > 0.24,
        "{leaving:?}"
    );
}

#[test]
fn each_face_is_a_mirror_even_at_a_seam() {
    for (picture, from, (vx, vy), after) in [
        ("E", (180.0, 150.0), (0.1, -0.2), (0.1, 0.2)),
        ("E", (180.0, 110.0), (0.1, 0.2), (0.1, -0.2)),
        ("E", (160.0, 132.0), (0.2, 0.1), (-0.2, 0.1)),
        ("E", (204.0, 132.0), (-0.2, 0.1), (0.2, 0.1)),
        ("EEE", (195.95, 144.1), (0.2, -0.2), (0.2, 0.2)),
    ] {
        let (touch, velocity) = round(picture).shoot(from, (vx, vy));
        assert!(touch == Touch::Brick && (velocity - Vec2::new(after.0, after.1)).length() < 1e-12);
    }
}

#[test]
fn a_corner_reflects_about_the_line_through_it_and_the_balls_centre() {
    let (_, head_on) = round("E").shoot((158.0, 150.0), (0.2, -0.2));
    assert_near((head_on - Vec2::new(-0.2, 0.2)).length(), 0.0);
    // Half a radius beside the corner, that line is 30° off the flight, which turns by 120°.
    let (_, glancing) = round("E").shoot((166.0, 143.47), (0.0, -0.01));
    assert!((glancing.scaled(100.0) - Vec2::new(-0.866, 0.5)).length() < 0.01, "{glancing:?}");
    assert_eq!(round("E").shoot((163.9, 160.0), (0.0, -0.2)).0, Touch::Ceiling);
}

#[test]
fn no_bounce_leaves_a_ball_flying_level() {
    let (_, velocity) = round(".").shoot((5.0, 300.0), (-0.3, 0.001));
    assert_near(velocity.y, 0.06);
    assert_near(velocity.length(), 0.3);
}

#[test]
fn a_ball_in_a_loop_is_nudged_and_one_that_is_shut_in_is_taken_back() {
    let mut corridor = round("EEE ... EEE");
    corridor.put_ball((182.0, 133.0), (0.0, 0.25));
    corridor.wait(3900);
    assert_eq!(corridor.ball().centre.x, 182.0);
    corridor.wait(900);
    assert!((corridor.ball().centre.x - 182.0).abs() > 1.0);

    let mut cell = round("EEE E.E EEE");
    cell.put_ball((182.0, 133.0), (0.0, 0.25));
    assert!(matches!(cell.wait(10_001).last(), Some(Event::Recalled(_))));
    assert!(matches!(cell.wait(600)[..], [Event::Ball(Touch::Serve, _)]) && cell.lives == 4);
}

#[test]
fn the_ball_creeps_up_to_its_top_speed() {
    let mut round = round(".");
    for speed in [0.35, 0.42, 0.42] {
        round.idle(50_000);
        assert_near(round.shoot((196.0, 399.9), (0.0, 0.25)).1.length(), speed);
    }
}

#[test]
fn losing_the_last_ball_costs_a_life_and_ends_the_bonuses() {
    let mut round = round(".").with_bonus('+').with_bonus('d');
    round.put_ball((20.0, 423.9), (0.0, 0.25));
    round.give('b');
    assert_eq!((round.balls().count(), round.lives), (1, 4));
    for (lives, phase) in
        [(3, Phase::Ready), (2, Phase::Ready), (1, Phase::Ready), (0, Phase::Over)]
    {
        round.step(196.0, true);
        round.shoot((20.0, 420.0), (0.0, 0.25));
        assert_eq!(
            (round.lives, round.phase, round.running().as_str(), round.paddle(0).width()),
            (lives, phase, "", 60.0)
        );
    }
}

#[test]
fn a_chain_that_is_under_way_can_still_clear_the_level() {
    let mut round = round("d*d");
    round.wall.set(SPARE_BRICK, None, 0);
    round.strike();
    round.shoot((20.0, 423.0), (0.0, 0.25));
    round.wait(150);
    assert_eq!((round.phase, round.lives), (Phase::Cleared, 4));
}

#[test]
fn the_difficulty_shifts_the_lives_the_paddle_and_the_speed() {
    let starts = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        let round = Round::new(RoundRules { difficulty, ..Default::default() }, &level("."), 0);
        (round.lives, round.paddle(0).width(), (1000.0 * round.ball().velocity.length()).round())
    });
    assert_eq!(starts, [(6, 84.0, 224.0), (4, 60.0, 280.0), (3, 48.0, 336.0)]);
}
