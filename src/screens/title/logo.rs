//! The game's name, built of bricks.

use crate::gfx::{Frame, Point, Rect, lettering};
use crate::screens::widgets::Theme;

const NAME: &str = "BRICKOUT";
/// How long a gleam takes to cross, and how often one comes.
const GLEAM_MS: u32 = 700;
const GLEAM_EVERY_MS: u32 = 4000;

/// Draws the logo as large as fits in `area`, with a gleam that crosses it as `ms` go by.
pub fn draw(frame: &mut Frame, area: Rect, theme: &Theme, ms: u32) {
    let columns = lettering::width(NAME);
    let width = area.width / columns;
    let height = (area.height / (lettering::HEIGHT + 1)).min(width * 3 / 2);
    let logo = area.middle(columns * width, lettering::HEIGHT * height);
    let cell = |Point { x, y }| Rect::new(logo.x + x * width, logo.y + y * height, width, height);
    let color = |dot: Point| theme.band(2 * dot.y as u32 + 1, 2 * lettering::HEIGHT as u32);
    let gleam = ((ms % GLEAM_EVERY_MS) * 80 / GLEAM_MS) as i32 - 8;

    lettering::for_dots(NAME, |dot| {
        frame.fill(cell(dot).inset(-3, -3).moved(1, 2), theme.background)
    });
    for depth in (1..=height / 2).rev() {
        lettering::for_dots(NAME, |dot| {
            frame.fill(cell(dot).moved(depth / 2, depth), color(dot).darker(0.72))
        });
    }
    lettering::for_dots(NAME, |dot| {
        let shine = (0.7 - 0.2 * (dot.x + dot.y - gleam).abs() as f32).max(0.0);
        let (mut brick, color) = (cell(dot), color(dot).lighter(shine));
        frame.fill(brick, color);
        frame.fill(brick.cut_top(1), color.lighter(0.45));
        frame.fill(brick.cut_bottom(1), color.darker(0.4));
        // Every other joint, staggered row by row, as a bricklayer would.
        if (dot.x + dot.y) % 2 == 0 {
            frame.fill(brick.cut_right(1), color.darker(0.25));
        }
    });
}
