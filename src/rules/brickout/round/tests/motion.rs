//! Moving bricks, and the pull.

use super::*;
use crate::rules::brickout::level::{Group, Swing};

/// The middle brick swings 100 pixels to the right in its first second.
fn round_with_moving_brick(picture: &str) -> Round {
    let path = vec![Swing { x: 100.0, y: 0.0, ms: 4000, phase: 0.0 }];
    let groups = vec![Group { rows: [9, 9], columns: [6, 6], centre: None, path }];
    let mut round = round("");
    round.wall = Wall::new(&level(picture).bricks, &groups);
    round
}

impl Round {
    fn pull_for(&mut self, ms: u32, paddle_x: f64) {
        self.rally_ms = 1000;
        for _ in 0..ms {
            self.apply(Command::tick(PaddleInput { paddle_x, fire: false, pull: true }));
        }
    }
}

#[test]
fn a_moving_brick_is_hit_where_it_is_and_not_where_its_slot_is() {
    let mut round = round_with_moving_brick("d");
    round.idle(1000);
    assert_near(round.brick_bounds(MIDDLE).centre().x, 282.0);
    assert_eq!((round.clone().strike().0, round.middle()), (Touch::Ceiling, 'd'));
    assert_eq!((round.shoot((282.0, 144.1), (0.0, -0.25)).0, round.middle()), (Touch::Brick, '.'));
}

#[test]
fn a_moving_brick_waits_for_a_ball_in_its_way() {
    let mut round = round_with_moving_brick("E");
    round.put_ball((220.0, 133.0), (0.0, 1e-5));
    round.wait(1000);
    assert!((215.0..=216.0).contains(&round.brick_bounds(MIDDLE).right));
    round.idle(200);
    assert!(round.brick_bounds(MIDDLE).right > 230.0);
}

#[test]
fn a_moving_bomb_spares_the_bricks_that_it_has_left_behind() {
    let mut round = round_with_moving_brick("d*d");
    round.destroy(MIDDLE, &mut Vec::new());
    round.idle(200);
    assert_eq!(round.picture(), "... d.d ...");
}

#[test]
fn the_pull_bends_a_ball_towards_the_paddle_at_its_speed() {
    for (paddle_x, side) in [(40.0, -1.0), (350.0, 1.0)] {
        let mut round = round("");
        round.put_ball((200.0, 380.0), (0.0, -0.28));
        let seen = |round: &Round| *round.predict(round.ball(), 299).last().unwrap();
        round.pull_for(1, paddle_x);
        let predicted = seen(&round);
        round.pull_for(299, paddle_x);
        assert_near(round.ball().velocity.x, side * 0.168);
        assert_near(round.ball().velocity.length(), 0.28);
        assert_eq!(round.ball(), predicted, "the aiming line shows the bend");
    }
}

#[test]
fn the_pull_drains_its_gauge_and_a_brick_refills_it() {
    let mut round = round("d");
    round.pull_for(1700, 200.0);
    assert_eq!((round.pull_gauge(), round.is_pulling()), (Some(0.0), false));
    round.strike();
    assert_eq!(round.pull_gauge(), Some(0.125));
}

#[test]
fn rules_that_were_saved_without_the_pull_have_none() {
    let mut round = round("");
    round.rules = serde_json::from_str(r#"{"lives": 4}"#).unwrap();
    round.put_ball((200.0, 380.0), (0.0, -0.28));
    round.pull_for(300, 40.0);
    assert_eq!((round.ball().velocity.x, round.pull_gauge()), (0.0, None));
}
