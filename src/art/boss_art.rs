//! The bosses' faces and scales.

use crate::gfx::{Color, Frame, Point, Rect, Sprite, Stamp};
use crate::rules::brickout::level::Boss;
use crate::ui::parts;

/// The name of the sprite in `assets/bosses.txt` for the left half of a boss's face, and its
/// palette: outline, three skin shades, white, then any other colours.
fn sprite_and_palette(boss: Boss) -> (&'static str, &'static [u32]) {
    match boss {
        Boss::Crab => ("crab", &[0x280810, 0xb02828, 0xf05038, 0xff9868, 0xffffff, 0xffc0a0]),
        Boss::Snake => {
            ("snake", &[0x081808, 0x288030, 0x58c838, 0xb0f060, 0xffffff, 0xffe030, 0xd02850])
        }
        Boss::Glacier => ("glacier", &[0x0c1c48, 0x4880d0, 0x78c0f0, 0xc0ecff, 0xffffff, 0x2050ff]),
        Boss::Builder => (
            "builder",
            &[0x100c20, 0x606888, 0x98a8c8, 0xd8e0f8, 0xffffff, 0xd88010, 0xffc828, 0xff3060],
        ),
        Boss::King => (
            "king",
            &[0x200810, 0x883818, 0xd88050, 0xf8b880, 0xf8f0f0, 0xc88018, 0xffd838, 0xe82040],
        ),
    }
}

/// Draws a boss's face centred in `area`, at the largest whole-number zoom that fits. Every colour
/// except the outline is mixed with `tint` by `tint_strength`.
pub fn face(frame: &mut Frame, area: Rect, boss: Boss, (tint, tint_strength): (Color, f32)) {
    let (sprite_name, palette) = sprite_and_palette(boss);
    let tint_palette_entry = |(index, &color): (usize, &u32)| {
        Color(color).mix(tint, if index > 0 { tint_strength } else { 0.0 }).0
    };
    let palette: Vec<_> = palette.iter().enumerate().map(tint_palette_entry).collect();
    let stamp = Stamp::new(sprite_name, &palette);
    let half_face = stamp.area(0, 0);
    let zoom = (area.width / (2 * half_face.width).max(1)).max(1);
    let face_area =
        Rect::around(area.centre(), 2 * half_face.width * zoom, half_face.height * zoom);
    frame.shade(face_area, |Point { x, y }| {
        let sprite_column = (x - face_area.x) / zoom;
        stamp.color(
            sprite_column.min(2 * half_face.width - 1 - sprite_column),
            (y - face_area.y) / zoom,
        )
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
