//! Deterministic noise for scenery. A position always gives the same value, so a wider window
//! shows more of the same picture.

/// Hashes two integers to a number from 0 up to, but not including, 1.
pub fn hash_noise(a: i32, b: i32) -> f32 {
    let mut hash = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        hash = (hash ^ hash >> 15).wrapping_mul(0x2c1b_3c6d).wrapping_add(0x297a_2d39);
    }
    (hash >> 8) as f32 / (1 << 24) as f32
}

/// Hashes two integers to a whole number from `low` up to, but not including, `high`.
pub fn hash_in_range(a: i32, b: i32, low: i32, high: i32) -> i32 {
    low + (hash_noise(a, b) * (high - low) as f32) as i32
}

/// Smooth value noise from -1 to 1, with a new random value every `wavelength` dots.
pub fn smooth_noise(x: i32, wavelength: i32, seed: i32) -> f32 {
    let [left_noise, right_noise] =
        [0, 1].map(|side| hash_noise(x.div_euclid(wavelength) + side, seed));
    let cell_fraction = x.rem_euclid(wavelength) as f32 / wavelength as f32;
    2.0 * (left_noise
        + (right_noise - left_noise) * cell_fraction * cell_fraction * (3.0 - 2.0 * cell_fraction))
        - 1.0
}

/// Like `smooth_noise`, with finer detail added.
pub fn rough_noise(x: i32, wavelength: i32, seed: i32) -> f32 {
    0.7 * smooth_noise(x, wavelength, seed)
        + 0.22 * smooth_noise(x, wavelength / 3 + 1, seed + 1)
        + 0.08 * smooth_noise(x, 3, seed)
}

/// Rounds `level` up or down by ordered dithering, to blend adjacent colour bands.
pub fn dither(level: f32, x: i32, y: i32) -> i32 {
    const BAYER_MATRIX: [[u8; 4]; 4] =
        [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    // The narrow range of thresholds dithers only the edge of each band.
    let dither_threshold = 0.25 + f32::from(BAYER_MATRIX[y as usize % 4][x as usize % 4]) / 32.0;
    (level + dither_threshold).floor() as i32
}
