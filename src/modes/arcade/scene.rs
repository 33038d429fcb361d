//! What is seen in Arcade's court, in the court's own pixels.

use super::callouts::{Callouts, Catch};
use crate::gfx::{Color, Font, Frame, Point, Rect, Sprite};
use crate::modes::court::{self, AIM_MS, PREVIEW_MS};
use crate::rules::brickout::arcade::{Arcade, Bonus, Brick, COURT, Event, GRID, Round};
use crate::rules::brickout::{Bounds, Slot, Touch, Vec2};
use crate::ui::effects::{BurstColor, BurstKind, Effects};
use crate::ui::level_art::{self, ENERGY, FIRE, GOLD, brick_color};
use crate::ui::{Theme, View, pieces};

/// How long the lights take to go out or come on.
const DARKNESS_FADE_MS: u32 = 400;
/// How far a ball lights up the dark, in pixels.
const LIGHT_RADIUS: f64 = 60.0;
const MIN_COMBO_SHOWN: u32 = 3;
const ICE: Color = Color(0x70c8ff);
/// The aiming line is for so many balls at most, the lowest first.
const MAX_PATHS: usize = 3;

/// The effects that a round's events leave on the screen.
#[derive(Default)]
pub struct Scene {
    effects: Effects,
    callouts: Callouts,
    darkness_ms: u32,
}

fn court_area() -> Rect {
    Rect::new(0, 0, COURT.width as i32, COURT.height as i32)
}

fn slot_area(slot: Slot) -> Rect {
    pieces::pixels(GRID.bounds(slot))
}

impl Scene {
    /// The room for text: under the bricks, and clear of the paddle and the serve's dotted line.
    pub fn open_space(round: &Round) -> Rect {
        let lowest = round.bricks().filled().last().map_or(0, |(slot, _)| slot_area(slot).bottom());
        let mut space = court_area();
        space.cut_top(lowest.max(216));
        space.cut_bottom(72);
        space
    }

    pub fn are_bursts_finished(&self) -> bool {
        self.effects.are_bursts_finished()
    }

    /// Lets a millisecond pass, in which `events` happened to `round`.
    pub fn tick(&mut self, round: &Round, events: &[Event]) {
        self.effects.tick(round.flying_balls());
        self.callouts.tick();
        self.darkness_ms = self
            .darkness_ms
            .saturating_add_signed(if round.has(Bonus::Darkness) { 1 } else { -1 })
            .min(DARKNESS_FADE_MS);
        for &event in events.iter() {
            self.show(event, round);
        }
    }

    fn show(&mut self, event: Event, round: &Round) {
        let (effects, paddle) = (&mut self.effects, pieces::pixels(round.paddle().bounds()));
        let of = |brick| BurstColor::Fixed(brick_color(brick));
        match event {
            Event::Broke(slot, brick) => {
                effects.burst(slot_area(slot), BurstKind::Shatter, of(brick))
            }
            Event::Struck(slot, brick) => {
                effects.burst(slot_area(slot), BurstKind::Chip, of(brick))
            }
            Event::Blast(slot) => {
                effects.burst(slot_area(slot), BurstKind::Wave, BurstColor::Fixed(FIRE));
                effects.start_shake(0.5);
            }
            Event::Grew(slot) | Event::Healed(slot) => {
                let paint = round.bricks().get(slot).map_or(BurstColor::Ball, of);
                effects.burst(slot_area(slot).middle(10, 10), BurstKind::Wave, paint);
            }
            Event::Ball(Touch::Paddle, _) => effects.dip_paddle(),
            Event::Ball(Touch::Lost, ball) => {
                effects.burst(pieces::pixels(ball.bounds()), BurstKind::Shatter, BurstColor::Ball)
            }
            Event::Recalled(ball) => {
                let around = pieces::pixels(ball.bounds()).inset(-3, -3);
                effects.burst(around, BurstKind::Wave, BurstColor::Ball)
            }
            Event::LifeLost => effects.start_shake(1.0),
            Event::Caught(bonus) => self.callouts.add(Catch::Bonus(bonus), paddle.centre().x),
            Event::StarCaught => {
                self.callouts.add(Catch::Star, paddle.centre().x);
                effects.burst(paddle.middle(36, 10), BurstKind::Wave, BurstColor::Fixed(GOLD));
            }
            Event::Ball(..) | Event::Shot | Event::StarFell | Event::Launched | Event::Cleared => {}
        }
    }

    /// How dark the court is, from 0 to 1.
    fn darkness(&self) -> f32 {
        self.darkness_ms as f32 / DARKNESS_FADE_MS as f32
    }

    /// The sky, in a colour that changes from level to level, and the combo.
    pub fn draw_behind(&self, frame: &mut Frame, game: &Arcade, view: &View) {
        const BANDS: usize = 16;
        let theme = view.theme;
        let glow =
            if view.settings.access.high_contrast { 0.0 } else { 0.13 * (1.0 - self.darkness()) };
        let tint = theme.band(game.index() as u32 % 5, 5).mix(Color(0x4050ff), 0.55);
        for band in 0..BANDS {
            let height = 1.0 - band as f32 / BANDS as f32;
            frame.fill(court_area().row(band, BANDS, 0), theme.background.mix(tint, glow * height));
        }
        let combo = game.round.counts().combo;
        if combo >= MIN_COMBO_SHOWN && view.is_on_top {
            let color = theme.line.mix(theme.accent, (combo as f32 / 60.0).min(0.45));
            let mut area = court_area().cut_bottom(128).cut_top(40);
            Font::LABEL.centre(frame, area.cut_top(10), color, "Combo");
            Font::Display(4).centre(frame, area, color, &combo.to_string());
        }
    }

    /// The balls come last, so that nothing hides them.
    pub fn draw_pieces(&self, frame: &mut Frame, round: &Round, view: &View) {
        let (theme, access) = (view.theme, &view.settings.access);
        let shake = self.effects.shake(access);
        for (slot, brick) in round.bricks().filled().filter(|(_, brick)| *brick != Brick::Hidden) {
            let area = slot_area(slot).moved(0, shake);
            level_art::brick(frame, area, brick, theme);
            self.dim(frame, area, 0.97, round, theme);
        }
        if access.aim_line {
            Self::draw_paths(frame, round, AIM_MS, theme);
        }
        for ball in round.held_balls().take(MAX_PATHS) {
            court::draw_path(frame, &round.predict(*ball, PREVIEW_MS), theme);
        }
        self.effects.draw(frame, theme, access);
        for falling in round.falling() {
            level_art::bonus(frame, pieces::pixel(falling.centre), falling.bonus, theme);
            self.dim(frame, pieces::pixels(falling.bounds()).inset(-3, -1), 0.65, round, theme);
        }
        draw_weapons(frame, round, theme);
        let paddle = pieces::pixels(round.paddle().bounds());
        if view.is_on_top {
            self.callouts.draw(frame, paddle.y - 18, theme);
        }
        draw_paddle(frame, paddle.moved(0, self.effects.paddle_dip() + shake), round, theme);
        draw_balls(frame, round, theme);
    }

    /// Darkens an area, by `max_strength` if no ball is near it.
    fn dim(&self, frame: &mut Frame, area: Rect, max_strength: f32, round: &Round, theme: &Theme) {
        if self.darkness_ms > 0 {
            let Point { x, y } = area.centre();
            let distances =
                round.balls().map(|ball| (ball.centre - Vec2::new(x.into(), y.into())).length());
            let shadow_strength = distances.fold(LIGHT_RADIUS, f64::min) / LIGHT_RADIUS;
            frame.tint(
                area,
                theme.background,
                max_strength * shadow_strength as f32 * self.darkness(),
            );
        }
    }

    pub fn draw_paths(frame: &mut Frame, round: &Round, ms: u32, theme: &Theme) {
        let mut balls: Vec<_> = round.balls().collect();
        balls.sort_by(|a, b| b.centre.y.total_cmp(&a.centre.y));
        for ball in balls.into_iter().take(MAX_PATHS) {
            court::draw_path(frame, &round.predict(*ball, ms), theme);
        }
    }
}

/// Shots, the star, and the rockets with their marks.
fn draw_weapons(frame: &mut Frame, round: &Round, theme: &Theme) {
    let spot = |place, width, height| pieces::pixels(Bounds::around(place, width, height));
    for &tip in round.shots() {
        frame.fill(spot(tip, 2.0, 10.0).moved(0, 5), FIRE);
        frame.fill(spot(tip, 2.0, 4.0).moved(0, 2), GOLD);
    }
    if let Some(star) = round.rockets().star {
        let pulse = 28.0 + 4.0 * (star.y / 12.0).sin();
        frame.ring(spot(star, pulse, pulse), 20, GOLD, 0.22);
        let shadow = spot(star, 0.0, 0.0).moved(0, 1).centre();
        Sprite::icon("star").draw(frame, shadow, FIRE.darker(0.3));
        Sprite::icon("star").draw(frame, pieces::pixel(star), theme.legible(GOLD));
    }
    for rocket in &round.rockets().in_flight {
        frame.outline(slot_area(rocket.target).inset(-1, -1), theme.legible(GOLD));
        for step in (0..14).rev() {
            let Some(place) = rocket.place(10 * step) else { continue };
            let (size, age) = (5.0 - f64::from(step) / 4.0, step as f32 / 14.0);
            frame.tint(spot(place, size, size), GOLD.mix(FIRE, 3.0 * age), 1.0 - age);
        }
    }
}

/// Draws the paddle with each running effect that changes it.
fn draw_paddle(frame: &mut Frame, area: Rect, round: &Round, theme: &Theme) {
    if round.has(Bonus::Floor) {
        let net = court_area().cut_bottom(4);
        frame.shade(net, |Point { x, y }| {
            (y == net.y || (x + 2 * y) % 4 == 0).then_some(theme.good)
        });
    }
    if !round.is_paddle_solid() {
        return frame.outline(area, theme.line);
    }
    if round.has(Bonus::Laser) {
        for muzzle in round.muzzles().map(pieces::pixel) {
            frame.fill(Rect::new(muzzle.x - 2, area.y - 4, 4, 5), FIRE);
        }
    }
    pieces::paddle(frame, area, theme);
    let face = area.inset(7, 3);
    if round.has(Bonus::Sticky) {
        frame.fill(area.inset(2, 0).cut_top(3), theme.good);
    }
    for (magnet, color) in [(Bonus::Magnet, theme.good), (Bonus::Jinx, theme.bad)] {
        if round.has(magnet) {
            frame.fill(face.middle(12, 4), color.darker(0.3));
        }
    }
    if round.rockets().salvos > 0 {
        frame.fill(face.middle(face.width, 2), FIRE);
    }
    if round.has(Bonus::Ghost) {
        frame.tint(area, theme.background, 0.4);
    }
    if round.has(Bonus::Freeze) {
        frame.tint(area.inset(-3, -3), ICE, 0.6);
        frame.outline(area.inset(-3, -3), ICE.lighter(0.6));
    }
}

/// Draws each ball with a rim that sets it off from the background and shows its power.
fn draw_balls(frame: &mut Frame, round: &Round, theme: &Theme) {
    let powers = [(Bonus::Energy, ENERGY), (Bonus::Explosive, FIRE)];
    let power = powers.into_iter().find(|&(bonus, _)| round.has(bonus)).map(|(_, color)| color);
    for square in round.balls().map(|ball| pieces::pixels(ball.bounds())) {
        match power {
            Some(color) => frame.ring(square.inset(-3, -3), 4, color, 0.75),
            None => frame.ring(square.inset(-1, -1), 2, theme.background, 0.7),
        }
        pieces::ball(frame, square, theme.ball);
        if round.has(Bonus::Weak) {
            frame.disc(square.inset(2, 2), theme.background);
        }
    }
}
