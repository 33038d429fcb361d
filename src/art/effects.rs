//! Effects that do not change the game: bursts, the ball's trail, the paddle's squash and the shake.

use super::pieces;
use crate::gfx::{Color, Frame, Point, Rect};
use crate::rules::Random;
use crate::rules::brickout::Ball;
use crate::store::config::Access;
use crate::ui::{Theme, parts};
use std::collections::VecDeque;

const BURST_MS: u32 = 420;
const FLASH_MS: u32 = 70;
/// Nothing flashes more than three times a second.
const BETWEEN_FLASHES_MS: u32 = 334;
const SHARDS: u32 = 6;
const CHIPS: u32 = 3;
/// The speed is in px/ms, and gravity in px/ms².
const SHARD_SPEED: f64 = 0.09;
const GRAVITY: f64 = 0.0005;
const TRAIL_LENGTH: usize = 4;
const TRAIL_STEP_MS: u32 = 14;
const SQUASH_MS: u32 = 130;
/// A brick breaks into so many columns and rows of pieces.
const PIECES: (usize, usize) = (3, 2);
/// How long the bricks around a hit give way, and from how far.
const FLINCH_MS: u32 = 150;
const FLINCH_REACH: (i32, i32) = (42, 21);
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
    /// A bulge runs both ways along the wall that `area` lies on.
    Ripple,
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
    squash_ms: u32,
    shake_ms: u32,
    no_flash_ms: u32,
}

impl Effects {
    /// Lets a millisecond pass.
    pub fn tick<'a>(&mut self, balls: impl IntoIterator<Item = &'a Ball>) {
        self.now_ms = self.now_ms.wrapping_add(1);
        for left in [&mut self.squash_ms, &mut self.shake_ms, &mut self.no_flash_ms] {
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

    pub fn squash_paddle(&mut self) {
        self.squash_ms = SQUASH_MS;
    }

    /// Starts a shake. `strength` is 1 for a lost ball.
    pub fn start_shake(&mut self, strength: f32) {
        self.shake_ms = self.shake_ms.max((SHAKE_MS as f32 * strength) as u32);
    }

    pub fn are_bursts_finished(&self) -> bool {
        self.bursts.is_empty()
    }

    /// Where the paddle is drawn: flatter and wider just after a hit, and shaken with the court.
    pub fn squash(&self, paddle: Rect, access: &Access) -> Rect {
        if !access.shake {
            return paddle;
        }
        let amount = ((3 * self.squash_ms).div_ceil(SQUASH_MS) as i32).min(paddle.height / 3);
        let mut squashed = paddle.inset(-amount, 0).moved(0, self.shake(access) + amount / 2);
        squashed.cut_top(amount);
        squashed
    }

    /// Where a brick is drawn: pushed away from any that has just broken beside it, and shaken.
    pub fn flinch(&self, brick: Rect, access: &Access) -> Rect {
        let recent =
            self.bursts.iter().rev().take_while(|it| self.age(it) < FLINCH_MS && access.shake);
        for burst in
            recent.filter(|it| matches!(it.shape, BurstKind::Shatter | BurstKind::Chip)).take(8)
        {
            let (from, to) = (burst.area.centre(), brick.centre());
            let (right, down) = (to.x - from.x, to.y - from.y);
            if right.abs() < FLINCH_REACH.0 && down.abs() < FLINCH_REACH.1 {
                let push = (3 * (FLINCH_MS - self.age(burst))).div_ceil(FLINCH_MS) as i32;
                return brick
                    .moved(push * right.signum(), push * down.signum() + self.shake(access));
            }
        }
        brick.moved(0, self.shake(access))
    }

    /// How many pixels lower the court is drawn just after a jolt.
    pub fn shake(&self, access: &Access) -> i32 {
        if !access.shake {
            return 0;
        }
        (4.0 * self.shake_ms as f32 / SHAKE_MS as f32 * (self.shake_ms as f32 / 12.0).sin()).round()
            as i32
    }

    pub fn draw(&self, frame: &mut Frame, trail: Color, theme: &Theme, access: &Access) {
        // High contrast leaves nothing in the air that could be taken for the ball.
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
        for burst @ &Burst { area, paint, flashes, shape, .. } in &self.bursts {
            let (color, lift) = match paint {
                BurstColor::Ball => (theme.ball, 0.16),
                BurstColor::Band(row, rows) => (theme.band(row, rows), 0.03),
                BurstColor::Fixed(color) => (color, 0.03),
            };
            let age_ms = self.age(burst);
            match shape {
                BurstKind::Shatter => {
                    draw_pieces(frame, burst, color, lift, age_ms);
                    draw_shards(frame, burst, SHARDS, color.lighter(0.3), lift, age_ms);
                }
                BurstKind::Ripple if access.shake => draw_ripple(frame, area, color, age_ms),
                BurstKind::Ripple => {}
                BurstKind::Chip => {
                    draw_shards(frame, burst, CHIPS, color.lighter(0.4), lift, age_ms)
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
    let left = 1.0 - age_ms as f32 / BURST_MS as f32;
    let size = (3.0 * area.width as f32 * (1.0 - 0.8 * left.powi(3))) as i32;
    let square = Rect::around(area.centre(), size, size);
    frame.ring(square, 1 + (size as f32 / 4.0 * left) as i32, color, 0.7 * left * left);
    frame.ring(square, 2, color.lighter(0.6), left);
    let core = (area.width as f32 * 1.6 * left * left) as i32;
    frame.ring(square.middle(core, core), core, color.lighter(0.35), 0.8 * left);
}

fn draw_ripple(frame: &mut Frame, area: Rect, color: Color, age_ms: u32) {
    let left = 1.0 - age_ms as f32 / BURST_MS as f32;
    let spread = (40.0 * (1.0 - left * left)) as i32;
    for (length, depth) in [(14, 1), (8, 3), (2, 5)] {
        let depth = (depth as f32 * left).ceil() as i32;
        for along in [-spread, spread] {
            let bulge = if area.width > area.height {
                area.inset(-length / 2, -depth).moved(along, 0)
            } else {
                area.inset(-depth, -length / 2).moved(0, along)
            };
            frame.tint(bulge, color, 0.5 * left);
        }
    }
}

/// Draws the thing itself in pieces, which fly apart, shrink and darken.
fn draw_pieces(frame: &mut Frame, burst: &Burst, color: Color, lift: f64, age_ms: u32) {
    let (ms, centre) = (f64::from(age_ms), burst.area.centre());
    let left = 1.0 - (age_ms as f32 / BURST_MS as f32).powi(2);
    let mut random = Random::new(u64::from(burst.born_ms) << 16 | burst.area.y as u64);
    for index in 0..PIECES.0 * PIECES.1 {
        let piece =
            burst.area.column(index % PIECES.0, PIECES.0, 1).row(index / PIECES.0, PIECES.1, 1);
        let Point { x, y } = piece.centre();
        let across =
            SHARD_SPEED * (f64::from((x - centre.x).signum()) / 2.0 + random.between(-0.4, 0.4));
        let down = GRAVITY * ms
            - lift
            - SHARD_SPEED * random.between(0.0, if y < centre.y { 1.0 } else { 0.4 });
        let [width, height] =
            [piece.width, piece.height].map(|it| (it as f32 * left).ceil() as i32);
        let piece = piece.middle(width, height).moved((across * ms) as i32, (down * ms) as i32);
        parts::bevelled_block(frame, piece, color.darker(0.5 * (1.0 - left)));
    }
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
