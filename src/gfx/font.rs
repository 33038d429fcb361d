//! Measuring, fitting and drawing text.

use std::borrow::Cow;

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use super::text_cells::{self, TextCell};
use super::{Color, Frame, Point, Rect, fixed_font, lettering};

/// A typeface at a whole-number zoom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// The fixed-width font, for sentences and for whatever a player typed.
    Text(i32),
    /// The bold capital letters, for headings and labels. A line with a character that they lack is
    /// drawn in the text font instead.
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

    /// This font, or `BODY` if `text` is wider than `width`.
    pub fn or_body_font(self, text: &str, width: i32) -> Self {
        if self.width(text) <= width { self } else { Self::BODY }
    }

    /// This font or, if it lacks a character of `text`, the text font of about its height.
    fn able_to_write(self, text: &str) -> Self {
        match self {
            Self::Display(zoom) if lettering::width(text).is_none() => Self::Text((zoom + 1) / 2),
            _ => self,
        }
    }

    fn zoom(self) -> i32 {
        let (Self::Text(zoom) | Self::Display(zoom)) = self;
        zoom
    }

    pub fn height(self) -> i32 {
        match self {
            Self::Text(zoom) => fixed_font::GLYPH_HEIGHT * zoom,
            Self::Display(zoom) => lettering::LETTER_HEIGHT * zoom,
        }
    }

    /// The height of `text`, which differs from `height` if the text font has to stand in.
    pub fn height_of(self, text: &str) -> i32 {
        self.able_to_write(text).height()
    }

    pub fn width(self, text: &str) -> i32 {
        match self {
            Self::Text(zoom) if text.is_ascii() => {
                text.len() as i32 * fixed_font::GLYPH_WIDTH * zoom
            }
            Self::Text(zoom) => {
                text.graphemes(true).map(|it| fixed_font::glyph(it).width * zoom).sum()
            }
            Self::Display(zoom) => match lettering::width(text) {
                Some(width) => width * zoom,
                None => self.able_to_write(text).width(text),
            },
        }
    }

    /// The width of the widest of `texts`.
    pub fn widest(self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> i32 {
        texts.into_iter().map(|text| self.width(text.as_ref())).max().unwrap_or(0)
    }

    /// Whether the text font has a glyph for every character.
    #[cfg(test)]
    pub fn has_glyphs_for(text: &str) -> bool {
        text.graphemes(true).all(|it| fixed_font::glyph(it) != fixed_font::MISSING_GLYPH)
    }

    /// The place of each character of `text` in the text font, in the order in which they are read.
    pub fn cells(self, text: &str) -> Vec<TextCell<'_>> {
        text_cells::cells(text, self.zoom())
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

    /// The font and the text that fit in `max_width`, and the width that they take.
    fn fit(self, text: &str, max_width: i32) -> (Self, Cow<'_, str>, i32) {
        // Most labels fit as they are, and are then measured only once.
        if let Self::Display(zoom) = self
            && let Some(width) = lettering::width(text)
            && width * zoom <= max_width
        {
            return (self, text.into(), width * zoom);
        }
        let font = self.able_to_write(text).shrunk_to_fit(text, max_width);
        let fitted_text = font.cut_to_fit(text, max_width);
        let width = font.width(&fitted_text);
        (font, fitted_text, width)
    }

    /// The longest prefix of `text` that fits `width`, but at least one character.
    fn longest_prefix(self, text: &str, width: i32) -> &str {
        // The lettering has a gap between its letters, which is not part of their own widths.
        let gap = if let Self::Display(zoom) = self { zoom } else { 0 };
        let mut prefix_width = -gap;
        for (start, grapheme) in text.grapheme_indices(true) {
            prefix_width += gap + self.width(grapheme);
            if prefix_width > width && start > 0 {
                return &text[..start];
            }
        }
        text
    }

    /// Breaks `text` into lines where Unicode's rules allow it, and inside a word only if it must.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        self.wrap_into(text, width, usize::MAX)
    }

    /// Like `wrap`, but the last of `max_lines` lines has all the text that is left.
    pub fn wrap_into(self, mut text: &str, width: i32, max_lines: usize) -> Vec<&str> {
        if !text.is_empty() && self.width(text) <= width {
            return vec![text.trim_end()];
        }
        let mut lines = Vec::new();
        while !text.is_empty() {
            let is_last_line = lines.len() + 1 == max_lines;
            let line = if is_last_line { text } else { self.first_line(text, width) };
            lines.push(line.trim_end());
            text = text[line.len()..].trim_start();
        }
        lines
    }

    fn first_line(self, text: &str, width: i32) -> &str {
        let fitting_text = self.longest_prefix(text, width);
        // Spaces at the end of a line need no room.
        let max_length = text.len() - text[fitting_text.len()..].trim_start_matches(' ').len();
        let break_positions = linebreaks(text).map(|(position, _)| position);
        let last_break = break_positions.take_while(|&position| position <= max_length).last();
        last_break.map_or(fitting_text, |position| &text[..position])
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

    /// Draws text at the left end of `line`, and cuts it off that, with `gap` after it.
    pub fn take_left(self, frame: &mut Frame, line: &mut Rect, gap: i32, color: Color, text: &str) {
        self.left(frame, line.cut_left(self.width(text)), color, text);
        line.cut_left(gap);
    }

    /// Draws text at the right end of `line`, and cuts it off that, with `gap` before it.
    pub fn take_right(
        self,
        frame: &mut Frame,
        line: &mut Rect,
        gap: i32,
        color: Color,
        text: &str,
    ) {
        self.right(frame, line.cut_right(self.width(text)), color, text);
        line.cut_right(gap);
    }

    /// Draws one line, vertically centred in `area`. Text that does not fit is shrunk, then cut.
    pub fn draw(self, frame: &mut Frame, area: Rect, align: Align, color: Color, text: &str) {
        let (font, fitted_text, width) = self.fit(text, area.width);
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.width - width) / 2,
            Align::Right => area.right() - width,
        };
        let y = area.y + (area.height - font.height()) / 2;
        // The text font has an empty row above and below its letters.
        let empty_rows = if let Self::Text(zoom) = font { zoom } else { 0 };
        let letters = Rect::new(x, y, width, font.height()).inset(0, empty_rows);
        frame.record_label(text, letters, fitted_text != text);
        font.draw_at(frame, Point { x, y }, color, &fitted_text);
    }

    fn draw_at(self, frame: &mut Frame, corner: Point, color: Color, text: &str) {
        let zoom = self.zoom();
        let mut draw_glyph = |left: i32, grapheme: &str| {
            let glyph = fixed_font::glyph(grapheme);
            frame.stencil(
                Point { x: corner.x + left, ..corner },
                glyph.width,
                &glyph.rows,
                zoom,
                color,
            );
        };
        match self {
            Self::Text(_) if text.is_ascii() => {
                for index in 0..text.len() {
                    draw_glyph(index as i32 * fixed_font::GLYPH_WIDTH * zoom, &text[index..=index]);
                }
            }
            Self::Text(_) => {
                for cell in self.cells(text) {
                    draw_glyph(cell.left, cell.grapheme);
                }
            }
            Self::Display(_) => {
                lettering::lay_out(text, |(offset, sprite)| {
                    let position =
                        Point { x: corner.x + offset.x * zoom, y: corner.y + offset.y * zoom };
                    sprite.draw_at(frame, position, zoom, color);
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::gfx::{Pixels, Size};
    use crate::testing::seeded_config;

    #[test]
    fn lines_break_at_spaces_and_inside_a_word_only_if_they_must() {
        assert_eq!(
            Font::BODY.wrap("one two three unbreakable", 42),
            ["one two", "three", "unbreak", "able"]
        );
        assert_eq!(Font::BODY.wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn japanese_breaks_without_spaces_but_not_before_a_full_stop_or_a_small_kana() {
        assert_eq!(Font::BODY.wrap("あいう。えおちゃ", 36), ["あい", "う。え", "おちゃ"]);
        assert_eq!(Font::BODY.wrap("あいちゃん", 36), ["あい", "ちゃん"]);
        assert_eq!(Font::BODY.wrap_into("あいうえおかき", 24, 2), ["あい", "うえおかき"]);
    }

    #[test]
    fn the_display_font_drops_no_character() {
        let pixels_of = |font: Font, text| {
            let pixels = Pixels::of(Size::new(90, 30), |frame| {
                frame.begin(Size::new(90, 30), Size::new(90, 30));
                frame.fill(frame.rect(), Color::BLACK);
                font.left(frame, frame.rect(), Color::WHITE, text);
            });
            Vec::from_iter((0..30).flat_map(|y| pixels.row(y).to_vec()))
        };
        for text in ["李 1", "a@b", "🎲"] {
            assert_eq!(pixels_of(Font::LARGE, text), pixels_of(Font::BODY, text));
            assert_eq!(Font::LARGE.width(text), Font::BODY.width(text));
        }
        assert_ne!(pixels_of(Font::LARGE, "Zoë"), pixels_of(Font::LARGE, "Zoe"));
    }

    #[test]
    fn long_text_shrinks_and_then_is_cut() {
        assert_eq!(Font::Text(3).shrunk_to_fit("Zoë Adams", 60), Font::BODY);
        assert_eq!(Font::BODY.cut_to_fit("Zoe\u{308} Adams", 24), "Zoe\u{308}…");
    }

    proptest! {
        #![proptest_config(seeded_config(500))]

        #[test]
        fn any_text_wraps_within_the_width_loses_nothing_and_can_be_drawn(
            text in "([a-c .,(-]|[あっ。李김\u{5d0}-\u{5d2}\u{301}\u{202e}\u{2029}]|.){0,40}",
            width in 12..90,
        ) {
            let without_spaces = |text: &str| text.replace(char::is_whitespace, "");
            let lines = Font::BODY.wrap(&text, width);
            prop_assert_eq!(without_spaces(&lines.concat()), without_spaces(&text));
            prop_assert!(lines.iter().all(|line| Font::BODY.width(line) <= width));
            let mut frame = Frame::default();
            frame.begin(Size::new(90, 30), Size::new(90, 30));
            for font in [Font::Text(2), Font::LARGE] {
                font.centre(&mut frame, Rect::new(0, 0, width, 30), Color::WHITE, &text);
            }
        }
    }
}
