//! What is seen but does not count: bursts, the ball's trail and the paddle's give.

use std::collections::VecDeque;

use super::court;
use crate::formats::config::Settings;
use crate::gfx::{Color, Frame, Point, Rect};
use crate::rules::Random;
use crate::rules::brickout::classic::Classic;
use crate::rules::brickout::{Ball, Event, Touch};
use crate::screens::View;
use crate::screens::widgets::pieces;

const BURST_MS: u32 = 420;
const FLASH_MS: u32 = 70;
const SHARDS: u32 = 10;
/// In px/ms, and px/ms each ms.
const SHARD_SPEED: f64 = 0.09;
const GRAVITY: f64 = 0.0005;
const TRAIL_LENGTH: usize = 4;
const TRAIL_STEP_MS: u32 = 14;
const DIP_MS: u32 = 90;

/// Something flying apart. Its shards follow from its age and seed, so it has no list of them.
struct Burst {
    area: Rect,
    color: Color,
    /// The upward kick, in px/ms.
    lift: f64,
    born_ms: u32,
}

/// All effects now running.
#[derive(Default)]
pub struct Effects {
    now_ms: u32,
    bursts: Vec<Burst>,
    trail: VecDeque<Rect>,
    dip_ms: u32,
}

impl Effects {
    pub fn show(&mut self, event: &Event, game: &Classic, settings: &Settings) {
        let mut burst = |(area, color), lift| {
            self.bursts.push(Burst { area, color, lift, born_ms: self.now_ms })
        };
        match event {
            Event::Broke(slot) => {
                burst(court::brick_look(game.bricks().grid(), *slot, settings), 0.03)
            }
            Event::Ball(Touch::Lost, ball) => {
                burst((pieces::pixels(ball.bounds()), settings.ball.color), 0.16)
            }
            Event::Ball(Touch::Paddle, _) => self.dip_ms = DIP_MS,
            Event::Ball(..) => {}
        }
    }

    pub fn tick(&mut self, ball: Option<&Ball>) {
        self.now_ms = self.now_ms.wrapping_add(1);
        self.dip_ms = self.dip_ms.saturating_sub(1);
        self.bursts.retain(|burst| self.now_ms.wrapping_sub(burst.born_ms) < BURST_MS);
        match ball {
            Some(ball) if self.now_ms.is_multiple_of(TRAIL_STEP_MS) => {
                self.trail.push_front(pieces::pixels(ball.bounds()));
                self.trail.truncate(TRAIL_LENGTH);
            }
            Some(_) => {}
            None => self.trail.clear(),
        }
    }

    pub fn is_quiet(&self) -> bool {
        self.bursts.is_empty()
    }

    /// How many pixels lower the paddle is drawn just after a hit.
    pub fn paddle_dip(&self) -> i32 {
        (2 * self.dip_ms).div_ceil(DIP_MS) as i32
    }

    pub fn draw(&self, frame: &mut Frame, view: &View) {
        for (age, square) in self.trail.iter().enumerate().rev() {
            let color =
                view.theme.background.mix(view.settings.ball.color, 0.32 - 0.07 * age as f32);
            let shrink = square.width * age as i32 / 12;
            pieces::ball(frame, square.inset(shrink, shrink), color);
        }
        for burst in &self.bursts {
            burst.draw(frame, self.now_ms.wrapping_sub(burst.born_ms));
        }
    }
}

impl Burst {
    fn draw(&self, frame: &mut Frame, age_ms: u32) {
        if age_ms < FLASH_MS {
            frame.tint(self.area, self.color.lighter(0.7), 1.0 - age_ms as f32 / FLASH_MS as f32);
        }
        let mut random = Random::new(u64::from(self.born_ms) << 16 | self.area.x as u64);
        let (ms, centre) = (f64::from(age_ms), self.area.centre());
        for _ in 0..SHARDS {
            let (across, down) = (random.between(-1.0, 1.0), random.between(-1.0, 1.0));
            let x = across * (f64::from(self.area.width) / 2.0 + SHARD_SPEED * ms);
            let y = down * (f64::from(self.area.height) / 2.0 + SHARD_SPEED * ms / 2.0)
                + (GRAVITY * ms / 2.0 - self.lift) * ms;
            let size = random.one_to(3) as i32 + 1;
            let shard =
                Rect::around(Point { x: centre.x + x as i32, y: centre.y + y as i32 }, size, size);
            frame.tint(shard, self.color, 0.95 - age_ms as f32 / BURST_MS as f32);
        }
    }
}
