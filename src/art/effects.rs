//! Visual effects that do not affect play: particle bursts, ball trail, paddle squash and shake.

use std::collections::VecDeque;

use super::{Expiring, pieces};
use crate::gfx::{Color, Frame, Point, Rect};
use crate::rules::Random;
use crate::rules::brickout::Ball;
use crate::store::config::Access;
use crate::ui::{Theme, parts};

const BURST_LIFETIME_MS: u32 = 420;
const BRICK_FLASH_MS: u32 = 70;
/// The minimum time between flashes, which limits them to three a second.
const FLASH_COOLDOWN_MS: u32 = 334;
const SHARDS_PER_SHATTER: u32 = 6;
const CHIPS_PER_HIT: u32 = 3;
/// The speed of shards in px/ms. `PARTICLE_GRAVITY` is in px/ms².
const SHARD_SPEED: f64 = 0.09;
const PARTICLE_GRAVITY: f64 = 0.0005;
const BALL_TRAIL_LENGTH: usize = 4;
const TRAIL_SAMPLE_INTERVAL_MS: u32 = 14;
const PADDLE_SQUASH_MS: u32 = 130;
/// The number of columns and rows of fragments that a brick breaks into.
const FRAGMENT_COLUMNS_ROWS: (usize, usize) = (3, 2);
/// How long nearby bricks recoil from a hit. `BRICK_RECOIL_RANGE` is the reach in pixels, across
/// and down.
const BRICK_RECOIL_MS: u32 = 150;
const BRICK_RECOIL_RANGE: (i32, i32) = (42, 21);
const SCREEN_SHAKE_MS: u32 = 240;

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
    /// The time at which the burst began, which seeds its shards.
    start_ms: u32,
    flashes: bool,
}

/// The state of all running visual effects.
#[derive(Default)]
pub struct Effects {
    now_ms: u32,
    bursts: Expiring<Burst, BURST_LIFETIME_MS>,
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
        for timer_ms in
            [&mut self.squash_left_ms, &mut self.shake_left_ms, &mut self.flash_cooldown_ms]
        {
            *timer_ms = timer_ms.saturating_sub(1);
        }
        self.bursts.tick();
        if self.now_ms.is_multiple_of(TRAIL_SAMPLE_INTERVAL_MS) {
            let ball_squares = balls.into_iter().map(|ball| pieces::pixels(ball.bounds()));
            self.trail.push_front(ball_squares.collect());
            self.trail.truncate(BALL_TRAIL_LENGTH);
        }
    }

    /// Starts a flash if the cooldown allows, and returns whether it did. Calls in the same tick
    /// share one flash.
    fn try_start_flash(&mut self) -> bool {
        if self.flash_cooldown_ms == 0 {
            self.flash_cooldown_ms = FLASH_COOLDOWN_MS;
        }
        self.flash_cooldown_ms == FLASH_COOLDOWN_MS
    }

    pub fn burst(&mut self, area: Rect, kind: BurstKind, burst_color: BurstColor) {
        let flashes = kind == BurstKind::Shatter
            && !matches!(burst_color, BurstColor::Ball)
            && self.try_start_flash();
        self.bursts.push(Burst { area, kind, burst_color, start_ms: self.now_ms, flashes });
    }

    pub fn squash_paddle(&mut self) {
        self.squash_left_ms = PADDLE_SQUASH_MS;
    }

    /// Starts a shake. `strength` is 1 for a lost ball.
    pub fn start_shake(&mut self, strength: f32) {
        self.shake_left_ms = self.shake_left_ms.max((SCREEN_SHAKE_MS as f32 * strength) as u32);
    }

    pub fn are_bursts_finished(&self) -> bool {
        self.bursts.is_empty()
    }

    /// The paddle's drawn rectangle: flatter and wider just after a hit, and offset by the shake.
    pub fn squash(&self, paddle: Rect, access: &Access) -> Rect {
        if !access.shake {
            return paddle;
        }
        let squash_pixels =
            ((3 * self.squash_left_ms).div_ceil(PADDLE_SQUASH_MS) as i32).min(paddle.height / 3);
        let mut squashed_paddle =
            paddle.inset(-squash_pixels, 0).moved(0, self.shake(access) + squash_pixels / 2);
        squashed_paddle.cut_top(squash_pixels);
        squashed_paddle
    }

    /// A brick's drawn rectangle: pushed away from a recent hit nearby, and offset by the shake.
    pub fn flinch(&self, brick: Rect, access: &Access) -> Rect {
        let recent_bursts = self
            .bursts
            .iter()
            .rev()
            .take_while(|&(_, age_ms)| age_ms < BRICK_RECOIL_MS && access.shake);
        for (burst, age_ms) in recent_bursts
            .filter(|(it, _)| matches!(it.kind, BurstKind::Shatter | BurstKind::Chip))
            .take(8)
        {
            let (burst_centre, brick_centre) = (burst.area.centre(), brick.centre());
            let (offset_x, offset_y) =
                (brick_centre.x - burst_centre.x, brick_centre.y - burst_centre.y);
            if offset_x.abs() < BRICK_RECOIL_RANGE.0 && offset_y.abs() < BRICK_RECOIL_RANGE.1 {
                let recoil_pixels =
                    (3 * (BRICK_RECOIL_MS - age_ms)).div_ceil(BRICK_RECOIL_MS) as i32;
                return brick.moved(
                    recoil_pixels * offset_x.signum(),
                    recoil_pixels * offset_y.signum() + self.shake(access),
                );
            }
        }
        brick.moved(0, self.shake(access))
    }

    /// The court's current vertical offset from the shake, in pixels.
    pub fn shake(&self, access: &Access) -> i32 {
        if !access.shake {
            return 0;
        }
        (4.0 * self.shake_left_ms as f32 / SCREEN_SHAKE_MS as f32
            * (self.shake_left_ms as f32 / 12.0).sin())
        .round() as i32
    }

    pub fn draw(&self, frame: &mut Frame, trail_color: Color, theme: &Theme, access: &Access) {
        // High-contrast mode draws no particles or trails, which could be mistaken for the ball.
        if access.high_contrast {
            return;
        }
        for (age, squares) in self.trail.iter().enumerate().rev() {
            for square in squares {
                let shrink_pixels = square.width * age as i32 / 12;
                frame.ring(
                    square.inset(shrink_pixels, shrink_pixels),
                    square.width,
                    trail_color,
                    0.5 - 0.11 * age as f32,
                );
            }
        }
        for (burst @ &Burst { area, burst_color, flashes, kind, .. }, age_ms) in self.bursts.iter()
        {
            let (color, upward_speed) = match burst_color {
                BurstColor::Ball => (theme.ball, 0.16),
                BurstColor::Band(row, rows) => (theme.band(row, rows), 0.03),
                BurstColor::Fixed(color) => (color, 0.03),
            };
            match kind {
                BurstKind::Shatter => {
                    draw_fragments(frame, burst, color, upward_speed, age_ms);
                    draw_shards(
                        frame,
                        burst,
                        SHARDS_PER_SHATTER,
                        color.lighter(0.3),
                        upward_speed,
                        age_ms,
                    );
                }
                BurstKind::Ripple if access.shake => draw_ripple(frame, area, color, age_ms),
                BurstKind::Ripple => {}
                BurstKind::Chip => draw_shards(
                    frame,
                    burst,
                    CHIPS_PER_HIT,
                    color.lighter(0.4),
                    upward_speed,
                    age_ms,
                ),
                BurstKind::Wave => draw_wave(frame, area, color, age_ms),
            }
            if flashes && access.flashes && age_ms < BRICK_FLASH_MS {
                frame.tint(area, color.lighter(0.7), 1.0 - age_ms as f32 / BRICK_FLASH_MS as f32);
            }
        }
    }
}

/// Draws a ring that spreads fast and then slows, until it is three times as wide as `area`.
fn draw_wave(frame: &mut Frame, area: Rect, color: Color, age_ms: u32) {
    let life_left = 1.0 - age_ms as f32 / BURST_LIFETIME_MS as f32;
    let ring_diameter = (3.0 * area.width as f32 * (1.0 - 0.8 * life_left.powi(3))) as i32;
    let ring_square = Rect::around(area.centre(), ring_diameter, ring_diameter);
    frame.ring(
        ring_square,
        1 + (ring_diameter as f32 / 4.0 * life_left) as i32,
        color,
        0.7 * life_left * life_left,
    );
    frame.ring(ring_square, 2, color.lighter(0.6), life_left);
    let core_diameter = (area.width as f32 * 1.6 * life_left * life_left) as i32;
    frame.ring(
        ring_square.centred(core_diameter, core_diameter),
        core_diameter,
        color.lighter(0.35),
        0.8 * life_left,
    );
}

fn draw_ripple(frame: &mut Frame, area: Rect, color: Color, age_ms: u32) {
    let life_left = 1.0 - age_ms as f32 / BURST_LIFETIME_MS as f32;
    let distance_travelled = (40.0 * (1.0 - life_left * life_left)) as i32;
    for (length, depth) in [(14, 1), (8, 3), (2, 5)] {
        let depth = (depth as f32 * life_left).ceil() as i32;
        for offset_along_wall in [-distance_travelled, distance_travelled] {
            let bulge_area = if area.width > area.height {
                area.inset(-length / 2, -depth).moved(offset_along_wall, 0)
            } else {
                area.inset(-depth, -length / 2).moved(0, offset_along_wall)
            };
            frame.tint(bulge_area, color, 0.5 * life_left);
        }
    }
}

/// Draws the broken object's fragments, which fly apart, shrink and darken.
fn draw_fragments(frame: &mut Frame, burst: &Burst, color: Color, upward_speed: f64, age_ms: u32) {
    let flight_ms = f64::from(age_ms);
    let burst_centre = burst.area.centre();
    let fragment_scale = 1.0 - (age_ms as f32 / BURST_LIFETIME_MS as f32).powi(2);
    let mut random = Random::new(u64::from(burst.start_ms) << 16 | burst.area.y as u64);
    for index in 0..FRAGMENT_COLUMNS_ROWS.0 * FRAGMENT_COLUMNS_ROWS.1 {
        let fragment = burst
            .area
            .column(index % FRAGMENT_COLUMNS_ROWS.0, FRAGMENT_COLUMNS_ROWS.0, 1)
            .row(index / FRAGMENT_COLUMNS_ROWS.0, FRAGMENT_COLUMNS_ROWS.1, 1);
        let Point { x, y } = fragment.centre();
        let velocity_x = SHARD_SPEED
            * (f64::from((x - burst_centre.x).signum()) / 2.0 + random.between(-0.4, 0.4));
        let velocity_y = PARTICLE_GRAVITY * flight_ms
            - upward_speed
            - SHARD_SPEED * random.between(0.0, if y < burst_centre.y { 1.0 } else { 0.4 });
        let [width, height] =
            [fragment.width, fragment.height].map(|it| (it as f32 * fragment_scale).ceil() as i32);
        let fragment = fragment
            .centred(width, height)
            .moved((velocity_x * flight_ms) as i32, (velocity_y * flight_ms) as i32);
        parts::bevelled_block(frame, fragment, color.darker(0.5 * (1.0 - fragment_scale)));
    }
}

/// Draws flying shards. `upward_speed` is their extra upward speed, in px/ms.
fn draw_shards(
    frame: &mut Frame,
    burst: &Burst,
    shard_count: u32,
    color: Color,
    upward_speed: f64,
    age_ms: u32,
) {
    let area = burst.area;
    let mut random = Random::new(u64::from(burst.start_ms) << 16 | area.x as u64);
    let flight_ms = f64::from(age_ms);
    let burst_centre = area.centre();
    for _ in 0..shard_count {
        let (direction_x, direction_y) = (random.between(-1.0, 1.0), random.between(-1.0, 1.0));
        let x = direction_x * (f64::from(area.width) / 2.0 + SHARD_SPEED * flight_ms);
        let y = direction_y * (f64::from(area.height) / 2.0 + SHARD_SPEED * flight_ms / 2.0)
            + (PARTICLE_GRAVITY * flight_ms / 2.0 - upward_speed) * flight_ms;
        let shard_size = random.one_to(3) as i32 + 1;
        let shard = Rect::around(
            Point { x: burst_centre.x + x as i32, y: burst_centre.y + y as i32 },
            shard_size,
            shard_size,
        );
        frame.tint(shard, color, 0.95 - age_ms as f32 / BURST_LIFETIME_MS as f32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_storm_of_bricks_flashes_three_times_a_second() {
        let mut effects = Effects::default();
        let flashing_ticks = (0..1000).filter(|_| {
            effects.tick(None);
            effects.burst(Rect::new(0, 0, 9, 9), BurstKind::Shatter, BurstColor::Band(0, 1));
            effects.bursts.iter().next_back().unwrap().0.flashes
        });
        assert_eq!(flashing_ticks.count(), 3);
    }
}
