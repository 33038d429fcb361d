//! The paddle's shots.

use super::{Event, Round};
use crate::rules::brickout::level::{Bonus, COURT};
use crate::rules::brickout::{Bounds, Vec2};

const RELOAD_MS: u32 = 300;
const SHOT_SPEED: f64 = 0.6;
/// The distance from each end of the paddle to its laser muzzle, in pixels.
const MUZZLE_INSET: f64 = 5.0;

impl Round {
    /// Fires and moves the laser's shots. The laser fires automatically, so that the button stays
    /// free for releasing a sticky ball.
    pub(super) fn move_shots(&mut self, events: &mut Vec<Event>) {
        if self.counts.ms.is_multiple_of(RELOAD_MS) && self.has(Bonus::Laser) {
            let armed: Vec<_> = self.seats().filter(|&seat| self.is_paddle_solid(seat)).collect();
            for &seat in &armed {
                self.shots.extend(self.muzzles(seat));
            }
            if !armed.is_empty() {
                events.push(Event::Shot);
            }
        }
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|tip| {
            tip.y -= SHOT_SPEED;
            let hit_brick = self.wall.deepest_brick(Bounds::around(*tip, 1.0, 1.0), |_| -1.0);
            if let Some((slot, brick)) = hit_brick {
                self.hit(slot, brick, events);
            }
            hit_brick.is_none() && COURT.holds(*tip)
        });
        self.shots = shots;
    }

    pub fn muzzles(&self, seat: usize) -> [Vec2; 2] {
        let Bounds { left, top, right, .. } = self.paddle(seat).bounds();
        [left + MUZZLE_INSET, right - MUZZLE_INSET].map(|x| Vec2::new(x, top))
    }
}
