//! A message across the top of the picture, for a player who has no console.

use super::notices::Notice;
use super::{GAP, LINE, Theme, page};
use crate::gfx::{Align, Font, Frame, Rect};

const MAX_BANNER_LINES: usize = 6;
const BANNER_ICON_WIDTH: i32 = 18;

impl Notice {
    /// The banner's rectangle at the top of `available`.
    pub fn area(&self, mut available: Rect) -> Rect {
        let line_count = Font::BODY
            .wrap(&self.text.translated(), available.width - BANNER_ICON_WIDTH - 2 * GAP)
            .len()
            .min(MAX_BANNER_LINES);
        available.cut_top(line_count as i32 * LINE + GAP / 2)
    }

    /// Draws the banner, slightly transparent so that a ball behind it stays visible.
    pub fn draw(&self, frame: &mut Frame, mut area: Rect, theme: &Theme) {
        let (color, icon) = if self.is_problem { (theme.bad, "!") } else { (theme.good, "▶") };
        frame.tint(area, theme.background.mix(color, 0.18), 0.75);
        let icon_area = area.cut_left(BANNER_ICON_WIDTH);
        frame.tint(icon_area, color, 0.8);
        Font::LABEL.centre(frame, icon_area, Theme::text_color_on(color), icon);
        page::paragraph(
            frame,
            area.inset(GAP, 0),
            Align::Left,
            theme.text,
            &self.text.translated(),
        );
    }
}
