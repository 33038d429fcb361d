//! The star and its rockets.

use super::*;
use crate::rules::brickout::bot::Bot;

fn round_with_stars(picture: &str) -> Round {
    Round { rules: RoundRules::default(), ..round(picture) }
}

impl Round {
    fn ms_until_star(&mut self) -> usize {
        (1..99_999).find(|_| self.idle(1).contains(&Event::StarFell)).unwrap()
    }

    fn catch_star(&mut self) {
        self.rockets.star = Some(Vec2::new(self.paddle(0).x, 400.0));
        assert_eq!(self.idle(1), [Event::StarCaught(0), Event::RocketsLaunched]);
    }
}

#[test]
fn a_star_falls_ten_seconds_after_the_last_brick_went() {
    let mut round = round_with_stars("ddddddd");
    round.idle(9000);
    round.destroy(MIDDLE, &mut Vec::new());
    assert_eq!(round.ms_until_star(), 10_000);
}

#[test]
fn with_few_bricks_left_the_star_comes_sooner_even_if_bricks_are_destroyed() {
    let mut round = round_with_stars("ddddd ddddd ddddd ddddd");
    let bricks: Vec<_> = round.bricks().to_destroy().collect();
    bricks[5..].iter().for_each(|&slot| round.destroy(slot, &mut Vec::new()));
    round.idle(3000);
    round.destroy(bricks[0], &mut Vec::new());
    assert_eq!(round.ms_until_star(), 2000);
}

#[test]
fn no_star_comes_to_a_player_who_only_holds_the_ball() {
    let mut round = round_with_stars("ddd").with_bonus('s');
    round.shoot((196.0, 399.0), (0.0, 0.25));
    assert!(round.wait(19_000).is_empty());
}

#[test]
fn a_star_is_three_salvos_which_go_for_walled_in_bricks_first() {
    let mut round = round_with_stars("dEEEd dEzEd dEEEd");
    round.catch_star();
    round.idle(800);
    assert_eq!((round.middle(), round.bricks_left()), ('.', 7));
    let left = [(); 3].map(|()| {
        (round.shoot((196.0, 399.0), (0.0, 0.25)), round.idle(800), round.bricks_left()).2
    });
    assert_eq!(left, [6, 5, 5]);
}

#[test]
fn each_star_brings_a_larger_salvo_than_the_last() {
    let mut round = round_with_stars("ddddd ddddd ddddd");
    let destroyed =
        [(); 3].map(|()| (round.catch_star(), round.idle(1000), round.counts.destroyed).2);
    assert_eq!(destroyed, [1, 3, 6]);
}

#[test]
fn levels_that_no_ball_could_finish_are_won_within_ten_minutes() {
    for (filling, floor) in [('d', 'E'), ('z', 'z'), ('!', 'E'), ('z', '@')] {
        let mut level = Level::default();
        for slot in GRID.slots().filter(|slot| filling != '!' || slot.row % 2 == 1) {
            level
                .bricks
                .set(slot, Brick::from_symbol(if slot.row == 17 { floor } else { filling }));
        }
        let (mut round, mut player) =
            (Round::new(RoundRules::default(), &level, 1), Bot::new(Default::default(), 1));
        (0..600_000).for_each(|_| _ = round.apply(player.command(&round)));
        assert_eq!(round.phase, Phase::Cleared, "{filling} behind {floor}");
    }
}
