//! The paddle, and the three ways in which it can return a ball.

use serde::{Deserialize, Serialize};

use super::{Ball, Bounds, Court, Vec2};

/// How the paddle returns a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PaddleBounce {
    /// Reverses y.
    Mirror,
    /// Reverses y, and x too when the ball's centre is beyond either end.
    Edges,
    /// The further from the middle the ball lands, the flatter it leaves to that side.
    Aim,
}

/// The settings of `[paddle]` that the rules read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PaddleRules {
    pub width: u32,
    pub height: u32,
    /// The space between the paddle and the floor.
    pub lift: u32,
    pub bounce: PaddleBounce,
    /// The least share of its speed that an aimed ball keeps upwards.
    pub aim_min_rise: f64,
}

impl Default for PaddleRules {
    fn default() -> Self {
        Self { width: 60, height: 10, lift: 20, bounce: PaddleBounce::Edges, aim_min_rise: 0.4 }
    }
}

impl PaddleRules {
    /// The y of the paddle's top.
    pub fn top(&self, court: Court) -> u32 {
        court.height.saturating_sub(self.lift + self.height)
    }
}

/// The paddle. It remembers where its last move began, because its whole path can meet the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    /// The centre.
    pub x: f64,
    came_from: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl Paddle {
    pub fn new(rules: &PaddleRules, court: Court) -> Self {
        Self {
            x: court.centre_x(),
            came_from: court.centre_x(),
            top: rules.top(court).into(),
            width: rules.width.into(),
            height: rules.height.into(),
        }
    }

    pub fn move_to(&mut self, x: f64, court: Court) {
        self.came_from = self.x;
        self.x = court.keep_inside(x, self.width);
    }

    pub fn bounds(&self) -> Bounds {
        self.spanning(self.x, self.x)
    }

    fn spanning(&self, a: f64, b: f64) -> Bounds {
        let half = self.width / 2.0;
        Bounds {
            left: a.min(b) - half,
            top: self.top,
            right: a.max(b) + half,
            bottom: self.top + self.height,
        }
    }

    /// Sends a falling ball that the paddle's path meets back up, and says whether it did.
    pub fn bounce(&self, ball: &mut Ball, rules: &PaddleRules) -> bool {
        if ball.velocity.y <= 0.0 || !ball.bounds().overlaps(self.spanning(self.came_from, self.x))
        {
            return false;
        }
        let offset = ball.centre.x - self.x;
        let Vec2 { x, y } = ball.velocity;
        ball.velocity = match rules.bounce {
            PaddleBounce::Edges if offset.abs() > self.width / 2.0 => Vec2::new(-x, -y),
            PaddleBounce::Edges | PaddleBounce::Mirror => Vec2::new(x, -y),
            PaddleBounce::Aim => {
                let reach = self.width / 2.0 + ball.radius();
                aim(offset / reach, rules.aim_min_rise).scaled(ball.velocity.length())
            }
        };
        true
    }
}

/// The upward unit vector for a hit from -1 (the left tip) to 1 (the right tip).
fn aim(place: f64, min_rise: f64) -> Vec2 {
    let x = place.clamp(-1.0, 1.0) * (1.0 - min_rise * min_rise).sqrt();
    Vec2::new(x, -(1.0 - x * x).sqrt())
}
