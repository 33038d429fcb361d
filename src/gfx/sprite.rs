//! Small pictures of one colour, drawn as text in `assets/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Color, Frame, Point, Rect};

/// A picture of one colour, at most 32 dots wide.
#[derive(Debug)]
pub struct Sprite {
    width: i32,
    /// One bit mask for each row. The lowest bit is the leftmost pixel.
    row_masks: Vec<u32>,
}

static EMPTY_SPRITE: Sprite = Sprite { width: 0, row_masks: Vec::new() };
static ICONS: LazyLock<BTreeMap<&str, Sprite>> =
    LazyLock::new(|| parse_sheet(include_str!("../../assets/icons.txt")).collect());

/// Splits a sprite sheet into named pictures. Each block of the sheet is a line of names above
/// their pictures, which are rows of characters separated by spaces. A `.` is transparent.
pub fn split_sheet(text: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    text.split("\n\n").flat_map(|block| {
        let mut lines = block.lines().map(str::split_whitespace);
        let picture_names = lines.next().into_iter().flatten();
        let mut picture_rows: Vec<_> = lines.collect();
        picture_names
            .map(move |name| (name, picture_rows.iter_mut().filter_map(Iterator::next).collect()))
    })
}

pub(super) fn parse_sheet(text: &str) -> impl Iterator<Item = (&str, Sprite)> {
    let row_mask =
        |row: &&str| row.bytes().rev().fold(0, |bits, dot| bits << 1 | u32::from(dot == b'#'));
    split_sheet(text).map(move |(name, rows)| {
        let width = rows.first().map_or(0, |row| row.len() as i32);
        (name, Sprite { width, row_masks: rows.iter().map(row_mask).collect() })
    })
}

impl Sprite {
    /// The named icon from `assets/icons.txt`, or an empty sprite if there is no such icon.
    pub fn icon(name: &str) -> &'static Self {
        ICONS.get(name).unwrap_or(&EMPTY_SPRITE)
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn dots(&self) -> impl Iterator<Item = Point> {
        let dots_in_row = |(y, &bits): (i32, &u32)| {
            (0..self.width).filter(move |x| bits >> x & 1 == 1).map(move |x| Point { x, y })
        };
        (0..).zip(&self.row_masks).flat_map(dots_in_row)
    }

    pub fn draw(&self, frame: &mut Frame, centre: Point, color: Color) {
        self.draw_zoomed(frame, centre, 1, color);
    }

    pub fn draw_zoomed(&self, frame: &mut Frame, centre: Point, zoom: i32, color: Color) {
        let Rect { x, y, .. } =
            Rect::around(centre, self.width * zoom, self.row_masks.len() as i32 * zoom);
        self.draw_at(frame, Point { x, y }, zoom, color);
    }

    pub(super) fn draw_at(&self, frame: &mut Frame, corner: Point, zoom: i32, color: Color) {
        frame.stencil(corner, self.width, &self.row_masks, zoom, color);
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
            for (name, rows) in split_sheet(text) {
                assert!(
                    rows.len() > 2 && rows.iter().all(|row| row.len() == rows[0].len().min(32)),
                    "{name}"
                );
            }
        }
    }
}
