//! The bar under the court: bricks left, the score, the best to beat and balls left.

use crate::gfx::{Font, Frame, Rect};
use crate::rules::brickout::classic::Classic;
use crate::ui::{GAP, View, page};

pub fn draw(frame: &mut Frame, area: Rect, game: &Classic, best_score: Option<u64>, view: &View) {
    let theme = view.theme;
    let area = page::bar(frame, area, theme);
    let score = u64::from(game.destroyed());
    let mut readouts =
        vec![("Bricks", game.bricks().left().into(), theme.text), ("Score", score, theme.accent)];
    match best_score {
        Some(best_score) if score > best_score => readouts[1] = ("New best!", score, theme.good),
        Some(best_score) => readouts.push(("Best", best_score, theme.text)),
        None => {}
    }
    let is_last_ball = game.balls_left() == 0;
    readouts.push((
        "Balls",
        game.balls_left().into(),
        if is_last_ball { theme.bad } else { theme.text },
    ));
    let number_font =
        if area.width / readouts.len() as i32 >= 90 { Font::LARGE } else { Font::LABEL };
    for (index, &(label, number, color)) in readouts.iter().enumerate() {
        let number = number.to_string();
        let label_width = Font::LABEL.width(label) + GAP - 2;
        let mut readout_column = area.column(index, readouts.len(), 0);
        let readout_width = label_width + number_font.width(&number);
        let mut readout_area = match index {
            0 => readout_column.cut_left(readout_width),
            _ if index + 1 == readouts.len() => readout_column.cut_right(readout_width),
            _ => readout_column.centred(readout_width, readout_column.height),
        };
        Font::LABEL.left(frame, readout_area.cut_left(label_width), theme.dim, label);
        number_font.left(frame, readout_area, color, &number);
    }
}
