//! Tests of Strike Out's rules, one test per rule.

mod odds;
mod table;

use super::die::OutOfFaces;
use super::*;
use crate::rules::Random;

fn game_with_scripted_dice(pick: u32, faces: &[u32]) -> StrikeOut {
    StrikeOut::start(
        StrikeOutRules::default(),
        pick,
        DiceSource::Scripted(faces.iter().copied().collect()),
    )
    .unwrap()
}

#[test]
fn the_strike_out_sum_is_the_pick_plus_one_die() {
    assert_eq!(game_with_scripted_dice(5, &[2]).strike_sum(), 7);
}

#[test]
fn a_roll_gives_a_strike_or_doubles_or_the_product() {
    for (faces, kind, points) in [
        ([2, 4], RollKind::Strike, 0),
        ([3, 3], RollKind::Strike, 0),
        ([4, 4], RollKind::Doubles, 40),
        ([2, 5], RollKind::Product, 10),
    ] {
        let mut game = game_with_scripted_dice(3, &[3, faces[0], faces[1]]);
        assert_eq!(game.roll(), Ok(Roll { faces, kind, points }));
        assert_eq!((game.points(), game.strikes()), (points, u32::from(points == 0)));
    }
}

#[test]
fn exactly_the_target_wins() {
    let mut game = game_with_scripted_dice(1, &[1, 5, 5, 5, 5, 5, 5, 5, 5]);
    let outcomes = [(); 4].map(|()| game.roll().map(|_| game.outcome()).unwrap());
    assert_eq!(outcomes, [None, None, None, Some(StrikeOutResult::Won)]);
}

#[test]
fn the_third_strike_loses() {
    let mut game = game_with_scripted_dice(1, &[1; 7]);
    let outcomes = [(); 3].map(|()| game.roll().map(|_| game.outcome()).unwrap());
    assert_eq!(outcomes, [None, None, Some(StrikeOutResult::StruckOut)]);
}

#[test]
fn a_script_that_runs_out_is_an_error() {
    assert_eq!(game_with_scripted_dice(1, &[1, 2]).roll(), Err(OutOfFaces));
}

#[test]
fn seeded_games_are_won_as_often_as_the_exact_odds_say() {
    const SIMULATED_GAMES: u32 = 20_000;
    for (pick, chance) in (1..).zip([0.7981, 0.7345, 0.6985, 0.6920, 0.7182, 0.7748]) {
        let winning_seeds = (0..SIMULATED_GAMES).filter(|&seed| {
            let dice_source = DiceSource::Random(Random::new(seed.into()));
            let mut game = StrikeOut::start(StrikeOutRules::default(), pick, dice_source).unwrap();
            for _ in crate::testing::at_most(10_000) {
                if game.outcome().is_some() {
                    break;
                }
                game.roll().unwrap();
            }
            game.outcome() == Some(StrikeOutResult::Won)
        });
        let win_rate = winning_seeds.count() as f64 / f64::from(SIMULATED_GAMES);
        assert!((win_rate - chance).abs() < 0.01, "pick {pick} won {win_rate}");
    }
}
