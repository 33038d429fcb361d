//! Small pictures of one colour, drawn as text in `assets/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Color, Frame, Point, Rect};

/// Rows of `#` and `.`.
#[derive(Debug)]
pub struct Sprite(Vec<&'static str>);

static NONE: Sprite = Sprite(Vec::new());
static ICONS: LazyLock<BTreeMap<&str, Sprite>> =
    LazyLock::new(|| sheet(include_str!("../../assets/icons.txt")).collect());

/// A sheet is blocks of a line of names over their pictures, with spaces between them.
pub(super) fn sheet(text: &'static str) -> impl Iterator<Item = (&'static str, Sprite)> {
    text.split("\n\n").flat_map(|block| {
        let mut lines = block.lines().map(str::split_whitespace);
        let names = lines.next().into_iter().flatten();
        let mut rows: Vec<_> = lines.collect();
        names.map(move |name| (name, Sprite(rows.iter_mut().filter_map(Iterator::next).collect())))
    })
}

impl Sprite {
    /// A name that `assets/icons.txt` lacks gives an empty picture.
    pub fn icon(name: &str) -> &'static Self {
        ICONS.get(name).unwrap_or(&NONE)
    }

    pub fn width(&self) -> i32 {
        self.0.first().map_or(0, |row| row.len() as i32)
    }

    pub fn for_dots(&self, mut dot: impl FnMut(Point)) {
        for (y, row) in (0..).zip(&self.0) {
            (0..)
                .zip(row.bytes())
                .filter(|&(_, mark)| mark == b'#')
                .for_each(|(x, _)| dot(Point { x, y }));
        }
    }

    pub fn draw(&self, frame: &mut Frame, centre: Point, color: Color) {
        let area = Rect::around(centre, self.width(), self.0.len() as i32);
        self.for_dots(|Point { x, y }| frame.fill(Rect::new(area.x + x, area.y + y, 1, 1), color));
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
            for (name, sprite) in sheet(text) {
                let is_even = sprite.0.iter().all(|row| row.len() as i32 == sprite.width());
                assert!(is_even && sprite.0.len() > 2, "{name}");
            }
        }
    }
}
