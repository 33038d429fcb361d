//! The game's name, built of bricks.

use std::sync::LazyLock;

use crate::gfx::{Color, Frame, Point, Rect, lettering};
use crate::ui::{GAP, Theme};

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

/// Where the logo's dots are, when it is as large as fits in an area.
struct DotGrid {
    /// The top left dot.
    first_dot: Rect,
}

impl DotGrid {
    fn filling(area: Rect) -> Self {
        // Leave room for the outline and the shadow.
        let area = area.inset(GAP, GAP / 2);
        let columns = lettering::width(GAME_NAME).unwrap_or(1);
        let width = area.width / columns;
        let height = (area.height / (lettering::LETTER_HEIGHT + 1)).min(width * 3 / 2);
        let Rect { x, y, .. } = area.centred(columns * width, lettering::LETTER_HEIGHT * height);
        Self { first_dot: Rect { x, y, width, height } }
    }

    fn to_pixels(&self, dots: Rect) -> Rect {
        let Rect { x, y, width, height } = self.first_dot;
        Rect::new(x + dots.x * width, y + dots.y * height, dots.width * width, height)
    }
}

fn dots_of(segment: Rect) -> impl Iterator<Item = Rect> {
    (segment.x..segment.right()).map(move |x| Rect::new(x, segment.y, 1, 1))
}

/// Draws the logo as large as fits in `area`.
pub fn draw(frame: &mut Frame, area: Rect, theme: &Theme) {
    let grid = DotGrid::filling(area);
    let dot_height = grid.first_dot.height;
    let row_colors: [_; LOGO_ROWS] =
        std::array::from_fn(|row| theme.band(2 * row as u32 + 1, 2 * LOGO_ROWS as u32));
    let side_colors = row_colors.map(|face_color| face_color.darker(0.72));

    for &segment in LOGO_SEGMENTS.iter() {
        frame.fill(grid.to_pixels(segment).inset(-3, -3).moved(1, 2), theme.background);
    }
    // Draw the letters' 3D sides, which slant one pixel right for every two down.
    for shift_right in (0..=dot_height / 4).rev() {
        let (min_drop, max_drop) =
            ((2 * shift_right).max(1), (2 * shift_right + 1).min(dot_height / 2));
        for &segment in LOGO_SEGMENTS.iter() {
            let extruded_side =
                Rect { height: dot_height + max_drop - min_drop, ..grid.to_pixels(segment) };
            frame.fill(extruded_side.moved(shift_right, min_drop), side_colors[segment.y as usize]);
        }
    }
    for &segment in LOGO_SEGMENTS.iter() {
        let mut segment_area = grid.to_pixels(segment);
        let face_color = row_colors[segment.y as usize];
        frame.fill(segment_area.cut_top(1), face_color.lighter(0.45));
        frame.fill(segment_area.cut_bottom(1), face_color.darker(0.4));
        frame.fill(segment_area, face_color);
        // Draw every other joint, staggered from row to row like brickwork.
        for dot in dots_of(segment).filter(|dot| (dot.x + dot.y) % 2 == 0) {
            frame.fill(grid.to_pixels(dot).inset(0, 1).cut_right(1), face_color.darker(0.25));
        }
    }
}

/// Draws the gleam that crosses the logo in `area` from time to time.
pub fn draw_gleam(frame: &mut Frame, area: Rect, elapsed_ms: u32) {
    let gleam_ms = elapsed_ms % GLEAM_INTERVAL_MS;
    if gleam_ms > GLEAM_DURATION_MS {
        return;
    }
    let grid = DotGrid::filling(area);
    let gleam_diagonal = (gleam_ms * 80 / GLEAM_DURATION_MS) as i32 - 8;
    for dot in LOGO_SEGMENTS.iter().copied().flat_map(dots_of) {
        if let distance @ ..4 = (dot.x + dot.y - gleam_diagonal).abs() {
            frame.tint(grid.to_pixels(dot), Color::WHITE, 0.7 - 0.2 * distance as f32);
        }
    }
}
