//! One player's game of Strike Out.

use serde::{Deserialize, Serialize};

use super::die::{DIE_SIDES, DiceSource, OutOfFaces};

/// The settings in the `[strikeout]` section of the config.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StrikeOutRules {
    pub target: u32,
    pub strikes: u32,
    /// The multiplier for doubles: a pair scores its face value times this factor.
    pub doubles_factor: u32,
}

impl Default for StrikeOutRules {
    fn default() -> Self {
        Self { target: 200, strikes: 3, doubles_factor: 10 }
    }
}

impl StrikeOutRules {
    /// Scores a pair of faces for a player with this strike-out sum.
    pub fn score(&self, faces: [u32; 2], strike_sum: u32) -> Roll {
        let (kind, points) = match faces {
            [a, b] if a + b == strike_sum => (RollKind::Strike, 0),
            [a, b] if a == b => (RollKind::Doubles, self.doubles_factor * a),
            [a, b] => (RollKind::Product, a * b),
        };
        Roll { faces, kind, points }
    }
}

/// Which rule a roll was scored by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollKind {
    Strike,
    Doubles,
    Product,
}

/// One throw of both dice, with the points that it scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub faces: [u32; 2],
    pub kind: RollKind,
    pub points: u32,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrikeOutResult {
    Won,
    StruckOut,
}

/// One player's game, used by both the terminal version and the window version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StrikeOut {
    rules: StrikeOutRules,
    #[serde(rename = "luck")]
    pub(super) dice_source: DiceSource,
    /// The faces that are up.
    dice: [u32; 2],
    pick: u32,
    strike_sum: u32,
    rolls: u32,
    points: u32,
    strikes: u32,
}

impl StrikeOut {
    /// Rolls one die and adds it to the player's `pick` to make the strike-out sum.
    pub fn start(
        rules: StrikeOutRules,
        pick: u32,
        mut dice_source: DiceSource,
    ) -> Result<Self, OutOfFaces> {
        let dice = [dice_source.roll()?, 1];
        let strike_sum = pick + dice[0];
        Ok(Self { rules, dice_source, dice, pick, strike_sum, rolls: 0, points: 0, strikes: 0 })
    }

    /// Throws both dice and scores them.
    pub fn roll(&mut self) -> Result<Roll, OutOfFaces> {
        for face in &mut self.dice {
            *face = self.dice_source.roll()?;
        }
        let roll = self.score_dice();
        self.rolls += 1;
        self.points += roll.points;
        self.strikes += u32::from(roll.kind == RollKind::Strike);
        Ok(roll)
    }

    fn score_dice(&self) -> Roll {
        self.rules.score(self.dice, self.strike_sum)
    }

    /// The most recent roll, or `None` before the first roll.
    pub fn last_roll(&self) -> Option<Roll> {
        (self.rolls > 0).then(|| self.score_dice())
    }

    /// Whether a game loaded from a file is valid. The limits exceed every setting's range, but
    /// are low enough to compute the odds quickly.
    pub fn is_valid(&self) -> bool {
        let StrikeOutRules { target, strikes, doubles_factor } = self.rules;
        let faces_to_check =
            [self.pick, self.strike_sum.wrapping_sub(self.pick), self.dice[0], self.dice[1]];
        matches!(self.dice_source, DiceSource::Random(_))
            && faces_to_check.iter().all(|face| (1..=DIE_SIDES).contains(face))
            && (1..=200_000).contains(&target)
            && [strikes, doubles_factor].iter().all(|number| (1..=200).contains(number))
            && [self.rolls, self.points, self.strikes].iter().all(|number| *number < 100_000_000)
    }

    /// How the game ended, or `None` while it is still in progress.
    pub fn outcome(&self) -> Option<StrikeOutResult> {
        if self.points >= self.rules.target {
            Some(StrikeOutResult::Won)
        } else {
            (self.strikes >= self.rules.strikes).then_some(StrikeOutResult::StruckOut)
        }
    }

    pub fn rules(&self) -> &StrikeOutRules {
        &self.rules
    }

    pub fn pick(&self) -> u32 {
        self.pick
    }

    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    pub fn strike_sum(&self) -> u32 {
        self.strike_sum
    }

    pub fn points(&self) -> u32 {
        self.points
    }

    pub fn strikes(&self) -> u32 {
        self.strikes
    }
}
