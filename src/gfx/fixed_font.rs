//! The text font: X11's public-domain misc-fixed 6 × 13, with Latin, Greek, Cyrillic and Hebrew,
//! and the glyphs of `wide_font` for what it lacks.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::wide_font::{self, WIDE_GLYPH_SIZE};

pub const GLYPH_WIDTH: i32 = 6;
pub const GLYPH_HEIGHT: i32 = 13;

/// A character's bitmap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub width: i32,
    /// One bit mask for each row. The lowest bit is the leftmost pixel.
    pub rows: [u32; GLYPH_HEIGHT as usize],
}

/// The box that is drawn for any character that the font lacks.
pub const MISSING_GLYPH: Glyph = Glyph {
    width: GLYPH_WIDTH,
    rows: [0, 0, 0x1f, 0x11, 0x11, 0x11, 0x11, 0x11, 0x11, 0x11, 0x1f, 0, 0],
};

/// The font file. Its lines are sorted and of one length, so it is searched without being parsed.
const FONT_FILE_LINES: &[[u8; 32]] = include_bytes!("../../assets/font-6x13.hex").as_chunks().0;

static ASCII_GLYPHS: LazyLock<[Glyph; 128]> = LazyLock::new(|| {
    std::array::from_fn(|code| narrow_glyph(char::from(code as u8)).unwrap_or(MISSING_GLYPH))
});

/// The bitmap for one grapheme, with any combining accents drawn over the base character.
pub fn glyph(grapheme: &str) -> Glyph {
    if let [code] = grapheme.as_bytes() {
        return ASCII_GLYPHS[usize::from(*code)];
    }
    let mut characters = grapheme.nfc();
    let Some(base) = characters.next() else { return MISSING_GLYPH };
    let Some(mut glyph) = narrow_glyph(base).or_else(|| wide_glyph(base)) else {
        return MISSING_GLYPH;
    };
    for accent in characters.filter_map(narrow_glyph) {
        glyph.rows = std::array::from_fn(|row| glyph.rows[row] | accent.rows[row]);
    }
    glyph
}

fn narrow_glyph(character: char) -> Option<Glyph> {
    let line_index = FONT_FILE_LINES
        .binary_search_by_key(&u32::from(character), |line| parse_hex(&line[..4]))
        .ok()?;
    let rows = std::array::from_fn(|row| {
        let leftmost_first = parse_hex(&FONT_FILE_LINES[line_index][5 + 2 * row..][..2]) as u8;
        leftmost_first.reverse_bits().into()
    });
    Some(Glyph { width: GLYPH_WIDTH, rows })
}

fn wide_glyph(character: char) -> Option<Glyph> {
    let mut rows = [0; GLYPH_HEIGHT as usize];
    // The wide glyphs have an empty top row, so this centres them on the narrow capitals.
    rows[..WIDE_GLYPH_SIZE].copy_from_slice(&wide_font::rows_of(character)?);
    Some(Glyph { width: WIDE_GLYPH_SIZE as i32, rows })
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
        for known in ["A", "ë", "Ж", "λ", "…", "ש", "李", "张", "張", "さ", "ｻ", "김"]
        {
            assert!(glyph(known) != MISSING_GLYPH && glyph(known) != glyph(" "), "{known}");
        }
        assert_eq!([glyph("क"), glyph("👩‍💻")], [MISSING_GLYPH; 2]);
    }

    #[test]
    fn a_separate_accent_looks_like_a_joined_one() {
        assert_eq!(glyph("e\u{308}"), glyph("ë"));
        assert_eq!(
            [glyph("か\u{3099}"), glyph("\u{1100}\u{1175}\u{11b7}")],
            [glyph("が"), glyph("김")]
        );
    }
}
