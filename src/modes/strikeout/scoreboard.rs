//! The scoreboard above the table: one player's totals, or a card for each of several players.

use super::odds::TableOdds;
use crate::art::seats;
use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::{percent, tr};
use crate::rules::strikeout::{DIE_SIDES, StrikeOut, StrikeOutResult, StrikeOutRules};
use crate::ui::{GAP, LINE, Theme, View, parts};

const PROGRESS_BAR_BRICKS: u32 = 20;
/// The most strikes drawn as crosses. With a higher strike limit, a number is shown instead.
const MAX_STRIKE_CROSSES: u32 = 4;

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
    let shown_chance = |seat: usize| {
        if view.settings.strikeout.odds { table_odds.chances.get(seat).copied() } else { None }
    };
    if table.seats() == 1 {
        return draw_single_player(
            frame,
            area,
            table.rules(),
            table.players().first(),
            shown_chance(0),
            theme,
        );
    }
    for seat in 0..table.seats() {
        let card_area = area.column(seat, table.seats(), GAP / 2);
        let card = seats::card(frame, card_area, seat, highlighted_seats.contains(&seat), theme);
        let color = theme.legible(seats::color(seat));
        let chance_label = if table_odds.are_win_chances {
            tr!("chance to" => "Win")
        } else {
            tr!("chance to" => "Reach")
        };
        let labelled_chance = shown_chance(seat).map(|shown_chance| (chance_label, shown_chance));
        match table.players().get(seat) {
            Some(game) => {
                draw_player_card(frame, card.inset(GAP / 2, 1), game, labelled_chance, color, theme)
            }
            None => Font::LARGE.centre(frame, card, theme.line, "?"),
        }
    }
}

fn draw_player_card(
    frame: &mut Frame,
    mut card: Rect,
    game: &StrikeOut,
    chance: Option<(&str, f64)>,
    color: Color,
    theme: &Theme,
) {
    let is_out = game.outcome() == Some(StrikeOutResult::StruckOut);
    if let Some((chance_label, chance)) = chance {
        parts::meter(frame, card.cut_bottom(5).cut_top(3), chance, color, theme);
        let text_row = card.cut_bottom(LINE);
        Font::BODY.left(frame, text_row, theme.dim, chance_label);
        Font::BODY.right(frame, text_row, theme.text, &percent(chance, 0));
    }
    let mut text_row = card.cut_bottom(LINE + 2);
    draw_strikes(frame, text_row.cut_right(28), Font::LABEL, game.rules(), game.strikes(), theme);
    let mut strike_sum_text = tr!("Dodge {sum}", sum = game.strike_sum());
    if text_row.width < Font::BODY.width(&tr!("Dodge {sum}", sum = 2 * DIE_SIDES)) {
        strike_sum_text = format!("≠{}", game.strike_sum());
    }
    Font::BODY.left(
        frame,
        text_row,
        theme.bad,
        if is_out { tr!("a player is out of the game" => "Out") } else { &strike_sum_text },
    );
    let target_text = format!("/{}", game.rules().target);
    let points_text = game.points().to_string();
    let color = if is_out { theme.dim } else { theme.accent };
    let (points_width, target_width) =
        (Font::LARGE.width(&points_text), Font::BODY.width(&target_text));
    if points_width + target_width < card.width {
        card = card.centred(points_width + target_width + 1, card.height);
        Font::BODY.right(frame, card.cut_right(target_width).moved(0, 3), theme.dim, &target_text);
    }
    Font::LARGE.centre(frame, card, color, &points_text);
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
        let mut chance_row = area.cut_bottom(LINE + 2).moved(0, 2);
        Font::LABEL.take_left(frame, &mut chance_row, 2 * GAP, theme.dim, tr!("Chance to win"));
        Font::BODY.right(frame, chance_row.cut_right(48), theme.text, &percent(chance, 1));
        let color = theme.bad.mix(theme.good, chance as f32);
        parts::meter(frame, chance_row.centred(chance_row.width, 5), chance, color, theme);
    }
    let progress_bar_area = area.cut_bottom(12);
    area.cut_bottom(GAP / 2);
    let box_labels = [
        tr!("Sum to dodge").into(),
        tr!("Points of {target}", target = rules.target),
        tr!("Strikes").into(),
    ];
    let [sum_box, points_box, strikes_box] = std::array::from_fn(|index| {
        let mut box_area = area.column(index, 3, GAP / 2);
        parts::card(frame, box_area, theme);
        let label: &String = &box_labels[index];
        Font::LABEL.centre(frame, box_area.cut_top(16).moved(0, 1), theme.dim, label);
        box_area.inset(GAP / 2, 0).moved(0, -2)
    });
    let number_font = Font::Display(3);
    let strike_sum_text = game.map_or("?".into(), |game| game.strike_sum().to_string());
    number_font.centre(frame, sum_box, theme.bad, &strike_sum_text);
    number_font.centre(frame, points_box, theme.accent, &points.to_string());
    draw_strikes(frame, strikes_box, number_font, rules, strikes, theme);
    for index in 0..PROGRESS_BAR_BRICKS {
        let mut brick = progress_bar_area.column(index as usize, PROGRESS_BAR_BRICKS as usize, 1);
        frame.fill(brick, theme.panel);
        let filled_fraction =
            (points * PROGRESS_BAR_BRICKS) as f32 / rules.target as f32 - index as f32;
        let filled_width = (filled_fraction.clamp(0.0, 1.0) * brick.width as f32) as i32;
        parts::bevelled_block(frame, brick.cut_left(filled_width), theme.good.darker(0.15));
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
    let crosses_width = (font.width("×") + 2) * rules.strikes.min(MAX_STRIKE_CROSSES) as i32;
    if rules.strikes > MAX_STRIKE_CROSSES || crosses_width > area.width {
        let strikes_text = format!("{strikes}/{}", rules.strikes);
        let font =
            font.shrunk_to_fit(&strikes_text, area.width).or_body_font(&strikes_text, area.width);
        return font.centre(frame, area.inset(-1, 0), theme.bad, &strikes_text);
    }
    for index in 0..rules.strikes {
        let cross_area = area.centred(crosses_width, area.height).column(
            index as usize,
            rules.strikes as usize,
            0,
        );
        font.centre(frame, cross_area, if index < strikes { theme.bad } else { theme.line }, "×");
    }
}
