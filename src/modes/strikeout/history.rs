//! The panel under the table. The panel explains the scoring until the first roll, and then shows
//! the recent rolls and a histogram of the sums.

use crate::art::seats;
use crate::gfx::{Font, Frame, Rect};
use crate::rules::strikeout::{Roll, RollKind, Table};
use crate::ui::{GAP, LINE, Theme, parts};

const HEADING_HEIGHT: i32 = 12;
const LIST_WIDTH: i32 = 108;

pub fn draw(frame: &mut Frame, mut area: Rect, table: &Table, theme: &Theme) {
    if table.recent().next().is_none() {
        return draw_rules(frame, area, table, theme);
    }
    draw_last_rolls(frame, area.cut_left(LIST_WIDTH), table, theme);
    area.cut_left(GAP + GAP / 2);
    draw_tally(frame, area, table, theme);
}

fn draw_rules(frame: &mut Frame, area: Rect, table: &Table, theme: &Theme) {
    let doubles = format!("{} × the face", table.rules().doubles_factor);
    let lines = [
        ("Your pick + one die", "your strike-out sum"),
        ("Two dice with that sum", "a strike"),
        ("Other doubles", &doubles),
        ("Anything else", "one die × the other"),
    ];
    for (index, (when, gives)) in lines.into_iter().enumerate() {
        let row = area.centred(area.width - 2 * GAP, 68).row(index, lines.len(), 0);
        Font::BODY.left(frame, row, theme.dim, when);
        Font::BODY.right(frame, row, theme.text, gives);
    }
}

fn draw_last_rolls(frame: &mut Frame, mut area: Rect, table: &Table, theme: &Theme) {
    Font::LABEL.left(frame, area.cut_top(HEADING_HEIGHT), theme.dim, "Last rolls");
    for (seat, Roll { faces: [a, b], kind, points }) in
        table.recent().take((area.height / LINE) as usize)
    {
        let mut line = area.cut_top(LINE);
        if table.seats() > 1 {
            let color = theme.legible(seats::color(seat));
            Font::LABEL.left(frame, line.cut_left(22), color, &format!("P{}", seat + 1));
        }
        let (result_text, color) = match kind {
            RollKind::Strike => ("strike".into(), theme.bad),
            RollKind::Doubles => (format!("+{points}"), theme.accent),
            RollKind::Product => (format!("+{points}"), theme.text),
        };
        Font::BODY.left(frame, line, theme.text, &format!("{a} and {b}"));
        Font::BODY.right(frame, line, color, &result_text);
    }
}

/// Draws a histogram of the sums rolled, with a mark at each sum's expected count.
fn draw_tally(frame: &mut Frame, mut area: Rect, table: &Table, theme: &Theme) {
    let mut heading = area.cut_top(HEADING_HEIGHT);
    Font::LABEL.left(frame, heading, theme.dim, "Sums");
    let key = heading.cut_right(Font::LABEL.width("Expected"));
    Font::LABEL.right(frame, key, theme.dim, "Expected");
    frame.fill(heading.cut_right(14).centred(8, 1), theme.text);
    parts::card(frame, area, theme);
    let tally = table.tally();
    let area = area.inset(3, 1);
    let tallest =
        tally.clone().map(|(_, count, expected)| expected.max(count.into())).fold(3.0, f64::max);
    for (index, (sum, count, expected)) in tally.clone().enumerate() {
        let mut column = area.column(index, tally.clone().count(), 0);
        let is_strike_sum = table.players().iter().any(|game| game.strike_sum() == sum);
        let color = if is_strike_sum { theme.bad } else { theme.dim };
        Font::BODY.centre(frame, column.cut_bottom(LINE - 1), color, &sum.to_string());
        let height = |count: f64| (f64::from(column.height - 3) * count / tallest).round() as i32;
        let bar = column.inset(3, 0).cut_bottom(height(count.into()));
        frame.fill(bar, theme.panel.mix(color, 0.75));
        frame.fill(column.inset(1, 0).cut_bottom(height(expected).max(1)).cut_top(1), theme.text);
    }
}
