//! One stroke of a frame, and how it turns into pixels.

use std::ops::Range;

use super::{Color, Point, Rect};

/// What a mark does to the pixels under it. A share is in 256ths.
#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Fill(Color),
    Tint(Color, u32),
    Ring {
        color: Color,
        share: u32,
        size: i32,
        hole: i32,
    },
    /// Its words are rows of bits.
    Stencil {
        color: Color,
        zoom: i32,
    },
    /// Its words are colours, row after row.
    Patch {
        width: i32,
    },
}

impl Paint {
    /// In a patch, the word for a pixel that stays as it is.
    pub const CLEAR: u32 = u32::MAX;
}

/// A paint in its place.
#[derive(Clone, Debug)]
pub struct Mark {
    /// What clipping has left of it.
    pub area: Rect,
    /// The top left of the whole.
    pub corner: Point,
    pub paint: Paint,
    /// Where its words are among the frame's.
    pub words: Range<u32>,
}

/// Mixes a word into a digest. The standard hasher must stand up to attackers, and is far slower.
pub fn stir(digest: u64, word: u64) -> u64 {
    let product = u128::from(digest ^ word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

/// No picture is so large that a length needs more than 16 bits.
fn packed(lengths: [i32; 4]) -> u64 {
    lengths.into_iter().fold(0, |word, length| word << 16 | u64::from(length as u16))
}

/// In row `y` of a square, how many pixels lie left of the disc in its middle. If the row misses
/// the disc, that is all of its left half.
fn margin(size: i32, diameter: i32, y: i32) -> i32 {
    // Doubled, so that the middles of pixels are whole numbers.
    let reach =
        (diameter.pow(2) - (2 * y + 1 - size).pow(2)).checked_isqrt().filter(|_| diameter > 0);
    reach.map_or((size + 1) / 2, |reach| (size - reach) / 2)
}

impl Mark {
    /// It differs between marks that paint differently.
    pub fn digest(&self, words: &[u32]) -> u64 {
        let (Rect { x, y, width, height }, corner) = (self.area, self.corner);
        let place = stir(0, packed([x, y, width, height]));
        let (kind, color, share, sizes) = match self.paint {
            // Nearly all marks are these.
            Paint::Fill(color) => return stir(place, color.0.into()),
            Paint::Tint(color, share) => (1, color, share, [0, 0]),
            Paint::Ring { color, share, size, hole } => (2, color, share, [size, hole]),
            Paint::Stencil { color, zoom } => (3, color, 0, [zoom, 0]),
            Paint::Patch { width } => (4, Color::BLACK, 0, [width, 0]),
        };
        let paint = [
            kind << 48 | u64::from(share) << 32 | u64::from(color.0),
            packed([corner.x, corner.y, sizes[0], sizes[1]]),
        ];
        paint.into_iter().chain(words.iter().map(|&word| word.into())).fold(place, stir)
    }

    /// Paints a run of pixels in its area that begins at `start`.
    pub fn paint_run(&self, words: &[u32], start: Point, run: &mut [Color]) {
        let (left, y) = (start.x - self.corner.x, start.y - self.corner.y);
        let tint = |run: &mut [Color], color, share| {
            run.iter_mut().for_each(|pixel| *pixel = pixel.mix_256ths(color, share))
        };
        match self.paint {
            Paint::Fill(color) => run.fill(color),
            Paint::Tint(color, share) => tint(run, color, share),
            Paint::Ring { color, share, size, hole } => {
                let length = run.len() as i32;
                let in_run = |x: i32| (x - left).clamp(0, length) as usize;
                let (outer, inner) = (margin(size, size, y), margin(size, hole, y));
                tint(&mut run[in_run(outer)..in_run(inner)], color, share);
                tint(
                    &mut run[in_run(inner.max(size - inner))..in_run(inner.max(size - outer))],
                    color,
                    share,
                );
            }
            Paint::Stencil { color, zoom: 1 } => {
                let mut bits = words[y as usize] >> left;
                while let Some(pixel) =
                    run.get_mut(bits.trailing_zeros() as usize).filter(|_| bits != 0)
                {
                    *pixel = color;
                    bits &= bits - 1;
                }
            }
            Paint::Stencil { color, zoom } => {
                let bits = words[(y / zoom) as usize];
                let lit = run.iter_mut().zip(left..).filter(|(_, x)| bits >> (x / zoom) & 1 == 1);
                lit.for_each(|(pixel, _)| *pixel = color);
            }
            Paint::Patch { width } => {
                let colors = run.iter_mut().zip(&words[(y * width + left) as usize..]);
                colors
                    .filter(|(_, word)| **word != Paint::CLEAR)
                    .for_each(|(pixel, &word)| *pixel = Color(word));
            }
        }
    }
}
