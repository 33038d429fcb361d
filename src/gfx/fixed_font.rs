//! The text font: X11's public-domain misc-fixed 6 × 13, with Latin, Greek and Cyrillic.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

pub const WIDTH: i32 = 6;
pub const HEIGHT: i32 = 13;

/// A row a byte, with the leftmost pixel in the top bit.
pub type Glyph = [u8; HEIGHT as usize];

/// The glyph for any character that the font lacks.
const BOX: Glyph = [0, 0, 0xf8, 0x88, 0x88, 0x88, 0x88, 0x88, 0x88, 0x88, 0xf8, 0, 0];

/// The font file. Its lines are sorted and of one length, so it is searched without being parsed.
const LINES: &[[u8; 32]] = include_bytes!("../../assets/font-6x13.hex").as_chunks().0;

static ASCII: LazyLock<[Glyph; 128]> =
    LazyLock::new(|| std::array::from_fn(|code| find(char::from(code as u8)).unwrap_or(BOX)));

/// The picture of one character as a reader sees it, accents included.
pub fn glyph(grapheme: &str) -> Glyph {
    if let [code] = grapheme.as_bytes() {
        return ASCII[usize::from(*code)];
    }
    let mut parts = grapheme.nfc();
    let Some(base) = parts.next().and_then(find) else { return BOX };
    parts
        .filter_map(find)
        .fold(base, |sum, command| std::array::from_fn(|row| sum[row] | command[row]))
}

fn find(character: char) -> Option<Glyph> {
    let index = LINES.binary_search_by_key(&u32::from(character), |line| hex(&line[..4])).ok()?;
    Some(std::array::from_fn(|row| hex(&LINES[index][5 + 2 * row..][..2]) as u8))
}

fn hex(digits: &[u8]) -> u32 {
    digits
        .iter()
        .filter_map(|&digit| char::from(digit).to_digit(16))
        .fold(0, |sum, digit| sum * 16 + digit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_scripts_have_glyphs_and_the_rest_get_a_box() {
        for known in ["A", "ë", "Ж", "λ", "…"] {
            assert!(glyph(known) != BOX && glyph(known) != glyph(" "), "{known}");
        }
        assert_eq!([glyph("李"), glyph("👩‍💻")], [BOX; 2]);
    }

    #[test]
    fn a_separate_accent_looks_like_a_joined_one() {
        assert_eq!(glyph("e\u{308}"), glyph("ë"));
    }
}
