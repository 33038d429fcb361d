//! Draws the strikes of bosses and cannons.

use crate::art::fixture_art::ICE_COLOR;
use crate::art::{level_art, pieces};
use crate::gfx::{Color, Font, Frame, Point, Rect};
use crate::rules::brickout::level::{Attack, Bonus};
use crate::rules::brickout::round::{Round, Strike};

/// How long a strike's projectile is in flight, at the end of the warning period.
const PROJECTILE_FLIGHT_MS: u32 = 420;

pub fn attack_color(attack: Attack) -> Color {
    if attack == Attack::Stun { ICE_COLOR } else { Color(0xff5060) }
}

pub fn draw_strikes(frame: &mut Frame, round: &Round) {
    let floor = pieces::pixels(round.paddle(0).bounds()).bottom();
    for (strike, source) in round.strikes() {
        draw_strike(frame, strike, pieces::pixel(source), floor);
    }
}

/// Draws a strike: its projectile, and a warning column that fills until it lands.
fn draw_strike(frame: &mut Frame, strike: Strike, source: Point, floor: i32) {
    let color = attack_color(strike.attack);
    let mut column = pieces::pixels(strike.bounds()).cut_top(floor).cut_bottom(120);
    frame.tint(column, Color::BLACK, 0.45);
    frame.outline(column, color.lighter(0.6));
    Font::LARGE.centre(frame, column.cut_top(22), color.lighter(0.6), "!");
    let elapsed = Strike::WARNING_MS.saturating_sub(strike.left_ms) as i32;
    frame.tint(column.cut_bottom(column.height * elapsed / Strike::WARNING_MS as i32), color, 0.6);
    for (ago_ms, size) in [(60, 6), (30, 10), (0, 16)] {
        let Some(flown) = PROJECTILE_FLIGHT_MS.checked_sub(strike.left_ms + ago_ms) else {
            continue;
        };
        let between =
            |from: i32, to: i32| from + (to - from) * flown as i32 / PROJECTILE_FLIGHT_MS as i32;
        let place = (between(source.x, strike.x as i32), between(source.y, floor - 8)).into();
        frame.disc(Rect::around(place, size + 2, size + 2), color.lighter(0.7));
        frame.disc(Rect::around(place, size, size), color);
        if ago_ms == 0 {
            let effect = if strike.attack == Attack::Stun { Bonus::Freeze } else { Bonus::Narrow };
            level_art::bonus_icon(effect).draw(frame, place, Color::BLACK);
        }
    }
}
