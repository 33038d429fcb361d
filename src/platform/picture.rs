//! Scales the changed parts of a frame to the window.

use super::viewport::Viewport;
use crate::gfx::{Color, Frame, Pixels, Rect};

/// The source of a window pixel along one axis: a pixel of the picture, and the weight of the next
/// one in 256ths. Only a pixel that straddles two is blended, so any zoom is sharp and even.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Sample {
    index: usize,
    weight_of_next: u32,
}

fn axis_samples(picture: i32, shown: i32) -> Vec<Sample> {
    let source = |pixel: i32| {
        let index = pixel * picture / shown;
        let overlap_with_next = ((pixel + 1) * picture - (index + 1) * shown).max(0);
        Sample { index: index as usize, weight_of_next: (overlap_with_next * 256 / picture) as u32 }
    };
    (0..shown).map(source).collect()
}

/// What the window shows now.
pub struct Picture {
    pub viewport: Viewport,
    /// The last frame's pixels. Empty until the first update, which therefore paints everything.
    shown: Pixels,
    columns: Vec<Sample>,
    rows: Vec<Sample>,
}

impl Picture {
    pub fn new(viewport: Viewport) -> Self {
        let Viewport { picture, area, .. } = viewport;
        Self {
            viewport,
            shown: Pixels::default(),
            columns: axis_samples(picture.width, area.width),
            rows: axis_samples(picture.height, area.height),
        }
    }

    /// Takes a new frame, and returns the parts of the window that must be painted again.
    pub fn update(&mut self, frame: &Frame) -> Vec<Rect> {
        let is_first = self.shown.size() != frame.size();
        let changed = self.shown.update(frame);
        let parts = if is_first {
            vec![self.viewport.window.rect()]
        } else {
            changed.into_iter().map(|part| self.to_window_rect(part)).collect()
        };
        parts.into_iter().filter(|part| !part.is_empty()).collect()
    }

    fn to_window_rect(&self, part: Rect) -> Rect {
        let span = |samples: &[Sample], start: i32, end: i32| {
            let before =
                |limit: i32| samples.partition_point(|source| (source.index as i32) < limit) as i32;
            (before(start - 1), before(end) - before(start - 1))
        };
        let (x, width) = span(&self.columns, part.x, part.right());
        let (y, height) = span(&self.rows, part.y, part.bottom());
        Rect::new(x, y, width, height).moved(self.viewport.area.x, self.viewport.area.y)
    }

    /// Paints a part of the window as 32-bit pixels. `out` starts at the part's top left.
    pub fn paint(&self, part: Rect, out: &mut [u8], pitch: usize) {
        let area = self.viewport.area;
        let inside = part.intersection(area);
        let length = part.width as usize * 4;
        for (line, y) in (part.y..part.bottom()).enumerate() {
            let row = |y: i32| {
                let index = usize::try_from(y - area.y).ok()?;
                if inside.width > 0 { self.rows.get(index) } else { None }
            };
            if line > 0 && row(y) == row(y - 1) {
                out.copy_within((line - 1) * pitch..(line - 1) * pitch + length, line * pitch);
                continue;
            }
            let pixels = out[line * pitch..][..length].as_chunks_mut().0;
            if inside != part {
                pixels.fill(pixel_bytes(Color::BLACK));
            }
            if let Some(&row) = row(y) {
                let columns =
                    &self.columns[(inside.x - area.x) as usize..][..inside.width as usize];
                self.paint_row(row, columns, &mut pixels[(inside.x - part.x) as usize..]);
            }
        }
    }

    fn paint_row(&self, row: Sample, columns: &[Sample], out: &mut [[u8; 4]]) {
        let upper = self.shown.row(row.index as i32);
        let lower = (row.weight_of_next > 0).then(|| self.shown.row(row.index as i32 + 1));
        // Zooms of 1 and 2 need no blending, so they get simple loops that the compiler can
        // vectorise.
        let source = &upper[columns[0].index..];
        let out = &mut out[..columns.len()];
        let Viewport { picture, area, .. } = self.viewport;
        if lower.is_none() && area.width == picture.width {
            for (pixel, &color) in out.iter_mut().zip(source) {
                *pixel = pixel_bytes(color);
            }
            return;
        }
        if lower.is_none() && area.width == 2 * picture.width {
            for (pair, &color) in out.as_chunks_mut().0.iter_mut().zip(source) {
                *pair = [pixel_bytes(color); 2];
            }
            return;
        }
        for (pixel, column) in out.iter_mut().zip(columns) {
            let across = |line: &[Color]| match column.weight_of_next {
                0 => line[column.index],
                weight => line[column.index].mix_256ths(line[column.index + 1], weight),
            };
            *pixel = pixel_bytes(lower.map_or(across(upper), |lower| {
                across(upper).mix_256ths(across(lower), row.weight_of_next)
            }));
        }
    }
}

fn pixel_bytes(color: Color) -> [u8; 4] {
    (0xff00_0000 | color.0).to_ne_bytes()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::gfx::Size;
    use crate::testing::seeded_config;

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

    /// A picture that keeps the frame's shape, with black borders.
    fn blank(frame: &Frame, window: Size) -> Picture {
        let picture = frame.size();
        let Size { width, height } =
            Size::new(picture.width as u32 * 999, picture.height as u32 * 999)
                .shrunk_to_fit(window);
        let area = window.rect().centred(width, height);
        Picture::new(Viewport { content: picture, picture, window, area })
    }

    fn painted_from_scratch(frame: &Frame, size: Size) -> Vec<u8> {
        let mut window = vec![7; (size.width * size.height * 4) as usize];
        show(&mut blank(frame, size), frame, &mut window);
        window
    }

    #[test]
    fn only_a_pixel_on_an_edge_is_mixed_and_the_border_is_black() {
        let mut frame = Frame::default();
        frame.begin(Size::new(2, 1), Size::new(2, 1));
        frame.fill(Rect::new(0, 0, 1, 1), Color(0x80));
        frame.fill(Rect::new(1, 0, 1, 1), Color(0x40));
        let row = |colors: [u32; 5]| colors.map(|color| pixel_bytes(Color(color))).concat();
        let (border, picture) = (row([0; 5]), row([0x80, 0x80, 0x60, 0x40, 0x40]));
        assert_eq!(
            painted_from_scratch(&frame, Size::new(5, 4)),
            [&border[..], &picture, &picture, &border].concat()
        );
    }

    #[test]
    fn a_double_zoom_doubles_each_pixel() {
        let mut frame = Frame::default();
        frame.begin(Size::new(2, 1), Size::new(2, 1));
        frame.shade(frame.rect(), |place| Some(Color(7 + place.x as u32)));
        assert_eq!(
            painted_from_scratch(&frame, Size::new(4, 2)),
            [7, 7, 8, 8].map(|color| pixel_bytes(Color(color))).concat().repeat(2)
        );
    }

    proptest! {
        #![proptest_config(seeded_config(300))]

        #[test]
        fn painting_only_the_changes_gives_the_same_window_as_painting_all(
            (width, height) in
                prop_oneof![(1..130_u32, 1..130_u32), Just((50, 60)), Just((103, 110))],
            strokes in prop::collection::vec((0..50, 0..55, 1..8, 1..8, 0..0xffffff_u32), 1..6),
        ) {
            let size = Size::new(width, height); let mut frame = Frame::default();
            frame.begin(Size::new(50, 55), Size::new(50, 55));
            frame.fill(frame.rect(), Color::BLACK);
            let mut picture = blank(&frame, size);
            let mut window = vec![7; (width * height * 4) as usize];
            for (x, y, width, height, color) in strokes {
                frame.fill(Rect::new(x, y, width, height), Color(color));
                show(&mut picture, &frame, &mut window);
                prop_assert!(window == painted_from_scratch(&frame, size));
            }
        }
    }
}
