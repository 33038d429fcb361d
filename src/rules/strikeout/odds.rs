//! Exact probabilities of winning, computed from the current rules.

use std::collections::BTreeMap;

use super::{DIE_SIDES, RollKind, StrikeOut, StrikeOutResult, StrikeOutRules, Table};

/// The calculations ignore probabilities below this threshold.
const NEGLIGIBLE_CHANCE: f64 = 1e-12;
/// The largest product of target and strikes for which multiplayer odds are computed. The
/// calculation is slow and runs after every roll.
const MAX_TARGET_TIMES_STRIKES: u64 = 2000;

/// The probabilities of one roll's outcomes, for a given strike-out sum.
struct RollDistribution {
    strike_chance: f64,
    /// The points that a roll without a strike can score, each with its probability, lowest first.
    points_chances: Vec<(usize, f64)>,
}

impl RollDistribution {
    fn new(rules: &StrikeOutRules, strike_sum: u32) -> Self {
        let mut strike_chance = 0.0;
        let mut points_chances = BTreeMap::new();
        for faces in (1..=DIE_SIDES).flat_map(|a| (1..=DIE_SIDES).map(move |b| [a, b])) {
            let roll = rules.score(faces, strike_sum);
            let outcome_chance = if roll.kind == RollKind::Strike {
                &mut strike_chance
            } else {
                points_chances.entry(roll.points as usize).or_default()
            };
            *outcome_chance += 1.0 / f64::from(DIE_SIDES * DIE_SIDES);
        }
        Self { strike_chance, points_chances: points_chances.into_iter().collect() }
    }

    /// The probability of scoring `points_needed` more points before getting `strikes_left` more
    /// strikes. The points scored before the last strike follow a compound negative binomial
    /// distribution, so Panjer's recursion gives the probability of each total from the totals
    /// just below it. The recursion needs one pass over the points, whatever the number of
    /// strikes.
    fn chance_to_reach(&self, points_needed: u32, strikes_left: u32) -> f64 {
        let mut chance_by_total =
            vec![(0..strikes_left).fold(1.0, |chance, _| chance * self.strike_chance)];
        let mut chance_to_fall_short = chance_by_total[0];
        for total in 1..points_needed as usize {
            let panjer_coefficient = f64::from(strikes_left - 1) / total as f64;
            let scores_within_total =
                self.points_chances.iter().take_while(|(points, _)| *points <= total);
            let chance = scores_within_total
                .map(|&(points, chance)| {
                    chance
                        * (1.0 + panjer_coefficient * points as f64)
                        * chance_by_total[total - points]
                })
                .sum();
            chance_by_total.push(chance);
            chance_to_fall_short += chance;
            if chance_to_fall_short > 1.0 - NEGLIGIBLE_CHANCE {
                break;
            }
        }
        (1.0 - chance_to_fall_short).clamp(NEGLIGIBLE_CHANCE, 1.0 - NEGLIGIBLE_CHANCE)
    }
}

/// The chance of reaching the target from the start, with this strike-out sum.
pub(super) fn win_chance_with_strike_sum(rules: &StrikeOutRules, strike_sum: u32) -> f64 {
    RollDistribution::new(rules, strike_sum).chance_to_reach(rules.target, rules.strikes)
}

/// The probability of reaching the target for each pick from 1 to 6.
pub fn win_chance_by_pick(rules: &StrikeOutRules) -> Vec<f64> {
    let chance_by_strike_sum: Vec<_> =
        (2..=2 * DIE_SIDES).map(|sum| win_chance_with_strike_sum(rules, sum)).collect();
    chance_by_strike_sum
        .windows(DIE_SIDES as usize)
        .map(|sums| sums.iter().sum::<f64>() / f64::from(DIE_SIDES))
        .collect()
}

/// The probability that this player reaches the target, if no other player ends the game first.
pub fn chance_of_reaching_target(game: &StrikeOut) -> f64 {
    let rules = game.rules();
    match game.outcome() {
        Some(outcome) => f64::from(u8::from(outcome == StrikeOutResult::Won)),
        None => RollDistribution::new(rules, game.strike_sum())
            .chance_to_reach(rules.target - game.points(), rules.strikes - game.strikes()),
    }
}

/// Each player's probability of winning or tying for the win. Returns `None` until all players
/// have picked, or if the game is too long to compute.
pub fn win_chances(table: &Table) -> Option<Vec<f64>> {
    let players = table.players();
    let rules = table.rules();
    if let ([game], 1) = (players, table.seats()) {
        return Some(vec![chance_of_reaching_target(game)]);
    }
    if players.len() < table.seats()
        || u64::from(rules.target) * u64::from(rules.strikes) > MAX_TARGET_TIMES_STRIKES
    {
        return None;
    }
    // The players' dice are independent, so a player's chance to win with a given finish is the
    // product of the chances that each rival finishes no better.
    let finishes: Vec<_> = players.iter().map(finish_chances).collect();
    let cumulative_chances = |finishes: &Vec<(Finish, f64)>| {
        let running_totals = finishes.iter().scan(0.0, |sum, (_, chance)| {
            *sum += chance;
            Some(*sum)
        });
        [0.0].into_iter().chain(running_totals).collect::<Vec<f64>>()
    };
    let better_finish_chances: Vec<_> = finishes.iter().map(cumulative_chances).collect();
    let chance_of_no_better_finish = |other: usize, than: Finish| {
        1.0 - better_finish_chances[other]
            [finishes[other].partition_point(|(finish, _)| *finish < than)]
    };
    let win_chance_of_seat = |seat: usize| {
        let rival_seats = || (0..players.len()).filter(move |&other| other != seat);
        let win_chance_with = |&(finish, chance): &(Finish, f64)| {
            chance
                * rival_seats()
                    .map(|other| chance_of_no_better_finish(other, finish))
                    .product::<f64>()
        };
        finishes[seat].iter().map(win_chance_with).sum::<f64>().clamp(0.0, 1.0)
    };
    Some((0..players.len()).map(win_chance_of_seat).collect())
}

/// The round in which a player reaches the target, and their total. Better finishes sort first.
type Finish = (u32, std::cmp::Reverse<usize>);

/// Every finish with which the player can reach the target, with its probability, best first.
fn finish_chances(game: &StrikeOut) -> Vec<(Finish, f64)> {
    let finish_key = |round, total| (round, std::cmp::Reverse(total));
    let rules = game.rules();
    let points = game.points() as usize;
    if let Some(outcome) = game.outcome() {
        return Vec::from_iter(
            (outcome == StrikeOutResult::Won).then_some((finish_key(game.rolls(), points), 1.0)),
        );
    }
    let distribution = RollDistribution::new(rules, game.strike_sum());
    let target = rules.target as usize;
    // `still_playing_chances[strikes][total]` is the probability of still playing with that total
    // after that many further strikes.
    let zeroed_chances = vec![vec![0.0; target]; (rules.strikes - game.strikes()) as usize];
    let mut still_playing_chances = zeroed_chances.clone();
    let mut chance_by_finish = BTreeMap::new();
    let mut round = game.rolls();
    still_playing_chances[0][points] = 1.0;
    while still_playing_chances.iter().flatten().sum::<f64>() > NEGLIGIBLE_CHANCE {
        round += 1;
        let previous_round_chances =
            std::mem::replace(&mut still_playing_chances, zeroed_chances.clone());
        for (strikes, totals) in previous_round_chances.into_iter().enumerate() {
            for (total, chance) in totals.into_iter().enumerate().filter(|it| it.1 > 0.0) {
                if let Some(totals) = still_playing_chances.get_mut(strikes + 1) {
                    totals[total] += chance * distribution.strike_chance;
                }
                for &(points, roll_chance) in &distribution.points_chances {
                    let next_state_chance =
                        match still_playing_chances[strikes].get_mut(total + points) {
                            Some(still_short) => still_short,
                            None => chance_by_finish
                                .entry(finish_key(round, total + points))
                                .or_default(),
                        };
                    *next_state_chance += chance * roll_chance;
                }
            }
        }
    }
    chance_by_finish.into_iter().collect()
}
