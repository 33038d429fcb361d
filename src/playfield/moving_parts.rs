//! Draws the paddles, balls and weapons, and the effects that are active on them.

use crate::art::level_art::{ENERGY, FIRE, GOLD};
use crate::art::{pieces, seats};
use crate::gfx::{Color, Font, Frame, Point, Rect, Sprite};
use crate::rules::brickout::level::{Bonus, COURT};
use crate::rules::brickout::round::Round;
use crate::rules::brickout::{Bounds, Slot};
use crate::ui::{Theme, parts};

pub const ICE: Color = Color(0x70c8ff);

pub const PULL: Color = Color(0x60f0d0);

pub fn court_area() -> Rect {
    Rect::new(0, 0, COURT.width as i32, COURT.height as i32)
}

pub fn brick_area(round: &Round, slot: Slot) -> Rect {
    pieces::pixels(round.brick_bounds(slot))
}

/// Draws the laser shots, the falling star, and the rockets with their target outlines.
pub fn draw_weapons(frame: &mut Frame, round: &Round, theme: &Theme) {
    let rect_around = |place, width, height| pieces::pixels(Bounds::around(place, width, height));
    for &tip in round.shots() {
        frame.fill(rect_around(tip, 2.0, 10.0).moved(0, 5), FIRE);
        frame.fill(rect_around(tip, 2.0, 4.0).moved(0, 2), GOLD);
    }
    if let Some(star) = round.rockets().star {
        let pulse = 28.0 + 4.0 * (star.y / 12.0).sin();
        frame.ring(rect_around(star, pulse, pulse), 20, GOLD, 0.22);
        let shadow = rect_around(star, 0.0, 0.0).moved(0, 1).centre();
        Sprite::icon("star").draw(frame, shadow, FIRE.darker(0.3));
        Sprite::icon("star").draw(frame, pieces::pixel(star), theme.legible(GOLD));
    }
    for rocket in &round.rockets().in_flight {
        frame.outline(brick_area(round, rocket.target).inset(-1, -1), theme.legible(GOLD));
        for step in (0..14).rev() {
            let Some(place) = rocket.place(round.brick_bounds(rocket.target).centre(), 10 * step)
            else {
                continue;
            };
            let size = 5.0 - f64::from(step) / 4.0;
            let age = step as f32 / 14.0;
            frame.tint(rect_around(place, size, size), GOLD.mix(FIRE, 3.0 * age), 1.0 - age);
        }
    }
}

/// Draws the net along the floor, if there is one.
pub fn draw_net(frame: &mut Frame, round: &Round, theme: &Theme) {
    if round.has(Bonus::Floor) || round.nets_left() > 0 {
        let net = court_area().cut_bottom(4);
        frame.shade(net, |Point { x, y }| {
            (y == net.y || (x + 2 * y) % 4 == 0).then_some(theme.good)
        });
    }
}

/// Draws a paddle with its active effects. In a multiplayer game, the paddle has the colour and
/// number of its player's `seat`.
pub fn draw_paddle(
    frame: &mut Frame,
    area: Rect,
    paddle: usize,
    seat: Option<usize>,
    round: &Round,
    theme: &Theme,
) {
    if !round.is_paddle_solid(paddle) {
        return frame.outline(area, theme.line);
    }
    if round.has(Bonus::Laser) {
        for muzzle in round.muzzles(paddle).map(pieces::pixel) {
            frame.fill(Rect::new(muzzle.x - 2, area.y - 4, 4, 5), FIRE);
        }
    }
    let color = seat.map_or(theme.paddle, seats::color);
    pieces::colored_paddle(frame, area, color, theme);
    for cap in [{ area }.cut_left(5), { area }.cut_right(5)] {
        parts::bevelled_block(
            frame,
            cap.inset(0, 1),
            if theme.has_scenery && seat.is_none() { FIRE } else { color },
        );
    }
    let face = area.inset(7, 3);
    if let Some(gauge) = round.pull_gauge() {
        let mut slot = Rect { y: area.bottom() + 2, height: 3, ..area.centred(40, 0) };
        frame.fill(slot.inset(-1, -1), theme.background);
        parts::meter(frame, slot.cut_top(3), gauge, theme.legible(PULL), theme);
    }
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
        frame.fill(face.centred(11, face.height), color);
        Font::LABEL.centre(frame, area, Theme::text_color_on(color), &(seat + 1).to_string());
    }
    if round.has(Bonus::Ghost) {
        frame.tint(area, theme.background, 0.4);
    }
    if round.has(Bonus::Freeze) {
        frame.tint(area.inset(-3, -3), ICE, 0.6);
        frame.outline(area.inset(-3, -3), ICE.lighter(0.6));
    }
}

/// Draws sparks that run from up to four balls to the paddle that is pulling them.
pub fn draw_pull(frame: &mut Frame, round: &Round, ms: u32) {
    const SPARKS: u32 = 12;
    let paddle = round.paddle(round.puller()).bounds().centre();
    frame.ring(pieces::pixels(Bounds::around(paddle, 34.0, 34.0)), 3, PULL, 0.5);
    for ball in round.flying_balls().take(4) {
        for spark in 0..SPARKS {
            let along = (f64::from(spark) + f64::from(ms % 160) / 160.0) / f64::from(SPARKS);
            frame.tint(
                pieces::pixels(Bounds::around(ball.centre.towards(paddle, along), 2.0, 3.0)),
                PULL,
                0.8,
            );
        }
    }
}

/// The colour of the effect on the balls (energy, explosive or pull), if one is active.
pub fn power_color(round: &Round) -> Option<Color> {
    let powers = [
        (round.has(Bonus::Energy), ENERGY),
        (round.has(Bonus::Explosive), FIRE),
        (round.is_pulling(), PULL),
    ];
    powers.into_iter().find(|&(is_on, _)| is_on).map(|(_, color)| color)
}

/// Draws each ball with a rim that sets it off from the background and shows its power.
pub fn draw_balls(frame: &mut Frame, round: &Round, theme: &Theme) {
    let power = power_color(round);
    for square in round.balls().map(|ball| pieces::pixels(ball.bounds())) {
        match power {
            Some(color) => frame.ring(square.inset(-3, -3), 4, color, 0.75),
            None if theme.has_scenery => {
                frame.ring(square.inset(-4, -4), 3, theme.ball, 0.16);
                frame.ring(square.inset(-1, -1), 2, theme.background, 0.8);
            }
            None => frame.ring(square.inset(-1, -1), 2, theme.background, 0.8),
        }
        pieces::ball(frame, square, theme.ball);
        if round.has(Bonus::Weak) {
            frame.disc(square.inset(2, 2), theme.background);
        }
    }
}
