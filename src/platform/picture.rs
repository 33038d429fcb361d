//! Scales the changed parts of a frame to the window.

use super::viewport::Viewport;
use crate::gfx::{Color, Frame, Pixels, Rect};

/// The source of a window pixel along one axis: a pixel of the picture, and the weight of the next
/// one in 256ths. Only a pixel that straddles two is blended, so any zoom is sharp and even.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ScalingSample {
    source_index: usize,
    weight_of_next: u32,
}

fn axis_samples(source_length: i32, scaled_length: i32) -> Vec<ScalingSample> {
    let sample_for_pixel = |pixel: i32| {
        let source_index = pixel * source_length / scaled_length;
        let overlap_with_next =
            ((pixel + 1) * source_length - (source_index + 1) * scaled_length).max(0);
        ScalingSample {
            source_index: source_index as usize,
            weight_of_next: (overlap_with_next * 256 / source_length) as u32,
        }
    };
    (0..scaled_length).map(sample_for_pixel).collect()
}

/// What the window shows now.
pub struct Picture {
    pub viewport: Viewport,
    /// The last frame's pixels. Empty until the first update, which therefore paints everything.
    last_pixels: Pixels,
    column_samples: Vec<ScalingSample>,
    row_samples: Vec<ScalingSample>,
}

impl Picture {
    pub fn new(viewport: Viewport) -> Self {
        let Viewport { picture, picture_area: area, .. } = viewport;
        Self {
            viewport,
            last_pixels: Pixels::default(),
            column_samples: axis_samples(picture.width, area.width),
            row_samples: axis_samples(picture.height, area.height),
        }
    }

    /// Takes a new frame, and returns the parts of the window that must be painted again.
    pub fn update(&mut self, frame: &Frame) -> Vec<Rect> {
        let is_first_frame = self.last_pixels.size() != frame.size();
        let changed_rects = self.last_pixels.update(frame);
        let dirty_rects = if is_first_frame {
            vec![self.viewport.window.rect()]
        } else {
            changed_rects.into_iter().map(|part| self.to_window_rect(part)).collect()
        };
        dirty_rects.into_iter().filter(|part| !part.is_empty()).collect()
    }

    fn to_window_rect(&self, part: Rect) -> Rect {
        let window_span = |samples: &[ScalingSample], start: i32, end: i32| {
            let window_pixels_before = |limit: i32| {
                samples.partition_point(|source| (source.source_index as i32) < limit) as i32
            };
            (
                window_pixels_before(start - 1),
                window_pixels_before(end) - window_pixels_before(start - 1),
            )
        };
        let (x, width) = window_span(&self.column_samples, part.x, part.right());
        let (y, height) = window_span(&self.row_samples, part.y, part.bottom());
        Rect::new(x, y, width, height)
            .moved(self.viewport.picture_area.x, self.viewport.picture_area.y)
    }

    /// Paints a part of the window as 32-bit pixels. `out` starts at the part's top left.
    pub fn paint(&self, part: Rect, out: &mut [u8], pitch: usize) {
        let picture_area = self.viewport.picture_area;
        let part_in_picture = part.intersection(picture_area);
        let row_byte_count = part.width as usize * 4;
        for (line, y) in (part.y..part.bottom()).enumerate() {
            let row = |y: i32| {
                let index = usize::try_from(y - picture_area.y).ok()?;
                if part_in_picture.width > 0 { self.row_samples.get(index) } else { None }
            };
            if line > 0 && row(y) == row(y - 1) {
                out.copy_within(
                    (line - 1) * pitch..(line - 1) * pitch + row_byte_count,
                    line * pitch,
                );
                continue;
            }
            let pixels = out[line * pitch..][..row_byte_count].as_chunks_mut().0;
            if part_in_picture != part {
                pixels.fill(pixel_bytes(Color::BLACK));
            }
            if let Some(&row) = row(y) {
                let column_samples = &self.column_samples
                    [(part_in_picture.x - picture_area.x) as usize..]
                    [..part_in_picture.width as usize];
                self.paint_row(
                    row,
                    column_samples,
                    &mut pixels[(part_in_picture.x - part.x) as usize..],
                );
            }
        }
    }

    fn paint_row(&self, row: ScalingSample, columns: &[ScalingSample], out: &mut [[u8; 4]]) {
        let upper_row = self.last_pixels.row(row.source_index as i32);
        let lower_row =
            (row.weight_of_next > 0).then(|| self.last_pixels.row(row.source_index as i32 + 1));
        // Zooms of 1 and 2 need no blending, so they get simple loops that the compiler can
        // vectorise.
        let source_pixels = &upper_row[columns[0].source_index..];
        let out = &mut out[..columns.len()];
        let Viewport { picture, picture_area: area, .. } = self.viewport;
        if lower_row.is_none() && area.width == picture.width {
            for (pixel, &color) in out.iter_mut().zip(source_pixels) {
                *pixel = pixel_bytes(color);
            }
            return;
        }
        if lower_row.is_none() && area.width == 2 * picture.width {
            for (pair, &color) in out.as_chunks_mut().0.iter_mut().zip(source_pixels) {
                *pair = [pixel_bytes(color); 2];
            }
            return;
        }
        for (pixel, column) in out.iter_mut().zip(columns) {
            let blend_horizontally = |line: &[Color]| match column.weight_of_next {
                0 => line[column.source_index],
                weight => {
                    line[column.source_index].mix_256ths(line[column.source_index + 1], weight)
                }
            };
            *pixel = pixel_bytes(lower_row.map_or(blend_horizontally(upper_row), |lower_row| {
                blend_horizontally(upper_row)
                    .mix_256ths(blend_horizontally(lower_row), row.weight_of_next)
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

    fn paint_changes(picture: &mut Picture, frame: &Frame, window: &mut [u8]) {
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
    fn blank_picture(frame: &Frame, window: Size) -> Picture {
        let picture = frame.size();
        let Size { width, height } =
            Size::new(picture.width as u32 * 999, picture.height as u32 * 999)
                .shrunk_to_fit(window);
        let area = window.rect().centred(width, height);
        Picture::new(Viewport { content: picture, picture, window, picture_area: area })
    }

    fn painted_from_scratch(frame: &Frame, size: Size) -> Vec<u8> {
        let mut window_bytes = vec![7; (size.width * size.height * 4) as usize];
        paint_changes(&mut blank_picture(frame, size), frame, &mut window_bytes);
        window_bytes
    }

    #[test]
    fn only_a_pixel_on_an_edge_is_mixed_and_the_border_is_black() {
        let mut frame = Frame::default();
        frame.begin(Size::new(2, 1), Size::new(2, 1));
        frame.fill(Rect::new(0, 0, 1, 1), Color(0x80));
        frame.fill(Rect::new(1, 0, 1, 1), Color(0x40));
        let row_bytes = |colors: [u32; 5]| colors.map(|color| pixel_bytes(Color(color))).concat();
        let (border_row, picture_row) =
            (row_bytes([0; 5]), row_bytes([0x80, 0x80, 0x60, 0x40, 0x40]));
        assert_eq!(
            painted_from_scratch(&frame, Size::new(5, 4)),
            [&border_row[..], &picture_row, &picture_row, &border_row].concat()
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
            let mut picture = blank_picture(&frame, size);
            let mut window_bytes = vec![7; (width * height * 4) as usize];
            for (x, y, width, height, color) in strokes {
                frame.fill(Rect::new(x, y, width, height), Color(color));
                paint_changes(&mut picture, &frame, &mut window_bytes);
                prop_assert!(window_bytes == painted_from_scratch(&frame, size));
            }
        }
    }
}
