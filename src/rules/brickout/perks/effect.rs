//! What a perk's effect has to work with: the round, its own counter, and actions that perks share.

use super::numbers::Numbers;
use crate::rules::brickout::level::{Bonus, COURT};
use crate::rules::brickout::round::{Event, Round, Shot, ShotKind};
use crate::rules::brickout::{Ball, Bounds, Slot, Vec2};

/// The time between two calls of a perk's `on_step`.
pub const PERK_STEP_MS: u32 = 8;
/// How far the outermost shots of a fan lean to the side for each pixel that they rise.
const SHOT_FAN_MAX_SLOPE: f64 = 0.6;

/// One perk's access to the round while its effect runs.
pub struct PerkContext<'a> {
    pub numbers: Numbers,
    /// A number that the perk keeps from tick to tick, and that is saved with the run.
    pub counter: &'a mut u32,
    pub round: &'a mut Round,
    pub events: &'a mut Vec<Event>,
}

impl PerkContext<'_> {
    /// The value of one of the perk's numbers at its current level.
    pub fn number(&self, name: &str) -> u32 {
        self.numbers.number(name)
    }

    /// The value of a number that is in percent, as a fraction.
    pub fn fraction(&self, name: &str) -> f64 {
        f64::from(self.number(name)) / 100.0
    }

    /// Reports that the perk has done something, which lights up its tile.
    pub fn report_effect(&mut self) {
        self.events.push(Event::PerkWorked(self.numbers.perk_id));
    }

    /// Adds to the perk's counter. At `goal` the counter starts again and the tile lights up.
    fn count(&mut self, amount: u32, goal: u32) -> bool {
        *self.counter = self.counter.saturating_add(amount);
        let is_due = *self.counter >= goal;
        if is_due {
            *self.counter = 0;
            self.report_effect();
        }
        is_due
    }

    /// Counts an event, and returns true once in as many calls as the number `every` says.
    pub fn is_every_nth(&mut self) -> bool {
        self.count(1, self.number("every"))
    }

    /// Counts a call of `on_step`, and returns true once in `ms` milliseconds.
    pub fn is_every_ms(&mut self, ms: u32) -> bool {
        self.count(PERK_STEP_MS, ms)
    }

    /// Counts a call of `on_step`, and returns true once in the number `seconds`.
    pub fn is_interval_over(&mut self) -> bool {
        self.is_every_ms(1000 * self.number("seconds"))
    }

    /// Destroys the brick at `target` with a bolt of lightning.
    pub fn zap(&mut self, from: Vec2, target: Slot) {
        self.events.push(Event::Zapped(from, target));
        self.round.smash(target, self.events);
    }

    /// Destroys `count` bricks, chosen at random, with bolts of lightning.
    pub fn zap_at_random(&mut self, from: Vec2, count: u32) {
        for _ in 0..count {
            let bricks = self.round.perk_targets();
            if let Some(target) = self.round.random().pick(&bricks) {
                self.zap(from, target);
            }
        }
    }

    /// The brick that is nearest to the floor, which may be a boss's weak point.
    pub fn lowest_brick(&self) -> Option<Slot> {
        let bottom = |slot: &Slot| self.round.brick_bounds(*slot).bottom;
        self.round.perk_targets().into_iter().max_by(|a, b| bottom(a).total_cmp(&bottom(b)))
    }

    /// Hits every brick in the row of `slot` with a beam across the court.
    pub fn sweep_row(&mut self, slot: Slot) {
        let beam = Bounds { left: 0.0, right: COURT.width.into(), ..self.round.brick_bounds(slot) };
        self.events.push(Event::Swept(beam));
        for other in self.round.perk_targets().into_iter().filter(|it| it.row == slot.row) {
            self.round.smash(other, self.events);
        }
    }

    /// The middle of the top of a paddle.
    pub fn paddle_top(&self, seat: usize) -> Vec2 {
        let [left, right] = self.round.muzzles(seat);
        left.towards(right, 0.5)
    }

    /// Fires a shot straight up from a paddle. The shot cuts through `pierce` bricks.
    pub fn fire(&mut self, seat: usize, kind: ShotKind, pierce: u32) {
        self.round.add_shot(Shot::new(kind, self.paddle_top(seat), Vec2::UP).piercing(pierce));
        self.events.push(Event::Shot);
    }

    /// Fires `count` shots upwards, spread out like a fan.
    pub fn fire_fan(&mut self, from: Vec2, kind: ShotKind, count: u32) {
        for index in 0..count {
            let side = f64::from(2 * index) / f64::from(count.max(2) - 1) - 1.0;
            self.round.add_shot(Shot::new(kind, from, Vec2::new(SHOT_FAN_MAX_SLOPE * side, -1.0)));
        }
    }

    /// Adds a copy of `ball` that flies to the other side, if there is room for another ball.
    pub fn split(&mut self, ball: Ball) {
        let Vec2 { x, y } = ball.velocity;
        // A ball that flies nearly straight would otherwise stay on top of its copy.
        let sideways = (-x).signum() * x.abs().max(y.abs() / 2.0);
        let velocity = Vec2::new(sideways, y).with_length(ball.velocity.length());
        if self.round.add_flying_ball(Ball { velocity, ..ball }) {
            self.events.push(Event::Pulsed(ball.centre));
        }
    }

    /// Lays another ball on a paddle, if there is room for another ball.
    pub fn hatch_ball(&mut self) {
        if self.round.has_room_for_perk_ball() {
            // Two players get their balls in turn.
            let seat = self.round.balls().count() % self.round.seats().len();
            self.round.add_ball(seat);
            self.events.push(Event::Pulsed(self.paddle_top(seat)));
        }
    }

    /// Makes the balls fireballs, unless they are fireballs or the stronger energy balls already.
    pub fn light_fireball(&mut self, seconds: u32) {
        if !self.round.has(Bonus::Explosive) && !self.round.has(Bonus::Energy) {
            self.round.start_timer(Bonus::Explosive, 1000 * seconds);
            self.report_effect();
        }
    }
}

/// The gauge of a perk that uses `PerkContext::is_every_nth`, or `None` for any other perk.
pub fn count_gauge(numbers: &Numbers, counter: u32, _: &Round) -> Option<f64> {
    let counts_events = numbers.table.iter().any(|&(name, _)| name == "every");
    counts_events.then(|| (f64::from(counter) + 1.0) / f64::from(numbers.number("every")))
}

/// The gauge of a perk that uses `PerkContext::is_interval_over`.
pub fn time_gauge(numbers: &Numbers, counter: u32, _: &Round) -> Option<f64> {
    Some(f64::from(counter) / f64::from(1000 * numbers.number("seconds")))
}

/// Up to `count` of the bricks in view that `is_wanted` accepts, starting with the nearest to `slot`.
pub fn nearest_bricks(
    round: &Round,
    slot: Slot,
    count: u32,
    is_wanted: &dyn Fn(Slot) -> bool,
) -> Vec<Slot> {
    let centre = |slot| round.brick_bounds(slot).centre();
    let with_distance = |other| {
        let offset = centre(other) - centre(slot);
        (other, offset.dot(offset))
    };
    let wanted = round.perk_targets().into_iter().filter(|&other| is_wanted(other));
    let mut bricks = Vec::from_iter(wanted.map(with_distance));
    bricks.sort_by(|a, b| a.1.total_cmp(&b.1));
    bricks.into_iter().take(count as usize).map(|(other, _)| other).collect()
}
