//! Small pictures of one colour, drawn as text in `assets/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Color, Frame, Point, Rect};

/// A picture of one colour, at most 32 dots wide.
#[derive(Debug)]
pub struct Sprite {
    width: i32,
    /// The lowest bit is the leftmost dot.
    rows: Vec<u32>,
}

static NONE: Sprite = Sprite { width: 0, rows: Vec::new() };
static ICONS: LazyLock<BTreeMap<&str, Sprite>> =
    LazyLock::new(|| sheet(include_str!("../../assets/icons.txt")).collect());

/// Splits a sprite sheet. Each block of it is a line of names above their pictures, which are rows
/// of characters with spaces between them. A `.` is clear.
pub fn pictures(text: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    text.split("\n\n").flat_map(|block| {
        let mut lines = block.lines().map(str::split_whitespace);
        let names = lines.next().into_iter().flatten();
        let mut rows: Vec<_> = lines.collect();
        names.map(move |name| (name, rows.iter_mut().filter_map(Iterator::next).collect()))
    })
}

pub(super) fn sheet(text: &str) -> impl Iterator<Item = (&str, Sprite)> {
    let bits =
        |row: &&str| row.bytes().rev().fold(0, |bits, dot| bits << 1 | u32::from(dot == b'#'));
    pictures(text).map(move |(name, rows)| {
        let width = rows.first().map_or(0, |row| row.len() as i32);
        (name, Sprite { width, rows: rows.iter().map(bits).collect() })
    })
}

impl Sprite {
    /// A name that `assets/icons.txt` lacks gives an empty picture.
    pub fn icon(name: &str) -> &'static Self {
        ICONS.get(name).unwrap_or(&NONE)
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn dots(&self) -> impl Iterator<Item = Point> {
        let in_row = |(y, &bits): (i32, &u32)| {
            (0..self.width).filter(move |x| bits >> x & 1 == 1).map(move |x| Point { x, y })
        };
        (0..).zip(&self.rows).flat_map(in_row)
    }

    pub fn draw(&self, frame: &mut Frame, centre: Point, color: Color) {
        self.draw_zoomed(frame, centre, 1, color);
    }

    pub fn draw_zoomed(&self, frame: &mut Frame, centre: Point, zoom: i32, color: Color) {
        let Rect { x, y, .. } =
            Rect::around(centre, self.width * zoom, self.rows.len() as i32 * zoom);
        self.draw_at(frame, Point { x, y }, zoom, color);
    }

    pub(super) fn draw_at(&self, frame: &mut Frame, corner: Point, zoom: i32, color: Color) {
        frame.stencil(corner, self.width, &self.rows, zoom, color);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_has_even_rows() {
        for text in
            [include_str!("../../assets/icons.txt"), include_str!("../../assets/lettering.txt")]
        {
            for (name, rows) in pictures(text) {
                assert!(
                    rows.len() > 2 && rows.iter().all(|row| row.len() == rows[0].len().min(32)),
                    "{name}"
                );
            }
        }
    }
}
