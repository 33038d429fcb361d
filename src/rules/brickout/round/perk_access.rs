//! The methods through which perks read and change a round.

use super::state::paddles::Paddles;
use super::state::wall::{BOMB_FUSE_MS, BrickAction};
use super::{BallInPlay, Event, Round};
use crate::rules::Random;
use crate::rules::brickout::level::{Bonus, Falling, Swing};
use crate::rules::brickout::{Ball, Slot, Vec2};

/// Perks make no more balls than this, so that the player can still follow them.
const MAX_BALLS_FROM_PERKS: usize = 6;
const MS_BETWEEN_CHAINED_HITS: u32 = 55;
const MAX_BALLS_WITH_MOONS: usize = 2;
const MOON_ORBIT_RADIUS: f64 = 19.0;
const MOON_ORBIT_MS: u32 = 640;

impl Round {
    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    pub fn paddles(&self) -> Paddles {
        self.paddles
    }

    /// The slots that touch this one and move with it.
    pub fn neighbours(&self, slot: Slot) -> Vec<Slot> {
        self.wall.neighbours(slot)
    }

    /// Whether the ball of a new life was served in this tick.
    pub fn has_just_served(&self) -> bool {
        self.rally_ms == 1
    }

    pub fn flying_balls_mut(&mut self) -> impl Iterator<Item = &mut Ball> {
        let flying = self.balls.iter_mut().filter(|in_play| in_play.held_at.is_none());
        flying.map(|in_play| &mut in_play.ball)
    }

    pub fn falling_mut(&mut self) -> &mut [Falling] {
        &mut self.falling
    }

    pub fn set_lives(&mut self, lives: u32) {
        self.lives = lives;
    }

    pub fn add_points(&mut self, points: u32) {
        self.counts.score(points);
    }

    /// Makes a slot explode after a bomb's usual delay.
    pub fn light_fuse(&mut self, slot: Slot) {
        self.wall.schedule(self.counts.ms.saturating_add(BOMB_FUSE_MS), BrickAction::Blast, slot);
    }

    /// Gives each slot one ordinary hit, one after another.
    pub fn hit_in_turn(&mut self, slots: impl IntoIterator<Item = Slot>) {
        let mut due_ms = self.counts.ms;
        for slot in slots {
            due_ms = due_ms.saturating_add(MS_BETWEEN_CHAINED_HITS);
            self.wall.schedule(due_ms, BrickAction::Hit, slot);
        }
    }

    /// Whether perks may add a ball. An extra ball that is still falling counts as a ball.
    pub fn has_room_for_perk_ball(&self) -> bool {
        let falling = self.falling.iter().filter(|falling| falling.bonus == Bonus::ExtraBall);
        self.balls.len() + falling.count() < MAX_BALLS_FROM_PERKS
    }

    /// Puts a ball into flight if there is room for it, and returns whether there was.
    pub fn add_flying_ball(&mut self, ball: Ball) -> bool {
        let has_room = self.has_room_for_perk_ball() && self.brick_in(&ball).is_none();
        if has_room {
            self.balls.push(BallInPlay::flying(ball));
        }
        has_room
    }

    /// The ball that an event of this tick describes. The ball may have moved on a little since.
    fn find_ball(&mut self, ball: Ball) -> Option<&mut BallInPlay> {
        let distance = |other: &BallInPlay| (other.ball.centre - ball.centre).length();
        self.balls.iter_mut().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Lets a ball cut through `bricks` more bricks before its next return.
    pub fn add_pierce(&mut self, ball: Ball, bricks: u32) {
        if let Some(found) = self.find_ball(ball) {
            found.extra_pierce = found.extra_pierce.saturating_add(bricks);
        }
    }

    /// Replaces a ball with `moved` unless a brick is in the way, and returns whether it did.
    pub fn teleport_ball(&mut self, ball: Ball, moved: Ball) -> bool {
        self.brick_in(&moved).is_none()
            && self.find_ball(ball).map(|found| found.ball = moved).is_some()
    }

    /// The positions of the moons, which circle the first few flying balls.
    pub fn moons(&self) -> impl Iterator<Item = Vec2> {
        let count = self.stats.moons;
        let clock = f64::from(self.counts.ms);
        self.flying_balls().take(MAX_BALLS_WITH_MOONS).flat_map(move |ball| {
            (0..count).map(move |moon| {
                let phase = f64::from(moon) / f64::from(count);
                let across = Swing { x: MOON_ORBIT_RADIUS, y: 0.0, ms: MOON_ORBIT_MS, phase };
                let down = Swing { x: 0.0, y: MOON_ORBIT_RADIUS, phase: phase + 0.25, ..across };
                ball.centre + across.offset(clock) + down.offset(clock)
            })
        })
    }

    /// Runs a bonus's effect for `ms` longer.
    pub fn start_timer(&mut self, bonus: Bonus, ms: u32) {
        self.timers.start(bonus, ms);
    }

    pub fn nets_left(&self) -> u32 {
        self.stats.nets.saturating_sub(self.counts.nets_used)
    }

    /// Sends a lost ball back up if it was the last one and a net is left. Returns whether it did.
    pub fn catch_in_net(&mut self, mut ball: Ball, events: &mut Vec<Event>) -> bool {
        if !self.balls.is_empty() || self.nets_left() == 0 {
            return false;
        }
        self.counts.nets_used += 1;
        ball.velocity.y = -ball.velocity.y;
        self.balls.push(BallInPlay::flying(ball));
        events.push(Event::BallSaved);
        true
    }
}
