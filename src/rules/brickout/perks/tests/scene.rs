//! A scene in which to try a perk: a tall red wall that hardly moves, and ways to play at it.

use crate::rules::brickout::Touch;
use crate::rules::brickout::perks::{Perk, RoundGame, RoundWithPerks};
use crate::rules::brickout::round::Event;
use crate::rules::brickout::round::testing::{TestPlay, descending_wall, round_on};

/// The most times that `count_until` repeats its action.
const MAX_REPEATS: u32 = 300;

pub fn perk(id: &str) -> Perk {
    Perk::with_id(id).unwrap()
}

/// The scene with these perks, which are taken in order.
pub fn scene_with(perk_ids: &[&str]) -> RoundWithPerks {
    let mut play = RoundWithPerks::new(round_on(&descending_wall(60, 1.0)));
    for id in perk_ids {
        play.take(perk(id));
    }
    play
}

impl RoundWithPerks {
    /// Plays until a ball touches something, and returns all the events up to then.
    pub fn fly_on(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in crate::testing::at_most(5000) {
            events.extend(self.wait(1));
            if events.iter().any(|event| matches!(event, Event::Ball(..))) {
                break;
            }
        }
        events
    }

    pub fn fly_from(&mut self, from: (f64, f64), velocity: (f64, f64)) -> Vec<Event> {
        self.round_mut().put_ball(from, velocity);
        self.fly_on()
    }

    /// Sends a ball straight up at the wall. Each further `attempt` is one column to the right.
    pub fn hit_wall(&mut self, attempt: u32) -> Vec<Event> {
        let x = 14.0 + 28.0 * f64::from((attempt + 6) % 14);
        self.fly_from((x, self.round().wall_bottom() + 10.0), (0.0, -0.25))
    }

    /// Drops a ball on the paddle, `offset` pixels from its middle.
    pub fn return_ball(&mut self, offset: f64) -> Vec<Event> {
        let events = self.fly_from((self.round().paddle(0).x + offset, 395.0), (0.0, 0.25));
        assert!(events.iter().any(|event| matches!(event, Event::Ball(Touch::Paddle, _))));
        events
    }

    /// Keeps the ball out of the way for `ms`, and returns the number of bricks destroyed so far.
    pub fn destroyed_after(&mut self, ms: u32) -> f64 {
        self.idle(ms);
        self.round().counts().destroyed.into()
    }

    /// How often `action` must run until it returns true, or 0 if it never does.
    pub fn count_until(&mut self, action: impl Fn(&mut Self, u32) -> bool) -> f64 {
        (0..MAX_REPEATS)
            .position(|attempt| action(self, attempt))
            .map_or(0.0, |index| index as f64 + 1.0)
    }

    /// The sum of a measurement over copies of the scene with different random numbers.
    pub fn sum_over_seeds(&self, measure: impl Fn(&mut Self) -> f64) -> f64 {
        let measure_with_seed = |seed| {
            let mut copy = self.clone();
            *copy.round_mut().random() = crate::rules::Random::new(seed);
            measure(&mut copy)
        };
        (0..100).map(measure_with_seed).sum()
    }
}

pub fn has_blast(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Blast(_)))
}
