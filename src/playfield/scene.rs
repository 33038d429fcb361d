//! Draws the court and its visual effects. Coordinates are relative to the court.

use super::aim_line;
use super::aim_line::{AIM_LINE_LENGTH_MS, SERVE_PREVIEW_LENGTH_MS};
use super::boss::{self, BossAnimation};
use super::bursts;
use super::callouts::{CalloutKind, Callouts};
use super::combo::Combo;
use super::descent;
use super::fixtures::{draw_fireflies_and_falling_ice, draw_fixtures};
use super::moving_parts::{
    brick_area, court_area, draw_balls, draw_net, draw_pull, draw_star_and_rockets, power_color,
};
use super::paddles::draw_paddle;
use super::perks::PerkDisplay;
use super::points::Points;
use super::shots::draw_shots;
use super::strikes::draw_strikes;
use crate::art::effects::Effects;
use crate::art::fixture_art::{self, ICE_COLOR};
use crate::art::worlds::World;
use crate::art::{boss_art, level_art, pieces, seats};
use crate::gfx::{Frame, Point, Rect};
use crate::rules::brickout::level::{Bonus, Brick, GRID};
use crate::rules::brickout::round::{Descent, Event, Phase, Round};
use crate::rules::brickout::{Slot, Vec2};
use crate::ui::{StillPictures, Theme, View};

/// How long the Darkness bonus takes to fade in or out.
const DARKNESS_FADE_MS: u32 = 400;
/// How far a ball lights up the dark, in pixels.
const BALL_LIGHT_RADIUS: f64 = 60.0;
/// How long a brick takes to drop into place at the start of a round.
const BRICK_DROP_IN_MS: u32 = 260;
/// The delay between one row of bricks starting to drop and the next.
const DROP_IN_DELAY_PER_ROW_MS: u32 = 22;
/// The time by which the last brick has dropped into place.
const WALL_DROP_IN_MS: u32 = 750;
/// The most balls that get an aiming line at once.
const MAX_AIM_LINES: usize = 3;

/// The animations and visual effects of one round, driven by its events.
pub struct CourtScene {
    world: &'static World,
    ms: u32,
    /// Whether the bricks drop in, as they do when the round is new.
    do_bricks_drop_in: bool,
    brick_pictures: StillPictures<Brick>,
    effects: Effects,
    /// The index of the paddle that last returned a ball.
    last_hit_paddle: usize,
    boss: BossAnimation,
    pub(super) perks: PerkDisplay,
    callouts: Callouts,
    pub(super) combo: Combo,
    points: Points,
    /// The round's points at the previous tick.
    last_points: u32,
    darkness_ms: u32,
}

impl CourtScene {
    pub fn new(world: &'static World, round: &Round) -> Self {
        Self {
            world,
            ms: 0,
            do_bricks_drop_in: round.counts().ms == 0,
            brick_pictures: StillPictures::new(level_art::brick),
            effects: Effects::default(),
            last_hit_paddle: 0,
            boss: BossAnimation::new(round.counts().ms == 0),
            perks: PerkDisplay::default(),
            callouts: Callouts::default(),
            combo: Combo::default(),
            points: Points::default(),
            last_points: round.counts().points,
            darkness_ms: 0,
        }
    }

    pub fn ms(&self) -> u32 {
        self.ms
    }

    pub fn are_bursts_finished(&self) -> bool {
        self.effects.are_bursts_finished() && !self.boss.is_dying()
    }

    /// Advances the animations by one millisecond and starts those for `events`. Returns whether
    /// the boss's entrance or death needs a blast sound now.
    pub fn tick(&mut self, round: &Round, events: &[Event]) -> bool {
        self.effects.tick(round.flying_balls());
        self.ms = self.ms.saturating_add(1);
        self.perks.tick(round, events);
        self.callouts.tick();
        self.combo.tick(round.counts().combo);
        self.points.tick();
        self.darkness_ms = self
            .darkness_ms
            .saturating_add_signed(if round.has(Bonus::Darkness) { 1 } else { -1 })
            .min(DARKNESS_FADE_MS);
        for &event in events.iter() {
            bursts::start_for_event(event, round, self.world.color, &mut self.effects);
            self.callouts.add_for_event(event, round);
            if let Event::Returned(seat) = event {
                self.last_hit_paddle = seat;
            }
        }
        let points_gained = round.counts().points.saturating_sub(self.last_points);
        self.last_points = round.counts().points;
        if let Some(&Event::Broke(slot, _)) =
            events.iter().find(|it| matches!(it, Event::Broke(..)))
        {
            self.points.add(points_gained, brick_area(round, slot).centre());
        } else if let Some(face) = round.weak_point()
            && events.contains(&Event::BossHit)
        {
            self.points
                .add(points_gained, pieces::pixels(face).cut_bottom(0).moved(0, 20).centre());
        }
        self.boss.tick(round, events, &mut self.effects)
    }

    pub fn announce_medal(&mut self, round: &Round) {
        self.callouts.add(CalloutKind::Medal, round.paddle(self.last_hit_paddle).x as i32);
    }

    /// How dark the court is, from 0 to 1.
    fn darkness(&self) -> f32 {
        self.darkness_ms as f32 / DARKNESS_FADE_MS as f32
    }

    /// Draws the layer between the scenery and the pieces: the darkness, a boss's blow and a
    /// descending wall's line.
    pub fn draw_behind(&self, frame: &mut Frame, round: &Round, view: &View) {
        if self.darkness_ms > 0 {
            frame.tint(court_area(), view.theme.background, self.darkness());
        }
        boss::draw_blow(frame, round, &view.settings.access);
        descent::draw_line(frame, round, view.theme, &view.settings.access);
        descent::draw_fence(frame, round, view.theme);
        descent::draw_pistons(frame, round);
    }

    /// The distance in pixels that a brick still has to drop. The lowest row lands first.
    fn height_to_drop(&self, slot: Slot, round: &Round) -> i32 {
        let row_on_screen = round.brick_bounds(slot).top as u32 / GRID.row_height;
        let row = if round.descent().is_some() { row_on_screen } else { slot.row };
        let delay_ms = DROP_IN_DELAY_PER_ROW_MS * GRID.rows.saturating_sub(row) + 6 * slot.column;
        let fallen =
            self.ms.saturating_sub(delay_ms).min(BRICK_DROP_IN_MS) as f32 / BRICK_DROP_IN_MS as f32;
        ((1.0 - fallen * fallen) * brick_area(round, slot).bottom() as f32) as i32
    }

    /// Whether the bricks are still dropping into place.
    fn is_dropping_in(&self, view: &View) -> bool {
        self.do_bricks_drop_in
            && view.settings.access.shake
            && self.ms < WALL_DROP_IN_MS
            && view.is_on_top
    }

    fn draw_bricks(&self, frame: &mut Frame, round: &Round, view: &View) {
        let is_dropping = self.is_dropping_in(view);
        for (slot, brick) in round.bricks().filled() {
            if brick == Brick::Hidden
                || !round.is_in_view(slot)
                || round.is_weak_point(slot)
                || round.is_gate(slot)
                || self.boss.has_burst(slot, round)
            {
                continue;
            }
            let lift = if is_dropping { self.height_to_drop(slot, round) } else { 0 };
            let area =
                self.effects.flinch(brick_area(round, slot), &view.settings.access).moved(0, -lift);
            match round.fight() {
                Some(fight) if brick == Brick::Stone => boss_art::scale(frame, area, fight.boss),
                _ => self.brick_pictures.draw(frame, area, brick, view.theme),
            }
            if round.fixtures().is_ice(slot) {
                let below = round.bricks().get(Slot { row: slot.row + 1, ..slot });
                fixture_art::glaze(frame, area, below.is_none());
            }
            if round.descent().is_some_and(Descent::is_frozen) {
                frame.tint(area, ICE_COLOR, 0.45);
            }
            self.dim(frame, area, 0.97, round, view.theme);
        }
        descent::mark_lowest_bricks(frame, round, view.theme);
    }

    /// Draws the bricks, the boss, the fixtures and their strikes.
    pub fn draw_wall(&self, frame: &mut Frame, round: &Round, view: &View) {
        let access = &view.settings.access;
        self.draw_bricks(frame, round, view);
        self.boss.draw(frame, round, access);
        if !self.is_dropping_in(view) {
            draw_fixtures(frame, round, self.ms, access);
        }
        draw_fireflies_and_falling_ice(frame, round, view.theme);
        self.boss.draw_bars(frame, round, view.theme);
        draw_strikes(frame, round);
    }

    /// Draws the other pieces, with the balls last so that nothing hides them. `seat_of` maps a
    /// paddle's index to its player's seat.
    pub fn draw_pieces(
        &self,
        frame: &mut Frame,
        round: &Round,
        seat_of: impl Fn(usize) -> Option<usize>,
        view: &View,
    ) {
        let theme = view.theme;
        let access = &view.settings.access;
        if round.is_pulling() && view.is_on_top {
            draw_pull(frame, round, self.ms);
        }
        let is_aiming = round.stats().catch_ms > 0 && round.phase() == Phase::InPlay;
        for ball in round.held_balls().take(MAX_AIM_LINES) {
            let path = round.predict(
                *ball,
                if is_aiming { AIM_LINE_LENGTH_MS } else { SERVE_PREVIEW_LENGTH_MS },
            );
            aim_line::draw_path(frame, &path, theme);
        }
        self.effects.draw(frame, power_color(round).unwrap_or(self.world.color), theme, access);
        if view.is_on_top && !access.high_contrast {
            self.points.draw(frame, theme);
        }
        for falling in round.falling() {
            level_art::bonus(frame, pieces::pixel(falling.centre), falling.bonus, theme);
            self.dim(frame, pieces::pixels(falling.bounds()).inset(-3, -1), 0.65, round, theme);
        }
        draw_shots(frame, round, theme);
        draw_star_and_rockets(frame, round, theme);
        self.perks.draw_bolts_and_beams(frame);
        let area_of = |paddle| pieces::pixels(round.paddle(paddle).bounds());
        if view.is_on_top {
            self.callouts.draw(frame, area_of(0).y - 18, theme);
        }
        draw_net(frame, round, theme);
        for paddle in round.seats() {
            let area = if paddle == self.last_hit_paddle {
                self.effects.squash(area_of(paddle), access)
            } else {
                area_of(paddle)
            };
            draw_paddle(frame, area, paddle, seat_of(paddle), round, theme);
        }
        // The first paddle shows through the second, so that its player does not lose sight of it.
        if round.is_coop() && round.is_paddle_solid(0) {
            let shared = area_of(0).intersection(area_of(1));
            frame
                .clipped(shared, |frame| frame.outline(area_of(0), theme.legible(seats::color(0))));
            frame.tint(shared, seats::color(0), 0.3);
        }
        draw_balls(frame, round, theme);
    }

    /// Darkens an area during the Darkness bonus, by up to `max_strength` when no ball is near.
    fn dim(&self, frame: &mut Frame, area: Rect, max_strength: f32, round: &Round, theme: &Theme) {
        if self.darkness_ms > 0 {
            let Point { x, y } = area.centre();
            let distances =
                round.balls().map(|ball| (ball.centre - Vec2::new(x.into(), y.into())).length());
            let shadow_strength = distances.fold(BALL_LIGHT_RADIUS, f64::min) / BALL_LIGHT_RADIUS;
            frame.tint(
                area,
                theme.background,
                max_strength * shadow_strength as f32 * self.darkness(),
            );
        }
    }

    /// Draws the predicted paths of the lowest balls, `ms` milliseconds ahead.
    pub fn draw_paths(frame: &mut Frame, round: &Round, ms: u32, theme: &Theme) {
        let mut balls: Vec<_> = round.balls().collect();
        balls.sort_by(|a, b| b.centre.y.total_cmp(&a.centre.y));
        for ball in balls.into_iter().take(MAX_AIM_LINES) {
            aim_line::draw_path(frame, &round.predict(*ball, ms), theme);
        }
    }
}
