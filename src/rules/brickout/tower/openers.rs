//! The small pictures of a run's first wall, for which most other patterns are too large.

use super::patterns::{Pattern, band_in_drawing};
use crate::i18n::msg;

/// A pattern from a drawing of its right half, with one word for each row.
macro_rules! drawn {
    ($name:expr, $drawing:literal) => {
        Pattern { name: $name, rows: 10, shape: |x, y, _| band_in_drawing($drawing, x, y) }
    };
}

pub static OPENERS: [Pattern; 12] = [
    drawn!(msg!("level" => "Heart"), ".00. 0110 0100 0000 0000 000. 00.. 0..."),
    drawn!(msg!("level" => "Crown"), "2...2 0.2.0 0.0.0 00000 30303 11111"),
    drawn!(msg!("level" => "Mushroom"), "00... 0300. 00030 30000 1.... 1.... 11..."),
    drawn!(msg!("level" => "Rocket"), "0... 0... 11.. 31.. 31.. 11.. 110. 1100 2.00 2..0"),
    drawn!(msg!("level" => "Bridge"), "...0... ..101.. .1.0.1. 1..0..1 2222222 ...0... ..333.."),
    drawn!(msg!("level" => "Trophy"), "0000. 03011 030.1 00011 00... 0.... 222.."),
    drawn!(msg!("level" => "Crab"), "...0.0 ...000 1...0. 000.0. 0300.. 0000.. 000... .2.2.."),
    drawn!(msg!("level" => "Fir"), "3.... 0.... 00... 020.. 00... 2000. 00020 1.... 1...."),
    drawn!(msg!("level" => "Balloons"), "0..... 00..1. 00.111 00.111 0..111 3...1. 3...3. ....3."),
    drawn!(msg!("level" => "Umbrella"), "01.... 0101.. 01010. 010101 3..... 3..... 3..... 3....."),
    drawn!(msg!("level" => "Anchor"), "1.... 1.... 222.. 0.... 0...3 0..33 0..00 0000. 000.."),
    drawn!(msg!("level" => "Butterfly"), "1..00 3.000 30020 3000. 311.. 3111. ..11."),
];
