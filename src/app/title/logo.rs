//! The game's name, built of bricks.

use std::sync::LazyLock;

use crate::gfx::{Color, Frame, Point, Rect, lettering};
use crate::ui::Theme;

const GAME_NAME: &str = "BRICKOUT";
const ROWS: usize = lettering::LETTER_HEIGHT as usize;
/// How long a gleam takes to cross the logo. One starts every `GLEAM_EVERY_MS`.
const GLEAM_MS: u32 = 700;
const GLEAM_EVERY_MS: u32 = 4000;

/// The logo's dots, with neighbours in a row joined into one rectangle.
static LOGO_SEGMENTS: LazyLock<Vec<Rect>> = LazyLock::new(|| {
    let dots: Vec<_> = lettering::dots(GAME_NAME).collect();
    let segments = dots.chunk_by(|left, right| *right == Point { x: left.x + 1, ..*left });
    segments.map(|segment| Rect::new(segment[0].x, segment[0].y, segment.len() as i32, 1)).collect()
});

/// Draws the logo as large as fits in `area`, with a gleam that crosses it as `ms` go by.
pub fn draw(frame: &mut Frame, area: Rect, theme: &Theme, ms: u32) {
    let columns = lettering::width(GAME_NAME);
    let width = area.width / columns;
    let height = (area.height / (lettering::LETTER_HEIGHT + 1)).min(width * 3 / 2);
    let logo = area.centred(columns * width, lettering::LETTER_HEIGHT * height);
    let to_pixels = |dots: Rect| {
        Rect::new(logo.x + dots.x * width, logo.y + dots.y * height, dots.width * width, height)
    };
    let row_colors: [_; ROWS] =
        std::array::from_fn(|row| theme.band(2 * row as u32 + 1, 2 * ROWS as u32));
    let side_colors = row_colors.map(|face| face.darker(0.72));
    let gleam = ((ms % GLEAM_EVERY_MS) * 80 / GLEAM_MS) as i32 - 8;

    for &segment in LOGO_SEGMENTS.iter() {
        frame.fill(to_pixels(segment).inset(-3, -3).moved(1, 2), theme.background);
    }
    // Draw the letters' 3D sides, which slant one pixel right for every two down.
    for right in (0..=height / 4).rev() {
        let (first, last) = ((2 * right).max(1), (2 * right + 1).min(height / 2));
        for &segment in LOGO_SEGMENTS.iter() {
            let side = Rect { height: height + last - first, ..to_pixels(segment) };
            frame.fill(side.moved(right, first), side_colors[segment.y as usize]);
        }
    }
    for &segment in LOGO_SEGMENTS.iter() {
        let mut bricks = to_pixels(segment);
        let face = row_colors[segment.y as usize];
        frame.fill(bricks.cut_top(1), face.lighter(0.45));
        frame.fill(bricks.cut_bottom(1), face.darker(0.4));
        frame.fill(bricks, face);
        for x in segment.x..segment.right() {
            let dot = to_pixels(Rect::new(x, segment.y, 1, 1));
            // Draw every other joint, staggered from row to row like brickwork.
            if (x + segment.y) % 2 == 0 {
                frame.fill(dot.inset(0, 1).cut_right(1), face.darker(0.25));
            }
            if let distance @ ..4 = (x + segment.y - gleam).abs() {
                frame.tint(dot, Color::WHITE, 0.7 - 0.2 * distance as f32);
            }
        }
    }
}
