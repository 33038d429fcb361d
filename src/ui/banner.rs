//! A message across the top of the picture, for a player who has no console.

use super::notices::Notice;
use super::{GAP, LINE, Theme, page};
use crate::gfx::{Align, Font, Frame, Rect};

const MAX_LINES: usize = 4;
const STRIPE: i32 = 18;

impl Notice {
    /// Its place at the top of `room`.
    pub fn area(&self, mut room: Rect) -> Rect {
        let lines = Font::BODY.wrap(&self.text, room.width - STRIPE - 2 * GAP).len().min(MAX_LINES);
        room.cut_top(lines as i32 * LINE + GAP / 2)
    }

    /// Draws the banner. It is a little see-through, so that a ball behind it is not lost from sight.
    pub fn draw(&self, frame: &mut Frame, mut area: Rect, theme: &Theme) {
        let (color, sign) = if self.is_problem { (theme.bad, "!") } else { (theme.good, "▶") };
        frame.tint(area, theme.background.mix(color, 0.18), 0.75);
        let stripe = area.cut_left(STRIPE);
        frame.tint(stripe, color, 0.8);
        Font::LABEL.centre(frame, stripe, Theme::text_color_on(color), sign);
        page::paragraph(frame, area.inset(GAP, 0), Align::Left, theme.text, &self.text);
    }
}
