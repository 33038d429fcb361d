//! One draw command of a frame, and how it turns into pixels.

use std::ops::Range;

use super::{Color, Rect};

/// What a command does to the pixels under it. A fraction is in 256ths.
#[derive(Clone, Copy, Debug)]
pub enum Primitive {
    Fill(Color),
    Tint(Color, u32),
    /// The edge of a rectangle, one pixel wide.
    Bevel {
        top_left: Color,
        bottom_right: Color,
    },
    Ring {
        color: Color,
        opacity_256ths: u32,
        hole_diameter: i32,
    },
    /// A one-colour bitmap. The command's data holds one bit mask for each row.
    Stencil {
        color: Color,
        zoom: i32,
    },
    /// A full-colour bitmap. The command's data holds the colours, row by row.
    Bitmap,
    /// The frame's image at `index`, enlarged by `IMAGE_ZOOM`. The command's data holds its
    /// colours.
    Image {
        index: usize,
        id: u32,
    },
    /// The frame's recording at `index`. `CommandList::paint` paints its commands.
    Recording {
        index: usize,
        id: u32,
    },
}

/// How much images are enlarged. Coarser pixels make a backdrop look distant and save memory.
pub const IMAGE_ZOOM: i32 = 2;

impl Primitive {
    /// The value of a transparent pixel in a `Bitmap`.
    pub const TRANSPARENT: u32 = u32::MAX;
}

/// A primitive and where it is drawn.
#[derive(Clone, Debug)]
pub struct DrawCommand {
    /// The part of `unclipped_area` that is left after clipping.
    pub area: Rect,
    pub unclipped_area: Rect,
    pub paint: Primitive,
    /// Where this command's values are in its list's data.
    pub data_range: Range<u32>,
}

/// Mixes a value into a hash. The standard hasher is made to resist attacks, and is far slower.
pub fn hash_combine(hash: u64, value: u64) -> u64 {
    let product = u128::from(hash ^ value ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

/// Packs a rectangle into 64 bits. No picture is so large that a length needs more than 16.
fn pack_rect(Rect { x, y, width, height }: Rect) -> u64 {
    [x, y, width, height]
        .into_iter()
        .fold(0, |value, length| value << 16 | u64::from(length as u16))
}

/// In row `y` of a square, how many pixels lie left of the disc in its middle. If the row misses
/// the disc, that is all of its left half.
fn pixels_left_of_disc(size: i32, diameter: i32, y: i32) -> i32 {
    // Coordinates are doubled, so that the centres of pixels are whole numbers.
    match diameter.pow(2) - (2 * y + 1 - size).pow(2) {
        squared @ 0.. if diameter > 0 => (size - f64::from(squared).sqrt() as i32) / 2,
        _ => (size + 1) / 2,
    }
}

fn tint(run: &mut [Color], color: Color, opacity_256ths: u32) {
    match opacity_256ths {
        256 => run.fill(color),
        _ => run.iter_mut().for_each(|pixel| *pixel = pixel.mix_256ths(color, opacity_256ths)),
    }
}

/// Fills `run` from a row of an image at twice its size, starting `left` pixels into that.
fn paint_doubled(run: &mut [Color], row: &[u32], left: usize) {
    const _: () = assert!(IMAGE_ZOOM == 2);
    let color_at = |index: usize| Color(row[(left + index) / 2]);
    let last_index = run.len() - 1;
    // Either end may have only half of a pair.
    run[0] = color_at(0);
    run[last_index] = color_at(last_index);
    let pairs = run[left % 2..].as_chunks_mut().0;
    for (pair, &color) in pairs.iter_mut().zip(&row[left.div_ceil(2)..]) {
        *pair = [Color(color); 2];
    }
}

impl DrawCommand {
    pub fn moved(&self, right: i32, down: i32) -> Self {
        let [area, unclipped_area] =
            [self.area, self.unclipped_area].map(|it| it.moved(right, down));
        Self { area, unclipped_area, ..self.clone() }
    }

    /// A hash that differs between commands that paint differently.
    pub fn hash(&self, data: &[u32]) -> u64 {
        let area_hash = hash_combine(0, pack_rect(self.area));
        let (kind, color, opacity_256ths, parameter) = match self.paint {
            // Most commands are fills, so they take a short cut.
            Primitive::Fill(color) => return hash_combine(area_hash, color.0.into()),
            Primitive::Tint(color, opacity_256ths) => (1, color, opacity_256ths, 0),
            Primitive::Bevel { top_left, bottom_right } => (2, top_left, 0, bottom_right.0),
            Primitive::Ring { color, opacity_256ths, hole_diameter } => {
                (3, color, opacity_256ths, hole_diameter as u32)
            }
            Primitive::Stencil { color, zoom } => (4, color, 0, zoom as u32),
            Primitive::Bitmap => (5, Color::BLACK, 0, 0),
            Primitive::Image { id, .. } | Primitive::Recording { id, .. } => {
                return hash_combine(
                    hash_combine(area_hash, pack_rect(self.unclipped_area)),
                    id.into(),
                );
            }
        };
        let packed_primitive = kind << 60
            | u64::from(opacity_256ths) << 48
            | u64::from(parameter) << 24
            | u64::from(color.0);
        // Each step of the hash waits for the one before, so take two values at a time.
        let data =
            data.chunks(2).map(|pair| u64::from(pair[0]) << 32 | u64::from(pair[pair.len() - 1]));
        data.fold(
            hash_combine(hash_combine(area_hash, packed_primitive), pack_rect(self.unclipped_area)),
            hash_combine,
        )
    }

    /// Paints `part` of the command's area into a picture whose rows are `pitch` pixels long.
    pub fn paint(&self, data: &[u32], part: Rect, picture: &mut [Color], pitch: usize) {
        let Rect { width, height, .. } = self.unclipped_area;
        // From here on, coordinates are relative to the top left of `unclipped_area`.
        let (left, top) = (part.x - self.unclipped_area.x, part.y - self.unclipped_area.y);
        let rows = picture[part.y as usize * pitch..].chunks_mut(pitch).take(part.height as usize);
        let pixel_runs =
            rows.map(|row| &mut row[part.x as usize..part.right() as usize]).zip(top..);
        let index_in_run = |x: i32| (x - left).clamp(0, part.width) as usize;
        let range_in_run = |start_x: i32, end_x: i32| index_in_run(start_x)..index_in_run(end_x);
        match self.paint {
            Primitive::Fill(color) => pixel_runs.for_each(|(run, _)| run.fill(color)),
            Primitive::Tint(color, opacity_256ths) => {
                pixel_runs.for_each(|(run, _)| tint(run, color, opacity_256ths))
            }
            Primitive::Bevel { top_left, bottom_right } => {
                pixel_runs.for_each(|(run, y)| match y {
                    _ if y == height - 1 => run.fill(bottom_right),
                    0 => run.fill(top_left),
                    _ => {
                        run[range_in_run(0, 1)].fill(top_left);
                        run[range_in_run(width - 1, width)].fill(bottom_right);
                    }
                })
            }
            Primitive::Ring { color, opacity_256ths, hole_diameter } => {
                pixel_runs.for_each(|(run, y)| {
                    let (outer_left, inner_left) = (
                        pixels_left_of_disc(width, width, y),
                        pixels_left_of_disc(width, hole_diameter, y),
                    );
                    if 2 * inner_left >= width {
                        return tint(
                            &mut run[range_in_run(outer_left, outer_left.max(width - outer_left))],
                            color,
                            opacity_256ths,
                        );
                    }
                    tint(&mut run[range_in_run(outer_left, inner_left)], color, opacity_256ths);
                    tint(
                        &mut run[range_in_run(width - inner_left, width - outer_left)],
                        color,
                        opacity_256ths,
                    );
                })
            }
            Primitive::Stencil { color, zoom } => pixel_runs.for_each(|(run, y)| {
                let mut row_bits = u64::from(data[if zoom == 1 { y } else { y / zoom } as usize]);
                while row_bits != 0 {
                    // The carry runs through the lowest stretch of set bits, and clears it.
                    let start_x = row_bits.trailing_zeros();
                    let bits_after_carry = row_bits + (row_bits & row_bits.wrapping_neg());
                    let end_x = bits_after_carry.trailing_zeros();
                    run[range_in_run(start_x as i32 * zoom, end_x as i32 * zoom)].fill(color);
                    row_bits &= bits_after_carry;
                }
            }),
            Primitive::Image { .. } => pixel_runs.for_each(|(run, y)| {
                let row = &data[(y / IMAGE_ZOOM * (width / IMAGE_ZOOM)) as usize..];
                paint_doubled(run, row, left as usize);
            }),
            Primitive::Recording { .. } => {}
            Primitive::Bitmap => pixel_runs.for_each(|(run, y)| {
                let colors = run.iter_mut().zip(&data[(y * width + left) as usize..]);
                for (pixel, &value) in colors.filter(|(_, value)| **value != Primitive::TRANSPARENT)
                {
                    *pixel = Color(value);
                }
            }),
        }
    }
}
