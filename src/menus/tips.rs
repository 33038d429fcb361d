//! A help page of pictures with a paragraph beside each.

use crate::gfx::{Align, Font, Frame, Rect};
use crate::ui::{GAP, LINE, Theme, page, parts};

const PICTURE_WIDTH: i32 = 72;

/// How the picture is drawn, the heading, and the paragraph.
pub type Tip<'a> = (fn(&mut Frame, Rect, &Theme), &'static str, &'a str);

pub fn draw(frame: &mut Frame, body: Rect, theme: &Theme, tips: &[Tip]) {
    for (index, (draw_picture, heading, text)) in tips.iter().enumerate() {
        let mut row = body.row(index, tips.len(), GAP / 2);
        let tile = row.cut_left(PICTURE_WIDTH).centred(PICTURE_WIDTH, 60);
        parts::card(frame, tile, theme);
        draw_picture(frame, tile, theme);
        row.cut_left(GAP + GAP / 2);
        let text_height = Font::BODY.wrap(text, row.width).len() as i32 * LINE;
        let mut text_area = row.centred(row.width, text_height + 12);
        Font::LABEL.left(frame, text_area.cut_top(12), theme.accent, heading);
        page::paragraph(frame, text_area, Align::Left, theme.text, text);
    }
}
