//! A help page of pictures with a paragraph beside each.

use crate::gfx::{Align, Font, Frame, Rect};
use crate::ui::{GAP, Theme, page, parts};

const TIP_PICTURE_WIDTH: i32 = 72;
const TIP_PICTURE_HEIGHT: i32 = 60;
const TIP_HEADING_HEIGHT: i32 = 13;

/// How the picture is drawn, the heading, and the paragraph.
pub type Tip<'a> = (fn(&mut Frame, Rect, &Theme), &'a str, &'a str);

fn text_height(&(_, _, text): &Tip, width: i32) -> i32 {
    TIP_HEADING_HEIGHT + page::paragraph_height(text, width - TIP_PICTURE_WIDTH - 3 * GAP / 2)
}

/// The least height in which `draw` shows all the text.
pub fn height(tips: &[Tip], width: i32) -> i32 {
    tips.iter().map(|tip| text_height(tip, width) + GAP / 2).sum::<i32>() - GAP / 2
}

/// Draws the tips in rows of one height, unless a text needs more.
pub fn draw(frame: &mut Frame, body: Rect, theme: &Theme, tips: &[Tip]) {
    let mut heights = Vec::from_iter(tips.iter().map(|tip| text_height(tip, body.width)));
    if heights.iter().all(|&height| height <= body.row(0, tips.len(), GAP / 2).height) {
        heights.fill(0);
    }
    for (mut row, tip) in body.rows_for(&heights, GAP / 2).into_iter().zip(tips) {
        let (draw_picture, heading, text) = tip;
        let picture_area =
            row.cut_left(TIP_PICTURE_WIDTH).centred(TIP_PICTURE_WIDTH, TIP_PICTURE_HEIGHT);
        parts::card(frame, picture_area, theme);
        draw_picture(frame, picture_area, theme);
        row.cut_left(3 * GAP / 2);
        let mut text_area = row.centred(row.width, text_height(tip, body.width));
        Font::LABEL.left(frame, text_area.cut_top(TIP_HEADING_HEIGHT), theme.accent, heading);
        page::paragraph(frame, text_area, Align::Left, theme.text, text);
    }
}
