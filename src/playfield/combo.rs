//! The combo's number, which grows and changes colour as it climbs.

use crate::gfx::{Color, Font, Frame, Rect};
use crate::store::config::Access;
use crate::ui::{Theme, page};

/// From which combo on it has which word, zoom and colour. None is as light as the ball.
const TIERS: [(u32, &str, i32, Color); 5] = [
    (3, "Combo", 2, Color(0x38b8f8)),
    (6, "Nice combo", 3, Color(0x40d868)),
    (10, "Great combo", 4, Color(0xffa820)),
    (16, "Superb combo", 5, Color(0xff5848)),
    (25, "Unreal combo", 6, Color(0xf050f0)),
];
/// It swells for so long at each brick, and lingers for so long after its end.
const POP_MS: u32 = 70;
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
        let tier = TIERS.iter().rfind(|tier| self.count >= tier.0);
        let Some(&(_, word, zoom, color)) = tier.filter(|_| self.since_end_ms < LINGER_MS) else {
            return;
        };
        let color = if access.high_contrast { color.darker(0.6) } else { theme.legible(color) };
        // It shrinks away in the last of that time.
        let zoom = zoom.min(1 + (LINGER_MS - self.since_end_ms) as i32 / 30);
        let pop = i32::from(access.shake && self.since_brick_ms < POP_MS);
        area = area.middle(area.width, Font::Display(zoom).height() + 20);
        Font::LABEL.centre(frame, area.cut_top(12), color, word);
        page::heading(frame, area, Font::Display(zoom + pop), color, &self.count.to_string());
    }
}
