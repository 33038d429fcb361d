//! Visual effects that do not affect play: particle bursts, ball trail, paddle squash and shake.

use super::pieces;
use crate::gfx::{Color, Frame, Point, Rect};
use crate::rules::Random;
use crate::rules::brickout::Ball;
use crate::store::config::Access;
use crate::ui::{Theme, parts};
use std::collections::VecDeque;

const BURST_MS: u32 = 420;
const FLASH_MS: u32 = 70;
/// The minimum time between flashes, which limits them to three a second.
const BETWEEN_FLASHES_MS: u32 = 334;
const SHARD_COUNT: u32 = 6;
const CHIP_COUNT: u32 = 3;
/// The speed of shards in px/ms. `GRAVITY` is in px/ms².
const SHARD_SPEED: f64 = 0.09;
const GRAVITY: f64 = 0.0005;
const TRAIL_LENGTH: usize = 4;
const TRAIL_STEP_MS: u32 = 14;
const SQUASH_MS: u32 = 130;
/// The number of columns and rows of fragments that a brick breaks into.
const FRAGMENT_GRID: (usize, usize) = (3, 2);
/// How long nearby bricks recoil from a hit. `RECOIL_RANGE` is the reach in pixels, across and
/// down.
const RECOIL_MS: u32 = 150;
const RECOIL_RANGE: (i32, i32) = (42, 21);
const SHAKE_MS: u32 = 240;

/// The colour of a burst, resolved at draw time so that it follows theme changes.
#[derive(Clone, Copy)]
pub enum BurstColor {
    Ball,
    /// The colour of a row in Classic's wall, given the row and the number of rows.
    Band(u32, u32),
    Fixed(Color),
}

/// How a burst looks.
#[derive(Clone, Copy, PartialEq)]
pub enum BurstKind {
    /// The object breaks into fragments that fly apart.
    Shatter,
    /// A few chips fly off the object.
    Chip,
    /// A ring expands from the object.
    Wave,
    /// A bulge runs both ways along the wall that `area` lies on.
    Ripple,
}

/// One particle burst. Shard positions are computed from the burst's age rather than stored.
struct Burst {
    area: Rect,
    kind: BurstKind,
    burst_color: BurstColor,
    start_ms: u32,
    flashes: bool,
}

/// The state of all running visual effects.
#[derive(Default)]
pub struct Effects {
    now_ms: u32,
    /// The bursts that are still visible, oldest first.
    bursts: VecDeque<Burst>,
    /// The balls' recent positions, newest first.
    trail: VecDeque<Vec<Rect>>,
    squash_left_ms: u32,
    shake_left_ms: u32,
    flash_cooldown_ms: u32,
}

impl Effects {
    /// Advances the effects by one millisecond.
    pub fn tick<'a>(&mut self, balls: impl IntoIterator<Item = &'a Ball>) {
        self.now_ms = self.now_ms.wrapping_add(1);
        for remaining in
            [&mut self.squash_left_ms, &mut self.shake_left_ms, &mut self.flash_cooldown_ms]
        {
            *remaining = remaining.saturating_sub(1);
        }
        while self.bursts.front().is_some_and(|burst| self.age(burst) >= BURST_MS) {
            self.bursts.pop_front();
        }
        if self.now_ms.is_multiple_of(TRAIL_STEP_MS) {
            let squares = balls.into_iter().map(|ball| pieces::pixels(ball.bounds()));
            self.trail.push_front(squares.collect());
            self.trail.truncate(TRAIL_LENGTH);
        }
    }

    fn age(&self, burst: &Burst) -> u32 {
        self.now_ms.wrapping_sub(burst.start_ms)
    }

    /// Starts a flash if the cooldown allows, and returns whether it did. Calls in the same tick
    /// share one flash.
    fn try_start_flash(&mut self) -> bool {
        if self.flash_cooldown_ms == 0 {
            self.flash_cooldown_ms = BETWEEN_FLASHES_MS;
        }
        self.flash_cooldown_ms == BETWEEN_FLASHES_MS
    }

    pub fn burst(&mut self, area: Rect, kind: BurstKind, burst_color: BurstColor) {
        let flashes = kind == BurstKind::Shatter
            && !matches!(burst_color, BurstColor::Ball)
            && self.try_start_flash();
        self.bursts.push_back(Burst { area, kind, burst_color, start_ms: self.now_ms, flashes });
    }

    pub fn squash_paddle(&mut self) {
        self.squash_left_ms = SQUASH_MS;
    }

    /// Starts a shake. `strength` is 1 for a lost ball.
    pub fn start_shake(&mut self, strength: f32) {
        self.shake_left_ms = self.shake_left_ms.max((SHAKE_MS as f32 * strength) as u32);
    }

    pub fn are_bursts_finished(&self) -> bool {
        self.bursts.is_empty()
    }

    /// The paddle's drawn rectangle: flatter and wider just after a hit, and offset by the shake.
    pub fn squash(&self, paddle: Rect, access: &Access) -> Rect {
        if !access.shake {
            return paddle;
        }
        let amount = ((3 * self.squash_left_ms).div_ceil(SQUASH_MS) as i32).min(paddle.height / 3);
        let mut squashed = paddle.inset(-amount, 0).moved(0, self.shake(access) + amount / 2);
        squashed.cut_top(amount);
        squashed
    }

    /// A brick's drawn rectangle: pushed away from a recent hit nearby, and offset by the shake.
    pub fn flinch(&self, brick: Rect, access: &Access) -> Rect {
        let recent =
            self.bursts.iter().rev().take_while(|it| self.age(it) < RECOIL_MS && access.shake);
        for burst in
            recent.filter(|it| matches!(it.kind, BurstKind::Shatter | BurstKind::Chip)).take(8)
        {
            let (from, to) = (burst.area.centre(), brick.centre());
            let (right, down) = (to.x - from.x, to.y - from.y);
            if right.abs() < RECOIL_RANGE.0 && down.abs() < RECOIL_RANGE.1 {
                let push = (3 * (RECOIL_MS - self.age(burst))).div_ceil(RECOIL_MS) as i32;
                return brick
                    .moved(push * right.signum(), push * down.signum() + self.shake(access));
            }
        }
        brick.moved(0, self.shake(access))
    }

    /// The court's current vertical offset from the shake, in pixels.
    pub fn shake(&self, access: &Access) -> i32 {
        if !access.shake {
            return 0;
        }
        (4.0 * self.shake_left_ms as f32 / SHAKE_MS as f32
            * (self.shake_left_ms as f32 / 12.0).sin())
        .round() as i32
    }

    pub fn draw(&self, frame: &mut Frame, trail: Color, theme: &Theme, access: &Access) {
        // High-contrast mode draws no particles or trails, which could be mistaken for the ball.
        if access.high_contrast {
            return;
        }
        for (age, squares) in self.trail.iter().enumerate().rev() {
            for square in squares {
                let shrink = square.width * age as i32 / 12;
                frame.ring(
                    square.inset(shrink, shrink),
                    square.width,
                    trail,
                    0.5 - 0.11 * age as f32,
                );
            }
        }
        for burst @ &Burst { area, burst_color, flashes, kind, .. } in &self.bursts {
            let (color, upward_speed) = match burst_color {
                BurstColor::Ball => (theme.ball, 0.16),
                BurstColor::Band(row, rows) => (theme.band(row, rows), 0.03),
                BurstColor::Fixed(color) => (color, 0.03),
            };
            let age_ms = self.age(burst);
            match kind {
                BurstKind::Shatter => {
                    draw_fragments(frame, burst, color, upward_speed, age_ms);
                    draw_shards(
                        frame,
                        burst,
                        SHARD_COUNT,
                        color.lighter(0.3),
                        upward_speed,
                        age_ms,
                    );
                }
                BurstKind::Ripple if access.shake => draw_ripple(frame, area, color, age_ms),
                BurstKind::Ripple => {}
                BurstKind::Chip => {
                    draw_shards(frame, burst, CHIP_COUNT, color.lighter(0.4), upward_speed, age_ms)
                }
                BurstKind::Wave => draw_wave(frame, area, color, age_ms),
            }
            if flashes && access.flashes && age_ms < FLASH_MS {
                frame.tint(area, color.lighter(0.7), 1.0 - age_ms as f32 / FLASH_MS as f32);
            }
        }
    }
}

/// Draws a ring that spreads fast and then slows, until it is three times as wide as `area`.
fn draw_wave(frame: &mut Frame, area: Rect, color: Color, age_ms: u32) {
    let remaining = 1.0 - age_ms as f32 / BURST_MS as f32;
    let size = (3.0 * area.width as f32 * (1.0 - 0.8 * remaining.powi(3))) as i32;
    let square = Rect::around(area.centre(), size, size);
    frame.ring(
        square,
        1 + (size as f32 / 4.0 * remaining) as i32,
        color,
        0.7 * remaining * remaining,
    );
    frame.ring(square, 2, color.lighter(0.6), remaining);
    let core = (area.width as f32 * 1.6 * remaining * remaining) as i32;
    frame.ring(square.centred(core, core), core, color.lighter(0.35), 0.8 * remaining);
}

fn draw_ripple(frame: &mut Frame, area: Rect, color: Color, age_ms: u32) {
    let remaining = 1.0 - age_ms as f32 / BURST_MS as f32;
    let spread = (40.0 * (1.0 - remaining * remaining)) as i32;
    for (length, depth) in [(14, 1), (8, 3), (2, 5)] {
        let depth = (depth as f32 * remaining).ceil() as i32;
        for along in [-spread, spread] {
            let bulge = if area.width > area.height {
                area.inset(-length / 2, -depth).moved(along, 0)
            } else {
                area.inset(-depth, -length / 2).moved(0, along)
            };
            frame.tint(bulge, color, 0.5 * remaining);
        }
    }
}

/// Draws the broken object's fragments, which fly apart, shrink and darken.
fn draw_fragments(frame: &mut Frame, burst: &Burst, color: Color, upward_speed: f64, age_ms: u32) {
    let ms = f64::from(age_ms);
    let centre = burst.area.centre();
    let remaining = 1.0 - (age_ms as f32 / BURST_MS as f32).powi(2);
    let mut random = Random::new(u64::from(burst.start_ms) << 16 | burst.area.y as u64);
    for index in 0..FRAGMENT_GRID.0 * FRAGMENT_GRID.1 {
        let piece = burst.area.column(index % FRAGMENT_GRID.0, FRAGMENT_GRID.0, 1).row(
            index / FRAGMENT_GRID.0,
            FRAGMENT_GRID.1,
            1,
        );
        let Point { x, y } = piece.centre();
        let across =
            SHARD_SPEED * (f64::from((x - centre.x).signum()) / 2.0 + random.between(-0.4, 0.4));
        let down = GRAVITY * ms
            - upward_speed
            - SHARD_SPEED * random.between(0.0, if y < centre.y { 1.0 } else { 0.4 });
        let [width, height] =
            [piece.width, piece.height].map(|it| (it as f32 * remaining).ceil() as i32);
        let piece = piece.centred(width, height).moved((across * ms) as i32, (down * ms) as i32);
        parts::bevelled_block(frame, piece, color.darker(0.5 * (1.0 - remaining)));
    }
}

/// Draws flying shards. `upward_speed` is their extra upward speed, in px/ms.
fn draw_shards(
    frame: &mut Frame,
    burst: &Burst,
    count: u32,
    color: Color,
    upward_speed: f64,
    age_ms: u32,
) {
    let area = burst.area;
    let mut random = Random::new(u64::from(burst.start_ms) << 16 | area.x as u64);
    let ms = f64::from(age_ms);
    let centre = area.centre();
    for _ in 0..count {
        let (across, down) = (random.between(-1.0, 1.0), random.between(-1.0, 1.0));
        let x = across * (f64::from(area.width) / 2.0 + SHARD_SPEED * ms);
        let y = down * (f64::from(area.height) / 2.0 + SHARD_SPEED * ms / 2.0)
            + (GRAVITY * ms / 2.0 - upward_speed) * ms;
        let size = random.one_to(3) as i32 + 1;
        let shard =
            Rect::around(Point { x: centre.x + x as i32, y: centre.y + y as i32 }, size, size);
        frame.tint(shard, color, 0.95 - age_ms as f32 / BURST_MS as f32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_storm_of_bricks_flashes_three_times_a_second() {
        let mut effects = Effects::default();
        let flashes = (0..1000).filter(|_| {
            effects.tick(None);
            effects.burst(Rect::new(0, 0, 9, 9), BurstKind::Shatter, BurstColor::Band(0, 1));
            effects.bursts.back().unwrap().flashes
        });
        assert_eq!(flashes.count(), 3);
    }
}
