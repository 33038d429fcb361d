//! Effects that do not change the game: bursts, the ball's trail, the paddle's dip and the shake.

use std::collections::VecDeque;

use super::{Theme, pieces};
use crate::gfx::{Color, Frame, Point, Rect};
use crate::rules::Random;
use crate::rules::brickout::Ball;
use crate::store::config::Access;

const BURST_MS: u32 = 420;
const FLASH_MS: u32 = 70;
/// Nothing flashes more than three times a second.
const BETWEEN_FLASHES_MS: u32 = 334;
const SHARDS: u32 = 10;
const CHIPS: u32 = 3;
/// The speed is in px/ms, and gravity in px/ms².
const SHARD_SPEED: f64 = 0.09;
const GRAVITY: f64 = 0.0005;
const TRAIL_LENGTH: usize = 4;
const TRAIL_STEP_MS: u32 = 14;
const DIP_MS: u32 = 90;
const SHAKE_MS: u32 = 240;

/// The colour of a burst. It is looked up when drawn, so that it follows the theme.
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
    /// It flies apart.
    Shatter,
    /// It loses a few chips.
    Chip,
    /// A ring spreads from it.
    Wave,
}

/// One burst. Its shards are worked out from its age, so it keeps no list of them.
struct Burst {
    area: Rect,
    shape: BurstKind,
    paint: BurstColor,
    born_ms: u32,
    flashes: bool,
}

/// All effects now running. The times that are left count down.
#[derive(Default)]
pub struct Effects {
    now_ms: u32,
    /// The bursts that are still seen, the oldest first.
    bursts: VecDeque<Burst>,
    /// Where the balls were, the latest first.
    trail: VecDeque<Vec<Rect>>,
    dip_ms: u32,
    shake_ms: u32,
    no_flash_ms: u32,
}

impl Effects {
    /// Lets a millisecond pass.
    pub fn tick<'a>(&mut self, balls: impl IntoIterator<Item = &'a Ball>) {
        self.now_ms = self.now_ms.wrapping_add(1);
        for left in [&mut self.dip_ms, &mut self.shake_ms, &mut self.no_flash_ms] {
            *left = left.saturating_sub(1);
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
        self.now_ms.wrapping_sub(burst.born_ms)
    }

    /// Whether something may flash now. All that starts in one tick is one flash.
    fn take_flash(&mut self) -> bool {
        if self.no_flash_ms == 0 {
            self.no_flash_ms = BETWEEN_FLASHES_MS;
        }
        self.no_flash_ms == BETWEEN_FLASHES_MS
    }

    pub fn burst(&mut self, area: Rect, shape: BurstKind, paint: BurstColor) {
        let flashes =
            shape == BurstKind::Shatter && !matches!(paint, BurstColor::Ball) && self.take_flash();
        self.bursts.push_back(Burst { area, shape, paint, born_ms: self.now_ms, flashes });
    }

    pub fn dip_paddle(&mut self) {
        self.dip_ms = DIP_MS;
    }

    /// Starts a shake. `strength` is 1 for a lost ball.
    pub fn start_shake(&mut self, strength: f32) {
        self.shake_ms = self.shake_ms.max((SHAKE_MS as f32 * strength) as u32);
    }

    pub fn are_bursts_finished(&self) -> bool {
        self.bursts.is_empty()
    }

    /// How many pixels lower the paddle is drawn just after a hit.
    pub fn paddle_dip(&self) -> i32 {
        (2 * self.dip_ms).div_ceil(DIP_MS) as i32
    }

    /// How many pixels lower the court is drawn just after a jolt.
    pub fn shake(&self, access: &Access) -> i32 {
        if !access.shake {
            return 0;
        }
        (4.0 * self.shake_ms as f32 / SHAKE_MS as f32 * (self.shake_ms as f32 / 12.0).sin()).round()
            as i32
    }

    pub fn draw(&self, frame: &mut Frame, theme: &Theme, access: &Access) {
        // High contrast leaves nothing in the air that could be taken for the ball.
        if access.high_contrast {
            return;
        }
        for (age, squares) in self.trail.iter().enumerate().rev() {
            let color = theme.background.mix(theme.ball, 0.32 - 0.07 * age as f32);
            for square in squares {
                let shrink = square.width * age as i32 / 12;
                pieces::ball(frame, square.inset(shrink, shrink), color);
            }
        }
        for burst @ &Burst { area, paint, flashes, shape, .. } in &self.bursts {
            let (color, lift) = match paint {
                BurstColor::Ball => (theme.ball, 0.16),
                BurstColor::Band(row, rows) => (theme.band(row, rows), 0.03),
                BurstColor::Fixed(color) => (color, 0.03),
            };
            let age_ms = self.age(burst);
            if flashes && access.flashes && age_ms < FLASH_MS {
                frame.tint(area, color.lighter(0.7), 1.0 - age_ms as f32 / FLASH_MS as f32);
            }
            match shape {
                BurstKind::Shatter => draw_shards(frame, burst, SHARDS, color, lift, age_ms),
                BurstKind::Chip => {
                    draw_shards(frame, burst, CHIPS, color.lighter(0.4), lift, age_ms)
                }
                BurstKind::Wave => draw_wave(frame, area, color, age_ms),
            }
        }
    }
}

/// Draws a ring that spreads fast and then slows, until it is three times as wide as `area`.
fn draw_wave(frame: &mut Frame, area: Rect, color: Color, age_ms: u32) {
    let left = 1.0 - age_ms as f32 / BURST_MS as f32;
    let size = (3.0 * area.width as f32 * (1.0 - 0.8 * left.powi(3))) as i32;
    let square = Rect::around(area.centre(), size, size);
    frame.ring(square, 1 + (size as f32 / 4.0 * left) as i32, color, 0.7 * left * left);
    frame.ring(square, 2, color.lighter(0.6), left);
}

/// Draws flying shards. `lift` is their extra upward speed, in px/ms.
fn draw_shards(frame: &mut Frame, burst: &Burst, count: u32, color: Color, lift: f64, age_ms: u32) {
    let area = burst.area;
    let mut random = Random::new(u64::from(burst.born_ms) << 16 | area.x as u64);
    let (ms, centre) = (f64::from(age_ms), area.centre());
    for _ in 0..count {
        let (across, down) = (random.between(-1.0, 1.0), random.between(-1.0, 1.0));
        let x = across * (f64::from(area.width) / 2.0 + SHARD_SPEED * ms);
        let y = down * (f64::from(area.height) / 2.0 + SHARD_SPEED * ms / 2.0)
            + (GRAVITY * ms / 2.0 - lift) * ms;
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
