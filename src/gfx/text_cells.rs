//! Places the characters of a line in the text font, which may be wide or run from right to left.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

use super::fixed_font;

/// The brackets that face the other way in right-to-left text.
const BRACKET_PAIRS: [[&str; 2]; 5] = [["(", ")"], ["[", "]"], ["{", "}"], ["<", ">"], ["«", "»"]];

/// One grapheme's place in a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextCell<'a> {
    /// What to draw, which for a bracket may be its mirror image.
    pub grapheme: &'a str,
    /// The distance from the left end of the line.
    pub left: i32,
    pub width: i32,
    pub is_right_to_left: bool,
}

impl TextCell<'_> {
    /// The x offsets of the edge at which a reader enters the cell, and at which they leave it.
    pub fn edges_in_reading_order(&self) -> [i32; 2] {
        let right = self.left + self.width;
        if self.is_right_to_left { [right, self.left] } else { [self.left, right] }
    }
}

/// The cells of `text` at this zoom, in the order in which they are read.
pub fn cells(text: &str, zoom: i32) -> Vec<TextCell<'_>> {
    let levels = embedding_levels(text);
    let cell_of = |(grapheme, level): (_, &Level)| TextCell {
        grapheme: if level.is_rtl() { mirrored(grapheme) } else { grapheme },
        left: 0,
        width: fixed_font::glyph(grapheme).width * zoom,
        is_right_to_left: level.is_rtl(),
    };
    let mut cells = Vec::from_iter(text.graphemes(true).zip(&levels).map(cell_of));
    let mut left = 0;
    for index in ParagraphBidiInfo::reorder_visual(&levels) {
        cells[index].left = left;
        left += cells[index].width;
    }
    cells
}

/// Each grapheme's level in Unicode's bidirectional algorithm. The line runs from left to right
/// unless all its letters run the other way, so a Hebrew name does not turn its sentence round.
fn embedding_levels(text: &str) -> Vec<Level> {
    let has_left_to_right_letter = text.chars().any(|it| bidi_class(it) == BidiClass::L);
    let info = ParagraphBidiInfo::new(text, has_left_to_right_letter.then(Level::ltr));
    text.grapheme_indices(true).map(|(start, _)| info.levels[start]).collect()
}

fn mirrored(grapheme: &str) -> &str {
    match BRACKET_PAIRS.iter().find(|pair| pair.contains(&grapheme)) {
        Some(&[opening, closing]) if grapheme == opening => closing,
        Some(&[opening, _]) => opening,
        None => grapheme,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from_left_to_right(text: &str) -> Vec<&str> {
        let mut cells = cells(text, 1);
        cells.sort_by_key(|cell| cell.left);
        cells.iter().map(|cell| cell.grapheme).collect()
    }

    #[test]
    fn hebrew_runs_from_right_to_left_and_its_numbers_and_its_sentence_do_not() {
        let [alef, bet] = ["\u{5d0}", "\u{5d1}"];
        let name = format!("{alef}{bet}");
        assert_eq!(
            from_left_to_right(&format!("{name} (12)")),
            ["(", "1", "2", ")", " ", bet, alef]
        );
        assert_eq!(from_left_to_right(&format!("{name} is.")), [bet, alef, " ", "i", "s", "."]);
    }

    #[test]
    fn a_wide_character_takes_two_places() {
        let lefts = Vec::from_iter(cells("a李b", 2).iter().map(|cell| cell.left));
        assert_eq!(lefts, [0, 12, 36]);
    }
}
