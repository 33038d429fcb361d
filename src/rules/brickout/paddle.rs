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
    /// The minimum upward speed of an aimed ball, as a fraction of its total speed.
    pub aim_min_rise: f64,
}

impl Default for PaddleRules {
    fn default() -> Self {
        Self { width: 60, height: 10, lift: 20, bounce: PaddleBounce::Edges, aim_min_rise: 0.4 }
    }
}

impl PaddleRules {
    /// The sideways speed of a ball that bounces off the paddle's tip, as a fraction of its speed.
    pub fn flattest_aim(&self) -> f64 {
        (1.0 - self.aim_min_rise * self.aim_min_rise).sqrt()
    }

    /// The y of the paddle's top.
    pub fn top(&self, court: Court) -> u32 {
        court.height.saturating_sub(self.lift + self.height)
    }
}

/// A paddle. Its previous position is kept, because the ball can hit any part of its last move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paddle {
    /// The x of the paddle's centre.
    pub x: f64,
    came_from: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl Paddle {
    pub fn new(rules: &PaddleRules, court: Court) -> Self {
        Self::at(court.centre_x(), rules, court)
    }

    pub fn at(x: f64, rules: &PaddleRules, court: Court) -> Self {
        Self {
            x,
            came_from: x,
            top: rules.top(court).into(),
            width: rules.width.into(),
            height: rules.height.into(),
        }
    }

    pub fn move_to(&mut self, x: f64, court: Court) {
        self.came_from = self.x;
        self.x = court.keep_inside(x, self.width);
    }

    pub fn width(&self) -> f64 {
        self.width
    }

    pub fn set_width(&mut self, width: f64, court: Court) {
        self.width = width;
        self.x = court.keep_inside(self.x, width);
    }

    /// The half of the paddle that is on the side of `x`, when a gap of this width divides it.
    pub fn half_towards(&self, x: f64, gap: f64) -> Self {
        let offset = ((self.width + gap) / 4.0).copysign(x - self.x);
        Self {
            x: self.x + offset,
            came_from: self.came_from + offset,
            width: (self.width - gap) / 2.0,
            ..*self
        }
    }

    pub fn has_moved(&self) -> bool {
        self.x != self.came_from
    }

    /// Whether the paddle touched `area` at any point of its last move.
    pub fn meets(&self, area: Bounds) -> bool {
        area.overlaps(self.swept_bounds(self.came_from, self.x))
    }

    pub fn bounds(&self) -> Bounds {
        self.swept_bounds(self.x, self.x)
    }

    fn swept_bounds(&self, a: f64, b: f64) -> Bounds {
        let half = self.width / 2.0;
        Bounds {
            left: a.min(b) - half,
            top: self.top,
            right: a.max(b) + half,
            bottom: self.top + self.height,
        }
    }

    /// Bounces a falling ball that touches the paddle's last move, and returns whether it did.
    pub fn bounce(&self, ball: &mut Ball, rules: &PaddleRules) -> bool {
        if ball.velocity.y <= 0.0 || !self.meets(ball.bounds()) {
            return false;
        }
        let offset = ball.centre.x - self.x;
        let Vec2 { x, y } = ball.velocity;
        ball.velocity = match rules.bounce {
            PaddleBounce::Edges if offset.abs() > self.width / 2.0 => Vec2::new(-x, -y),
            PaddleBounce::Edges | PaddleBounce::Mirror => Vec2::new(x, -y),
            PaddleBounce::Aim => self.aim(ball, rules).scaled(ball.velocity.length()),
        };
        true
    }

    /// The unit vector along which an aimed ball leaves, given its position on the paddle.
    pub fn aim(&self, ball: &Ball, rules: &PaddleRules) -> Vec2 {
        let relative_offset = (ball.centre.x - self.x) / (self.width / 2.0 + ball.radius());
        let x = relative_offset.clamp(-1.0, 1.0) * rules.flattest_aim();
        Vec2::new(x, -(1.0 - x * x).sqrt())
    }
}
