//! Exact probabilities of winning, computed from the current rules.

use std::collections::BTreeMap;

use super::{RollKind, SIDES, StrikeOut, StrikeOutResult, StrikeOutRules, Table};

/// The calculations ignore probabilities below this threshold.
const NEGLIGIBLE_CHANCE: f64 = 1e-12;
/// The largest product of target and strikes for which multiplayer odds are computed. The
/// calculation is slow and runs after every roll.
const MAX_TARGET_TIMES_STRIKES: u64 = 2000;

/// The probabilities of one roll's outcomes, for a given strike-out sum.
struct RollDistribution {
    strike_chance: f64,
    /// Each possible score with its probability, lowest score first.
    score_chances: Vec<(usize, f64)>,
}

impl RollDistribution {
    fn new(rules: &StrikeOutRules, strike_sum: u32) -> Self {
        let mut strike_chance = 0.0;
        let mut score_chances = BTreeMap::new();
        for faces in (1..=SIDES).flat_map(|a| (1..=SIDES).map(move |b| [a, b])) {
            let roll = rules.score(faces, strike_sum);
            let chance = if roll.kind == RollKind::Strike {
                &mut strike_chance
            } else {
                score_chances.entry(roll.points as usize).or_default()
            };
            *chance += 1.0 / f64::from(SIDES * SIDES);
        }
        Self { strike_chance, score_chances: score_chances.into_iter().collect() }
    }

    /// The probability of scoring `needed` more points before getting `strikes` more strikes. The
    /// points scored before the last strike follow a compound negative binomial distribution, so
    /// Panjer's recursion gives the probability of each total from the totals just below it. The
    /// recursion needs one pass over the points, whatever the number of strikes.
    fn chance_to_reach(&self, needed: u32, strikes: u32) -> f64 {
        let mut totals = vec![(0..strikes).fold(1.0, |chance, _| chance * self.strike_chance)];
        let mut chance_to_fall_short = totals[0];
        for total in 1..needed as usize {
            let slope = f64::from(strikes - 1) / total as f64;
            let ways = self.score_chances.iter().take_while(|(points, _)| *points <= total);
            let chance = ways
                .map(|&(points, chance)| {
                    chance * (1.0 + slope * points as f64) * totals[total - points]
                })
                .sum();
            totals.push(chance);
            chance_to_fall_short += chance;
            if chance_to_fall_short > 1.0 - NEGLIGIBLE_CHANCE {
                break;
            }
        }
        (1.0 - chance_to_fall_short).clamp(NEGLIGIBLE_CHANCE, 1.0 - NEGLIGIBLE_CHANCE)
    }
}

/// The chance of reaching the target from the start, with this strike-out sum.
pub(super) fn with_strike_sum(rules: &StrikeOutRules, strike_sum: u32) -> f64 {
    RollDistribution::new(rules, strike_sum).chance_to_reach(rules.target, rules.strikes)
}

/// The probability of reaching the target for each pick from 1 to 6.
pub fn of_picks(rules: &StrikeOutRules) -> Vec<f64> {
    let by_sum: Vec<_> = (2..=2 * SIDES).map(|sum| with_strike_sum(rules, sum)).collect();
    by_sum.windows(SIDES as usize).map(|sums| sums.iter().sum::<f64>() / f64::from(SIDES)).collect()
}

/// The probability that this player reaches the target, if no other player ends the game first.
pub fn of_reaching(game: &StrikeOut) -> f64 {
    let rules = game.rules();
    match game.outcome() {
        Some(outcome) => f64::from(u8::from(outcome == StrikeOutResult::Won)),
        None => RollDistribution::new(rules, game.strike_sum())
            .chance_to_reach(rules.target - game.points(), rules.strikes - game.strikes()),
    }
}

/// Each player's probability of winning or tying for the win. Returns `None` until all players
/// have picked, or if the game is too long to compute.
pub fn of_winning(table: &Table) -> Option<Vec<f64>> {
    let players = table.players();
    let rules = table.rules();
    if let ([game], 1) = (players, table.seats()) {
        return Some(vec![of_reaching(game)]);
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
        let sums = finishes.iter().scan(0.0, |sum, (_, chance)| {
            *sum += chance;
            Some(*sum)
        });
        [0.0].into_iter().chain(sums).collect::<Vec<f64>>()
    };
    let better: Vec<_> = finishes.iter().map(cumulative_chances).collect();
    let chance_of_no_better_finish = |other: usize, than: Finish| {
        1.0 - better[other][finishes[other].partition_point(|(finish, _)| *finish < than)]
    };
    let wins = |seat: usize| {
        let rivals = || (0..players.len()).filter(move |&other| other != seat);
        let win_chance_with = |&(finish, chance): &(Finish, f64)| {
            chance
                * rivals().map(|other| chance_of_no_better_finish(other, finish)).product::<f64>()
        };
        finishes[seat].iter().map(win_chance_with).sum::<f64>().clamp(0.0, 1.0)
    };
    Some((0..players.len()).map(wins).collect())
}

/// The round in which a player reaches the target, and their total. Better finishes sort first.
type Finish = (u32, std::cmp::Reverse<usize>);

/// Every finish with which the player can reach the target, with its probability, best first.
fn finish_chances(game: &StrikeOut) -> Vec<(Finish, f64)> {
    let finish = |round, total| (round, std::cmp::Reverse(total));
    let rules = game.rules();
    let points = game.points() as usize;
    if let Some(outcome) = game.outcome() {
        return Vec::from_iter(
            (outcome == StrikeOutResult::Won).then_some((finish(game.rolls(), points), 1.0)),
        );
    }
    let distribution = RollDistribution::new(rules, game.strike_sum());
    let target = rules.target as usize;
    // `in_play[strikes][total]` is the probability of still playing with that total after that
    // many further strikes.
    let all_zero = vec![vec![0.0; target]; (rules.strikes - game.strikes()) as usize];
    let mut in_play = all_zero.clone();
    let mut finishes = BTreeMap::new();
    let mut round = game.rolls();
    in_play[0][points] = 1.0;
    while in_play.iter().flatten().sum::<f64>() > NEGLIGIBLE_CHANCE {
        round += 1;
        let before = std::mem::replace(&mut in_play, all_zero.clone());
        for (strikes, totals) in before.into_iter().enumerate() {
            for (total, chance) in totals.into_iter().enumerate().filter(|it| it.1 > 0.0) {
                if let Some(totals) = in_play.get_mut(strikes + 1) {
                    totals[total] += chance * distribution.strike_chance;
                }
                for &(points, fraction) in &distribution.score_chances {
                    let next = match in_play[strikes].get_mut(total + points) {
                        Some(still_short) => still_short,
                        None => finishes.entry(finish(round, total + points)).or_default(),
                    };
                    *next += chance * fraction;
                }
            }
        }
    }
    finishes.into_iter().collect()
}
