//! The bosses' bodies, portraits and scales.

use crate::gfx::{Color, Frame, Point, Rect, Sprite, Stamp};
use crate::rules::brickout::level::Boss;
use crate::ui::parts;

/// The name of the left half of a boss's portrait in `assets/bosses.txt`, and the boss's palette:
/// outline, three skin shades, white, then any other colours.
fn sprite_and_palette(boss: Boss) -> (&'static str, &'static [u32]) {
    match boss {
        Boss::Crab => (
            "crab",
            &[
                0x280810, 0xb02828, 0xf05038, 0xff9868, 0xf8f0e8, 0xffc0a0, 0x182050, 0x304090,
                0xffd838,
            ],
        ),
        Boss::Snake => (
            "snake",
            &[0x081808, 0x288030, 0x58c838, 0xb0f060, 0xf0f8e8, 0xffe030, 0xd02850, 0xc09818],
        ),
        Boss::Glacier => ("glacier", &[0x0c1c48, 0x4880d0, 0x78c0f0, 0xc0ecff, 0xecf8ff, 0x40ffe0]),
        Boss::Builder => (
            "builder",
            &[0x100c20, 0x606888, 0x98a8c8, 0xd8e0f8, 0xf0f4ff, 0xd88010, 0xffc828, 0xff3060],
        ),
        Boss::King => (
            "king",
            &[
                0x200810, 0x883818, 0xd88050, 0xf8b880, 0xf8f0f0, 0xc88018, 0xffd838, 0xe82040,
                0x901030, 0xb0a8c0,
            ],
        ),
    }
}

/// Draws a boss's small portrait centred in `area`.
pub fn portrait(frame: &mut Frame, area: Rect, boss: Boss) {
    let (name, palette) = sprite_and_palette(boss);
    draw_mirrored(frame, area, &Stamp::new(name, palette));
}

/// Draws a boss's whole body centred in `area`. Every colour except the outline is mixed with
/// `tint` by `tint_strength`.
pub fn body(frame: &mut Frame, area: Rect, boss: Boss, (tint, tint_strength): (Color, f32)) {
    let (name, palette) = sprite_and_palette(boss);
    let mut palette = palette.to_vec();
    for color in &mut palette[1..] {
        *color = Color(*color).mix(tint, tint_strength).0;
    }
    draw_mirrored(frame, area, &Stamp::new(&format!("{name}-body"), &palette));
}

/// Draws a left half and its mirror image, at the largest whole-number zoom that fits in `area`.
fn draw_mirrored(frame: &mut Frame, area: Rect, left_half: &Stamp) {
    let Rect { width, height, .. } = left_half.area(0, 0);
    let zoom = (area.width / (2 * width).max(1)).max(1);
    let whole = Rect::around(area.centre(), 2 * width * zoom, height * zoom);
    frame.shade(whole, |Point { x, y }| {
        let column = (x - whole.x) / zoom;
        left_half.color(column.min(2 * width - 1 - column), (y - whole.y) / zoom)
    });
}

/// Draws a boss's stone brick as a shell, scale or shield in the boss's colours.
pub fn scale(frame: &mut Frame, area: Rect, boss: Boss) {
    let [outline, dark, _, light] =
        [0, 1, 2, 3].map(|index| Color(sprite_and_palette(boss).1[index]));
    frame.fill(area.inset(0, 2), outline);
    frame.fill(area.inset(2, 0), outline);
    parts::bevelled_block(frame, area.inset(1, 1), dark);
    Sprite::icon("scales").draw(frame, area.centre(), light);
}
