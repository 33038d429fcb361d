//! Draws the basic bricks, paddle and ball that all the brick games share.

use crate::gfx::{Color, Frame, Point, Rect};
use crate::rules::brickout::{Bounds, Vec2};
use crate::ui::Theme;
use crate::ui::parts::bevelled_block;

/// Rounds bounds in court coordinates to a rectangle of pixels.
pub fn pixels(Bounds { left, top, right, bottom }: Bounds) -> Rect {
    let round_to_pixel = |length: f64| length.round() as i32;
    Rect::new(
        round_to_pixel(left),
        round_to_pixel(top),
        round_to_pixel(right - left),
        round_to_pixel(bottom - top),
    )
}

pub fn pixel(Vec2 { x, y }: Vec2) -> Point {
    Point { x: x.round() as i32, y: y.round() as i32 }
}

/// Shrinks a slot by the gap between bricks. The gap is limited to a third of the slot's size.
pub fn without_gap(slot: Rect, gap: u32) -> Rect {
    let gap = (gap as i32).min(slot.width / 3).min(slot.height / 3);
    Rect::new(slot.x + gap / 2, slot.y + gap / 2, slot.width - gap, slot.height - gap)
}

/// The fill pattern of each colour band, as a test of whether pixel (x, y) is marked. Patterns let
/// players tell the bands apart without colour.
const BRICK_FILL_PATTERNS: [fn(i32, i32) -> bool; 5] = [
    |x, y| (x + y) % 6 < 2,
    |x, y| x % 6 < 2 && y % 6 < 2,
    |_, y| y % 4 == 1,
    |x, _| x % 6 == 2,
    |x, y| (x + y) % 8 == 0 || (x - y) % 8 == 0,
];

/// Draws a wall brick in `slot`, in the colour of its row.
pub fn wall_brick(frame: &mut Frame, slot: Rect, row: u32, rows: u32, theme: &Theme) {
    let brick_area = without_gap(slot, theme.brick_gap);
    let row_color = theme.band(row, rows);
    colored_brick(frame, brick_area, row_color, theme.band_index(row, rows), theme);
}

/// Draws a brick, with the fill pattern at index `pattern` if the theme uses patterns.
pub fn colored_brick(frame: &mut Frame, area: Rect, color: Color, pattern: usize, theme: &Theme) {
    bevelled_block(frame, area, color);
    if theme.has_patterns {
        let brick_face = area.inset(2, 2);
        let is_pattern_pixel = BRICK_FILL_PATTERNS[pattern % BRICK_FILL_PATTERNS.len()];
        let pattern_color = color.mix(Theme::text_color_on(color), 0.6);
        frame.shade(brick_face, |Point { x, y }| {
            Some(if is_pattern_pixel(x - brick_face.x, y - brick_face.y) {
                pattern_color
            } else {
                color
            })
        });
    }
}

pub fn paddle(frame: &mut Frame, area: Rect, theme: &Theme) {
    colored_paddle(frame, area, theme.paddle, theme);
}

pub fn colored_paddle(frame: &mut Frame, area: Rect, color: Color, theme: &Theme) {
    if color.is_light() && theme.background.is_light() {
        frame.fill(area.inset(-1, -1), theme.background.darker(0.6));
    }
    if area.height < 6 || area.width < 16 {
        return frame.fill(area, color);
    }
    frame.fill(area.inset(0, 1), color);
    let mut paddle_body = area.inset(1, 0);
    frame.fill(paddle_body.cut_top(1), color.lighter(0.55));
    frame.fill(paddle_body.cut_bottom(1), color.darker(0.5));
    frame.fill(paddle_body.cut_bottom(1), color.darker(0.2));
    for x in [area.x + 5, area.right() - 6] {
        frame.fill(Rect::new(x, paddle_body.y, 1, paddle_body.height), color.darker(0.4));
    }
}

pub fn ball(frame: &mut Frame, square: Rect, color: Color) {
    frame.disc(square, color);
}
