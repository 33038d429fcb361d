//! The combo counter in the lower bar, which changes colour as the combo gets longer.

use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::{Phrase, msg};
use crate::store::config::Access;
use crate::ui::{GAP, Theme};

/// Each rank's minimum combo, label and colour.
const COMBO_RANKS: [(u32, Phrase, Color); 5] = [
    (3, msg!("rank of a combo" => "Combo"), Color(0x38b8f8)),
    (6, msg!("rank of a combo" => "Nice"), Color(0x40d868)),
    (10, msg!("rank of a combo" => "Great"), Color(0xffa820)),
    (16, msg!("rank of a combo" => "Superb"), Color(0xff5848)),
    (25, msg!("rank of a combo" => "Unreal"), Color(0xf050f0)),
];
const COMBO_NUMBER_WIDTH: i32 = 44;
/// How long the counter is enlarged after each brick.
const COUNTER_ENLARGED_MS: u32 = 70;
/// How long the counter stays visible after the combo ends.
const ENDED_COMBO_VISIBLE_MS: u32 = 600;

/// The combo that is running, or that has just ended.
#[derive(Default)]
pub struct Combo {
    count: u32,
    since_brick_ms: u32,
    since_end_ms: u32,
}

impl Combo {
    pub fn tick(&mut self, count: u32) {
        self.since_brick_ms = self.since_brick_ms.saturating_add(1);
        let is_running = count >= COMBO_RANKS[0].0;
        self.since_end_ms =
            if is_running { 0 } else { (self.since_end_ms + 1).min(ENDED_COMBO_VISIBLE_MS) };
        if is_running && count != self.count {
            self.count = count;
            self.since_brick_ms = 0;
        }
    }

    /// Draws the counter at the right end of `bar`, and removes the room that it took from `bar`.
    pub fn draw(&self, frame: &mut Frame, bar: &mut Rect, theme: &Theme, access: &Access) {
        let rank = COMBO_RANKS.iter().rfind(|(min_combo, ..)| self.count >= *min_combo);
        let Some(&(_, label, color)) = rank else { return };
        if self.since_end_ms >= ENDED_COMBO_VISIBLE_MS {
            return;
        }
        let color = theme.legible(color);
        let number = self.count.to_string();
        let pop = i32::from(access.shake && self.since_brick_ms < COUNTER_ENLARGED_MS);
        let font = Font::Display(2 + pop).shrunk_to_fit(&number, COMBO_NUMBER_WIDTH);
        font.centre(frame, bar.cut_right(COMBO_NUMBER_WIDTH), color, &number);
        bar.cut_right(GAP / 2);
        Font::LABEL.take_right(frame, bar, 0, color, label.translated());
    }
}
