//! A help page of pictures with a paragraph beside each.

use crate::gfx::{Align, Font, Frame, Rect};
use crate::ui::{GAP, LINE, Theme, page, parts};

const TIP_PICTURE_WIDTH: i32 = 72;

/// How the picture is drawn, the heading, and the paragraph.
pub type Tip<'a> = (fn(&mut Frame, Rect, &Theme), &'static str, &'a str);

pub fn draw(frame: &mut Frame, body: Rect, theme: &Theme, tips: &[Tip]) {
    for (index, (draw_picture, heading, text)) in tips.iter().enumerate() {
        let mut tip_area = body.row(index, tips.len(), GAP / 2);
        let picture_area = tip_area.cut_left(TIP_PICTURE_WIDTH).centred(TIP_PICTURE_WIDTH, 60);
        parts::card(frame, picture_area, theme);
        draw_picture(frame, picture_area, theme);
        tip_area.cut_left(GAP + GAP / 2);
        let text_height = Font::BODY.wrap(text, tip_area.width).len() as i32 * LINE;
        let mut text_area = tip_area.centred(tip_area.width, text_height + 12);
        Font::LABEL.left(frame, text_area.cut_top(12), theme.accent, heading);
        page::paragraph(frame, text_area, Align::Left, theme.text, text);
    }
}
