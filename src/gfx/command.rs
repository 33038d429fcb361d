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
        fraction: u32,
        hole: i32,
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
    /// The part of `unclipped` that is left after clipping.
    pub area: Rect,
    pub unclipped: Rect,
    pub paint: Primitive,
    /// Where this command's values are in the frame's `data`.
    pub data: Range<u32>,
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
fn left_of_disc(size: i32, diameter: i32, y: i32) -> i32 {
    // Coordinates are doubled, so that the centres of pixels are whole numbers.
    match diameter.pow(2) - (2 * y + 1 - size).pow(2) {
        squared @ 0.. if diameter > 0 => (size - f64::from(squared).sqrt() as i32) / 2,
        _ => (size + 1) / 2,
    }
}

fn tint(run: &mut [Color], color: Color, fraction: u32) {
    match fraction {
        256 => run.fill(color),
        _ => run.iter_mut().for_each(|pixel| *pixel = pixel.mix_256ths(color, fraction)),
    }
}

impl DrawCommand {
    /// A hash that differs between commands that paint differently.
    pub fn hash(&self, data: &[u32]) -> u64 {
        let place = hash_combine(0, pack_rect(self.area));
        let (kind, color, fraction, number) = match self.paint {
            // Most commands are fills, so they take a short cut.
            Primitive::Fill(color) => return hash_combine(place, color.0.into()),
            Primitive::Tint(color, fraction) => (1, color, fraction, 0),
            Primitive::Bevel { top_left, bottom_right } => (2, top_left, 0, bottom_right.0),
            Primitive::Ring { color, fraction, hole } => (3, color, fraction, hole as u32),
            Primitive::Stencil { color, zoom } => (4, color, 0, zoom as u32),
            Primitive::Bitmap => (5, Color::BLACK, 0, 0),
            Primitive::Image { id, .. } => {
                return hash_combine(hash_combine(place, pack_rect(self.unclipped)), id.into());
            }
        };
        let paint =
            kind << 60 | u64::from(fraction) << 48 | u64::from(number) << 24 | u64::from(color.0);
        let data = data.iter().map(|&value| value.into());
        data.fold(hash_combine(hash_combine(place, paint), pack_rect(self.unclipped)), hash_combine)
    }

    /// Paints `part` of the command's area into a picture whose rows are `pitch` pixels long.
    pub fn paint(&self, data: &[u32], part: Rect, picture: &mut [Color], pitch: usize) {
        let Rect { width, height, .. } = self.unclipped;
        // From here on, coordinates are relative to the top left of `unclipped`.
        let (left, top) = (part.x - self.unclipped.x, part.y - self.unclipped.y);
        let rows = picture[part.y as usize * pitch..].chunks_mut(pitch).take(part.height as usize);
        let runs = rows.map(|row| &mut row[part.x as usize..part.right() as usize]).zip(top..);
        let in_run = |x: i32| (x - left).clamp(0, part.width) as usize;
        let span = |start: i32, end: i32| in_run(start)..in_run(end);
        match self.paint {
            Primitive::Fill(color) => runs.for_each(|(run, _)| run.fill(color)),
            Primitive::Tint(color, fraction) => {
                runs.for_each(|(run, _)| tint(run, color, fraction))
            }
            Primitive::Bevel { top_left, bottom_right } => runs.for_each(|(run, y)| match y {
                _ if y == height - 1 => run.fill(bottom_right),
                0 => run.fill(top_left),
                _ => {
                    run[span(0, 1)].fill(top_left);
                    run[span(width - 1, width)].fill(bottom_right);
                }
            }),
            Primitive::Ring { color, fraction, hole } => runs.for_each(|(run, y)| {
                let (outer, inner) = (left_of_disc(width, width, y), left_of_disc(width, hole, y));
                if 2 * inner >= width {
                    return tint(&mut run[span(outer, outer.max(width - outer))], color, fraction);
                }
                tint(&mut run[span(outer, inner)], color, fraction);
                tint(&mut run[span(width - inner, width - outer)], color, fraction);
            }),
            Primitive::Stencil { color, zoom } => runs.for_each(|(run, y)| {
                let mut bits = u64::from(data[if zoom == 1 { y } else { y / zoom } as usize]);
                while bits != 0 {
                    // The carry runs through the lowest stretch of set bits, and clears it.
                    let start = bits.trailing_zeros();
                    let carried = bits + (bits & bits.wrapping_neg());
                    let end = carried.trailing_zeros();
                    run[span(start as i32 * zoom, end as i32 * zoom)].fill(color);
                    bits &= carried;
                }
            }),
            Primitive::Image { .. } => runs.for_each(|(run, y)| {
                let row = &data[(y / IMAGE_ZOOM * (width / IMAGE_ZOOM)) as usize..];
                for (pixel, x) in run.iter_mut().zip(left as usize..) {
                    *pixel = Color(row[x / IMAGE_ZOOM as usize]);
                }
            }),
            Primitive::Bitmap => runs.for_each(|(run, y)| {
                let colors = run.iter_mut().zip(&data[(y * width + left) as usize..]);
                for (pixel, &value) in colors.filter(|(_, value)| **value != Primitive::TRANSPARENT)
                {
                    *pixel = Color(value);
                }
            }),
        }
    }
}
