//! A throw as the players see it: it is decided at once, but shown as it lands.

use super::layout::Layout;
use super::odds::TableOdds;
use crate::art::effects::{BurstColor, BurstKind, Effects};
use crate::art::level_art::GOLD;
use crate::audio::Sound;
use crate::rules::strikeout::{Outcome, RollKind, StrikeOut, Table, Turn};
use crate::ui::Context;

const TUMBLE_MS: u32 = 650;
/// How long the meters take to move, and a held button to throw again.
const SETTLE_MS: u32 = 450;
/// How long a landed throw is left to be read before anything else follows by itself.
const READING_MS: u32 = 1100;

/// The dice that are on the felt.
pub struct Throw {
    pub seat: usize,
    pub effects: Effects,
    before: TableOdds,
    age_ms: u32,
}

impl Throw {
    pub fn new(seat: usize, before: TableOdds) -> Self {
        Self { seat, effects: Effects::default(), before, age_ms: 0 }
    }

    /// The last throw of a saved game, already at rest.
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
            _ if game.outcome() == Some(Outcome::StruckOut) => Sound::Lost,
            (_, Some(RollKind::Strike)) => Sound::Strike,
            (_, Some(RollKind::Doubles)) => Sound::Doubles,
            (_, Some(RollKind::Product) | None) => Sound::Points,
        });
        for die in Layout::new(cx.area).two_dice() {
            let middle = die.middle(die.width * 2 / 3, 0);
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
    pub fn skip_wait(&mut self) {
        self.age_ms = self.age_ms.max(TUMBLE_MS - 1);
    }

    /// How much of the tumble is still to come, from 1 down to 0.
    pub fn tumble_left(&self) -> f32 {
        TUMBLE_MS.saturating_sub(self.age_ms) as f32 / TUMBLE_MS as f32
    }

    pub fn has_landed(&self) -> bool {
        self.age_ms >= TUMBLE_MS
    }

    pub fn has_settled(&self) -> bool {
        self.age_ms >= TUMBLE_MS + SETTLE_MS
    }

    pub fn has_been_shown(&self) -> bool {
        self.age_ms >= TUMBLE_MS + READING_MS
    }

    /// The standings to show: the old ones while the dice are in the air, and then gliding to the new.
    pub fn shown(&self, current: &TableOdds) -> TableOdds {
        if !self.has_landed() {
            return self.before.clone();
        }
        let left =
            f64::from((TUMBLE_MS + SETTLE_MS).saturating_sub(self.age_ms)) / f64::from(SETTLE_MS);
        let mut shown = current.clone();
        for (chance, before) in shown.chances.iter_mut().zip(&self.before.chances) {
            // A result shows at once, as a dialog may stop the glide at any moment.
            let is_decided = *chance == 0.0 || *chance == 1.0;
            if !is_decided {
                *chance += (before - *chance) * left * left;
            }
        }
        shown
    }
}
