//! Firing the laser, and moving all shots.

use super::boss::MECHANIC_BOSS_DAMAGE;
use super::{Event, Round, Shot, ShotKind};
use crate::rules::brickout::level::{Bonus, COURT};
use crate::rules::brickout::{Bounds, Vec2};

const LASER_RELOAD_MS: u32 = 300;
/// The distance from each end of the paddle to its laser muzzle, in pixels.
const MUZZLE_INSET: f64 = 5.0;
/// The most shots that perks can have in flight, which keeps the court readable.
const MAX_SHOTS: usize = 48;
const DEBRIS_SIZE: f64 = 12.0;

impl Round {
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn add_shot(&mut self, shot: Shot) {
        if self.shots.len() < MAX_SHOTS {
            self.shots.push(shot);
        }
    }

    pub fn muzzles(&self, seat: usize) -> [Vec2; 2] {
        let Bounds { left, top, right, .. } = self.paddle(seat).bounds();
        [left + MUZZLE_INSET, right - MUZZLE_INSET].map(|x| Vec2::new(x, top))
    }

    /// Fires the Laser bonus. The laser fires automatically, so that the button stays free for
    /// releasing a sticky ball.
    pub(super) fn fire_laser(&mut self, events: &mut Vec<Event>) {
        if !self.counts.ms.is_multiple_of(LASER_RELOAD_MS) || !self.has(Bonus::Laser) {
            return;
        }
        let armed: Vec<_> = self.seats().filter(|&seat| self.is_paddle_solid(seat)).collect();
        for &seat in &armed {
            let shots = self.muzzles(seat).map(|tip| Shot::new(ShotKind::Laser, tip, Vec2::UP));
            self.shots.extend(shots);
        }
        if !armed.is_empty() {
            events.push(Event::Shot);
        }
    }

    pub(super) fn move_shots(&mut self, events: &mut Vec<Event>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| self.move_shot(shot, events) && COURT.holds(shot.tip));
        self.shots = shots;
    }

    /// Moves a shot for one tick, and returns whether it flies on.
    fn move_shot(&mut self, shot: &mut Shot, events: &mut Vec<Event>) -> bool {
        shot.tip = shot.tip + shot.velocity;
        let x_in_court = COURT.keep_inside(shot.tip.x, 0.0);
        if shot.kind == ShotKind::Echo && shot.tip.x != x_in_court {
            shot.tip.x = x_in_court;
            shot.velocity.x = -shot.velocity.x;
        }
        if shot.is_falling_debris() {
            if self.seat_that_meets(Bounds::around(shot.tip, DEBRIS_SIZE, DEBRIS_SIZE)).is_some() {
                shot.velocity = ShotKind::Laser.velocity(Vec2::UP);
                events.push(Event::Shot);
            }
            return true;
        }
        let Some((slot, brick)) = self.brick_at(shot.tip) else { return true };
        if shot.kind == ShotKind::Cannonball && self.is_weak_point(slot) {
            self.hurt_boss(MECHANIC_BOSS_DAMAGE, events);
        } else if matches!(shot.kind, ShotKind::Shell | ShotKind::Cannonball) {
            self.explode(slot, events);
        } else if shot.pierce > 0 && brick.is_required() {
            self.destroy(slot, events);
            shot.pierce -= 1;
            return shot.pierce > 0;
        } else {
            self.hit(slot, brick, events);
        }
        false
    }
}
