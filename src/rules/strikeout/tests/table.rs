//! Tests of turn-taking between several players.

use super::*;

/// Plays a game to its end, and returns the table and the seats in the order they rolled.
pub fn play_to_end(rules: StrikeOutRules, picks: &[u32], seed: u64) -> (Table, Vec<usize>) {
    let mut table = Table::new(rules, picks.len(), seed);
    let mut rolling_order = Vec::new();
    picks.iter().for_each(|&pick| table.apply(Command::Pick(pick)));
    for _ in crate::testing::at_most(10_000) {
        let Turn::Roll(seat) = table.turn() else { break };
        rolling_order.push(seat);
        table.apply(Command::Roll);
    }
    (table, rolling_order)
}

#[test]
fn everyone_picks_before_anyone_rolls() {
    let mut table = Table::new(StrikeOutRules::default(), 2, 0);
    let turns_after_picks = [3, 4, 5].map(|pick| {
        table.apply(Command::Roll);
        table.apply(Command::Pick(pick));
        table.turn()
    });
    assert_eq!(turns_after_picks, [Turn::Pick(1), Turn::Roll(0), Turn::Roll(1)]);
    assert_eq!(Vec::from_iter(table.players().iter().map(StrikeOut::pick)), [3, 4]);
}

#[test]
fn rounds_are_finished_and_the_highest_total_wins() {
    let rules = StrikeOutRules { target: 60, strikes: 1, doubles_factor: 10 };
    let mut ending_kind_counts = [0; 4];
    for seed in 0..3000 {
        let (table, rolling_order) =
            play_to_end(rules, &[1, 3, 4, 6][..2 + seed as usize % 3], seed);
        let (players, winners) = (table.players(), table.winners());
        let round_count = players.iter().map(StrikeOut::rolls).max().unwrap();
        let expected_order = (1..=round_count).flat_map(|round| {
            (0..players.len()).filter(move |&seat| players[seat].rolls() >= round)
        });
        assert_eq!(rolling_order, Vec::from_iter(expected_order));
        for (seat, game) in players.iter().enumerate() {
            assert!(
                game.rolls() == round_count || game.strikes() == 1,
                "only a strike-out has fewer rolls"
            );
            assert!(game.strikes() == 1 || !winners.is_empty(), "even the last one in plays on");
            assert_eq!(
                winners.contains(&seat),
                game.points() >= 60 && players.iter().all(|other| other.points() <= game.points())
            );
        }
        ending_kind_counts[winners.len().min(2)] += 1;
        ending_kind_counts[3] +=
            usize::from(players.iter().filter(|game| game.points() >= 60).count() > winners.len());
    }
    assert!(
        ending_kind_counts.iter().all(|&count| count > 5),
        "no winner, one, a tie and an overtaking: {ending_kind_counts:?}"
    );
}

#[test]
fn the_first_seat_rolls_as_a_lone_game_and_the_others_do_not() {
    let mut solo_game = StrikeOut::start(
        StrikeOutRules::default(),
        3,
        DiceSource::Random(crate::rules::Random::new(9)),
    )
    .unwrap();
    let (table, _) = play_to_end(StrikeOutRules::default(), &[3, 3], 9);
    (0..table.players()[0].rolls()).for_each(|_| _ = solo_game.roll());
    assert!(table.players()[0] == solo_game && table.players()[1].points() != solo_game.points());
}

#[test]
fn the_last_rolls_and_all_sums_are_kept() {
    let (table, rolling_order) =
        play_to_end(StrikeOutRules { target: 100_000, strikes: 99, doubles_factor: 1 }, &[1, 6], 4);
    let (seat, roll) = table.recent_rolls().next().unwrap();
    assert!(Some(&seat) == rolling_order.last() && Some(roll) == table.players()[seat].last_roll());
    assert_eq!(
        table.sum_histogram().map(|(_, count, _)| count as usize).sum::<usize>(),
        rolling_order.len()
    );
    for (sum, count, expected) in table.sum_histogram() {
        assert!(
            (f64::from(count) - expected).abs() < 4.0 * expected.sqrt(),
            "{sum}: {count} for {expected}"
        );
    }
}
