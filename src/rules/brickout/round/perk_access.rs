//! The methods through which perks read and change a round.

use super::state::paddles::Paddles;
use super::{BallInPlay, Event, Round};
use crate::rules::Random;
use crate::rules::brickout::level::{Bonus, Falling};
use crate::rules::brickout::{Ball, Slot, Vec2};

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

    pub fn add_shot(&mut self, tip: Vec2) {
        self.shots.push(tip);
    }

    /// Runs a bonus's effect for `seconds` more.
    pub fn start_timer(&mut self, bonus: Bonus, seconds: u32) {
        self.timers.start(bonus, seconds);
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
