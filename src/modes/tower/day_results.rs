//! The results on one daily tower: the player's first try, their best practice and their rivals'.

use std::cmp::Reverse;

use super::daily::has_reached_summit;
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::i18n::{number, tr};
use crate::menus::RIVAL_COLOR;
use crate::store::progress::{DailyResult, TowerId};
use crate::store::scores::Date;
use crate::ui::{GAP, LINE, View, page};

const SCORE_WIDTH: i32 = 64;

struct ResultRow<'a> {
    name: String,
    color: Color,
    score: u64,
    marks: &'a str,
}

/// How far a run with these marks got.
fn describe_end(marks: &str) -> String {
    match marks.chars().count() {
        0 => String::new(),
        _ if has_reached_summit(marks) => tr!("calendar legend" => "won").into(),
        stages => tr!("stage {stage}", stage = stages),
    }
}

/// Draws as many of the day's results as fit, best first. The player's own are never left out. If
/// they have none, `if_unplayed` is drawn in the room that is left.
pub fn draw(
    frame: &mut Frame,
    mut area: Rect,
    (date, best_practice): (Date, Option<&DailyResult>),
    if_unplayed: &str,
    view: &View,
) {
    let (progress, theme) = (&view.store.progress().tower, view.theme);
    let own_results = [
        (tr!("You"), theme.text, progress.dailies.get(&date)),
        (tr!("You, in practice"), theme.dim, best_practice),
    ];
    let mut rows = Vec::from_iter(own_results.into_iter().filter_map(|(name, color, result)| {
        let DailyResult { score, marks } = result?;
        Some(ResultRow { name: name.into(), color, score: *score, marks })
    }));
    let is_unplayed = rows.is_empty();
    let mut rivals =
        Vec::from_iter(progress.rivals.iter().filter(|it| it.tower == TowerId::Daily(date)));
    rivals.sort_by_key(|rival| Reverse(rival.pace.score));
    rows.extend(rivals.into_iter().map(|rival| ResultRow {
        name: tr!("{name} (rival)", name = rival.display_name()),
        color: theme.legible(RIVAL_COLOR),
        score: rival.pace.score,
        marks: &rival.marks,
    }));
    rows.truncate((area.height / LINE) as usize);
    rows.sort_by_key(|row| Reverse(row.score));
    for ResultRow { name, color, score, marks } in rows {
        let mut line = area.cut_top(LINE);
        Font::LABEL.right(frame, line.cut_right(SCORE_WIDTH), color, &number(score));
        Font::BODY.take_right(frame, &mut line, GAP, color, &describe_end(marks));
        Font::BODY.left(frame, line, color, &name);
    }
    if is_unplayed && area.height >= LINE {
        page::paragraph(frame, area, Align::Centre, theme.dim, if_unplayed);
    }
}
