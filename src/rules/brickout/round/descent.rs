//! Moving a descending wall, and what happens when it reaches the line above the paddle.

use super::{Descent, Event, Round, stats};
use crate::rules::brickout::level::{Brick, COURT, GRID};
use crate::rules::brickout::{Bounds, Slot, Vec2};

/// The time between two moves of the wall.
const WALL_MOVE_INTERVAL_MS: u32 = 8;
/// A wall whose lowest brick is above this y drops quickly, so that something is always in reach.
const WALL_IN_REACH_Y: f64 = 196.0;
/// The speeds of that quick drop and of a wall that is pushed back, in px/ms.
const QUICK_DROP_SPEED: f64 = 0.14;
const PUSH_BACK_SPEED: f64 = 0.2;
/// After a lost life, the wall's lowest brick goes back up to this y.
const WALL_Y_AFTER_LOST_LIFE: f64 = 238.0;
/// A wall that reaches the line loses its bricks below this y, and pauses for this long.
const BREACH_CLEARS_BELOW_Y: f64 = 280.0;
const BREACH_PAUSE_MS: u32 = 1200;
/// The warning starts this many seconds before the wall would reach the line, but always within
/// these distances from it, in pixels.
const WARNING_SECONDS: f64 = 5.0;
const WARNING_DISTANCES: [f64; 2] = [42.0, 98.0];
const WARNING_EVERY_MS: u32 = 1000;
/// The most bricks that crumble by themselves when an empty row cuts them off from the wall.
const MAX_LOOSE_BRICKS: usize = 3;
const CRUMBLE_EVERY_MS: u32 = 96;
/// With this many bricks left, rising balls curve towards them with this strength, so that a wall
/// does not end in a hunt.
const MAX_BRICKS_THAT_ATTRACT_BALLS: u32 = 12;
const LAST_BRICKS_ATTRACTION: f64 = 0.025;
/// A pushed ball moves this much further than the wall, so that rounding cannot leave it inside.
const BALL_PUSH_ROUNDING_FACTOR: f64 = 1.0 + 1e-6;

impl Round {
    pub fn descent(&self) -> Option<&Descent> {
        self.descent.as_ref()
    }

    /// The y below which there is no brick. For a wall that does not descend, this is the bottom
    /// of the grid.
    pub fn wall_bottom(&self) -> f64 {
        if self.descent.is_some() { self.wall.lowest_edge() } else { GRID.bottom().into() }
    }

    /// The row of steel that comes down on top of a descending wall, if there is one.
    pub fn roof(&self) -> Option<Bounds> {
        let corner = Slot { row: 0, column: 0 };
        let has_roof = self.descent.is_some()
            && self.fight.is_none()
            && self.bricks().get(corner) == Some(Brick::Steel);
        has_roof.then(|| Bounds { right: COURT.width.into(), ..self.brick_bounds(corner) })
    }

    /// Whether any part of the slot is below the ceiling. Nothing can damage the other slots.
    pub fn is_in_view(&self, slot: Slot) -> bool {
        self.descent.is_none() || self.brick_bounds(slot).bottom > 0.0
    }

    /// Whether the wall will soon reach the line.
    pub fn is_in_danger(&self) -> bool {
        let [nearest, furthest] = WARNING_DISTANCES;
        let distance = (WARNING_SECONDS * self.descent_speed()).clamp(nearest, furthest);
        self.descent.is_some() && self.wall_bottom() > Descent::DANGER_Y - distance
    }

    /// The wall's speed with the player's perks, in pixels per second.
    fn descent_speed(&self) -> f64 {
        let speed = self.descent.map_or(0.0, |descent| descent.speed);
        (speed * stats::factor(self.stats.descent_percent)).clamp(0.0, Descent::MAX_SPEED)
    }

    fn in_reach_y(&self) -> f64 {
        WALL_IN_REACH_Y + f64::from(self.stats.wall_nearer_pixels)
    }

    /// Puts a descending wall where it starts, with its lowest row in reach.
    pub(super) fn place_wall_for_start(&mut self) {
        if self.descent.is_some() {
            self.wall.motion.descended = WALL_IN_REACH_Y - self.wall.lowest_edge();
        }
    }

    /// Pushes a descending wall back up by `pixels`, but never out of reach.
    pub fn push_wall_back(&mut self, pixels: f64) {
        let room = (self.wall_bottom() - self.in_reach_y()).max(0.0);
        if let Some(descent) = &mut self.descent {
            descent.push_back = (descent.push_back + pixels).min(room);
        }
    }

    pub(super) fn give_room_after_lost_life(&mut self) {
        self.push_wall_back((self.wall_bottom() - WALL_Y_AFTER_LOST_LIFE).max(0.0));
    }

    /// Whether there is a descending wall that has not been frozen a moment ago.
    pub fn can_freeze_wall(&self) -> bool {
        self.descent.is_some_and(|descent| descent.can_freeze())
    }

    pub fn freeze_wall(&mut self, ms: u32, events: &mut Vec<Event>) {
        if let Some(descent) = &mut self.descent {
            descent.freeze(ms);
            events.push(Event::WallFroze);
        }
    }

    /// Moves a wall that is being pushed back. This also runs while the ball waits to be served.
    pub(super) fn raise_wall(&mut self) {
        let Some(mut descent) = self.descent.filter(|descent| descent.push_back > 0.0) else {
            return;
        };
        let step = descent.push_back.min(PUSH_BACK_SPEED);
        descent.push_back = if self.shift_wall(-step) { descent.push_back - step } else { 0.0 };
        self.descent = Some(descent);
    }

    pub(super) fn lower_wall(&mut self, events: &mut Vec<Event>) {
        let Some(descent) = &mut self.descent else { return };
        if !self.counts.ms.is_multiple_of(WALL_MOVE_INTERVAL_MS) {
            return;
        }
        descent.count_down(WALL_MOVE_INTERVAL_MS);
        let is_halted = descent.is_frozen() || descent.pause_ms > 0;
        if self.counts.ms.is_multiple_of(CRUMBLE_EVERY_MS) {
            self.crumble_loose_bricks(events);
        }
        if self.fight.is_none() && self.wall.required_left() <= MAX_BRICKS_THAT_ATTRACT_BALLS {
            self.steer_rising_balls(LAST_BRICKS_ATTRACTION);
        }
        let bottom = self.wall_bottom();
        let mut speed = if is_halted { 0.0 } else { self.descent_speed() / 1000.0 };
        // A boss that has come fully into view needs the room below it to move in.
        let is_boss_in_place = self.fight.is_some() && self.wall.motion.descended >= 0.0;
        if bottom < self.in_reach_y() && !is_boss_in_place {
            speed = speed.max(QUICK_DROP_SPEED);
        }
        let to_line = (Descent::DANGER_Y - bottom).max(0.0);
        let step = speed * f64::from(WALL_MOVE_INTERVAL_MS);
        self.shift_wall(step.min(to_line));
        if is_halted {
            return;
        }
        if step >= to_line {
            self.breach(events);
        } else if self.counts.ms.is_multiple_of(WARNING_EVERY_MS) && self.is_in_danger() {
            events.push(Event::WallWarning);
        }
    }

    /// Moves the whole wall down by `pixels`, together with any ball that is in its way. Returns
    /// false, and moves nothing, if a ball has no room for that.
    fn shift_wall(&mut self, pixels: f64) -> bool {
        let descended_before = self.wall.motion.descended;
        self.wall.motion.descended += pixels;
        let mut pushed = Vec::new();
        for (index, ball) in self.balls().enumerate() {
            if self.brick_in(ball).is_some() {
                let mut ball = *ball;
                ball.centre = ball.centre + Vec2::new(0.0, pixels * BALL_PUSH_ROUNDING_FACTOR);
                pushed.push((index, ball));
            }
        }
        let is_blocked = pushed.iter().any(|(_, ball)| {
            ball.bounds().top < 0.0 || !COURT.holds(ball.centre) || self.brick_in(ball).is_some()
        });
        if is_blocked {
            self.wall.motion.descended = descended_before;
            return false;
        }
        for (index, ball) in pushed {
            self.balls[index].ball = ball;
        }
        true
    }

    /// Removes one brick that hangs below the wall: a stone with no brick beside or below it, or
    /// one of a few bricks that an empty row has cut off.
    fn crumble_loose_bricks(&mut self, events: &mut Vec<Event>) {
        let from_bottom =
            || self.bricks().filled().rev().take_while(|&(slot, _)| !self.is_part_of_boss(slot));
        let Some((lowest, _)) = from_bottom().next() else { return };
        let mut cut_off: Vec<Slot> = Vec::new();
        for (slot, _) in from_bottom().filter(|(_, brick)| brick.is_required()) {
            let is_above_empty_row = cut_off.last().is_some_and(|below| below.row > slot.row + 1);
            if is_above_empty_row || cut_off.len() > MAX_LOOSE_BRICKS {
                break;
            }
            cut_off.push(slot);
        }
        match cut_off.first() {
            Some(first) if first.row == lowest.row => {
                if cut_off.len() <= MAX_LOOSE_BRICKS {
                    self.destroy(*first, events);
                }
            }
            _ => self.crush(lowest, events),
        }
    }

    /// Takes a life for a wall that has reached the line, and shatters the wall's lowest rows.
    fn breach(&mut self, events: &mut Vec<Event>) {
        let slots = self.bricks().filled().map(|(slot, _)| slot);
        let lowest_rows: Vec<_> = slots
            .filter(|&slot| self.brick_bounds(slot).bottom > BREACH_CLEARS_BELOW_Y)
            .filter(|&slot| !self.is_part_of_boss(slot))
            .collect();
        for slot in lowest_rows {
            self.crush(slot, events);
        }
        if let Some(descent) = &mut self.descent {
            descent.pause_ms = BREACH_PAUSE_MS;
        }
        events.push(Event::Breached);
        self.take_life(events);
    }

    /// Removes a brick without points or bonuses.
    fn crush(&mut self, slot: Slot, events: &mut Vec<Event>) {
        if let Some(brick) = self.bricks().get(slot) {
            self.wall.set(slot, None, self.counts.ms);
            events.push(Event::Crushed(slot, brick));
        }
    }

    pub(super) fn is_descent_valid(&self) -> bool {
        match &self.descent {
            Some(descent) => descent.is_valid() && self.wall_bottom() < COURT.height.into(),
            None => self.bricks().grid() == GRID && self.wall.motion.descended == 0.0,
        }
    }
}
