//! Measuring, fitting and drawing text.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::{Color, Frame, Point, Rect, fixed_font, lettering};

/// A typeface at a whole-number zoom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// The fixed-width font, for sentences and for whatever a player typed.
    Text(i32),
    /// The bold capital letters, for headings and labels.
    Display(i32),
}

/// The horizontal alignment of a line of text in its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Font {
    pub const BODY: Self = Self::Text(1);
    pub const LABEL: Self = Self::Display(1);
    pub const LARGE: Self = Self::Display(2);

    /// This font, or `BODY` if `text` is wider than `width` or has a character with no display
    /// letter.
    pub fn or_body_font(self, text: &str, width: i32) -> Self {
        if lettering::can_write(text) && self.width(text) <= width { self } else { Self::BODY }
    }

    pub fn height(self) -> i32 {
        match self {
            Self::Text(zoom) => fixed_font::GLYPH_HEIGHT * zoom,
            Self::Display(zoom) => lettering::LETTER_HEIGHT * zoom,
        }
    }

    pub fn width(self, text: &str) -> i32 {
        match self {
            Self::Text(zoom) if text.is_ascii() => {
                text.len() as i32 * fixed_font::GLYPH_WIDTH * zoom
            }
            Self::Text(zoom) => {
                text.graphemes(true).count() as i32 * fixed_font::GLYPH_WIDTH * zoom
            }
            Self::Display(zoom) => lettering::width(text) * zoom,
        }
    }

    /// This font, or a smaller one if `text` needs that to fit.
    pub fn shrunk_to_fit(self, text: &str, width: i32) -> Self {
        match self {
            Self::Text(zoom @ 2..) if self.width(text) > width => Self::Text(zoom - 1),
            Self::Display(zoom @ 2..) if self.width(text) > width => Self::Display(zoom - 1),
            _ => return self,
        }
        .shrunk_to_fit(text, width)
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    fn cut_to_fit(self, text: &str, width: i32) -> Cow<'_, str> {
        if self.width(text) <= width {
            return text.into();
        }
        let kept_prefix = self.longest_prefix(text, width - self.width("…"));
        format!("{kept_prefix}…").into()
    }

    /// The longest prefix of `text` that fits `width`, but at least one character.
    fn longest_prefix(self, text: &str, width: i32) -> &str {
        let mut grapheme_ends =
            text.grapheme_indices(true).map(|(start, grapheme)| start + grapheme.len());
        let first_grapheme_end = grapheme_ends.next().unwrap_or(0);
        &text[..grapheme_ends
            .take_while(|&end| self.width(&text[..end]) <= width)
            .last()
            .unwrap_or(first_grapheme_end)]
    }

    /// Breaks `text` into lines, at spaces where there are any.
    pub fn wrap(self, mut text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let mut line = self.longest_prefix(text, width);
            if !text[line.len()..].starts_with(' ') && line.len() < text.len() {
                line = line.rsplit_once(' ').map_or(line, |(whole_words, _)| whole_words);
            }
            lines.push(line);
            text = text[line.len()..].trim_start();
        }
        lines
    }

    pub fn left(self, frame: &mut Frame, area: Rect, color: Color, text: &str) {
        self.draw(frame, area, Align::Left, color, text);
    }

    pub fn centre(self, frame: &mut Frame, area: Rect, color: Color, text: &str) {
        self.draw(frame, area, Align::Centre, color, text);
    }

    pub fn right(self, frame: &mut Frame, area: Rect, color: Color, text: &str) {
        self.draw(frame, area, Align::Right, color, text);
    }

    /// Draws one line, vertically centred in `area`. Text that does not fit is shrunk, then cut.
    pub fn draw(self, frame: &mut Frame, area: Rect, align: Align, color: Color, text: &str) {
        let font = self.shrunk_to_fit(text, area.width);
        let fitted_text = font.cut_to_fit(text, area.width);
        let width = font.width(&fitted_text);
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.width - width) / 2,
            Align::Right => area.right() - width,
        };
        let y = area.y + (area.height - font.height()) / 2;
        frame.record_label(text, Rect::new(x, y, width, font.height()));
        font.draw_at(frame, Point { x, y }, color, &fitted_text);
    }

    fn draw_at(self, frame: &mut Frame, corner: Point, color: Color, text: &str) {
        let (Self::Text(zoom) | Self::Display(zoom)) = self;
        let glyph_corner = |left: i32| Point { x: corner.x + left * zoom, ..corner };
        match self {
            Self::Display(_) => {
                for (left, letter) in lettering::letters(text) {
                    letter.draw_at(frame, glyph_corner(left), zoom, color);
                }
            }
            Self::Text(_) => {
                for (cell, grapheme) in (0..).zip(text.graphemes(true)) {
                    let glyph_rows =
                        fixed_font::glyph(grapheme).map(|bits| bits.reverse_bits().into());
                    let corner = glyph_corner(cell * fixed_font::GLYPH_WIDTH);
                    frame.stencil(corner, fixed_font::GLYPH_WIDTH, &glyph_rows, zoom, color);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_inside_a_word_only_if_they_must() {
        assert_eq!(
            Font::BODY.wrap("one two three unbreakable", 42),
            ["one two", "three", "unbreak", "able"]
        );
        assert_eq!(Font::BODY.wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn long_text_shrinks_and_then_is_cut() {
        assert_eq!(Font::Text(3).shrunk_to_fit("Zoë Adams", 60), Font::BODY);
        assert_eq!(Font::BODY.cut_to_fit("Zoe\u{308} Adams", 24), "Zoe\u{308}…");
    }
}
