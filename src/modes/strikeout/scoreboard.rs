//! The scoreboard above the table: one player's totals, or a card for each of several players.

use super::odds::TableOdds;
use crate::art::seats;
use crate::gfx::{Color, Font, Frame, Rect};
use crate::rules::strikeout::{StrikeOut, StrikeOutResult, StrikeOutRules};
use crate::ui::{GAP, LINE, Theme, View, parts};
use crate::words::percent;

const PROGRESS_BRICKS: u32 = 20;
/// The most strikes drawn as crosses. With a higher strike limit, a number is shown instead.
const MAX_CROSSES: u32 = 4;

/// Draws the scoreboard. `highlighted_seats` holds the current player's seat, or the winners'.
pub fn draw(
    frame: &mut Frame,
    area: Rect,
    table_odds: &TableOdds,
    highlighted_seats: &[usize],
    view: &View,
) {
    let table = &table_odds.table;
    let theme = view.theme;
    let chance = |seat: usize| {
        if view.settings.strikeout.odds { table_odds.chances.get(seat).copied() } else { None }
    };
    if table.seats() == 1 {
        return draw_single_player(
            frame,
            area,
            table.rules(),
            table.players().first(),
            chance(0),
            theme,
        );
    }
    for seat in 0..table.seats() {
        let place = area.column(seat, table.seats(), GAP / 2);
        let card = seats::card(frame, place, seat, highlighted_seats.contains(&seat), theme);
        let color = theme.legible(seats::color(seat));
        let verb = if table_odds.are_win_chances { "Win" } else { "Reach" };
        let odds = chance(seat).map(|chance| (verb, chance));
        match table.players().get(seat) {
            Some(game) => draw_card(frame, card.inset(GAP / 2, 1), game, odds, color, theme),
            None => Font::LARGE.centre(frame, card, theme.line, "?"),
        }
    }
}

fn draw_card(
    frame: &mut Frame,
    mut card: Rect,
    game: &StrikeOut,
    chance: Option<(&str, f64)>,
    color: Color,
    theme: &Theme,
) {
    let is_out = game.outcome() == Some(StrikeOutResult::StruckOut);
    if let Some((verb, chance)) = chance {
        parts::meter(frame, card.cut_bottom(5).cut_top(3), chance, color, theme);
        let line = card.cut_bottom(LINE);
        Font::BODY.left(frame, line, theme.dim, verb);
        Font::BODY.right(frame, line, theme.text, &percent(chance, 0));
    }
    let mut line = card.cut_bottom(LINE + 2);
    draw_strikes(frame, line.cut_right(28), Font::LABEL, game.rules(), game.strikes(), theme);
    let sum = if line.width < 48 {
        format!("≠{}", game.strike_sum())
    } else {
        format!("Dodge {}", game.strike_sum())
    };
    Font::BODY.left(frame, line, theme.bad, if is_out { "Out" } else { &sum });
    let target = format!("/{}", game.rules().target);
    let points = game.points().to_string();
    let color = if is_out { theme.dim } else { theme.accent };
    let (points_width, target_width) = (Font::LARGE.width(&points), Font::BODY.width(&target));
    if points_width + target_width < card.width {
        card = card.centred(points_width + target_width + 1, card.height);
        Font::BODY.right(frame, card.cut_right(target_width).moved(0, 3), theme.dim, &target);
    }
    Font::LARGE.centre(frame, card, color, &points);
}

fn draw_single_player(
    frame: &mut Frame,
    mut area: Rect,
    rules: &StrikeOutRules,
    game: Option<&StrikeOut>,
    chance: Option<f64>,
    theme: &Theme,
) {
    let (points, strikes) = game.map_or((0, 0), |game| (game.points(), game.strikes()));
    if let Some(chance) = chance {
        let mut line = area.cut_bottom(LINE + 2).moved(0, 2);
        Font::LABEL.left(frame, line.cut_left(96), theme.dim, "Chance to win");
        Font::BODY.right(frame, line.cut_right(42), theme.text, &percent(chance, 1));
        let color = theme.bad.mix(theme.good, chance as f32);
        parts::meter(frame, line.centred(line.width, 5), chance, color, theme);
    }
    let progress = area.cut_bottom(12);
    area.cut_bottom(GAP / 2);
    let labels = ["Sum to dodge".into(), format!("Points of {}", rules.target), "Strikes".into()];
    let [sum_box, points_box, strikes_box] = std::array::from_fn(|index| {
        let mut cell = area.column(index, 3, GAP / 2);
        parts::card(frame, cell, theme);
        let label: &String = &labels[index];
        Font::LABEL.centre(frame, cell.cut_top(16).moved(0, 1), theme.dim, label);
        cell.inset(GAP / 2, 0).moved(0, -2)
    });
    let big = Font::Display(3);
    let sum = game.map_or("?".into(), |game| game.strike_sum().to_string());
    big.centre(frame, sum_box, theme.bad, &sum);
    big.centre(frame, points_box, theme.accent, &points.to_string());
    draw_strikes(frame, strikes_box, big, rules, strikes, theme);
    for index in 0..PROGRESS_BRICKS {
        let mut brick = progress.column(index as usize, PROGRESS_BRICKS as usize, 1);
        frame.fill(brick, theme.panel);
        let filled = (points * PROGRESS_BRICKS) as f32 / rules.target as f32 - index as f32;
        let width = (filled.clamp(0.0, 1.0) * brick.width as f32) as i32;
        parts::bevelled_block(frame, brick.cut_left(width), theme.good.darker(0.15));
    }
}

fn draw_strikes(
    frame: &mut Frame,
    area: Rect,
    font: Font,
    rules: &StrikeOutRules,
    strikes: u32,
    theme: &Theme,
) {
    let width = (font.width("×") + 2) * rules.strikes.min(MAX_CROSSES) as i32;
    if rules.strikes > MAX_CROSSES || width > area.width {
        let text = format!("{strikes}/{}", rules.strikes);
        let font = font.shrunk_to_fit(&text, area.width).or_body_font(&text, area.width);
        return font.centre(frame, area.inset(-1, 0), theme.bad, &text);
    }
    for index in 0..rules.strikes {
        let cell =
            area.centred(width, area.height).column(index as usize, rules.strikes as usize, 0);
        font.centre(frame, cell, if index < strikes { theme.bad } else { theme.line }, "×");
    }
}
