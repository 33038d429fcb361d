//! The text font's double-width glyphs, for Chinese, Japanese and Korean.

pub const WIDE_GLYPH_SIZE: usize = 12;
/// No character before this one has a wide glyph.
const FIRST_WIDE_CHARACTER: char = '\u{2e80}';

/// The font file, which is sorted so that only the glyphs in use are ever loaded. Each record is a
/// code point of 16 bits and then 12 rows of 12 bits, with the most significant bit first.
const RECORDS: &[[u8; 20]] = include_bytes!("../../assets/font-wide.bin").as_chunks().0;

/// The rows of a character's glyph. The lowest bit of each is its leftmost pixel.
pub fn rows_of(character: char) -> Option<[u32; WIDE_GLYPH_SIZE]> {
    if character < FIRST_WIDE_CHARACTER {
        return None;
    }
    let code_point = u16::try_from(u32::from(character)).ok()?.to_be_bytes();
    let index = RECORDS.binary_search_by_key(&code_point, |it| [it[0], it[1]]).ok()?;
    let bitmap = &RECORDS[index][2..];
    let pixel = |bit: usize| u32::from((bitmap[bit / 8] >> (7 - bit % 8)) & 1);
    Some(std::array::from_fn(|row| {
        (0..WIDE_GLYPH_SIZE).map(|column| pixel(row * WIDE_GLYPH_SIZE + column) << column).sum()
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kana_and_hangul_syllable_has_a_glyph_and_a_glyph_is_the_right_way_round() {
        assert!(
            ('ぁ'..='ゖ').chain('ァ'..='ヺ').chain('가'..='힣').all(|it| rows_of(it).is_some())
        );
        // The ideographic comma is in the lower left corner, and leans to the right.
        assert_eq!(rows_of('、').unwrap(), [0, 0, 0, 0, 0, 0, 0, 0, 0, 0b10, 0b1100, 0b1000]);
    }
}
