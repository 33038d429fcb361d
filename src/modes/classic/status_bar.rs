//! The bar under the court: bricks left, the score, the best to beat and balls left.

use crate::gfx::{Font, Frame, Rect};
use crate::rules::brickout::classic::Classic;
use crate::ui::{GAP, View, page};

pub fn draw(frame: &mut Frame, area: Rect, game: &Classic, best: Option<u64>, view: &View) {
    let theme = view.theme;
    let area = page::bar(frame, area, theme);
    let score = u64::from(game.destroyed());
    let mut readouts =
        vec![("Bricks", game.bricks().left().into(), theme.text), ("Score", score, theme.accent)];
    match best {
        Some(best) if score > best => readouts[1] = ("New best!", score, theme.good),
        Some(best) => readouts.push(("Best", best, theme.text)),
        None => {}
    }
    let is_last_ball = game.balls_left() == 0;
    readouts.push((
        "Balls",
        game.balls_left().into(),
        if is_last_ball { theme.bad } else { theme.text },
    ));
    let font = if area.width / readouts.len() as i32 >= 90 { Font::LARGE } else { Font::LABEL };
    for (index, &(label, number, color)) in readouts.iter().enumerate() {
        let number = number.to_string();
        let label_width = Font::LABEL.width(label) + GAP - 2;
        let mut cell = area.column(index, readouts.len(), 0);
        let width = label_width + font.width(&number);
        let mut readout = match index {
            0 => cell.cut_left(width),
            _ if index + 1 == readouts.len() => cell.cut_right(width),
            _ => cell.centred(width, cell.height),
        };
        Font::LABEL.left(frame, readout.cut_left(label_width), theme.dim, label);
        font.left(frame, readout, color, &number);
    }
}
