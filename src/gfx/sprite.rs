//! Small pictures of one colour, drawn as text in `assets/`.

use std::sync::LazyLock;

use super::sheet::{Rows, Sheet};
use super::{Color, Frame, Point, Rect};

/// A picture of one colour, at most 32 dots wide.
#[derive(Debug)]
pub struct Sprite {
    width: i32,
    /// One bit mask for each row. The lowest bit is the leftmost pixel.
    row_masks: Vec<u32>,
}

static EMPTY_SPRITE: Sprite = Sprite { width: 0, row_masks: Vec::new() };
static ICONS: LazyLock<Sheet<Sprite>> =
    LazyLock::new(|| Sheet::parse(include_str!("../../assets/icons.txt"), Sprite::from_rows));

impl Sprite {
    pub(super) fn from_rows(rows: Rows) -> Self {
        let row_mask =
            |row: &&str| row.bytes().rev().fold(0, |bits, dot| bits << 1 | u32::from(dot == b'#'));
        let width = rows.first().map_or(0, |row| row.len() as i32);
        Self { width, row_masks: rows.iter().map(row_mask).collect() }
    }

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
    use crate::gfx::sheet::split;

    #[test]
    fn every_picture_has_even_rows() {
        for text in
            [include_str!("../../assets/icons.txt"), include_str!("../../assets/lettering.txt")]
        {
            for (name, rows) in split(text) {
                assert!(
                    rows.len() > 2 && rows.iter().all(|row| row.len() == rows[0].len().min(32)),
                    "{name}"
                );
            }
        }
    }
}
