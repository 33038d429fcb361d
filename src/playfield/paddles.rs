//! Draws a round's paddles, with the marks of their perks and of the running effects.

use super::moving_parts::PULL_COLOR;
use crate::art::fixture_art::ICE_COLOR;
use crate::art::level_art::{FIRE, GOLD};
use crate::art::{pieces, seats};
use crate::gfx::{Color, Font, Frame, Rect};
use crate::rules::brickout::level::Bonus;
use crate::rules::brickout::round::Round;
use crate::ui::{Theme, parts};

const PADDLE_END_CAP_WIDTH: i32 = 5;
const GLOVE_LEATHER_COLOR: Color = Color(0xc07838);

/// Draws the paddle with index `paddle` in `area`. In a multiplayer game, the paddle has the colour
/// and number of its player's `seat`.
pub fn draw_paddle(
    frame: &mut Frame,
    area: Rect,
    paddle: usize,
    seat: Option<usize>,
    round: &Round,
    theme: &Theme,
) {
    if round.has(Bonus::Laser) && round.is_paddle_solid(paddle) {
        for muzzle in round.muzzles(paddle).map(pieces::pixel) {
            frame.fill(Rect::new(muzzle.x - 2, area.y - 4, 4, 5), FIRE);
        }
    }
    let gap_width = area.width * round.stats().paddle_gap_percent as i32 / 100;
    let part_count = if gap_width > 0 { 2 } else { 1 };
    for part in (0..part_count).map(|index| area.column(index, part_count, gap_width)) {
        if round.is_paddle_solid(paddle) {
            draw_body(frame, part, seat, round, theme);
            draw_effects(frame, part, seat, round, theme);
        } else {
            frame.outline(part, theme.line);
        }
    }
    if let Some(gauge) = round.pull_gauge()
        && round.is_paddle_solid(paddle)
    {
        let meter = Rect { y: area.bottom() + 2, height: 3, ..area.centred(40, 0) };
        frame.fill(meter.inset(-1, -1), theme.background);
        parts::meter(frame, meter, gauge, theme.legible(PULL_COLOR), theme);
    }
}

/// Draws a paddle, or one half of a paddle with a gap, in the shape that its perks give it.
fn draw_body(frame: &mut Frame, area: Rect, seat: Option<usize>, round: &Round, theme: &Theme) {
    let stats = round.stats();
    let color = seat.map_or(theme.paddle, seats::color);
    let cap_color = if theme.has_scenery && seat.is_none() { FIRE } else { color };
    if stats.has_cannon {
        parts::bevelled_block(frame, area.centred(14, 6).moved(0, -7), color.darker(0.35));
        frame.fill(area.centred(4, 5).moved(0, -12), cap_color);
    }
    pieces::colored_paddle(frame, area, color, theme);
    for cap in [{ area }.cut_left(PADDLE_END_CAP_WIDTH), { area }.cut_right(PADDLE_END_CAP_WIDTH)] {
        if stats.catch_ms > 0 {
            parts::bevelled_block(frame, cap.inset(0, -2).moved(0, -3), GLOVE_LEATHER_COLOR);
        } else {
            parts::bevelled_block(frame, cap.inset(0, 1), cap_color);
        }
    }
    if stats.catch_ms > 0 {
        frame.fill(area.inset(PADDLE_END_CAP_WIDTH, 0).cut_top(3), GLOVE_LEATHER_COLOR);
    }
    if stats.no_damage_percent > 0 {
        let stripes = area.inset(PADDLE_END_CAP_WIDTH + 3, 2);
        for (index, stripe_color) in
            [Color::RED, Color::YELLOW, Color::GREEN, Color::CYAN].into_iter().enumerate()
        {
            frame.fill(stripes.column(index, 4, 3), stripe_color);
        }
    }
    if stats.sweet_spot_width > 0.0 {
        parts::bevelled_block(
            frame,
            area.centred(stats.sweet_spot_width as i32, area.height),
            GOLD,
        );
    }
}

fn draw_effects(frame: &mut Frame, area: Rect, seat: Option<usize>, round: &Round, theme: &Theme) {
    let face = area.inset(7, 3);
    if round.has(Bonus::Sticky) {
        frame.fill(area.inset(2, 0).cut_top(3), theme.good);
    }
    for (magnet, color) in [(Bonus::Magnet, theme.good), (Bonus::Jinx, theme.bad)] {
        if round.has(magnet) {
            frame.fill(face.centred(12, 4), color.darker(0.3));
        }
    }
    if round.rockets().salvos > 0 {
        frame.fill(face.centred(face.width, 2), FIRE);
    }
    if let Some(seat) = seat {
        let color = seats::color(seat);
        frame.fill(face.centred(11, face.height), color);
        Font::LABEL.centre(frame, area, Theme::text_color_on(color), &(seat + 1).to_string());
    }
    if round.has(Bonus::Ghost) {
        frame.tint(area, theme.background, 0.4);
    }
    if round.has(Bonus::Freeze) {
        frame.tint(area.inset(-3, -3), ICE_COLOR, 0.6);
        frame.outline(area.inset(-3, -3), ICE_COLOR.lighter(0.6));
    }
}
