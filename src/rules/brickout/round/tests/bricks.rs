//! Each kind of brick.

use super::*;

#[test]
fn each_brick_takes_its_hits_and_gives_its_points() {
    let plain = "defghijkFGHIJK".chars().map(|symbol| (symbol, ".", 100));
    let others = [
        ('a', ".", 100),
        ('b', "a.", 200),
        ('c', "ba.", 300),
        ('v', "cba.", 400),
        ('x', ".", 200),
        ('y', "x.", 400),
        ('z', "yx.", 600),
        ('*', ".", 200),
        ('!', ".", 200),
        ('#', "#####", 0),
        ('@', "@@@@@", 0),
        ('E', "EEEEE", 0),
    ];
    for (symbol, stages, points) in plain.chain(others) {
        let mut round = round(&symbol.to_string());
        assert_eq!(round.bricks_left(), 1 + u32::from(points > 0), "{symbol}");
        for expected in stages.chars() {
            assert_eq!((round.strike().0, round.middle()), (Touch::Brick, expected), "{symbol}");
        }
        assert_eq!(round.counts.points, points, "{symbol}");
    }
}

#[test]
fn a_healing_brick_regains_a_hit_every_four_seconds_up_to_three() {
    let mut round = round("x");
    let stages = [3999, 1, 4000, 20_000].map(|ms| {
        round.idle(ms);
        round.middle()
    });
    assert_eq!(stages, ['x', 'y', 'z', 'z']);
    round.strike();
    round.idle(3000);
    round.strike();
    round.idle(3999);
    assert_eq!(round.middle(), 'x', "a hit starts the wait again");
}

#[test]
fn a_bomb_destroys_its_required_neighbours_after_150_ms() {
    let mut round = round("czv #*E @.d");
    round.strike();
    round.idle(149);
    assert_eq!(round.picture(), "czv #.E @.d");
    round.idle(1);
    assert_eq!(round.picture(), "... #.E @..");
}

#[test]
fn bombs_chain() {
    let mut round = round(".....**dd");
    round.hit_brick_at(Slot { row: 9, column: 7 });
    assert_eq!([150, 150, 999].map(|ms| (round.idle(ms), round.bricks_left()).1), [3, 2, 2]);
}

impl Round {
    fn hit_brick_at(&mut self, slot: Slot) {
        self.hit(slot, self.bricks().get(slot).unwrap(), &mut Vec::new());
    }
}

#[test]
fn a_seed_fills_its_empty_neighbours_but_not_the_balls_place() {
    let mut round = round("E.. .!c ...");
    round.strike();
    assert_eq!((round.picture().as_str(), round.bricks_left()), ("Eff f.c f.f", 7));
}

#[test]
fn a_bonus_on_an_empty_cell_falls_only_from_a_brick_that_grew_there() {
    let (mut round, above) = (round("!"), Slot { row: 8, column: 6 });
    round.bonuses.set(above, Some(Bonus::Laser));
    round.strike();
    assert!(round.falling.is_empty());
    round.hit_brick_at(above);
    assert_eq!(round.falling[0], Falling { bonus: Bonus::Laser, centre: Vec2::new(182.0, 119.0) });
}

#[test]
fn a_scatter_brick_reflects_at_random_and_a_stone_does_not() {
    let sideways = |picture| {
        let mut round = round(picture);
        [(); 50].map(|()| round.strike().1).map(|velocity| {
            assert!(velocity.y > 0.0);
            assert_near(velocity.length(), 0.25);
            velocity.x
        })
    };
    assert_eq!(sideways("#"), [0.0; 50]);
    assert!(sideways("@").iter().any(|&x| x < -0.15) && sideways("@").iter().any(|&x| x > 0.15));
}

#[test]
fn the_combo_grows_with_each_brick_until_the_paddle_is_met() {
    let mut round = round("ddddd");
    let mut gain = |column| {
        let before = round.counts.points;
        round.hit_brick_at(Slot { row: 9, column });
        if column == 6 {
            round.shoot((196.0, 399.0), (0.0, 0.25));
        }
        round.counts.points - before
    };
    assert_eq!([4, 5, 6, 7].map(&mut gain), [100, 120, 140, 100]);
    assert_eq!(round.counts.best_combo, 3);
}

#[test]
fn a_level_is_cleared_once_its_required_bricks_are_destroyed() {
    let mut round = round("#@E");
    round.drop_at('5', 10.0, 10.0);
    round.drop_at('-', 10.0, 10.0);
    round.hit_brick_at(SPARE_BRICK);
    assert_eq!(round.wait(1), [Event::Caught(Bonus::Points10000, 0), Event::Cleared]);
    assert_eq!(Round::new(RoundRules::default(), &Level::default(), 0).phase(), Phase::Cleared);
}

#[test]
fn bricks_are_walled_in_unless_a_side_is_open() {
    let walled = ["EEE EdE EEE", ".#. @dE .E.", "EEE EdE EcE"]
        .map(|picture| level(picture).bricks.walled_in(&[]));
    assert_eq!(walled, [vec![MIDDLE], vec![MIDDLE], vec![]]);
}
