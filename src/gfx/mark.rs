//! One stroke of a frame, and how it turns into pixels.

use std::ops::Range;

use super::{Color, Rect};

/// What a mark does to the pixels under it. A share is in 256ths.
#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Fill(Color),
    Tint(Color, u32),
    /// The edge of a rectangle, one pixel wide.
    Bevel {
        top_left: Color,
        bottom_right: Color,
    },
    Ring {
        color: Color,
        share: u32,
        hole: i32,
    },
    /// Its words are rows of bits.
    Stencil {
        color: Color,
        zoom: i32,
    },
    /// Its words are colours, row after row.
    Patch,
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
    pub whole: Rect,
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
fn packed(Rect { x, y, width, height }: Rect) -> u64 {
    [x, y, width, height].into_iter().fold(0, |word, length| word << 16 | u64::from(length as u16))
}

/// In row `y` of a square, how many pixels lie left of the disc in its middle. If the row misses
/// the disc, that is all of its left half.
fn margin(size: i32, diameter: i32, y: i32) -> i32 {
    // Doubled, so that the middles of pixels are whole numbers.
    match diameter.pow(2) - (2 * y + 1 - size).pow(2) {
        squared @ 0.. if diameter > 0 => (size - f64::from(squared).sqrt() as i32) / 2,
        _ => (size + 1) / 2,
    }
}

fn tint(run: &mut [Color], color: Color, share: u32) {
    match share {
        256 => run.fill(color),
        _ => run.iter_mut().for_each(|pixel| *pixel = pixel.mix_256ths(color, share)),
    }
}

impl Mark {
    /// It differs between marks that paint differently.
    pub fn digest(&self, words: &[u32]) -> u64 {
        let place = stir(0, packed(self.area));
        let (kind, color, share, number) = match self.paint {
            // Most marks are these.
            Paint::Fill(color) => return stir(place, color.0.into()),
            Paint::Tint(color, share) => (1, color, share, 0),
            Paint::Bevel { top_left, bottom_right } => (2, top_left, 0, bottom_right.0),
            Paint::Ring { color, share, hole } => (3, color, share, hole as u32),
            Paint::Stencil { color, zoom } => (4, color, 0, zoom as u32),
            Paint::Patch => (5, Color::BLACK, 0, 0),
        };
        let paint =
            kind << 60 | u64::from(share) << 48 | u64::from(number) << 24 | u64::from(color.0);
        let words = words.iter().map(|&word| word.into());
        words.fold(stir(stir(place, paint), packed(self.whole)), stir)
    }

    /// Paints a part of its area into a picture whose rows are `pitch` pixels long.
    pub fn paint(&self, words: &[u32], part: Rect, picture: &mut [Color], pitch: usize) {
        let Rect { width, height, .. } = self.whole;
        // From here on, places count from the corner of the whole.
        let (left, top) = (part.x - self.whole.x, part.y - self.whole.y);
        let rows = picture[part.y as usize * pitch..].chunks_mut(pitch).take(part.height as usize);
        let runs = rows.map(|row| &mut row[part.x as usize..part.right() as usize]).zip(top..);
        let in_run = |x: i32| (x - left).clamp(0, part.width) as usize;
        let span = |start: i32, end: i32| in_run(start)..in_run(end);
        match self.paint {
            Paint::Fill(color) => runs.for_each(|(run, _)| run.fill(color)),
            Paint::Tint(color, share) => runs.for_each(|(run, _)| tint(run, color, share)),
            Paint::Bevel { top_left, bottom_right } => runs.for_each(|(run, y)| match y {
                _ if y == height - 1 => run.fill(bottom_right),
                0 => run.fill(top_left),
                _ => {
                    run[span(0, 1)].fill(top_left);
                    run[span(width - 1, width)].fill(bottom_right);
                }
            }),
            Paint::Ring { color, share, hole } => runs.for_each(|(run, y)| {
                let (outer, inner) = (margin(width, width, y), margin(width, hole, y));
                if 2 * inner >= width {
                    return tint(&mut run[span(outer, outer.max(width - outer))], color, share);
                }
                tint(&mut run[span(outer, inner)], color, share);
                tint(&mut run[span(width - inner, width - outer)], color, share);
            }),
            Paint::Stencil { color, zoom } => runs.for_each(|(run, y)| {
                let mut bits = u64::from(words[if zoom == 1 { y } else { y / zoom } as usize]);
                while bits != 0 {
                    // The carry runs through the lowest stretch of set bits, and clears it.
                    let (start, carried) =
                        (bits.trailing_zeros(), bits + (bits & bits.wrapping_neg()));
                    let end = carried.trailing_zeros();
                    run[span(start as i32 * zoom, end as i32 * zoom)].fill(color);
                    bits &= carried;
                }
            }),
            Paint::Patch => runs.for_each(|(run, y)| {
                let colors = run.iter_mut().zip(&words[(y * width + left) as usize..]);
                colors
                    .filter(|(_, word)| **word != Paint::CLEAR)
                    .for_each(|(pixel, &word)| *pixel = Color(word));
            }),
        }
    }
}
