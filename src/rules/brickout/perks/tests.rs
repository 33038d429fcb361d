//! Each perk's effect at each of its levels, against the same scene without the perk.

use super::*;
use crate::rules::Random;
use crate::rules::brickout::Touch;
use crate::rules::brickout::round::testing::{TestPlay, round};

/// Plays a scene and returns a number that each level of the perk must raise.
type Measure = fn(&mut RoundWithPerks) -> f64;

const MEASURES: &[(&str, Measure)] = &[
    ("twin", |play| {
        play.round_mut().wait_for_serve();
        play.step(196.0, true);
        play.round().balls().count() as f64
    }),
    ("drill", bricks_of_one_strike),
    ("spark", |play| {
        over_many(play, |play, seed| {
            *play.round_mut().random() = Random::new(seed.into());
            bricks_of_one_strike(play)
        })
    }),
    ("bomber", |play| over_many(play, nth_brick)),
    ("nest", |play| over_many(play, nth_brick)),
    ("greed", |play| over_many(play, nth_brick)),
    ("blaze", |play| {
        over_many(play, |play, combo| {
            play.round_mut().counts_mut().combo = combo;
            play.strike();
            play.round().timers().len() as f64
        })
    }),
    ("hammer", |play| {
        play.shoot((154.0, 144.1), (0.0, -0.25));
        play.round().counts().destroyed.into()
    }),
    ("gunner", |play| {
        return_ball(play);
        play.round().shots().len() as f64
    }),
    ("rocket", |play| {
        over_many(play, |play, returns| {
            play.round_mut().counts_mut().returns = returns;
            return_ball(play);
            play.round().rockets().in_flight.len() as f64
        })
    }),
    ("hail", |play| {
        play.shoot((380.0, 20.0), (0.0, -0.25));
        play.round().counts().destroyed.into()
    }),
    ("broad", |play| play.round().paddle(0).width()),
    ("spare", |play| play.round().lives().into()),
    ("net", |play| {
        (0..3)
            .take_while(|_| {
                play.shoot((380.0, 420.0), (0.0, 0.25));
                play.round().counts().lives_lost == 0
            })
            .count() as f64
    }),
    ("grip", |play| {
        play.round_mut().put_ball((300.0, 300.0), (0.0, 0.2));
        play.wait(200);
        -play.round().ball().centre.x
    }),
    ("homing", |play| {
        (0..20)
            .filter(|&column| {
                play.round_mut().destroy(
                    crate::rules::brickout::Slot { row: 7 + column / 7, column: 3 + column % 7 },
                    &mut Vec::new(),
                );
                play.round_mut().put_ball((380.0, 300.0), (0.0, -0.2));
                play.wait(20);
                play.round().ball().velocity.x < 0.0
            })
            .count() as f64
    }),
    ("cushion", |play| {
        play.round_mut().put_ball((300.0, 300.0), (0.0, 0.28));
        play.wait(20);
        -play.round().ball().velocity.y
    }),
    ("calm", |play| -play.round().speed()),
    ("ward", |play| {
        play.round_mut().drop_at('-', 196.0, 250.0);
        play.idle(1400);
        play.round().counts().points.into()
    }),
    ("magnet", |play| {
        play.round_mut().drop_at('s', 300.0, 250.0);
        play.idle(1400);
        play.round().timers().iter().map(|timer| f64::from(timer.left_ms)).sum()
    }),
    ("swarm", |play| {
        play.round_mut().put_ball((182.0, 144.1), (0.0, -0.25));
        play.round_mut().add_ball(0);
        play.wait(5);
        play.round().counts().points.into()
    }),
    ("juggler", |play| {
        play.strike();
        return_ball(play);
        play.round().counts().combo.into()
    }),
    ("thin", points_for_a_brick),
    ("rush", points_for_a_brick),
    ("all-in", points_for_a_brick),
];

fn scene(perk: Perk, level: u32) -> RoundWithPerks {
    let mut play = RoundWithPerks::new(round("ddddddd ddddddd ddcdddd ....... ......."));
    for _ in 0..level {
        play.take(perk);
    }
    play
}

/// The sum over 120 copies of the scene, each of which gets its number.
fn over_many(play: &RoundWithPerks, measure: fn(&mut RoundWithPerks, u32) -> f64) -> f64 {
    (0..120).map(|number| measure(&mut play.clone(), number)).sum()
}

fn return_ball(play: &mut RoundWithPerks) {
    assert_eq!(play.shoot((196.0, 390.0), (0.0, 0.25)).0, Touch::Paddle);
}

fn bricks_of_one_strike(play: &mut RoundWithPerks) -> f64 {
    play.strike();
    let ceiling_bonus = u32::from(play.round().ball().centre.y < 10.0);
    (play.round().counts().destroyed + ceiling_bonus).into()
}

/// What follows from the brick after the first `destroyed`: broken bricks and falling bonuses.
fn nth_brick(play: &mut RoundWithPerks, destroyed: u32) -> f64 {
    play.round_mut().counts_mut().destroyed = destroyed;
    bricks_of_one_strike(play) + play.round().falling().len() as f64
}

fn points_for_a_brick(play: &mut RoundWithPerks) -> f64 {
    play.strike();
    play.round().counts().points.into()
}

#[test]
fn each_level_of_each_perk_adds_to_its_effect() {
    for &perk in Perk::all() {
        let (_, measure) = MEASURES.iter().find(|(id, _)| *id == perk.id()).expect("no measure");
        let results: Vec<_> =
            (0..=perk.max_level()).map(|level| measure(&mut scene(perk, level))).collect();
        assert!(results.is_sorted_by(|lower, higher| lower < higher), "{perk:?}: {results:?}");
    }
}

#[test]
fn the_risks_have_their_price_and_pay_what_their_cards_say() {
    let [mut thin, mut rush, mut all_in] =
        ["thin", "rush", "all-in"].map(|id| scene(Perk::with_id(id).unwrap(), 1));
    let usual = round("d");
    assert_eq!(thin.round().paddle(0).width(), usual.paddle(0).width() - 6.0);
    assert!(rush.round().speed() > usual.speed() && all_in.round().lives() == 1);
    assert_eq!([&mut thin, &mut rush, &mut all_in].map(points_for_a_brick), [250.0, 220.0, 800.0]);
}
