//! Where the characters and the caret of a text field are.

use crate::gfx::{Font, Rect, TextCell};

const PADDING: i32 = 4;

/// A field's text in the font that suits its length, scrolled so that the caret is in view.
pub struct FieldLayout<'a> {
    pub font: Font,
    /// The part of the field that shows text.
    pub line: Rect,
    cells: Vec<TextCell<'a>>,
    /// How far the text is moved to the left.
    scroll: i32,
}

impl<'a> FieldLayout<'a> {
    pub fn new(text: &'a str, caret_index: usize, largest_font: Font, field: Rect) -> Self {
        let inside = field.inset(PADDING, 0);
        let font = largest_font.shrunk_to_fit(text, inside.width);
        let line = inside.centred(inside.width, font.height());
        let mut layout = Self { font, line, cells: font.cells(text), scroll: 0 };
        layout.scroll = (layout.caret(caret_index).x - line.right()).max(0);
        layout
    }

    /// The caret after this many characters. After a right-to-left character, it is on the left.
    pub fn caret(&self, index: usize) -> Rect {
        let offset = match index.checked_sub(1) {
            Some(previous) => self
                .cells
                .get(previous)
                .or(self.cells.last())
                .map(|it| it.edges_in_reading_order()[1]),
            None => self.cells.first().map(|it| it.edges_in_reading_order()[0]),
        };
        let x = self.line.x + offset.unwrap_or(0) - self.scroll;
        Rect { x, width: self.font.width(" ") / 6, ..self.line }
    }

    pub fn caret_index_nearest(&self, x: i32) -> usize {
        (0..=self.cells.len()).min_by_key(|&index| self.caret(index).x.abs_diff(x)).unwrap_or(0)
    }

    /// The index, the rectangle and the text of each character that is wholly in view.
    pub fn visible_cells(&self) -> impl Iterator<Item = (usize, Rect, &'a str)> {
        self.cells.iter().enumerate().filter_map(|(index, cell)| {
            let rect =
                Rect { x: self.line.x + cell.left - self.scroll, width: cell.width, ..self.line };
            (rect.intersection(self.line) == rect).then_some((index, rect, cell.grapheme))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIELD: Rect = Rect { x: -PADDING, y: 0, width: 60 + 2 * PADDING, height: 20 };

    fn caret_places(text: &str) -> Vec<i32> {
        let layout = FieldLayout::new(text, 0, Font::BODY, FIELD);
        (0..=layout.cells.len()).map(|index| layout.caret(index).x).collect()
    }

    #[test]
    fn the_caret_steps_over_wide_characters_and_leftwards_through_hebrew() {
        assert_eq!(caret_places("a李b"), [0, 6, 18, 24]);
        assert_eq!(caret_places("\u{5d0}\u{5d1}"), [12, 6, 0]);
        assert_eq!(FieldLayout::new("a李b", 0, Font::BODY, FIELD).caret_index_nearest(14), 2);
    }

    #[test]
    fn long_text_scrolls_to_keep_the_caret_in_view() {
        let layout = FieldLayout::new("一二三四五六七", 7, Font::Text(2), FIELD);
        assert_eq!(String::from_iter(layout.visible_cells().map(|(.., text)| text)), "三四五六七");
        assert_eq!(layout.caret(7).x, 60);
    }
}
