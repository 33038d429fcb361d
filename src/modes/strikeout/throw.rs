//! The animation of a throw. The result is decided at once, but shown only when the dice land.

use super::layout::StrikeOutLayout;
use super::odds::TableOdds;
use crate::art::effects::{BurstColor, BurstKind, Effects};
use crate::art::level_art::GOLD;
use crate::audio::Sound;
use crate::rules::strikeout::{RollKind, StrikeOut, StrikeOutResult, Table, Turn};
use crate::ui::Context;

const DICE_TUMBLE_MS: u32 = 650;
/// How long the odds meters animate after landing, and the delay before a held button rolls again.
const ODDS_SETTLE_MS: u32 = 450;
/// How long a landed throw stays on screen before the game advances automatically.
const RESULT_READING_MS: u32 = 1100;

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
    pub fn at_rest(current_odds: &TableOdds) -> Option<Self> {
        let last_to_roll = current_odds.table.recent_rolls().next().map(|(seat, _)| seat);
        let seat = last_to_roll.or(current_odds.table.players().len().checked_sub(1))?;
        Some(Self {
            age_ms: DICE_TUMBLE_MS + ODDS_SETTLE_MS,
            ..Self::new(seat, current_odds.clone())
        })
    }

    pub fn tick(&mut self, table: &Table, cx: &mut Context) {
        self.age_ms = self.age_ms.saturating_add(1);
        self.effects.tick(None);
        if self.age_ms == DICE_TUMBLE_MS {
            self.land(table, &table.players()[self.seat], cx);
        }
    }

    fn land(&mut self, table: &Table, game: &StrikeOut, cx: &mut Context) {
        let roll_kind = game.last_roll().map(|roll| roll.kind);
        cx.play(match (table.turn(), roll_kind) {
            (Turn::Over, _) if table.winners().is_empty() => Sound::GameOver,
            (Turn::Over, _) => Sound::Win,
            _ if game.outcome() == Some(StrikeOutResult::StruckOut) => Sound::Lost,
            (_, Some(RollKind::Strike)) => Sound::Strike,
            (_, Some(RollKind::Doubles)) => Sound::Doubles,
            (_, Some(RollKind::Product) | None) => Sound::Points,
        });
        for die_area in StrikeOutLayout::new(cx.area).dice_areas() {
            let wave_area = die_area.centred(die_area.width * 2 / 3, 0);
            match roll_kind {
                Some(RollKind::Doubles) => {
                    let gold = BurstColor::Fixed(GOLD);
                    self.effects.burst(wave_area, BurstKind::Wave, gold);
                    for ring in 1..4 {
                        self.effects.burst(
                            die_area.inset(-4 * ring, -4 * ring),
                            BurstKind::Chip,
                            gold,
                        );
                    }
                }
                Some(RollKind::Strike) => {
                    self.effects.burst(wave_area, BurstKind::Wave, BurstColor::Fixed(cx.theme.bad));
                    self.effects.start_shake(1.0);
                }
                Some(RollKind::Product) | None => {}
            }
        }
    }

    /// Makes the dice land at the next tick.
    pub fn skip_tumble(&mut self) {
        self.age_ms = self.age_ms.max(DICE_TUMBLE_MS - 1);
    }

    /// The fraction of the tumble animation that remains, from 1 down to 0.
    pub fn tumble_fraction_left(&self) -> f32 {
        DICE_TUMBLE_MS.saturating_sub(self.age_ms) as f32 / DICE_TUMBLE_MS as f32
    }

    pub fn has_landed(&self) -> bool {
        self.age_ms >= DICE_TUMBLE_MS
    }

    pub fn has_settled(&self) -> bool {
        self.age_ms >= DICE_TUMBLE_MS + ODDS_SETTLE_MS
    }

    pub fn has_reading_time_passed(&self) -> bool {
        self.age_ms >= DICE_TUMBLE_MS + RESULT_READING_MS
    }

    /// The odds to display: the old odds while the dice tumble, then easing towards the new odds.
    pub fn displayed_odds(&self, current_odds: &TableOdds) -> TableOdds {
        if !self.has_landed() {
            return self.odds_before.clone();
        }
        let settle_fraction_left =
            f64::from((DICE_TUMBLE_MS + ODDS_SETTLE_MS).saturating_sub(self.age_ms))
                / f64::from(ODDS_SETTLE_MS);
        let mut shown_odds = current_odds.clone();
        for (chance, old_chance) in shown_odds.chances.iter_mut().zip(&self.odds_before.chances) {
            // Show a final 0% or 100% at once, because a dialog may interrupt the animation.
            let is_decided = *chance == 0.0 || *chance == 1.0;
            if !is_decided {
                *chance += (old_chance - *chance) * settle_fraction_left * settle_fraction_left;
            }
        }
        shown_odds
    }
}
