//! Each perk's effect at each of its levels, against the same scene without the perk.

use super::scene::{has_blast, scene_with};
use crate::rules::brickout::Vec2;
use crate::rules::brickout::level::Bonus;
use crate::rules::brickout::perks::{Perk, PerkKind, RoundGame, RoundWithPerks};
use crate::rules::brickout::round::testing::TestPlay;
use crate::rules::brickout::round::{Event, ShotKind};
use Expected::{CardNumber, Rising};

/// What a measurement must give at each level of its perk.
enum Expected {
    /// The card's number with this name, and something else without the perk.
    CardNumber(&'static str),
    /// More than at the level below.
    Rising,
}

/// Plays a scene, and measures the perk's effect in it.
type Measure = fn(&mut RoundWithPerks) -> f64;

const MEASURES: &[(&str, Expected, Measure)] = &[
    ("twin", CardNumber("balls"), |play| {
        play.round_mut().wait_for_serve();
        play.step(196.0, true);
        ball_count(play) - 1.0
    }),
    ("drill", CardNumber("bricks"), extra_bricks_of_one_hit),
    ("nest", CardNumber("every"), |play| {
        play.count_until(|play, attempt| {
            play.hit_wall(attempt);
            play.round().falling().iter().any(|falling| falling.bonus == Bonus::ExtraBall)
        })
    }),
    ("split", CardNumber("every"), |play| {
        play.count_until(|play, _| !play.return_ball(20.0).is_empty() && ball_count(play) == 2.0)
    }),
    ("blaze", CardNumber("combo"), |play| {
        play.count_until(|play, attempt| {
            play.hit_wall(attempt);
            play.round().has(Bonus::Explosive)
        })
    }),
    ("portal", CardNumber("bricks"), |play| {
        play.fly_from((20.0, 300.0), (-0.2, -0.1));
        for ball in play.round_mut().flying_balls_mut().filter(|ball| ball.centre.x > 380.0) {
            ball.velocity = Vec2::new(0.0, -0.25);
        }
        play.fly_on();
        play.destroyed_after(0) - 1.0
    }),
    ("moon", CardNumber("moons"), moons_that_break_bricks),
    ("echo", CardNumber("bricks"), bricks_of_one_return),
    ("spark", Rising, |play| play.sum_over_seeds(extra_bricks_of_one_hit)),
    ("bomber", CardNumber("every"), |play| {
        play.count_until(|play, attempt| {
            !play.hit_wall(attempt).is_empty() && has_blast(&play.idle(200))
        })
    }),
    ("shrapnel", CardNumber("every"), hits_until_a_shot),
    ("debris", CardNumber("bricks"), |play| {
        hits_until_a_shot(play);
        let destroyed_before = play.destroyed_after(0);
        let debris_x = play.round().shots().first().map_or(0.0, |shot| shot.tip.x);
        play.step(debris_x, false);
        play.destroyed_after(2100) - destroyed_before
    }),
    ("hammer", CardNumber("bricks"), extra_bricks_of_one_hit),
    ("crack", CardNumber("bricks"), extra_bricks_of_one_hit),
    ("domino", CardNumber("bricks"), extra_bricks_of_one_hit),
    ("scythe", CardNumber("every"), |play| {
        play.count_until(|play, attempt| {
            let before = play.destroyed_after(0);
            play.hit_wall(attempt);
            play.destroyed_after(0) > before + 10.0
        })
    }),
    ("hail", CardNumber("bricks"), |play| {
        play.fly_from((20.0, 300.0), (-0.2, 0.1));
        play.destroyed_after(0)
    }),
    ("gunner", CardNumber("shots"), bricks_of_one_return),
    ("rocket", CardNumber("rockets"), bricks_of_one_return),
    ("lance", Rising, |play| {
        for second in 0..7 {
            play.step(42.0 + 28.0 * f64::from(second), false);
            play.idle(1000);
        }
        play.destroyed_after(0)
    }),
    ("mortar", CardNumber("every"), |play| {
        play.count_until(|play, attempt| {
            attempt < 5 && !play.return_ball(20.0).is_empty() && has_blast(&play.idle(900))
        })
    }),
    ("sapper", CardNumber("seconds"), |play| {
        play.count_until(|play, attempt| attempt < 5 && has_blast(&play.idle(1000)))
    }),
    ("broad", CardNumber("pixels"), |play| play.round().paddle(0).width() - 60.0),
    ("net", CardNumber("saves"), |play| {
        play.count_until(|play, _| {
            play.fly_from((380.0, 420.0), (0.0, 0.25));
            play.round().counts().lives_lost > 0
        }) - 1.0
    }),
    ("grip", Rising, |play| {
        play.round_mut().put_ball((300.0, 300.0), (0.0, 0.2));
        play.wait(200);
        -play.round().ball().centre.x
    }),
    ("spare", Rising, |play| play.round().lives().into()),
    ("cushion", CardNumber("percent"), |play| {
        play.round_mut().put_ball((300.0, 300.0), (0.0, 0.28));
        play.wait(20);
        100.0 - 100.0 * play.round().ball().velocity.y / 0.28
    }),
    ("cushion", CardNumber("pixels"), |play| {
        play.round_mut().put_wall_bottom_at(250.0);
        play.return_ball(20.0);
        play.idle(300);
        250.0 - play.round().wall_bottom()
    }),
    ("homing", CardNumber("bricks"), |play| {
        play.round_mut().put_ball((196.0, 390.0), (0.2, -0.2));
        play.wait(100);
        let has_turned = play.round().ball().velocity.x != 0.2;
        if has_turned { extra_bricks_of_one_hit(play) } else { 0.0 }
    }),
    ("ward", Rising, |play| {
        play.round_mut().drop_at('-', 196.0, 380.0);
        play.wait(300);
        ball_count(play)
    }),
    ("calm", CardNumber("percent"), |play| 100.0 - 100.0 * play.round().speed() / 0.28),
    ("magnet", CardNumber("percent"), |play| {
        // The laser lasts five seconds, so half as long again is no whole number of seconds.
        play.round_mut().drop_at('p', 300.0, 250.0);
        play.idle(1400);
        let full_ms: u32 = play.round().timers().iter().map(|timer| timer.full_ms).sum();
        100.0 * f64::from(full_ms) / 5000.0 - 100.0
    }),
    ("updraft", Rising, |play| play.sum_over_seeds(|play| f64::from(is_blown_up(play)))),
    ("mend", CardNumber("every"), |play| {
        play.round_mut().set_lives(1);
        play.count_until(|play, attempt| {
            !play.hit_wall(attempt).is_empty() && play.round().lives() == 2
        })
    }),
    ("frost", CardNumber("seconds"), |play| {
        hit_until_frozen(play);
        play.count_until(|play, attempt| {
            let bottom_before = play.round().wall_bottom();
            play.idle(1000);
            attempt > 10 || play.round().wall_bottom() > bottom_before + 0.1
        }) - 1.0
    }),
    ("ram", CardNumber("pixels"), |play| {
        play.round_mut().put_wall_bottom_at(250.0);
        play.hit_wall(0);
        play.idle(100);
        250.0 - play.round().wall_bottom()
    }),
    ("fence", CardNumber("bricks"), |play| {
        play.round_mut().put_wall_bottom_at(325.0);
        play.round_mut().put_ball((380.0, 390.0), (0.0, 1e-5));
        play.wait(1030);
        play.round().counts().destroyed.into()
    }),
    ("anchor", CardNumber("percent"), |play| {
        play.idle(1000);
        100.0 - 100.0 * (play.round().wall_bottom() - 196.0)
    }),
    ("thin", CardNumber("pixels"), |play| 60.0 - play.round().paddle(0).width()),
    ("rush", CardNumber("percent"), |play| 100.0 * play.round().speed() / 0.28 - 100.0),
    ("greed", CardNumber("every"), |play| {
        play.count_until(|play, attempt| {
            !play.hit_wall(attempt).is_empty() && !play.round().falling().is_empty()
        })
    }),
    ("swarm", CardNumber("points"), |play| {
        play.round_mut().put_ball((182.0, 201.0), (0.0, -0.25));
        play.round_mut().add_ball(0);
        play.fly_on();
        f64::from(play.round().counts().points) - 100.0
    }),
    ("juggler", Rising, |play| {
        play.hit_wall(0);
        play.return_ball(20.0);
        play.round().counts().combo.into()
    }),
    ("all-in", CardNumber("points"), |play| {
        play.hit_wall(0);
        f64::from(play.round().counts().points) - 100.0 * f64::from(play.round().lives())
    }),
    ("brink", CardNumber("pixels"), |play| {
        play.idle(600);
        // The quick drop ends on a whole step, and the slow descent follows it.
        ((play.round().wall_bottom() - 196.0) / 5.0).floor() * 5.0
    }),
    ("landslide", CardNumber("bricks"), |play| play.destroyed_after(2500)),
    ("ace", CardNumber("bricks"), |play| {
        let [middle, off_middle] = [5.0, 12.0].map(|offset| {
            let mut copy = play.clone();
            copy.return_ball(offset);
            copy.fly_on();
            copy.destroyed_after(0)
        });
        middle - off_middle
    }),
    ("glove", CardNumber("bricks"), |play| {
        play.return_ball(10.0);
        // The paddle slides under the ball that it holds, which turns the throw to the left.
        play.step(216.0, false);
        play.step(216.0, true);
        let is_aimed_left = play.round().ball().velocity.x < 0.0;
        play.fly_on();
        if is_aimed_left { play.destroyed_after(0) - 1.0 } else { 0.0 }
    }),
    ("gunboat", CardNumber("shots"), |play| play.destroyed_after(1450)),
    ("tandem", CardNumber("bricks"), |play| {
        play.return_ball(25.0);
        let destroyed = play.destroyed_after(400);
        play.fly_from((196.0, 395.0), (0.0, 0.25));
        destroyed * f64::from(play.round().counts().lives_lost)
    }),
    ("carnival", CardNumber("balls"), |play| {
        // The Sticky bonus keeps the new balls on the paddle.
        play.give('s');
        play.wait(9000);
        ball_count(play)
    }),
    ("storm", Rising, |play| play.destroyed_after(3100)),
    ("cluster", Rising, |play| {
        let has_shell = |play: &RoundWithPerks| {
            play.round().shots().iter().any(|it| it.kind == ShotKind::Shell)
        };
        play.give('*');
        play.count_until(|play, attempt| {
            attempt < 9 && !play.hit_wall(attempt).is_empty() && has_shell(play)
        })
    }),
    ("hive", Rising, |play| {
        play.wait(4100);
        ball_count(play)
    }),
    ("comet", Rising, |play| {
        play.return_ball(0.0);
        f64::from(has_blast(&play.fly_on()))
    }),
    ("broadside", Rising, bricks_of_one_return),
    ("barrage", Rising, bricks_of_one_return),
    ("avalanche", Rising, |play| {
        hit_until_frozen(play);
        play.destroyed_after(0)
    }),
    ("quake", Rising, |play| {
        for attempt in 0..5 {
            play.hit_wall(attempt);
        }
        play.destroyed_after(1000)
    }),
    ("saturn", Rising, moons_that_break_bricks),
    ("prism", Rising, |play| {
        play.fly_from((20.0, 300.0), (-0.2, -0.1));
        play.round().balls().filter(|ball| ball.velocity.x < 0.0).count() as f64
    }),
    ("reaper", Rising, |play| play.destroyed_after(2100)),
    ("phoenix", Rising, |play| {
        play.fly_from((380.0, 420.0), (0.0, 0.25));
        ball_count(play) * f64::from(play.round().has(Bonus::Explosive))
    }),
    ("railgun", CardNumber("bricks"), bricks_of_one_return),
    ("cyclone", Rising, |play| {
        play.count_until(|play, _| is_blown_up(play));
        play.destroyed_after(1000)
    }),
    ("midas", CardNumber("rockets"), |play| {
        play.give('0');
        play.destroyed_after(1300)
    }),
];

fn ball_count(play: &RoundWithPerks) -> f64 {
    play.round().balls().count() as f64
}

fn extra_bricks_of_one_hit(play: &mut RoundWithPerks) -> f64 {
    play.hit_wall(0);
    play.destroyed_after(500) - 1.0
}

/// The bricks that a return destroys by other means than its ball.
fn bricks_of_one_return(play: &mut RoundWithPerks) -> f64 {
    play.return_ball(5.0);
    play.destroyed_after(1200)
}

fn hits_until_a_shot(play: &mut RoundWithPerks) -> f64 {
    play.count_until(|play, attempt| {
        attempt < 20 && !play.hit_wall(attempt).is_empty() && !play.round().shots().is_empty()
    })
}

fn hit_until_frozen(play: &mut RoundWithPerks) {
    play.round_mut().put_wall_bottom_at(240.0);
    play.count_until(|play, attempt| {
        attempt > 20 || play.hit_wall(attempt).contains(&Event::WallFroze)
    });
}

fn moons_that_break_bricks(play: &mut RoundWithPerks) -> f64 {
    play.round_mut().put_ball((182.0, 208.0), (0.0, 1e-5));
    play.wait(700);
    if play.round().counts().destroyed > 0 { play.round().moons().count() as f64 } else { 0.0 }
}

fn is_blown_up(play: &mut RoundWithPerks) -> bool {
    play.round_mut().put_ball((100.0, 300.0), (0.0, 0.25));
    play.wait(80);
    play.round().ball().velocity.y < 0.0
}

/// The scene with a perk at a level. At level 0, a fusion leaves its two parts behind.
fn scene_at_level(perk: Perk, level: u32) -> RoundWithPerks {
    if perk.kind() == PerkKind::Fusion && level == 0 {
        let mut play = scene_with(&[perk.id()]);
        play.remove(perk);
        return play;
    }
    scene_with(&vec![perk.id(); level as usize])
}

#[test]
fn each_perk_paddle_and_fusion_has_its_effect_at_each_level() {
    assert!(Perk::all().iter().all(|perk| MEASURES.iter().any(|(id, ..)| *id == perk.id())));
    let mut failures = Vec::new();
    for (id, expected, measure) in MEASURES {
        let perk = Perk::with_id(id).unwrap();
        let results: Vec<_> =
            (0..=perk.max_level()).map(|level| measure(&mut scene_at_level(perk, level))).collect();
        let is_as_expected = match expected {
            Rising => results.is_sorted_by(|lower, higher| lower < higher),
            CardNumber(name) => (1..=perk.max_level()).all(|level| {
                let number = f64::from(perk.numbers(level).number(name));
                results[level as usize].round() == number && results[0].round() != number
            }),
        };
        if !is_as_expected {
            failures.push(format!("{perk:?}: {results:?}"));
        }
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
fn each_risk_with_a_fixed_rate_pays_what_its_card_says_at_each_level() {
    for id in ["thin", "rush", "brink", "landslide"] {
        let perk = Perk::with_id(id).unwrap();
        for level in 1..=perk.max_level() {
            let mut play = scene_at_level(perk, level);
            play.give('2');
            let percent = perk.numbers(level).number("points");
            assert_eq!(play.round().counts().points, 1000 + 10 * percent, "{id} {level}");
        }
    }
}
