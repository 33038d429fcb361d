//! Changes to a ball's velocity during a rally: periodic speed-ups, and a new angle after a long
//! time without hitting a brick.

use serde::{Deserialize, Serialize};

use super::ClassicRules;
use crate::rules::Random;
use crate::rules::brickout::{Ball, Vec2};

/// The counters for one ball, from its first serve until it is lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rally {
    pub paddle_hits: u32,
    /// The ball's current speed, as a multiple of the serve speed.
    pub speed_up: f64,
    /// The time since the last serve, the last brick, or the last new angle that ended a stall.
    #[serde(rename = "dry_ms")]
    pub stall_ms: u32,
}

impl Default for Rally {
    fn default() -> Self {
        Self { paddle_hits: 0, speed_up: 1.0, stall_ms: 0 }
    }
}

impl Rally {
    /// Picks a random downward serve velocity at this rally's speed, and resets the stall timer.
    pub fn random_serve_velocity(&mut self, rules: &ClassicRules, random: &mut Random) -> Vec2 {
        self.stall_ms = 0;
        let x = random.between(rules.ball.speed_x_min, rules.ball.speed_x_max) * random.sign();
        Vec2::new(x, rules.ball.speed_y).scaled(self.speed_up)
    }

    /// Counts a paddle hit, and speeds up or redirects the departing ball if either is due.
    pub fn count_paddle_hit(&mut self, ball: &mut Ball, rules: &ClassicRules, random: &mut Random) {
        let run_rules = &rules.run;
        self.paddle_hits = self.paddle_hits.saturating_add(1);
        if run_rules.speed_up_every > 0 && self.paddle_hits.is_multiple_of(run_rules.speed_up_every)
        {
            let new_speed_up =
                (self.speed_up * run_rules.speed_up_factor).min(run_rules.speed_up_limit);
            ball.velocity = ball.velocity.scaled(new_speed_up / self.speed_up);
            self.speed_up = new_speed_up;
        }
        if run_rules.stall_seconds > 0 && self.stall_ms / 1000 >= run_rules.stall_seconds {
            let Vec2 { x, y } = self.random_serve_velocity(rules, random);
            ball.velocity = Vec2::new(x, -y);
        }
    }
}
