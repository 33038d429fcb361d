//! Above the table, how the game stands; below it, how a roll is scored.

use super::turn::Turn;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::rules::strikeout::{StrikeOutRules, Verdict};
use crate::screens::widgets::{GAP, Theme, page, pieces};

const PROGRESS_HEIGHT: i32 = 12;
const PROGRESS_BRICKS: u32 = 20;
/// More strikes than this are shown as a number.
const MOST_CROSSES: u32 = 4;

/// The strike-out sum, once its die has landed.
fn known_sum(turn: Option<&Turn>) -> Option<u32> {
    turn.filter(|turn| turn.game.last_roll().is_some() || turn.has_landed())
        .map(|turn| turn.game.strike_sum())
}

pub fn draw(
    frame: &mut Frame,
    mut area: Rect,
    rules: &StrikeOutRules,
    turn: Option<&Turn>,
    theme: &Theme,
) {
    let (points, strikes) = turn.map_or((0, 0), Turn::tally);
    let progress = area.cut_bottom(PROGRESS_HEIGHT);
    area.cut_bottom(GAP / 2);
    let labels = ["Sum to dodge".into(), format!("Points of {}", rules.target), "Strikes".into()];
    let [sum_box, points_box, strikes_box] = std::array::from_fn(|index| {
        let mut cell = area.column(index, 3, GAP / 2);
        page::plate(frame, cell, theme);
        let label: &String = &labels[index];
        Font::LABEL.draw(frame, cell.cut_top(16).moved(0, 1), Align::Centre, theme.dim, label);
        cell.inset(GAP / 2, 0).moved(0, -2)
    });
    let big = Font::Display(3);
    big.draw(
        frame,
        sum_box,
        Align::Centre,
        theme.bad,
        &known_sum(turn).map_or("?".into(), |sum| sum.to_string()),
    );
    big.draw(frame, points_box, Align::Centre, theme.accent, &points.to_string());
    if rules.strikes > MOST_CROSSES {
        big.draw(
            frame,
            strikes_box,
            Align::Centre,
            theme.bad,
            &format!("{strikes}/{}", rules.strikes),
        );
    } else {
        let row = strikes_box.middle(26 * rules.strikes as i32, strikes_box.height);
        for index in 0..rules.strikes {
            let color = if index < strikes { theme.bad } else { theme.line };
            Font::Display(3).draw(
                frame,
                row.column(index as usize, rules.strikes as usize, 0),
                Align::Centre,
                color,
                "×",
            );
        }
    }
    for index in 0..PROGRESS_BRICKS {
        let mut brick = progress.column(index as usize, PROGRESS_BRICKS as usize, 1);
        frame.fill(brick, theme.panel);
        let filled = (points * PROGRESS_BRICKS) as f32 / rules.target as f32 - index as f32;
        pieces::brick(
            frame,
            brick.cut_left((filled.clamp(0.0, 1.0) * brick.width as f32) as i32),
            theme.good.darker(0.15),
        );
    }
}

/// The three rules, with the one that scored the last roll lit.
pub fn draw_legend(
    frame: &mut Frame,
    area: Rect,
    rules: &StrikeOutRules,
    turn: Option<&Turn>,
    theme: &Theme,
) {
    let applied = turn
        .filter(|turn| turn.has_landed())
        .and_then(|turn| turn.game.last_roll())
        .map(|roll| roll.verdict);
    let sum = known_sum(turn).map_or("the strike-out sum".into(), |sum| sum.to_string());
    let lines = [
        (Verdict::Strike, format!("Dice add up to {sum}"), "a strike".into()),
        (Verdict::Doubles, "Other doubles".into(), format!("{} × the face", rules.doubles_factor)),
        (Verdict::Product, "Anything else".into(), String::from("one die × the other")),
    ];
    for (index, (verdict, when, gives)) in lines.into_iter().enumerate() {
        let (row, is_lit) = (area.row(index, 3, 0), applied == Some(verdict));
        if is_lit {
            page::plate(frame, row, theme);
        }
        let color = if is_lit { theme.text } else { theme.dim };
        Font::BODY.draw(frame, row.inset(GAP, 0), Align::Left, color, &when);
        Font::BODY.draw(frame, row.inset(GAP, 0), Align::Right, color, &gives);
    }
}
