//! Chance for scenery. The same place always gives the same number, so a wider window shows more of
//! the same picture.

/// A number from 0 up to 1.
pub fn chance(a: i32, b: i32) -> f32 {
    let mut bits = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d).wrapping_add(0x297a_2d39);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// A whole number from `low` up to `high`.
pub fn between(a: i32, b: i32, low: i32, high: i32) -> i32 {
    low + (chance(a, b) * (high - low) as f32) as i32
}

/// A smooth line from -1 to 1, which turns about every `length` dots.
pub fn hills(x: i32, length: i32, seed: i32) -> f32 {
    let [left, right] = [0, 1].map(|side| chance(x.div_euclid(length) + side, seed));
    let along = x.rem_euclid(length) as f32 / length as f32;
    2.0 * (left + (right - left) * along * along * (3.0 - 2.0 * along)) - 1.0
}

/// Like `hills`, with smaller bumps on them.
pub fn rocks(x: i32, length: i32, seed: i32) -> f32 {
    0.7 * hills(x, length, seed)
        + 0.22 * hills(x, length / 3 + 1, seed + 1)
        + 0.08 * hills(x, 3, seed)
}

/// Rounds a level up or down in a fine pattern, as old hardware mixed two colours.
pub fn dither(level: f32, x: i32, y: i32) -> i32 {
    const ORDER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    // Only the edge of each band is patterned.
    let threshold = 0.25 + f32::from(ORDER[y as usize % 4][x as usize % 4]) / 32.0;
    (level + threshold).floor() as i32
}
