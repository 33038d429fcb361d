//! The bar under the court: bricks left, the score, the best to beat and balls left.

use crate::gfx::{Font, Frame, Rect};
use crate::i18n::tr;
use crate::rules::brickout::classic::Classic;
use crate::ui::{GAP, View, page};

const LABEL_GAP: i32 = GAP - 2;

pub fn draw(frame: &mut Frame, area: Rect, game: &Classic, best_score: Option<u64>, view: &View) {
    let theme = view.theme;
    let area = page::bar(frame, area, theme);
    let score = u64::from(game.destroyed());
    let mut readouts = vec![
        (tr!("Bricks"), game.bricks().left().into(), theme.text),
        (tr!("Score"), score, theme.accent),
    ];
    match best_score {
        Some(best_score) if score > best_score => {
            readouts[1] = (tr!("New best!"), score, theme.good)
        }
        Some(best_score) => readouts.push((tr!("Best"), best_score, theme.text)),
        None => {}
    }
    let is_last_ball = game.balls_left() == 0;
    readouts.push((
        tr!("Balls"),
        game.balls_left().into(),
        if is_last_ball { theme.bad } else { theme.text },
    ));
    let widths_in = |number_font: Font| {
        let width_of = |&(label, count, _): &(&str, u64, _)| {
            Font::LABEL.width(label) + LABEL_GAP + number_font.width(&count.to_string())
        };
        Vec::from_iter(readouts.iter().map(width_of))
    };
    let column_width = area.width / readouts.len() as i32;
    let fits_large = widths_in(Font::LARGE).iter().all(|&width| width <= column_width);
    let number_font = if column_width >= 90 && fits_large { Font::LARGE } else { Font::LABEL };
    for (index, readout_width) in widths_in(number_font).into_iter().enumerate() {
        let (label, count, color) = readouts[index];
        let mut column = area.column(index, readouts.len(), 0);
        let mut readout_area = match index {
            0 => column.cut_left(readout_width),
            _ if index + 1 == readouts.len() => column.cut_right(readout_width),
            _ => column.centred(readout_width, column.height),
        };
        Font::LABEL.take_left(frame, &mut readout_area, LABEL_GAP, theme.dim, label);
        number_font.left(frame, readout_area, color, &count.to_string());
    }
}
