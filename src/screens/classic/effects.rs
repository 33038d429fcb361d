//! What is seen but does not count: bursts, the ball's trail, the paddle's give and the shake.

use std::collections::VecDeque;

use crate::formats::config::Access;
use crate::gfx::{Color, Frame, Point, Rect};
use crate::rules::Random;
use crate::rules::brickout::classic::Classic;
use crate::rules::brickout::{Event, Grid, Slot, Touch};
use crate::screens::widgets::{Theme, pieces};

const BURST_MS: u32 = 420;
const FLASH_MS: u32 = 70;
/// Nothing flashes more than three times a second.
const BETWEEN_FLASHES_MS: u32 = 334;
const SHARDS: u32 = 10;
/// In px/ms, and px/ms each ms.
const SHARD_SPEED: f64 = 0.09;
const GRAVITY: f64 = 0.0005;
const TRAIL_LENGTH: usize = 4;
const TRAIL_STEP_MS: u32 = 14;
const DIP_MS: u32 = 90;
const SHAKE_MS: u32 = 240;

/// What flies apart.
#[derive(Clone, Copy)]
enum Wreck {
    Brick { slot: Slot, flashes: bool },
    Ball(Rect),
}

/// A wreck and its time. Its shards follow from those, so it has no list of them.
struct Burst {
    wreck: Wreck,
    born_ms: u32,
}

/// All effects now running. The times that are left count down.
#[derive(Default)]
pub struct Effects {
    now_ms: u32,
    bursts: Vec<Burst>,
    trail: VecDeque<Rect>,
    dip_ms: u32,
    shake_ms: u32,
    no_flash_ms: u32,
}

impl Effects {
    /// Lets a millisecond pass, in which `events` happened to `game`.
    pub fn tick(&mut self, game: &Classic, events: &[Event]) {
        self.now_ms = self.now_ms.wrapping_add(1);
        for left in [&mut self.dip_ms, &mut self.shake_ms, &mut self.no_flash_ms] {
            *left = left.saturating_sub(1);
        }
        self.bursts.retain(|burst| self.now_ms.wrapping_sub(burst.born_ms) < BURST_MS);
        match game.ball() {
            Some(ball) if self.now_ms.is_multiple_of(TRAIL_STEP_MS) => {
                self.trail.push_front(pieces::pixels(ball.bounds()));
                self.trail.truncate(TRAIL_LENGTH);
            }
            Some(_) => {}
            None => self.trail.clear(),
        }
        events.iter().for_each(|event| self.start(event));
    }

    fn start(&mut self, event: &Event) {
        let mut burst = |wreck| self.bursts.push(Burst { wreck, born_ms: self.now_ms });
        match *event {
            Event::Broke(slot) => burst(Wreck::Brick { slot, flashes: self.no_flash_ms == 0 }),
            Event::Ball(Touch::Brick, _) if self.no_flash_ms == 0 => {
                self.no_flash_ms = BETWEEN_FLASHES_MS
            }
            Event::Ball(Touch::Lost, ball) => {
                burst(Wreck::Ball(pieces::pixels(ball.bounds())));
                self.shake_ms = SHAKE_MS;
            }
            Event::Ball(Touch::Paddle, _) => self.dip_ms = DIP_MS,
            Event::Ball(..) => {}
        }
    }

    pub fn is_quiet(&self) -> bool {
        self.bursts.is_empty()
    }

    /// How many pixels lower the paddle is drawn just after a hit.
    pub fn paddle_dip(&self) -> i32 {
        (2 * self.dip_ms).div_ceil(DIP_MS) as i32
    }

    /// How many pixels lower the court is drawn just after a lost ball.
    pub fn shake(&self) -> i32 {
        (4.0 * self.shake_ms as f32 / SHAKE_MS as f32 * (self.shake_ms as f32 / 12.0).sin()).round()
            as i32
    }

    pub fn draw(&self, frame: &mut Frame, grid: &Grid, theme: &Theme, access: &Access) {
        // High contrast leaves nothing in the air that could be taken for the ball.
        if access.high_contrast {
            return;
        }
        for (age, square) in self.trail.iter().enumerate().rev() {
            let shrink = square.width * age as i32 / 12;
            pieces::ball(
                frame,
                square.inset(shrink, shrink),
                theme.background.mix(theme.ball, 0.32 - 0.07 * age as f32),
            );
        }
        for &Burst { wreck, born_ms } in &self.bursts {
            let age_ms = self.now_ms.wrapping_sub(born_ms);
            match wreck {
                Wreck::Ball(square) => {
                    draw_shards(frame, square, theme.ball, 0.16, born_ms, age_ms)
                }
                Wreck::Brick { slot, flashes } => {
                    let (area, color) =
                        (pieces::pixels(grid.bounds(slot)), theme.band(slot.row, grid.rows));
                    if flashes && access.flashes && age_ms < FLASH_MS {
                        frame.tint(area, color.lighter(0.7), 1.0 - age_ms as f32 / FLASH_MS as f32);
                    }
                    draw_shards(frame, area, color, 0.03, born_ms, age_ms);
                }
            }
        }
    }
}

/// `lift` is the upward kick, in px/ms.
fn draw_shards(frame: &mut Frame, area: Rect, color: Color, lift: f64, seed: u32, age_ms: u32) {
    let mut random = Random::new(u64::from(seed) << 16 | area.x as u64);
    let (ms, centre) = (f64::from(age_ms), area.centre());
    for _ in 0..SHARDS {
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
    use crate::formats::config::Settings;
    use crate::rules::brickout::{Ball, Vec2};

    #[test]
    fn a_storm_of_bricks_flashes_three_times_a_second() {
        let (mut effects, game) =
            (Effects::default(), Classic::new(Settings::default().classic_rules(), 0));
        let ball = Ball { centre: Vec2::new(0.0, 0.0), velocity: Vec2::new(0.0, 0.0), size: 8.0 };
        let flashes = (0..1000).filter(|_| {
            effects.tick(
                &game,
                &[Event::Broke(Slot { row: 0, column: 0 }), Event::Ball(Touch::Brick, ball)],
            );
            matches!(effects.bursts.last().unwrap().wreck, Wreck::Brick { flashes: true, .. })
        });
        assert_eq!(flashes.count(), 3);
    }
}
