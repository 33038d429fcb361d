//! The panel under the table. The panel explains the scoring until the first roll, and then shows
//! the recent rolls and a histogram of the sums.

use crate::art::seats;
use crate::gfx::{Font, Frame, Rect};
use crate::i18n::tr;
use crate::rules::strikeout::{Roll, RollKind, Table};
use crate::ui::{GAP, LINE, Theme, parts};

const HEADING_HEIGHT: i32 = 12;
const ROLL_LIST_WIDTH: i32 = 108;

pub fn draw(frame: &mut Frame, mut area: Rect, table: &Table, theme: &Theme) {
    if table.recent_rolls().next().is_none() {
        return draw_rules(frame, area, table, theme);
    }
    draw_last_rolls(frame, area.cut_left(ROLL_LIST_WIDTH), table, theme);
    area.cut_left(GAP + GAP / 2);
    draw_sum_histogram(frame, area, table, theme);
}

fn draw_rules(frame: &mut Frame, area: Rect, table: &Table, theme: &Theme) {
    let doubles_score_text = tr!("{factor} × the face", factor = table.rules().doubles_factor);
    let scoring_rules = [
        (tr!("Your pick + one die"), tr!("your strike-out sum")),
        (tr!("Two dice with that sum"), tr!("a strike")),
        (tr!("Other doubles"), &doubles_score_text),
        (tr!("Anything else"), tr!("one die × the other")),
    ];
    for (index, (condition, result)) in scoring_rules.into_iter().enumerate() {
        let rule_row = area.centred(area.width - 2 * GAP, 68).row(index, scoring_rules.len(), 0);
        Font::BODY.left(frame, rule_row, theme.dim, condition);
        Font::BODY.right(frame, rule_row, theme.text, result);
    }
}

fn draw_last_rolls(frame: &mut Frame, mut area: Rect, table: &Table, theme: &Theme) {
    Font::LABEL.left(frame, area.cut_top(HEADING_HEIGHT), theme.dim, tr!("Last rolls"));
    for (seat, Roll { faces: [a, b], kind, points }) in
        table.recent_rolls().take((area.height / LINE) as usize)
    {
        let mut roll_row = area.cut_top(LINE);
        if table.seats() > 1 {
            let color = theme.legible(seats::color(seat));
            Font::LABEL.take_left(
                frame,
                &mut roll_row,
                GAP,
                color,
                &tr!("short for Player" => "P{number}", number = seat + 1),
            );
        }
        let (result_text, color) = match kind {
            RollKind::Strike => (tr!("strike").into(), theme.bad),
            RollKind::Doubles => (format!("+{points}"), theme.accent),
            RollKind::Product => (format!("+{points}"), theme.text),
        };
        Font::BODY.left(frame, roll_row, theme.text, &tr!("{a} and {b}", a, b));
        Font::BODY.right(frame, roll_row, color, &result_text);
    }
}

/// Draws a histogram of the sums rolled, with a mark at each sum's expected count.
fn draw_sum_histogram(frame: &mut Frame, mut area: Rect, table: &Table, theme: &Theme) {
    let mut heading_area = area.cut_top(HEADING_HEIGHT);
    Font::LABEL.left(frame, heading_area, theme.dim, tr!("Sums"));
    Font::LABEL.take_right(frame, &mut heading_area, 0, theme.dim, tr!("Expected"));
    frame.fill(heading_area.cut_right(14).centred(8, 1), theme.text);
    parts::card(frame, area, theme);
    let sum_counts = table.sum_histogram();
    let area = area.inset(3, 1);
    let largest_count = sum_counts
        .clone()
        .map(|(_, count, expected)| expected.max(count.into()))
        .fold(3.0, f64::max);
    for (index, (sum, count, expected)) in sum_counts.clone().enumerate() {
        let mut column = area.column(index, sum_counts.clone().count(), 0);
        let is_strike_sum = table.players().iter().any(|game| game.strike_sum() == sum);
        let color = if is_strike_sum { theme.bad } else { theme.dim };
        Font::BODY.centre(frame, column.cut_bottom(LINE - 1), color, &sum.to_string());
        let bar_height =
            |count: f64| (f64::from(column.height - 3) * count / largest_count).round() as i32;
        let histogram_bar = column.inset(3, 0).cut_bottom(bar_height(count.into()));
        frame.fill(histogram_bar, theme.panel.mix(color, 0.75));
        frame.fill(
            column.inset(1, 0).cut_bottom(bar_height(expected).max(1)).cut_top(1),
            theme.text,
        );
    }
}
