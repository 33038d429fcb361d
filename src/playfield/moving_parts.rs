//! Draws the balls, the rockets and the net, and the effects that are active on them.

use crate::art::level_art::{ENERGY, FIRE, GOLD};
use crate::art::pieces;
use crate::gfx::{Color, Frame, Point, Rect, Sprite};
use crate::rules::brickout::level::{Bonus, COURT};
use crate::rules::brickout::round::Round;
use crate::rules::brickout::{Bounds, Slot};
use crate::ui::Theme;

pub const PULL_COLOR: Color = Color(0x60f0d0);
const MOON_COLOR: Color = Color(0xb088ff);

pub fn court_area() -> Rect {
    Rect::new(0, 0, COURT.width as i32, COURT.height as i32)
}

pub fn brick_area(round: &Round, slot: Slot) -> Rect {
    pieces::pixels(round.brick_bounds(slot))
}

/// Draws the falling star, and the rockets with their target outlines.
pub fn draw_star_and_rockets(frame: &mut Frame, round: &Round, theme: &Theme) {
    let rect_around = |place, width, height| pieces::pixels(Bounds::around(place, width, height));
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

/// Draws sparks that run from up to four balls to the paddle that is pulling them.
pub fn draw_pull(frame: &mut Frame, round: &Round, ms: u32) {
    const SPARKS_PER_BALL: u32 = 12;
    let paddle = round.paddle(round.puller()).bounds().centre();
    frame.ring(pieces::pixels(Bounds::around(paddle, 34.0, 34.0)), 3, PULL_COLOR, 0.5);
    for ball in round.flying_balls().take(4) {
        for spark in 0..SPARKS_PER_BALL {
            let along =
                (f64::from(spark) + f64::from(ms % 160) / 160.0) / f64::from(SPARKS_PER_BALL);
            frame.tint(
                pieces::pixels(Bounds::around(ball.centre.towards(paddle, along), 2.0, 3.0)),
                PULL_COLOR,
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
        (round.is_pulling(), PULL_COLOR),
    ];
    powers.into_iter().find(|&(is_on, _)| is_on).map(|(_, color)| color)
}

/// Draws each ball with a rim that sets it off from the background and shows its power.
pub fn draw_balls(frame: &mut Frame, round: &Round, theme: &Theme) {
    for moon in round.moons() {
        let square = pieces::pixels(Bounds::around(moon, 5.0, 5.0));
        frame.disc(square.inset(-1, -1), theme.background);
        frame.disc(square, MOON_COLOR);
    }
    for (ball, has_power) in round.balls_with_power() {
        let square = pieces::pixels(ball.bounds());
        match power_color(round).or(has_power.then_some(GOLD)) {
            Some(color) => frame.ring(square.inset(-3, -3), 4, color, 0.75),
            None if theme.has_scenery => {
                frame.ring(square.inset(-4, -4), 3, theme.ball, 0.16);
                frame.ring(square.inset(-1, -1), 2, theme.background, 0.8);
            }
            None => frame.ring(square.inset(-1, -1), 2, theme.background, 0.8),
        }
        pieces::ball(frame, square, theme.ball);
        if round.has(Bonus::Weak) || round.stats().no_damage_percent > 0 {
            frame.disc(square.inset(2, 2), theme.background);
        }
    }
}
