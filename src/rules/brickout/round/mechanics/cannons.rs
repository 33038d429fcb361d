//! Cannons, the mechanic of The King's Keep.

use crate::rules::brickout::Vec2;
use crate::rules::brickout::level::Attack;
use crate::rules::brickout::round::{Event, FixtureInPlay, Round, Shot, ShotKind, Strike};

/// How long a cannon takes to reload for a shot at the paddle. Each further fixture of a level
/// takes a little longer, so that its cannons do not all fire at once.
const RELOAD_MS: u32 = 6000;
const EXTRA_RELOAD_MS_PER_FIXTURE: u32 = 1300;
/// How many cannonballs a turned cannon fires at the wall, and the time before each.
const TURNED_SHOTS: u32 = 2;
const TURNED_RELOAD_MS: u32 = 550;

impl Round {
    /// Turns a cannon against the wall. A shot that it has aimed at the paddle is called off.
    pub(super) fn turn_cannon(&mut self, index: usize) {
        let cannon = &mut self.fixtures.all[index];
        if cannon.turned_shots_left == 0 {
            cannon.since_shot_ms = 0;
        }
        cannon.turned_shots_left = TURNED_SHOTS;
        cannon.strike = None;
    }

    /// The point at which a cannon at `position` aims: the nearest target if it is turned, and
    /// otherwise its strike or the nearest paddle.
    pub fn cannon_target(&self, cannon: &FixtureInPlay, position: Vec2) -> Vec2 {
        if cannon.turned_shots_left == 0 {
            let x = cannon.strike.map_or(self.paddles.nearest_x(position.x), |strike| strike.x);
            return Vec2::new(x, self.paddle(0).bounds().top);
        }
        let distance = |target: &Vec2| (*target - position).length();
        let targets = self.targets().into_iter().map(|slot| self.brick_bounds(slot).centre());
        let nearest = targets
            .filter(|target| distance(target) > 0.0)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.unwrap_or(position + Vec2::UP)
    }

    pub(super) fn update_cannon(&mut self, index: usize, drawn_at: Vec2, events: &mut Vec<Event>) {
        let mut cannon = self.fixtures.all[index];
        if let Some(strike) = &mut cannon.strike
            && !self.advance_strike(strike, events)
        {
            cannon.strike = None;
        }
        let is_turned = cannon.turned_shots_left > 0;
        let reload_ms = if is_turned {
            TURNED_RELOAD_MS
        } else {
            RELOAD_MS + EXTRA_RELOAD_MS_PER_FIXTURE * index as u32
        };
        match self.position_in_field(drawn_at) {
            None => cannon.since_shot_ms = 0,
            Some(position) if cannon.since_shot_ms >= reload_ms => {
                self.fire_cannon(&mut cannon, position, events)
            }
            Some(_) => {}
        }
        self.fixtures.all[index] = cannon;
    }

    fn fire_cannon(&mut self, cannon: &mut FixtureInPlay, position: Vec2, events: &mut Vec<Event>) {
        let target = self.cannon_target(cannon, position);
        cannon.since_shot_ms = 0;
        if cannon.turned_shots_left > 0 {
            cannon.turned_shots_left -= 1;
            self.add_shot(Shot::new(ShotKind::Cannonball, position, target - position));
            events.push(Event::CannonFired(position));
        } else {
            cannon.strike = Some(Strike::new(Attack::Shrink, target.x));
            events.push(Event::StrikeWarned);
        }
    }
}
