//! The bar under the court: bricks left, score and balls left.

use crate::gfx::{Color, Font, Frame, Rect};
use crate::rules::brickout::classic::Classic;
use crate::ui::{GAP, View, page};

pub fn draw(frame: &mut Frame, area: Rect, game: &Classic, view: &View) {
    let (area, theme) = (page::bar(frame, area, view.theme), view.theme);
    let is_last_ball = game.balls_left() == 0;
    let readouts: [(&str, u32, Color); 3] = [
        ("Bricks", game.bricks().left(), theme.text),
        ("Score", game.destroyed(), theme.accent),
        ("Balls", game.balls_left(), if is_last_ball { theme.bad } else { theme.text }),
    ];
    for (index, (label, number, color)) in readouts.into_iter().enumerate() {
        let number = number.to_string();
        let label_width = Font::LABEL.width(label) + GAP - 2;
        let mut third = area.column(index, 3, 0);
        let width = label_width + Font::LARGE.width(&number);
        let mut readout = match index {
            0 => third.cut_left(width),
            1 => third.middle(width, third.height),
            _ => third.cut_right(width),
        };
        Font::LABEL.left(frame, readout.cut_left(label_width), theme.dim, label);
        Font::LARGE.left(frame, readout, color, &number);
    }
}
