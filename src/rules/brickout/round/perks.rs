//! What each perk does beyond its stats. `take_perk` has what happens at once, `steer` what goes on
//! all the time, `react` what follows an event, and `extra_points` what raises the score.

use super::{BallInPlay, Build, Counts, Event, Perk, Round, Stat};
use crate::rules::brickout::level::{Bonus, BonusKind, Brick, Falling};
use crate::rules::brickout::{Slot, Touch, Vec2};

/// Below this, a falling ball is near the floor.
const NEAR_FLOOR: f64 = 290.0;
/// Perks that look at the whole wall do so only this often.
const STEER_EVERY_MS: u32 = 8;
/// Homing begins with so many bricks left, for each level.
const HOMING_BRICKS: u32 = 15;
const SPARK_CHANCE: f64 = 0.2;
const CURSES: [Bonus; 3] = [Bonus::Narrow, Bonus::Fast, Bonus::Freeze];

/// How many bricks, returns or bricks of a combo a perk waits for, at a level.
fn period(perk: Perk, level: u32) -> u32 {
    match perk {
        Perk::Bomber => 12 - 2 * level,
        Perk::Nest => 16 - 4 * level,
        Perk::Greed => 8 - 2 * level,
        Perk::Rocket => 4 - level,
        Perk::Blaze => 7 - 2 * level,
        _ => 1,
    }
}

impl Round {
    pub fn build(&self) -> &Build {
        &self.build
    }

    /// It counts in full from the next serve.
    pub fn take_perk(&mut self, perk: Perk) {
        if !self.build.can_take(perk) {
            return;
        }
        self.build.add(perk);
        self.reset_paddle_widths();
        match perk {
            Perk::Spare => self.lives = self.lives.saturating_add(2),
            Perk::AllIn => self.lives = 1,
            _ => {}
        }
    }

    /// For a perk that waits for something or runs out: how full its gauge is, from 0 to 1.
    pub fn perk_gauge(&self, perk: Perk) -> Option<f64> {
        let level = self.build.level(perk).clamp(1, perk.row().max_level);
        let count = match perk {
            Perk::Net => return Some(1.0 - f64::from(self.counts.nets_used) / f64::from(level)),
            Perk::Bomber | Perk::Nest | Perk::Greed => self.counts.destroyed,
            Perk::Rocket => self.counts.returns,
            Perk::Blaze => self.counts.combo.min(period(perk, level) - 1),
            _ => return None,
        };
        Some(f64::from(count % period(perk, level) + 1) / f64::from(period(perk, level)))
    }

    /// How many percent more than usual all points are worth just now.
    pub fn extra_points(&self) -> u32 {
        let swarm = 150 * self.build.level(Perk::Swarm) * (self.balls.len().clamp(1, 9) as u32 - 1);
        let juggler = 25 * self.build.level(Perk::Juggler) * self.counts.combo.min(20);
        self.build.stat(Stat::Points) as u32 + swarm + juggler
    }

    /// The perks' part of a tick. They see the events from `first` on, and those that they cause.
    pub(super) fn run_perks(&mut self, first: usize, old: &Counts, events: &mut Vec<Event>) {
        let mut bricks = old.destroyed;
        let perks = 0..self.build.perks().len();
        if self.counts.ms.is_multiple_of(STEER_EVERY_MS) {
            for index in perks.clone() {
                self.steer(self.build.perks()[index]);
            }
        }
        let mut next = first;
        while let Some(&event) = events.get(next) {
            next += 1;
            bricks = bricks.saturating_add(matches!(event, Event::Broke(..)).into());
            for index in perks.clone() {
                let (perk, level) = self.build.perks()[index];
                if self.react((perk, level), event, bricks, events) {
                    events.push(Event::PerkWorked(perk));
                }
            }
        }
        let gained = self.counts.points - old.points;
        if gained > 0 {
            self.counts.score((gained / 10).saturating_mul(self.extra_points()) / 10);
        }
    }

    fn steer(&mut self, (perk, level): (Perk, u32)) {
        let strength = f64::from(level);
        let (paddles, speed) = (self.paddles, self.speed());
        let is_homing = perk == Perk::Homing
            && (self.wall.left() <= HOMING_BRICKS * level || self.fight.is_some());
        let targets = if is_homing { self.target_centres() } else { Vec::new() };
        for BallInPlay { ball, .. } in self.balls.iter_mut().filter(|it| it.held_at.is_none()) {
            let is_landing = ball.velocity.y > 0.0 && ball.centre.y > NEAR_FLOOR;
            match perk {
                Perk::Grip if is_landing => {
                    ball.bend_towards(paddles.nearest_x(ball.centre.x), 0.0007 * strength)
                }
                Perk::Cushion if is_landing => {
                    let slow = speed * (1.0 - 0.17 * strength);
                    ball.velocity = ball.velocity.with_length(slow.min(ball.velocity.length()));
                }
                Perk::Homing if ball.velocity.y < 0.0 => {
                    let above = targets.iter().filter(|it| it.y < ball.centre.y);
                    if let Some(target) = nearest(above.map(|&it| (it, it)), ball.centre) {
                        // Towards a point that makes up for its sideways speed, so that it does not swing past.
                        let ms = (target.y - ball.centre.y) / ball.velocity.y;
                        ball.bend_towards(target.x - ball.velocity.x * ms, 0.04);
                    }
                }
                _ => {}
            }
        }
        for Falling { bonus, centre } in &mut self.falling {
            match (perk, bonus.row().kind) {
                (Perk::Ward, BonusKind::Bad) => *bonus = Bonus::Points1000,
                (Perk::Magnet, BonusKind::Good) => {
                    centre.x += (paddles.nearest_x(centre.x) - centre.x).clamp(-strength, strength)
                }
                _ => {}
            }
        }
    }

    /// `bricks` counts those destroyed up to this event. Returns whether the perk did anything.
    fn react(
        &mut self,
        (perk, level): (Perk, u32),
        event: Event,
        bricks: u32,
        events: &mut Vec<Event>,
    ) -> bool {
        let is_due = |count: u32| count.is_multiple_of(period(perk, level));
        match (perk, event) {
            (Perk::Twin, Event::Ball(Touch::Serve, _)) if self.rally_ms == 1 => {
                // Two players get their balls in turn.
                for extra in 1..=level as usize {
                    self.add_ball((self.server() + extra) % self.seats().len());
                }
            }
            (Perk::Spark, Event::Broke(slot, brick))
                if self.random.chance(SPARK_CHANCE * f64::from(level)) =>
            {
                let from = self.brick_bounds(slot).centre();
                let alike = self.bricks().filled().filter(|&(_, other)| other == brick);
                let Some(target) =
                    nearest(alike.map(|(it, _)| (it, self.brick_bounds(it).centre())), from)
                else {
                    return false;
                };
                self.zap(from, target, events);
            }
            (Perk::Bomber, Event::Broke(slot, _)) if is_due(bricks) => self.blast(slot, events),
            (Perk::Nest, Event::Broke(slot, _)) if is_due(bricks) => {
                self.drop_bonus(Bonus::ExtraBall, slot)
            }
            // A boss's bricks grow back, so gold from them would pay for stalling.
            (Perk::Greed, Event::Broke(slot, _)) if is_due(bricks) && self.fight.is_none() => {
                let curse = self.random.pick(&CURSES).filter(|_| self.random.chance(0.15));
                self.drop_bonus(curse.unwrap_or(Bonus::Points2000), slot);
            }
            (Perk::Blaze, Event::Broke(..))
                if self.counts.combo >= period(perk, level) && !self.has(Bonus::Explosive) =>
            {
                self.timers.start(Bonus::Explosive, 2);
            }
            (Perk::Hammer, Event::Struck(slot, brick)) if brick.is_required() => {
                self.destroy(slot, events);
                for side in self.wall.neighbours(slot).into_iter().filter(|it| it.row == slot.row) {
                    if self.bricks().get(side).is_some_and(Brick::is_required) {
                        self.destroy(side, events);
                    }
                }
            }
            (Perk::Gunner, Event::Returned(seat)) => {
                let [left, right] = self.muzzles(seat);
                self.shots.extend(
                    (1..=level).map(|it| left.towards(right, f64::from(it) / f64::from(level + 1))),
                );
                events.push(Event::Shot);
            }
            (Perk::Rocket, Event::Returned(seat)) if is_due(self.counts.returns) => {
                self.launch_rockets(1, seat, events);
            }
            (Perk::Hail, Event::Ball(Touch::Ceiling, ball)) => {
                for _ in 0..level {
                    let soft: Vec<_> = self.bricks().to_destroy().collect();
                    if let Some(target) = self.random.pick(&soft) {
                        self.zap(ball.centre, target, events);
                    }
                }
            }
            (Perk::Net, Event::Ball(Touch::Lost, mut ball))
                if self.balls.is_empty() && self.counts.nets_used < level =>
            {
                self.counts.nets_used += 1;
                ball.velocity.y = -ball.velocity.y;
                self.balls.push(BallInPlay::flying(ball));
            }
            (Perk::Magnet, Event::Caught(bonus, _)) if bonus.row().kind == BonusKind::Good => {
                let Some(seconds) = bonus.seconds() else { return false };
                self.timers.start(bonus, seconds * level / 2);
            }
            _ => return false,
        }
        true
    }

    fn target_centres(&self) -> Vec<Vec2> {
        self.targets().into_iter().map(|slot| self.brick_bounds(slot).centre()).collect()
    }

    fn zap(&mut self, from: Vec2, target: Slot, events: &mut Vec<Event>) {
        events.push(Event::Zapped(from, target));
        self.destroy(target, events);
    }
}

/// The item whose place is nearest to `to`.
fn nearest<T>(items: impl Iterator<Item = (T, Vec2)>, to: Vec2) -> Option<T> {
    let distance = |(_, place): &(T, Vec2)| (*place - to).dot(*place - to);
    items.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|(item, _)| item)
}
