//! Pictures of several colours, drawn as text in `assets/`. Each digit is a colour of a palette.

use std::sync::LazyLock;

use super::sheet::{Rows, Sheet};
use super::{Color, Frame, Point, Rect};

const STAMP_SHEET: &str = concat!(
    include_str!("../../assets/scenery.txt"),
    "\n",
    include_str!("../../assets/bosses.txt"),
    "\n",
    include_str!("../../assets/fixtures.txt")
);

static STAMPS: LazyLock<Sheet<Rows>> = LazyLock::new(|| Sheet::parse(STAMP_SHEET, |rows| rows));

/// A multi-colour picture and the palette to draw it with.
pub struct Stamp<'a> {
    rows: &'static [&'static str],
    palette: &'a [u32],
}

impl<'a> Stamp<'a> {
    pub fn new(name: &str, palette: &'a [u32]) -> Self {
        debug_assert!(STAMPS.get(name).is_some(), "there is no stamp {name}");
        Self { rows: STAMPS.get(name).map_or(&[], Vec::as_slice), palette }
    }

    /// The stamp's rectangle when the middle of its bottom edge is at (`x`, `y`).
    pub fn area(&self, x: i32, y: i32) -> Rect {
        let width = self.rows.first().map_or(0, |row| row.len() as i32);
        Rect::new(x - width / 2, y - self.rows.len() as i32, width, self.rows.len() as i32)
    }

    /// Draws the stamp at its own size.
    pub fn draw(&self, frame: &mut Frame, centre: Point) {
        let Rect { width, height, .. } = self.area(0, 0);
        let area = Rect::around(centre, width, height);
        frame.shade(area, |Point { x, y }| self.color(x - area.x, y - area.y));
    }

    pub fn color(&self, x: i32, y: i32) -> Option<Color> {
        let palette_index =
            self.rows.get(y as usize)?.as_bytes().get(x as usize)?.checked_sub(b'0')?;
        self.palette.get(usize::from(palette_index)).copied().map(Color)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_stamps_have_one_name_and_none_is_ragged() {
        let stamps = crate::gfx::sheet::split(STAMP_SHEET);
        assert!(stamps.is_sorted_by(|a, b| a.0 < b.0), "a name is used twice");
        for (name, rows) in stamps {
            assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{name}");
        }
    }
}
