//! Each bonus.

use super::*;
use crate::rules::brickout::level::BonusKind;

#[test]
fn the_table_has_the_formats_bonuses_with_their_times() {
    let symbols = |keep: &dyn Fn(Bonus) -> bool| {
        let mut symbols: Vec<_> =
            Bonus::ALL.iter().copied().filter(|&bonus| keep(bonus)).map(Bonus::symbol).collect();
        symbols.sort_unstable();
        String::from_iter(symbols)
    };
    assert_eq!(symbols(&|_| true), "!&*+-012345<>?Wbcdfgjlmpsw{}~");
    assert_eq!(symbols(&|bonus| bonus.row().kind == BonusKind::Bad), "!->Wcdf{~");
    let lasting = [1, 5, 10, 20].map(|seconds| symbols(&|bonus| bonus.seconds() == Some(seconds)));
    assert_eq!(lasting, ["f", "mp", "*Wcw", "<>dgs{}~"]);
}

#[test]
fn an_effect_runs_for_exactly_its_time() {
    for (bonus, seconds) in Bonus::ALL.iter().filter_map(|&bonus| Some((bonus, bonus.seconds()?))) {
        let mut round = round(".").with_bonus(bonus.symbol());
        assert_eq!(
            [seconds * 1000 - 1, 1].map(|ms| (round.idle(ms), round.has(bonus)).1),
            [true, false]
        );
    }
}

#[test]
fn times_add_up_but_freeze_restarts_and_rivals_replace_one_another() {
    let after = |symbols: &str| symbols.chars().fold(round("."), Round::with_bonus).running();
    assert_eq!(
        ["dd", "ff", "m*", "*W", "Wmm", "><", "}{", "m<}"].map(after),
        ["d40", "f1", "*10", "W10", "m10", "<20", "{20", "m5 <20 }20"]
    );
}

#[test]
fn more_time_extends_and_cancel_ends_every_effect() {
    let mut round = round(".").with_bonus('p').with_bonus('d').with_bonus('f').with_bonus('&');
    assert_eq!(round.running(), "p12 d27 f1");
    round.give('!');
    assert_eq!(round.running(), "");
}

#[test]
fn points_are_added_and_a_missed_bonus_does_nothing() {
    let points =
        ['0', '1', '2', '3', '4', '5'].map(|symbol| round(".").with_bonus(symbol).counts.points);
    assert_eq!(points, [200, 500, 1000, 2000, 5000, 10_000]);
    let mut round = round(".");
    round.drop_at('5', 20.0, 300.0);
    assert!(round.idle(2000).is_empty() && round.falling.is_empty());
}

#[test]
fn in_a_gold_rush_bricks_with_no_bonus_drop_a_thousand_points() {
    for (hidden, dropped) in [(None, Bonus::Points1000), (Some(Bonus::Wide), Bonus::Wide)] {
        let mut round = round("d").with_bonus('g');
        round.bonuses.set(MIDDLE, hidden);
        round.strike();
        assert_eq!(round.falling[0].bonus, dropped);
    }
}

#[test]
fn the_paddle_grows_and_shrinks_by_steps_within_limits() {
    let width =
        |symbols: String| symbols.chars().fold(round("."), Round::with_bonus).paddle(0).width();
    assert_eq!(
        ["+".into(), "-".into(), "+".repeat(20), "-".repeat(20)].map(width),
        [72.0, 48.0, 156.0, 24.0]
    );
}

#[test]
fn an_extra_life_is_one_more() {
    assert_eq!(round(".").with_bonus('l').lives(), 5);
}

#[test]
fn an_extra_ball_leaves_the_paddle_by_itself_and_there_are_at_most_a_hundred() {
    let mut round = round(".").with_bonus('b');
    round.wait(600);
    assert_eq!(round.flying_balls().count(), 2);
    (0..150).for_each(|_| _ = round.give('b'));
    assert_eq!(round.balls().count(), 100);
}

#[test]
fn a_sticky_ball_rides_the_paddle_until_the_button_or_the_end() {
    for is_clicked in [true, false] {
        let mut round = round(".").with_bonus('s');
        round.shoot((206.0, 399.0), (0.0, 0.25));
        round.step(100.0, false);
        assert!(round.wait(19_000).is_empty());
        assert_near(round.ball().centre.x, 110.0);
        let events = if is_clicked { round.step(100.0, true) } else { round.wait(1000) };
        assert!(matches!(events[..], [Event::Ball(Touch::Serve, ball)] if ball.velocity.x > 0.0));
    }
}

#[test]
fn the_laser_hits_as_a_ball_does_and_stops_at_the_first_brick() {
    let mut round = round("ddd c.E ...").with_bonus('p');
    round.step(182.0, false);
    let events = round.idle(800);
    assert!(events.contains(&Event::Shot) && round.picture() == "ddd b.E ...");
    round.idle(6000);
    assert_eq!(round.picture(), ".dd ..E ...");
}

#[test]
fn an_energy_ball_passes_through_all_but_steel() {
    let mut round = round("E # @ z v").with_bonus('m');
    let (touch, velocity) = round.shoot((182.0, 200.0), (0.0, -0.25));
    assert_eq!((touch, velocity.y, round.bricks().filled().count()), (Touch::Brick, 0.25, 2));
    assert_eq!(round.counts.points, 400 + 600 + 2000 + 20 + 40 + 60);
}

#[test]
fn an_explosive_ball_takes_a_brick_and_its_neighbours() {
    let mut round = round("czv #cE @.d").with_bonus('*');
    round.strike();
    assert_eq!(round.picture(), "... #.E @..");
}

#[test]
fn two_in_five_weak_hits_do_no_damage() {
    let mut round = round(".").with_bonus('W');
    let failures = (0..2000).filter(|_| {
        round.wall.set(MIDDLE, Brick::from_symbol('d'), 0);
        round.strike().0 == Touch::Brick && round.middle() == 'd'
    });
    assert!((740..860).contains(&failures.count()));
}

#[test]
fn a_floor_keeps_the_ball_in() {
    let fall = |mut round: Round| round.shoot((20.0, 420.0), (0.1, 0.2));
    assert_eq!(fall(round(".").with_bonus('w')), (Touch::Floor, Vec2::new(0.1, -0.2)));
    assert_eq!(fall(round(".")).0, Touch::Lost);
}

#[test]
fn fast_and_slow_set_the_speed_at_once_and_give_it_back() {
    for (symbol, speed) in [('>', 0.42), ('<', 0.21)] {
        let mut round = round(".").with_bonus(symbol);
        assert_near(round.ball().velocity.length(), speed);
        assert_near(round.shoot((196.0, 399.0), (0.0, 0.25)).1.length(), speed);
        round.give('!');
        assert_near(round.ball().velocity.length(), 0.28);
    }
}

#[test]
fn a_frozen_paddle_stays_put() {
    let mut round = round(".").with_bonus('f');
    assert_eq!(
        [0, 1000].map(|ms| (round.idle(ms), round.step(50.0, false), round.paddle(0).x).2),
        [196.0, 50.0]
    );
}

#[test]
fn in_chaos_bricks_walls_and_the_ceiling_reflect_at_random() {
    for (from, velocity) in
        [((182.0, 144.1), (0.0, -0.25)), ((4.1, 300.0), (-0.2, 0.15)), ((99.0, 4.1), (0.2, -0.15))]
    {
        let (mut calm, mut chaos) = (round("E"), round("E").with_bonus('c'));
        assert_eq!(calm.shoot(from, velocity), calm.shoot(from, velocity));
        assert_ne!(chaos.shoot(from, velocity), chaos.shoot(from, velocity));
    }
}

#[test]
fn a_ghost_vanishes_200_ms_after_it_stops_until_it_moves() {
    let mut round = round(".").with_bonus('~');
    round.step(195.0, false);
    assert_eq!([199, 1].map(|ms| (round.idle(ms), round.is_paddle_solid(0)).1), [true, false]);
    assert!(round.give('5').is_empty());
    assert_eq!(round.clone().shoot((196.0, 399.0), (0.0, 0.25)).0, Touch::Lost);
    round.step(196.0, false);
    assert_eq!(round.shoot((196.0, 399.0), (0.0, 0.25)).0, Touch::Paddle);
}

#[test]
fn each_magnet_draws_in_only_its_own_bonuses() {
    for (magnet, caught) in [('}', Bonus::Wide), ('{', Bonus::Narrow)] {
        let mut round = round(".").with_bonus(magnet);
        "+-".chars().for_each(|symbol| round.drop_at(symbol, 14.0, 200.0));
        assert_eq!(round.idle(3000), [Event::Caught(caught, 0)]);
    }
}

#[test]
fn the_joker_collects_each_good_bonus_twice_and_removes_the_rest() {
    let mut round = round(".");
    "0lpd-j".chars().for_each(|symbol| round.drop_at(symbol, 14.0, 200.0));
    round.give('j');
    assert_eq!((round.counts.points, round.lives, round.running().as_str()), (400, 6, "p10"));
    assert!(round.falling.is_empty() && round.paddle(0).width() == 60.0);
}

#[test]
fn a_mystery_is_any_other_bonus() {
    let mut round = round(".");
    let caught: Vec<_> = (0..400)
        .map(|_| (round.timers.end_all(), round.give('?')).1)
        .filter_map(|events| {
            events.into_iter().filter(|event| matches!(event, Event::Caught(_, 0))).nth(1)
        })
        .collect();
    for &bonus in Bonus::ALL {
        assert_eq!(caught.contains(&Event::Caught(bonus, 0)), bonus != Bonus::Mystery, "{bonus:?}");
    }
}
