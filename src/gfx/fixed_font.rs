//! The text font: X11's public-domain misc-fixed 6 × 13, with Latin, Greek and Cyrillic.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

pub const GLYPH_WIDTH: i32 = 6;
pub const GLYPH_HEIGHT: i32 = 13;

/// A character's bitmap: one byte for each row, with the leftmost pixel in the top bit.
pub type Glyph = [u8; GLYPH_HEIGHT as usize];

/// The glyph for any character that the font lacks.
const MISSING_GLYPH: Glyph = [0, 0, 0xf8, 0x88, 0x88, 0x88, 0x88, 0x88, 0x88, 0x88, 0xf8, 0, 0];

/// The font file. Its lines are sorted and of one length, so it is searched without being parsed.
const FONT_FILE_LINES: &[[u8; 32]] = include_bytes!("../../assets/font-6x13.hex").as_chunks().0;

static ASCII_GLYPHS: LazyLock<[Glyph; 128]> = LazyLock::new(|| {
    std::array::from_fn(|code| find_glyph(char::from(code as u8)).unwrap_or(MISSING_GLYPH))
});

/// The bitmap for one grapheme, with any combining accents drawn over the base character.
pub fn glyph(grapheme: &str) -> Glyph {
    if let [code] = grapheme.as_bytes() {
        return ASCII_GLYPHS[usize::from(*code)];
    }
    let mut code_points = grapheme.nfc();
    let Some(base_glyph) = code_points.next().and_then(find_glyph) else { return MISSING_GLYPH };
    code_points
        .filter_map(find_glyph)
        .fold(base_glyph, |combined, accent| std::array::from_fn(|row| combined[row] | accent[row]))
}

fn find_glyph(character: char) -> Option<Glyph> {
    let line_index = FONT_FILE_LINES
        .binary_search_by_key(&u32::from(character), |line| parse_hex(&line[..4]))
        .ok()?;
    Some(std::array::from_fn(|row| {
        parse_hex(&FONT_FILE_LINES[line_index][5 + 2 * row..][..2]) as u8
    }))
}

fn parse_hex(digits: &[u8]) -> u32 {
    digits
        .iter()
        .filter_map(|&digit| char::from(digit).to_digit(16))
        .fold(0, |value, digit| value * 16 + digit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_scripts_have_glyphs_and_the_rest_get_a_box() {
        for known in ["A", "ë", "Ж", "λ", "…"] {
            assert!(glyph(known) != MISSING_GLYPH && glyph(known) != glyph(" "), "{known}");
        }
        assert_eq!([glyph("李"), glyph("👩‍💻")], [MISSING_GLYPH; 2]);
    }

    #[test]
    fn a_separate_accent_looks_like_a_joined_one() {
        assert_eq!(glyph("e\u{308}"), glyph("ë"));
    }
}
