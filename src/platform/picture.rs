//! Finds what changed in a frame, and enlarges just that for the window.

use super::viewport::Viewport;
use crate::gfx::{Color, Frame, Rect};

/// Where a pixel of the window comes from along one axis: a pixel of the picture, and how many
/// 256ths of the next one. Only a pixel that straddles two is mixed, so any zoom is crisp and even.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Source {
    index: usize,
    share_of_next: u32,
}

fn sources(picture: i32, shown: i32) -> Vec<Source> {
    let source = |pixel: i32| {
        let index = pixel * picture / shown;
        let past_its_end = ((pixel + 1) * picture - (index + 1) * shown).max(0);
        Source { index: index as usize, share_of_next: (past_its_end * 256 / picture) as u32 }
    };
    (0..shown).map(source).collect()
}

/// What the window shows now.
pub struct Picture {
    pub viewport: Viewport,
    /// Empty until the first update, which therefore covers everything.
    shown: Frame,
    columns: Vec<Source>,
    rows: Vec<Source>,
}

impl Picture {
    pub fn new(viewport: Viewport) -> Self {
        let Viewport { picture, area, .. } = viewport;
        Self {
            viewport,
            shown: Frame::default(),
            columns: sources(picture.width, area.width),
            rows: sources(picture.height, area.height),
        }
    }

    /// Takes a new frame, and gives the parts of the window that must be painted again.
    pub fn update(&mut self, frame: &Frame) -> Vec<Rect> {
        let changed = if self.shown.size() == frame.size() {
            differences(&self.shown, frame).into_iter().map(|part| self.in_window(part)).collect()
        } else {
            vec![self.viewport.window.rect()]
        };
        self.shown.copy_from(frame);
        changed.into_iter().filter(|part| part.width > 0 && part.height > 0).collect()
    }

    fn in_window(&self, part: Rect) -> Rect {
        let span = |sources: &[Source], start: i32, end: i32| {
            let before =
                |limit: i32| sources.partition_point(|source| (source.index as i32) < limit) as i32;
            (before(start - 1), before(end) - before(start - 1))
        };
        let ((x, width), (y, height)) =
            (span(&self.columns, part.x, part.right()), span(&self.rows, part.y, part.bottom()));
        Rect::new(x, y, width, height).moved(self.viewport.area.x, self.viewport.area.y)
    }

    /// Paints a part of the window as 32-bit pixels. `out` starts at the part's top left.
    pub fn paint(&self, part: Rect, out: &mut [u8], pitch: usize) {
        let area = self.viewport.area;
        let inside = part.intersection(area);
        let length = part.width as usize * 4;
        for (line, y) in (part.y..part.bottom()).enumerate() {
            let row = |y: i32| {
                self.rows.get(usize::try_from(y - area.y).ok()?).filter(|_| inside.width > 0)
            };
            if line > 0 && row(y) == row(y - 1) {
                out.copy_within((line - 1) * pitch..(line - 1) * pitch + length, line * pitch);
                continue;
            }
            let pixels = out[line * pitch..][..length].as_chunks_mut().0;
            if inside != part {
                pixels.fill(bytes(Color::BLACK));
            }
            if let Some(&row) = row(y) {
                let columns =
                    &self.columns[(inside.x - area.x) as usize..][..inside.width as usize];
                self.paint_row(row, columns, &mut pixels[(inside.x - part.x) as usize..]);
            }
        }
    }

    fn paint_row(&self, row: Source, columns: &[Source], out: &mut [[u8; 4]]) {
        let upper = self.shown.row(row.index as i32);
        let lower = (row.share_of_next > 0).then(|| self.shown.row(row.index as i32 + 1));
        for (pixel, column) in out.iter_mut().zip(columns) {
            let across = |line: &[Color]| match column.share_of_next {
                0 => line[column.index],
                share => line[column.index].mix_256ths(line[column.index + 1], share),
            };
            *pixel = bytes(lower.map_or(across(upper), |lower| {
                across(upper).mix_256ths(across(lower), row.share_of_next)
            }));
        }
    }
}

fn bytes(color: Color) -> [u8; 4] {
    (0xff00_0000 | color.0).to_ne_bytes()
}

/// A box around each run of rows in which two frames of one size differ.
fn differences(old: &Frame, new: &Frame) -> Vec<Rect> {
    let mut parts: Vec<Rect> = Vec::new();
    for y in (0..new.size().height).filter(|&y| !is_same(old.row(y), new.row(y))) {
        let mut differs = old.row(y).iter().zip(new.row(y)).map(|(old, new)| old != new);
        let left = differs.clone().position(|differs| differs).unwrap_or(0) as i32;
        let right = differs.rposition(|differs| differs).unwrap_or(0) as i32 + 1;
        match parts.last_mut() {
            Some(part) if part.bottom() == y => {
                let (left, right) = (left.min(part.x), right.max(part.right()));
                *part = Rect::new(left, part.y, right - left, part.height + 1);
            }
            _ => parts.push(Rect::new(left, y, right - left, 1)),
        }
    }
    parts
}

/// With no early exit, so that the compiler can compare many pixels at a time.
fn is_same(old: &[Color], new: &[Color]) -> bool {
    old.iter().zip(new).fold(0, |difference, (old, new)| difference | (old.0 ^ new.0)) == 0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::gfx::Size;
    use crate::testing::seeded;

    fn show(picture: &mut Picture, frame: &Frame, window: &mut [u8]) {
        let pitch = picture.viewport.window.width as usize * 4;
        for part in picture.update(frame) {
            picture.paint(
                part,
                &mut window[part.y as usize * pitch + part.x as usize * 4..],
                pitch,
            );
        }
    }

    fn shown_afresh(frame: &Frame, size: Size) -> Vec<u8> {
        let mut window = vec![7; (size.width * size.height * 4) as usize];
        show(&mut Picture::new(Viewport::new(frame.size(), size)), frame, &mut window);
        window
    }

    #[test]
    fn only_a_pixel_on_an_edge_is_mixed_and_the_border_is_black() {
        let mut frame = Frame::new(Size::new(2, 1));
        frame.fill(Rect::new(0, 0, 1, 1), Color(0x80));
        frame.fill(Rect::new(1, 0, 1, 1), Color(0x40));
        let row = |colors: [u32; 5]| colors.map(|color| bytes(Color(color))).concat();
        let (border, picture) = (row([0; 5]), row([0x80, 0x80, 0x60, 0x40, 0x40]));
        assert_eq!(
            shown_afresh(&frame, Size::new(5, 4)),
            [&border[..], &picture, &picture, &border].concat()
        );
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn painting_only_the_changes_gives_the_same_window_as_painting_all(
            (width, height) in (1..90_u32, 1..90_u32),
            strokes in prop::collection::vec((0..20, 0..25, 1..8, 1..8, 0..0xffffff_u32), 1..6),
        ) {
            let (size, mut frame) = (Size::new(width, height), Frame::new(Size::new(20, 25)));
            let mut picture = Picture::new(Viewport::new(frame.size(), size));
            let mut window = vec![7; (width * height * 4) as usize];
            for (x, y, width, height, color) in strokes {
                frame.fill(Rect::new(x, y, width, height), Color(color));
                show(&mut picture, &frame, &mut window);
                prop_assert!(window == shown_afresh(&frame, size));
            }
        }
    }
}
