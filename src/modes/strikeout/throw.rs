//! The animation of a throw. The result is decided at once, but shown only when the dice land.

use super::layout::StrikeOutLayout;
use super::odds::TableOdds;
use crate::art::effects::{BurstColor, BurstKind, Effects};
use crate::art::level_art::GOLD;
use crate::audio::Sound;
use crate::rules::strikeout::{RollKind, StrikeOut, StrikeOutResult, Table, Turn};
use crate::ui::Context;

const TUMBLE_MS: u32 = 650;
/// How long the odds meters animate after landing, and the delay before a held button rolls again.
const SETTLE_MS: u32 = 450;
/// How long a landed throw stays on screen before the game advances automatically.
const READING_MS: u32 = 1100;

/// The animation state of the dice on the felt.
pub struct Throw {
    pub seat: usize,
    pub effects: Effects,
    odds_before: TableOdds,
    age_ms: u32,
}

impl Throw {
    pub fn new(seat: usize, odds_before: TableOdds) -> Self {
        Self { seat, effects: Effects::default(), odds_before, age_ms: 0 }
    }

    /// Recreates the last throw of a saved game, with the dice already at rest.
    pub fn at_rest(current: &TableOdds) -> Option<Self> {
        let last_to_roll = current.table.recent().next().map(|(seat, _)| seat);
        let seat = last_to_roll.or(current.table.players().len().checked_sub(1))?;
        Some(Self { age_ms: TUMBLE_MS + SETTLE_MS, ..Self::new(seat, current.clone()) })
    }

    pub fn tick(&mut self, table: &Table, cx: &mut Context) {
        self.age_ms = self.age_ms.saturating_add(1);
        self.effects.tick(None);
        if self.age_ms == TUMBLE_MS {
            self.land(table, &table.players()[self.seat], cx);
        }
    }

    fn land(&mut self, table: &Table, game: &StrikeOut, cx: &mut Context) {
        let kind = game.last_roll().map(|roll| roll.kind);
        cx.play(match (table.turn(), kind) {
            (Turn::Over, _) if table.winners().is_empty() => Sound::GameOver,
            (Turn::Over, _) => Sound::Win,
            _ if game.outcome() == Some(StrikeOutResult::StruckOut) => Sound::Lost,
            (_, Some(RollKind::Strike)) => Sound::Strike,
            (_, Some(RollKind::Doubles)) => Sound::Doubles,
            (_, Some(RollKind::Product) | None) => Sound::Points,
        });
        for die in StrikeOutLayout::new(cx.area).dice_areas() {
            let middle = die.centred(die.width * 2 / 3, 0);
            match kind {
                Some(RollKind::Doubles) => {
                    let gold = BurstColor::Fixed(GOLD);
                    self.effects.burst(middle, BurstKind::Wave, gold);
                    for ring in 1..4 {
                        self.effects.burst(die.inset(-4 * ring, -4 * ring), BurstKind::Chip, gold);
                    }
                }
                Some(RollKind::Strike) => {
                    self.effects.burst(middle, BurstKind::Wave, BurstColor::Fixed(cx.theme.bad));
                    self.effects.start_shake(1.0);
                }
                Some(RollKind::Product) | None => {}
            }
        }
    }

    /// Makes the dice land at the next tick.
    pub fn skip_tumble(&mut self) {
        self.age_ms = self.age_ms.max(TUMBLE_MS - 1);
    }

    /// The fraction of the tumble animation that remains, from 1 down to 0.
    pub fn tumble_fraction_left(&self) -> f32 {
        TUMBLE_MS.saturating_sub(self.age_ms) as f32 / TUMBLE_MS as f32
    }

    pub fn has_landed(&self) -> bool {
        self.age_ms >= TUMBLE_MS
    }

    pub fn has_settled(&self) -> bool {
        self.age_ms >= TUMBLE_MS + SETTLE_MS
    }

    pub fn has_reading_time_passed(&self) -> bool {
        self.age_ms >= TUMBLE_MS + READING_MS
    }

    /// The odds to display: the old odds while the dice tumble, then easing towards the new odds.
    pub fn displayed_odds(&self, current: &TableOdds) -> TableOdds {
        if !self.has_landed() {
            return self.odds_before.clone();
        }
        let fraction_left =
            f64::from((TUMBLE_MS + SETTLE_MS).saturating_sub(self.age_ms)) / f64::from(SETTLE_MS);
        let mut shown = current.clone();
        for (chance, old_chance) in shown.chances.iter_mut().zip(&self.odds_before.chances) {
            // Show a final 0% or 100% at once, because a dialog may interrupt the animation.
            let is_decided = *chance == 0.0 || *chance == 1.0;
            if !is_decided {
                *chance += (old_chance - *chance) * fraction_left * fraction_left;
            }
        }
        shown
    }
}
