//! The one pixel buffer, in which only what has changed since the last frame is painted.
//!
//! The buffer is divided into tiles. Each tile keeps a hash of the draw commands that touch it, in
//! order, and is painted again only if that hash changes.

use std::ops::Range;

use super::command::{Primitive, hash_combine};
use super::{Color, Frame, Rect, Size};

const REPAINT_TILE_SIZE: i32 = 16;

/// A picture, row by row from the top.
#[derive(Clone, Debug, Default)]
pub struct Pixels {
    size: Size,
    colors: Vec<Color>,
    tile_hashes: Vec<u64>,
}

/// The tiles along one axis that a stretch of pixels touches.
fn tile_range(start: i32, end: i32) -> Range<usize> {
    start as usize / REPAINT_TILE_SIZE as usize..(end as usize).div_ceil(REPAINT_TILE_SIZE as usize)
}

/// The tiles along one axis that a stretch of pixels covers completely.
fn whole_tile_range(start: i32, end: i32) -> Range<usize> {
    let first = (start as usize).div_ceil(REPAINT_TILE_SIZE as usize);
    first..first.max(end as usize / REPAINT_TILE_SIZE as usize)
}

impl Pixels {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn row(&self, y: i32) -> &[Color] {
        &self.colors[(y * self.size.width) as usize..][..self.size.width as usize]
    }

    /// Paints `frame`, and returns the parts that may have changed.
    pub fn update(&mut self, frame: &Frame) -> Vec<Rect> {
        let size = frame.size();
        if size != self.size {
            let colors = vec![Color::BLACK; (size.width * size.height) as usize];
            *self = Self { size, colors, tile_hashes: Vec::new() };
        }
        let dirty_runs_by_row = self.dirty_tile_runs(frame);
        let pitch = size.width as usize;
        for command in &frame.list.commands {
            let area = command.area;
            for runs in &dirty_runs_by_row[tile_range(area.y, area.bottom())] {
                for run in runs.iter().filter(|run| run.x < area.right() && area.x < run.right()) {
                    frame.list.paint(command, area.intersection(*run), &mut self.colors, pitch);
                }
            }
        }
        merge_vertically(dirty_runs_by_row.concat())
    }

    /// Stores the frame's hashes. Returns the runs of changed tiles in each row of tiles.
    fn dirty_tile_runs(&mut self, frame: &Frame) -> Vec<Vec<Rect>> {
        let [columns, rows] =
            [self.size.width, self.size.height].map(|length| tile_range(0, length).len());
        let mut tile_hashes = vec![0; columns * rows];
        for command in &frame.list.commands {
            let area = command.area;
            // A fill hides what is under it, so a change down there needs no repaint.
            if let Primitive::Fill(_) = command.paint {
                for row in whole_tile_range(area.y, area.bottom()) {
                    tile_hashes[row * columns..][whole_tile_range(area.x, area.right())].fill(0);
                }
            }
            let hash = command.hash(frame.list.data_of(command));
            for row in tile_range(area.y, area.bottom()) {
                let covered_tiles =
                    &mut tile_hashes[row * columns..][tile_range(area.x, area.right())];
                for tile in covered_tiles.iter_mut() {
                    *tile = hash_combine(*tile, hash);
                }
            }
        }
        let old_hashes = std::mem::replace(&mut self.tile_hashes, tile_hashes);
        let mut dirty_runs_by_row = vec![Vec::<Rect>::new(); rows];
        for (index, _) in self
            .tile_hashes
            .iter()
            .enumerate()
            .filter(|&(index, new)| old_hashes.get(index) != Some(new))
        {
            let (column, row) = (index % columns, index / columns);
            let tile = Rect::new(
                column as i32 * REPAINT_TILE_SIZE,
                row as i32 * REPAINT_TILE_SIZE,
                REPAINT_TILE_SIZE,
                REPAINT_TILE_SIZE,
            )
            .intersection(self.size.rect());
            match dirty_runs_by_row[row].last_mut() {
                Some(run) if run.right() == tile.x => run.width += tile.width,
                _ => dirty_runs_by_row[row].push(tile),
            }
        }
        dirty_runs_by_row
    }
}

/// Merges each run with the one just above it, if their sides line up.
fn merge_vertically(runs: Vec<Rect>) -> Vec<Rect> {
    let mut merged_rects: Vec<Rect> = Vec::new();
    for run in runs {
        let is_directly_above_run =
            |part: &Rect| part.x == run.x && part.width == run.width && part.bottom() == run.y;
        match merged_rects.iter_mut().rfind(|part| is_directly_above_run(part)) {
            Some(part) => part.height += run.height,
            None => merged_rects.push(run),
        }
    }
    merged_rects
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::gfx::{Image, Point};

    impl Pixels {
        /// Paints what `draw` draws into a new buffer.
        pub fn of(size: Size, draw: impl FnOnce(&mut Frame)) -> Self {
            let mut frame = Frame::default();
            let mut pixels = Self::default();
            frame.begin(size, size);
            draw(&mut frame);
            pixels.update(&frame);
            pixels
        }
    }

    impl PartialEq for Pixels {
        fn eq(&self, other: &Self) -> bool {
            (self.size, &self.colors) == (other.size, &other.colors)
        }
    }

    #[test]
    fn drawing_is_clipped_to_the_frame() {
        let pixels = Pixels::of(Size::new(3, 2), |frame| {
            frame.fill(Rect::new(-5, 1, 7, 99), Color::RED);
            frame.fill(Rect::new(50, 0, 5, 5), Color::GREEN);
            frame.disc(Rect::new(-20, -20, 8, 8), Color::GREEN);
        });
        assert_eq!(
            [pixels.row(0), pixels.row(1)],
            [[Color::BLACK; 3], [Color::RED, Color::RED, Color::BLACK]]
        );
    }

    #[test]
    fn a_change_is_repainted_only_where_no_fill_hides_it() {
        let size = Size::new(64, 16);
        let draw = |frame: &mut Frame, color| {
            frame.fill(size.rect(), color);
            frame.fill(Rect::new(8, 0, 56, 16), Color::WHITE);
        };
        let mut pixels = Pixels::of(size, |frame| draw(frame, Color::RED));
        let mut frame = Frame::default();
        frame.begin(size, size);
        draw(&mut frame, Color::GREEN);
        assert_eq!(pixels.update(&frame), [Rect::new(0, 0, 16, 16)]);
        assert!(pixels == Pixels::of(size, |frame| draw(frame, Color::GREEN)));
    }

    #[test]
    fn within_an_area_places_count_from_its_corner() {
        let draw_gradient = |frame: &mut Frame| {
            frame.shade(Rect::new(-9, 0, 99, 1), |place| Some(Color((10 + place.x) as u32)))
        };
        let pixels =
            Pixels::of(Size::new(4, 1), |frame| frame.within(Rect::new(1, 0, 2, 1), draw_gradient));
        assert_eq!(pixels.row(0), [0, 10, 11, 0].map(Color));
    }

    #[test]
    fn a_ring_tints_once_each_pixel_whose_middle_lies_in_it() {
        for (size, thickness) in
            (1..40).flat_map(|size| [1, 2, 5, 40].map(|thickness| (size, thickness)))
        {
            let draw_ring = |frame: &mut Frame| {
                frame.ring(Rect::new(-1, 0, size, size), thickness, Color(0xfe), 0.5)
            };
            let pixels = Pixels::of(Size::new(40, 40), draw_ring);
            let hole_diameter = size - 2 * thickness;
            for (x, y) in (0..40).flat_map(|x| (0..40).map(move |y| (x, y))) {
                let squared_distance = (2 * x + 3 - size).pow(2) + (2 * y + 1 - size).pow(2);
                let is_in_ring = squared_distance <= size * size
                    && (hole_diameter <= 0 || squared_distance > hole_diameter * hole_diameter);
                assert_eq!(
                    pixels.row(y)[x as usize],
                    Color(if is_in_ring { 0x7f } else { 0 }),
                    "{size} {thickness} at {x} {y}"
                );
            }
        }
    }

    #[test]
    fn a_bevel_and_a_stencil_are_cut_off_at_the_edge_of_the_frame() {
        let rows_as_digits = |pixels: Pixels| {
            [0, 1, 2]
                .map(|y| pixels.row(y).iter().map(|color| color.0.to_string()).collect::<String>())
        };
        let bevel_at_x = |x| {
            Pixels::of(Size::new(4, 3), |frame| {
                frame.bevel(Rect::new(x, 0, 4, 3), Color(1), Color(2))
            })
        };
        assert_eq!(rows_as_digits(bevel_at_x(0)), ["1111", "1002", "2222"]);
        assert_eq!(rows_as_digits(bevel_at_x(-1)), ["1110", "0020", "2220"]);
        let draw_stencil = |frame: &mut Frame| {
            frame.stencil(Point { x: -1, y: -1 }, 4, &[0b1101, 0b0110], 2, Color(1))
        };
        assert_eq!(
            rows_as_digits(Pixels::of(Size::new(6, 3), draw_stencil)),
            ["100111", "011110", "011110"]
        );
    }

    #[test]
    fn an_image_is_doubled_wherever_it_is_cut() {
        let mut image = Image::new(Size::new(3, 1));
        image.shade(image.size().rect(), |place, _| Color(1 + place.x as u32));
        let image = Rc::new(image);
        for (start, end) in (0..6).flat_map(|start| (start + 1..=6).map(move |end| (start, end))) {
            let pixels = Pixels::of(Size::new((end - start) as u32, 1), |frame| {
                frame.image(Point { x: -(start as i32), y: 0 }, image.clone())
            });
            assert_eq!(pixels.row(0), &[1, 1, 2, 2, 3, 3].map(Color)[start..end]);
        }
    }

    #[test]
    fn only_the_tiles_under_a_change_are_painted_again() {
        let mut frame = Frame::default();
        let mut pixels = Pixels::default();
        let dirty_rects_by_frame = [[20, 21], [20, 21], [21, 20], [40, 20]].map(|places| {
            frame.begin(Size::new(50, 50), Size::new(50, 50));
            places.into_iter().for_each(|x| frame.fill(Rect::new(x, 14, 4, 4), Color(x as u32)));
            pixels.update(&frame)
        });
        assert_eq!(
            dirty_rects_by_frame,
            [
                vec![frame.rect()],
                vec![],
                vec![Rect::new(16, 0, 16, 32)],
                vec![Rect::new(16, 0, 32, 32)]
            ]
        );
    }
}
