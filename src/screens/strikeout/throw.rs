//! A game of Strike Out as the player sees it: each throw is decided at once but shown as it lands.

use crate::audio::Sound;
use crate::rules::Random;
use crate::rules::strikeout::{Luck, Outcome, StrikeOut, StrikeOutRules, Verdict};

const TUMBLE_MS: u32 = 650;
/// How long a landed throw is left to be read before anything follows by itself.
const READING_MS: u32 = 1100;

/// The game, and the throw that is on the table.
pub struct Turn {
    pub game: StrikeOut,
    age_ms: u32,
}

impl Turn {
    /// The single die that makes the strike-out sum is in the air.
    pub fn first(rules: StrikeOutRules, pick: u32, seed: u64) -> Option<Self> {
        Some(Self {
            game: StrikeOut::start(rules, pick, Luck::Random(Random::new(seed))).ok()?,
            age_ms: 0,
        })
    }

    pub fn landed(game: StrikeOut) -> Self {
        Self { game, age_ms: TUMBLE_MS }
    }

    pub fn throw(&mut self) {
        if self.game.roll().is_ok() {
            self.age_ms = 0;
        }
    }

    /// Lets a millisecond pass, and gives the sound of the dice landing if they do.
    pub fn tick(&mut self) -> Option<Sound> {
        self.age_ms = self.age_ms.saturating_add(1);
        (self.age_ms == TUMBLE_MS).then(|| {
            match (self.game.outcome(), self.game.last_roll().map(|roll| roll.verdict)) {
                (Some(Outcome::Won), _) => Sound::Win,
                (Some(Outcome::StruckOut), _) => Sound::GameOver,
                (None, Some(Verdict::Strike)) => Sound::Strike,
                (None, Some(Verdict::Doubles)) => Sound::Doubles,
                (None, Some(Verdict::Product) | None) => Sound::Points,
            }
        })
    }

    /// Makes the dice land at the next tick.
    pub fn hurry(&mut self) {
        self.age_ms = self.age_ms.max(TUMBLE_MS - 1);
    }

    /// How much of the tumble is still to come, from 1 down to 0.
    pub fn tumble_left(&self) -> f32 {
        TUMBLE_MS.saturating_sub(self.age_ms) as f32 / TUMBLE_MS as f32
    }

    pub fn has_landed(&self) -> bool {
        self.age_ms >= TUMBLE_MS
    }

    pub fn has_been_read(&self) -> bool {
        self.age_ms >= TUMBLE_MS + READING_MS
    }

    /// The points and the strikes, without those of a throw that is still in the air.
    pub fn tally(&self) -> (u32, u32) {
        let in_the_air = self.game.last_roll().filter(|_| !self.has_landed());
        let (points, strikes) = in_the_air
            .map_or((0, 0), |roll| (roll.points, u32::from(roll.verdict == Verdict::Strike)));
        (self.game.points().saturating_sub(points), self.game.strikes().saturating_sub(strikes))
    }
}
