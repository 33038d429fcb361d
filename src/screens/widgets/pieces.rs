//! The pieces of the brick game, as they are drawn wherever they appear.

use crate::gfx::{Color, Frame, Rect};
use crate::rules::brickout::Bounds;

/// The pixels that a box of the court covers.
pub fn pixels(Bounds { left, top, right, bottom }: Bounds) -> Rect {
    let round = |length: f64| length.round() as i32;
    Rect::new(round(left), round(top), round(right - left), round(bottom - top))
}

/// The colour of a row, when `colors` share `rows` in equal bands from the top.
pub fn band(colors: &[Color], row: u32, rows: u32) -> Color {
    colors.get(row as usize * colors.len() / rows.max(1) as usize).copied().unwrap_or(Color::WHITE)
}

/// A slot less its mortar, which never takes more than a third.
pub fn without_gap(slot: Rect, gap: u32) -> Rect {
    let gap = (gap as i32).min(slot.width / 3).min(slot.height / 3);
    Rect::new(slot.x + gap / 2, slot.y + gap / 2, slot.width - gap, slot.height - gap)
}

pub fn brick(frame: &mut Frame, area: Rect, color: Color) {
    frame.fill(area, color);
    if area.height >= 5 && area.width >= 5 {
        frame.bevel(area, color.lighter(0.45), color.darker(0.45));
    }
    if area.height >= 10 && area.width >= 12 {
        frame.fill(Rect::new(area.x + 1, area.bottom() - 2, area.width - 2, 1), color.darker(0.2));
        frame.fill(Rect::new(area.x + 2, area.y + 2, 4, 1), color.lighter(0.7));
    }
}

pub fn paddle(frame: &mut Frame, area: Rect, color: Color) {
    if area.height < 6 || area.width < 16 {
        return frame.fill(area, color);
    }
    frame.fill(area.inset(0, 1), color);
    let mut middle = area.inset(1, 0);
    frame.fill(middle.cut_top(1), color.lighter(0.55));
    frame.fill(middle.cut_bottom(1), color.darker(0.5));
    frame.fill(middle.cut_bottom(1), color.darker(0.2));
    for x in [area.x + 5, area.right() - 6] {
        frame.fill(Rect::new(x, middle.y, 1, middle.height), color.darker(0.4));
    }
}

pub fn ball(frame: &mut Frame, square: Rect, color: Color) {
    frame.disc(square, color);
}
