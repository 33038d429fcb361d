//! Exact chances, worked out from the rules in force.

use std::collections::BTreeMap;

use super::{Outcome, RollKind, SIDES, StrikeOut, StrikeOutRules, Table};

/// A chance below this is not followed further.
const NEGLIGIBLE: f64 = 1e-12;
/// The odds between several players are worked out only if the target times the strikes is at most
/// this, as they are slow and are needed at every roll.
const MAX_RACE_SIZE: u64 = 2000;

/// What one roll can do to a player with a certain strike-out sum.
struct Spread {
    strike: f64,
    /// Each number of points with its chance, the fewest first.
    scores: Vec<(usize, f64)>,
}

impl Spread {
    fn new(rules: &StrikeOutRules, strike_sum: u32) -> Self {
        let (mut strike, mut scores) = (0.0, BTreeMap::new());
        for faces in (1..=SIDES).flat_map(|a| (1..=SIDES).map(move |b| [a, b])) {
            let roll = rules.score(faces, strike_sum);
            let chance = if roll.kind == RollKind::Strike {
                &mut strike
            } else {
                scores.entry(roll.points as usize).or_default()
            };
            *chance += 1.0 / f64::from(SIDES * SIDES);
        }
        Self { strike, scores: scores.into_iter().collect() }
    }

    /// The chance of `needed` more points before so many more strikes.
    ///
    /// The points scored before the last strike are a compound negative binomial, so Panjer's
    /// recursion gives the chance of each total from those of the totals just below it. That takes
    /// one pass over the points, however many the strikes are.
    fn reaches(&self, needed: u32, strikes: u32) -> f64 {
        let mut totals = vec![(0..strikes).fold(1.0, |chance, _| chance * self.strike)];
        let mut falls_short = totals[0];
        for total in 1..needed as usize {
            let slope = f64::from(strikes - 1) / total as f64;
            let ways = self.scores.iter().take_while(|(points, _)| *points <= total);
            let chance = ways
                .map(|&(points, chance)| {
                    chance * (1.0 + slope * points as f64) * totals[total - points]
                })
                .sum();
            totals.push(chance);
            falls_short += chance;
            if falls_short > 1.0 - NEGLIGIBLE {
                break;
            }
        }
        (1.0 - falls_short).clamp(NEGLIGIBLE, 1.0 - NEGLIGIBLE)
    }
}

/// The chance of reaching the target from the start, with this strike-out sum.
pub(super) fn with_sum(rules: &StrikeOutRules, strike_sum: u32) -> f64 {
    Spread::new(rules, strike_sum).reaches(rules.target, rules.strikes)
}

/// The chance of reaching the target with each pick, from 1 up.
pub fn of_picks(rules: &StrikeOutRules) -> Vec<f64> {
    let by_sum: Vec<_> = (2..=2 * SIDES).map(|sum| with_sum(rules, sum)).collect();
    by_sum.windows(SIDES as usize).map(|sums| sums.iter().sum::<f64>() / f64::from(SIDES)).collect()
}

/// The chance of reaching the target from here, if nobody else ends the game sooner.
pub fn of_reaching(game: &StrikeOut) -> f64 {
    let rules = game.rules();
    match game.outcome() {
        Some(outcome) => f64::from(u8::from(outcome == Outcome::Won)),
        None => Spread::new(rules, game.strike_sum())
            .reaches(rules.target - game.points(), rules.strikes - game.strikes()),
    }
}

/// Each player's chance of a win, shared or not. `None` until all have picked, or if the race is too long.
pub fn of_winning(table: &Table) -> Option<Vec<f64>> {
    let (players, rules) = (table.players(), table.rules());
    if let ([game], 1) = (players, table.seats()) {
        return Some(vec![of_reaching(game)]);
    }
    if players.len() < table.seats()
        || u64::from(rules.target) * u64::from(rules.strikes) > MAX_RACE_SIZE
    {
        return None;
    }
    // The players' dice are independent, so one wins if each of the others finishes no better.
    let finishes: Vec<_> = players.iter().map(finishes).collect();
    let so_far = |finishes: &Vec<(Finish, f64)>| {
        let sums = finishes.iter().scan(0.0, |sum, (_, chance)| {
            *sum += chance;
            Some(*sum)
        });
        [0.0].into_iter().chain(sums).collect::<Vec<f64>>()
    };
    let better: Vec<_> = finishes.iter().map(so_far).collect();
    let no_better = |other: usize, than: Finish| {
        1.0 - better[other][finishes[other].partition_point(|(finish, _)| *finish < than)]
    };
    let wins = |seat: usize| {
        let rivals = || (0..players.len()).filter(move |&other| other != seat);
        let with = |&(finish, chance): &(Finish, f64)| {
            chance * rivals().map(|other| no_better(other, finish)).product::<f64>()
        };
        finishes[seat].iter().map(with).sum::<f64>().clamp(0.0, 1.0)
    };
    Some((0..players.len()).map(wins).collect())
}

/// The round in which the target is reached, and the total. The better finish is the lesser.
type Finish = (u32, std::cmp::Reverse<usize>);

/// Each way for a player to reach the target, with its chance, the best first.
fn finishes(game: &StrikeOut) -> Vec<(Finish, f64)> {
    let finish = |round, total| (round, std::cmp::Reverse(total));
    let (rules, points) = (game.rules(), game.points() as usize);
    if let Some(outcome) = game.outcome() {
        return Vec::from_iter(
            (outcome == Outcome::Won).then_some((finish(game.rolls(), points), 1.0)),
        );
    }
    let (spread, target) = (Spread::new(rules, game.strike_sum()), rules.target as usize);
    // The chance of each total that is still in play, for each number of further strikes.
    let none = vec![vec![0.0; target]; (rules.strikes - game.strikes()) as usize];
    let (mut in_play, mut finishes, mut round) = (none.clone(), BTreeMap::new(), game.rolls());
    in_play[0][points] = 1.0;
    while in_play.iter().flatten().sum::<f64>() > NEGLIGIBLE {
        round += 1;
        let before = std::mem::replace(&mut in_play, none.clone());
        for (strikes, totals) in before.into_iter().enumerate() {
            for (total, chance) in totals.into_iter().enumerate().filter(|it| it.1 > 0.0) {
                if let Some(totals) = in_play.get_mut(strikes + 1) {
                    totals[total] += chance * spread.strike;
                }
                for &(points, fraction) in &spread.scores {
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
