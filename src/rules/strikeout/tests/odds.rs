//! Checks the computed odds against known figures, a brute-force calculation and simulated games.

use super::table::play_to_end;
use super::*;
use crate::rules::strikeout::odds;

const SIMULATED_GAMES: u64 = 100_000;

/// Asserts that the observed win rate is within four standard deviations of `chance`.
#[track_caller]
fn assert_win_rate_matches(wins: usize, chance: f64) {
    let win_rate = wins as f64 / SIMULATED_GAMES as f64;
    let standard_deviation = (chance * (1.0 - chance) / SIMULATED_GAMES as f64).sqrt();
    assert!(
        (win_rate - chance).abs() < 4.0 * standard_deviation,
        "{win_rate} of the games for a chance of {chance}"
    );
}

#[test]
fn the_standard_game_has_its_known_chances() {
    let rules = StrikeOutRules::default();
    let to_basis_points = |chances: Vec<f64>| {
        Vec::from_iter(chances.into_iter().map(|chance| (chance * 1e4).round() as u32))
    };
    let chance_by_strike_sum =
        (2..=12).map(|sum| odds::win_chance_with_strike_sum(&rules, sum)).collect();
    assert_eq!(
        to_basis_points(chance_by_strike_sum),
        [9907, 9497, 8683, 7793, 6490, 5516, 6089, 7341, 8290, 9364, 9888]
    );
    assert_eq!(
        to_basis_points(odds::win_chance_by_pick(&rules)),
        [7981, 7345, 6985, 6920, 7182, 7748]
    );
}

#[test]
fn each_pick_wins_as_often_as_its_chance_says() {
    let rules = StrikeOutRules::default();
    for (pick, chance) in (1..).zip(odds::win_chance_by_pick(&rules)) {
        assert_win_rate_matches(
            (0..SIMULATED_GAMES)
                .filter(|&seed| !play_to_end(rules, &[pick], seed).0.winners().is_empty())
                .count(),
            chance,
        );
    }
}

#[test]
fn at_extreme_settings_the_odds_match_a_brute_force_calculation() {
    for (target, strikes, doubles_factor, sum) in
        [(1, 1, 1, 7), (100_000, 99, 40, 2), (9000, 99, 10, 7), (100_000, 3, 100, 12)]
    {
        let rules = StrikeOutRules { target, strikes, doubles_factor };
        let points_per_roll: Vec<_> = (0..36)
            .map(|index| rules.score([index / 6 + 1, index % 6 + 1], sum).points as usize)
            .collect();
        // `chance_by_points_needed` is indexed by the points still needed. Each pass allows one
        // more strike.
        let mut chance_by_points_needed = vec![0.0; target as usize + 1];
        for _ in 0..strikes {
            for needed in 1..chance_by_points_needed.len() {
                let chance_after_scoring = |&points: &usize| {
                    if points >= needed { 1.0 } else { chance_by_points_needed[needed - points] }
                };
                chance_by_points_needed[needed] =
                    points_per_roll.iter().map(chance_after_scoring).sum::<f64>() / 36.0;
            }
        }
        let (computed, expected) = (
            odds::win_chance_with_strike_sum(&rules, sum),
            chance_by_points_needed[target as usize],
        );
        assert!((computed - expected).abs() < 1e-9, "{rules:?}: {computed}, not {expected}");
    }
}

#[test]
fn in_a_race_each_player_wins_as_often_as_the_meter_said() {
    let rules = StrikeOutRules { target: 70, strikes: 2, doubles_factor: 10 };
    // The strike-out sums are random too, so the odds are cached for each combination of sums.
    let mut chances_by_sums = std::collections::BTreeMap::new();
    let mut wins_by_seat = [0; 3];
    let mut expected_win_rates = [0.0; 3];
    for seed in 0..SIMULATED_GAMES {
        let mut table = Table::new(rules, 3, seed);
        [1, 4, 6].into_iter().for_each(|pick| table.apply(Command::Pick(pick)));
        let strike_sums = Vec::from_iter(table.players().iter().map(StrikeOut::strike_sum));
        let meter_chances = chances_by_sums
            .entry(strike_sums)
            .or_insert_with(|| odds::win_chances(&table).unwrap());
        (0..3).for_each(|seat| {
            expected_win_rates[seat] += meter_chances[seat] / SIMULATED_GAMES as f64
        });
        play_to_end(rules, &[1, 4, 6], seed)
            .0
            .winners()
            .into_iter()
            .for_each(|seat| wins_by_seat[seat] += 1);
    }
    (0..3).for_each(|seat| assert_win_rate_matches(wins_by_seat[seat], expected_win_rates[seat]));
}

#[test]
fn a_win_chance_is_the_average_over_the_next_roll_and_ends_at_0_or_1() {
    let rules = StrikeOutRules { target: 60, strikes: 2, doubles_factor: 10 };
    for (seed, picks) in (0..12).zip([&[3][..], &[2, 5], &[1, 3, 4]].into_iter().cycle()) {
        let mut table = Table::new(rules, picks.len(), seed);
        picks.iter().for_each(|&pick| table.apply(Command::Pick(pick)));
        for _ in crate::testing::at_most(10_000) {
            let Turn::Roll(seat) = table.turn() else { break };
            let weighted_chance_after_roll = |index: u32| {
                let mut next_table = table.clone();
                next_table.players[seat].dice_source =
                    DiceSource::Scripted([index / 6 + 1, index % 6 + 1].into());
                next_table.apply(Command::Roll);
                odds::win_chances(&next_table).unwrap()[0] / 36.0
            };
            assert!(
                (odds::win_chances(&table).unwrap()[0]
                    - (0..36).map(weighted_chance_after_roll).sum::<f64>())
                .abs()
                    < 1e-9
            );
            table.apply(Command::Roll);
        }
        let final_chances =
            (0..picks.len()).map(|seat| f64::from(u8::from(table.winners().contains(&seat))));
        assert_eq!(odds::win_chances(&table).unwrap(), Vec::from_iter(final_chances));
    }
}
