//! The game's name, built of bricks.

use std::sync::LazyLock;

use crate::gfx::{Color, Frame, Point, Rect, lettering};
use crate::ui::Theme;

const GAME_NAME: &str = "BRICKOUT";
const LOGO_ROWS: usize = lettering::LETTER_HEIGHT as usize;
/// How long a gleam takes to cross the logo. One starts every `GLEAM_INTERVAL_MS`.
const GLEAM_DURATION_MS: u32 = 700;
const GLEAM_INTERVAL_MS: u32 = 4000;

/// The logo's dots, with neighbours in a row joined into one rectangle.
static LOGO_SEGMENTS: LazyLock<Vec<Rect>> = LazyLock::new(|| {
    let dots = lettering::dots(GAME_NAME);
    let segments = dots.chunk_by(|left, right| *right == Point { x: left.x + 1, ..*left });
    segments.map(|segment| Rect::new(segment[0].x, segment[0].y, segment.len() as i32, 1)).collect()
});

/// Draws the logo as large as fits in `area`, with a gleam that crosses it over time.
pub fn draw(frame: &mut Frame, area: Rect, theme: &Theme, elapsed_ms: u32) {
    let dot_columns = lettering::width(GAME_NAME).unwrap_or(1);
    let dot_width = area.width / dot_columns;
    let dot_height = (area.height / (lettering::LETTER_HEIGHT + 1)).min(dot_width * 3 / 2);
    let logo_area = area.centred(dot_columns * dot_width, lettering::LETTER_HEIGHT * dot_height);
    let dots_to_pixels = |dots: Rect| {
        Rect::new(
            logo_area.x + dots.x * dot_width,
            logo_area.y + dots.y * dot_height,
            dots.width * dot_width,
            dot_height,
        )
    };
    let row_colors: [_; LOGO_ROWS] =
        std::array::from_fn(|row| theme.band(2 * row as u32 + 1, 2 * LOGO_ROWS as u32));
    let side_colors = row_colors.map(|face_color| face_color.darker(0.72));
    let gleam_diagonal = ((elapsed_ms % GLEAM_INTERVAL_MS) * 80 / GLEAM_DURATION_MS) as i32 - 8;

    for &segment in LOGO_SEGMENTS.iter() {
        frame.fill(dots_to_pixels(segment).inset(-3, -3).moved(1, 2), theme.background);
    }
    // Draw the letters' 3D sides, which slant one pixel right for every two down.
    for shift_right in (0..=dot_height / 4).rev() {
        let (min_drop, max_drop) =
            ((2 * shift_right).max(1), (2 * shift_right + 1).min(dot_height / 2));
        for &segment in LOGO_SEGMENTS.iter() {
            let extruded_side =
                Rect { height: dot_height + max_drop - min_drop, ..dots_to_pixels(segment) };
            frame.fill(extruded_side.moved(shift_right, min_drop), side_colors[segment.y as usize]);
        }
    }
    for &segment in LOGO_SEGMENTS.iter() {
        let mut segment_area = dots_to_pixels(segment);
        let face_color = row_colors[segment.y as usize];
        frame.fill(segment_area.cut_top(1), face_color.lighter(0.45));
        frame.fill(segment_area.cut_bottom(1), face_color.darker(0.4));
        frame.fill(segment_area, face_color);
        for x in segment.x..segment.right() {
            let dot_area = dots_to_pixels(Rect::new(x, segment.y, 1, 1));
            // Draw every other joint, staggered from row to row like brickwork.
            if (x + segment.y) % 2 == 0 {
                frame.fill(dot_area.inset(0, 1).cut_right(1), face_color.darker(0.25));
            }
            if let gleam_distance @ ..4 = (x + segment.y - gleam_diagonal).abs() {
                frame.tint(dot_area, Color::WHITE, 0.7 - 0.2 * gleam_distance as f32);
            }
        }
    }
}
