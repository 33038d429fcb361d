//! The combo counter, which grows and changes colour as the combo gets longer.

use crate::gfx::{Color, Font, Frame, Rect};
use crate::store::config::Access;
use crate::ui::{Theme, page};

/// Each tier's minimum combo, label, font zoom and colour. Every colour is darker than the ball.
const TIERS: [(u32, &str, i32, Color); 5] = [
    (3, "Combo", 2, Color(0x38b8f8)),
    (6, "Nice combo", 3, Color(0x40d868)),
    (10, "Great combo", 4, Color(0xffa820)),
    (16, "Superb combo", 5, Color(0xff5848)),
    (25, "Unreal combo", 6, Color(0xf050f0)),
];
/// How long the counter is enlarged after each brick.
const POP_MS: u32 = 70;
/// How long the counter stays visible after the combo ends.
const LINGER_MS: u32 = 600;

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
        let is_running = count >= TIERS[0].0;
        self.since_end_ms = if is_running { 0 } else { (self.since_end_ms + 1).min(LINGER_MS) };
        if is_running && count != self.count {
            self.count = count;
            self.since_brick_ms = 0;
        }
    }

    pub fn draw(&self, frame: &mut Frame, mut area: Rect, theme: &Theme, access: &Access) {
        if self.since_end_ms >= LINGER_MS {
            return;
        }
        let tier = TIERS.iter().rfind(|tier| self.count >= tier.0);
        let Some(&(_, label, zoom, color)) = tier else {
            return;
        };
        let color = if access.high_contrast { color.darker(0.6) } else { theme.legible(color) };
        // The counter shrinks just before it disappears.
        let zoom = zoom.min(1 + (LINGER_MS - self.since_end_ms) as i32 / 30);
        let pop = i32::from(access.shake && self.since_brick_ms < POP_MS);
        area = area.centred(area.width, Font::Display(zoom).height() + 20);
        Font::LABEL.centre(frame, area.cut_top(12), color, label);
        page::heading(frame, area, Font::Display(zoom + pop), color, &self.count.to_string());
    }
}
