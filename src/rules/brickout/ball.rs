//! The ball: how it flies, and how it bounces off the court and off a brick.

use serde::{Deserialize, Serialize};

use super::{Bounds, Court, Vec2};

/// The furthest a ball moves between two collision checks, in pixels. No object is thinner.
const MAX_PIXELS_PER_STEP: f64 = 1.0;
/// The largest fraction of a ball's speed that bending can turn into sideways speed.
const MAX_SIDEWAYS_SHARE_OF_SPEED: f64 = 0.85;
/// Bending weakens within this many pixels of the target x, so that a ball that is lined up with
/// the target flies straight.
const WEAK_BEND_DISTANCE: f64 = 16.0;
/// The flattest direction in which a kicked ball leaves, as a unit vector.
const FLATTEST_KICK: Vec2 = Vec2 { x: 0.8, y: -0.6 };

/// The settings of `[ball]` that the rules read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BallRules {
    /// The ball's diameter, in pixels.
    pub size: u32,
    pub speed_y: f64,
    pub speed_x_min: f64,
    pub speed_x_max: f64,
}

impl Default for BallRules {
    fn default() -> Self {
        Self { size: 8, speed_y: 0.2, speed_x_min: 0.1, speed_x_max: 0.4 }
    }
}

/// A ball in flight. Collisions treat the ball as its bounding square, except in the methods that
/// say they treat it as round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub centre: Vec2,
    pub velocity: Vec2,
    pub size: f64,
}

impl Ball {
    pub fn radius(&self) -> f64 {
        self.size / 2.0
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds_at(self.centre)
    }

    fn bounds_at(&self, centre: Vec2) -> Bounds {
        Bounds::around(centre, self.size, self.size)
    }

    /// Splits this tick into steps so short that the ball cannot skip over anything. Returns the
    /// number of steps and the duration of each in milliseconds.
    pub fn steps(&self) -> (u32, f64) {
        let (speed_x, speed_y) = (self.velocity.x.abs(), self.velocity.y.abs());
        // One step is enough in nearly every tick, so skip the divisions below.
        if speed_x < MAX_PIXELS_PER_STEP && speed_y < MAX_PIXELS_PER_STEP {
            return (1, 1.0);
        }
        let steps = (speed_x.max(speed_y) / MAX_PIXELS_PER_STEP) as u32 + 1;
        (steps, 1.0 / f64::from(steps))
    }

    /// Moves the ball for `ms` milliseconds, stopping at the edge of the court.
    pub fn advance(&mut self, ms: f64, court: Court) {
        let radius = self.radius();
        self.centre.x = court.keep_inside(self.centre.x + self.velocity.x * ms, self.size);
        self.centre.y = (self.centre.y + self.velocity.y * ms)
            .min(f64::from(court.height) - radius)
            .max(radius);
    }

    /// Reverses x if the ball is moving into a side wall, and returns whether it did.
    pub fn bounce_off_walls(&mut self, court: Court) -> bool {
        let into_left = self.centre.x <= self.radius() && self.velocity.x < 0.0;
        let into_right =
            self.centre.x >= f64::from(court.width) - self.radius() && self.velocity.x > 0.0;
        if into_left || into_right {
            self.velocity.x = -self.velocity.x;
        }
        into_left || into_right
    }

    /// Reverses y if the ball is moving into the ceiling, and returns whether it did.
    pub fn bounce_off_ceiling(&mut self) -> bool {
        let into_ceiling = self.centre.y <= self.radius() && self.velocity.y < 0.0;
        if into_ceiling {
            self.velocity.y = -self.velocity.y;
        }
        into_ceiling
    }

    /// Reflects the ball off the face that it hit while moving from `from`. Hitting a corner
    /// reverses both x and y.
    pub fn bounce_off_face(&mut self, from: Vec2, is_blocked: impl Fn(Bounds) -> bool) {
        let sideways = is_blocked(self.bounds_at(Vec2::new(self.centre.x, from.y)));
        let vertically = is_blocked(self.bounds_at(Vec2::new(from.x, self.centre.y)));
        if sideways || !vertically {
            self.velocity.x = -self.velocity.x;
        }
        if vertically || !sideways {
            self.velocity.y = -self.velocity.y;
        }
    }

    /// The distance from the round ball's edge to `area`, which is negative if the two overlap.
    pub fn gap_to(&self, area: Bounds) -> f64 {
        area.vector_to(self.centre).length() - self.radius()
    }

    /// Moves the ball back to `from`, and reflects it as a round ball off the face or corner of
    /// `area` that it hit. Returns the unit normal at the point of contact.
    pub fn bounce_as_round(&mut self, from: Vec2, area: Bounds) -> Vec2 {
        let mut normal = area.vector_to(self.centre);
        if normal.dot(self.velocity) >= 0.0 {
            // The ball grazed the corner, and had already passed it by the end of the step.
            normal = area.vector_to(from);
        }
        let normal = normal.with_length(1.0);
        self.centre = from;
        self.velocity = self.velocity - normal.scaled(2.0 * normal.dot(self.velocity));
        normal
    }

    /// Reflects the ball off a round thing at `centre`, but never downwards or flatly: a ball that
    /// would go that way glances off to the nearer side and keeps rising.
    pub fn kick_up_from(&mut self, centre: Vec2) {
        let away = self.centre - centre;
        let approach = away.dot(self.velocity);
        if approach < 0.0 {
            self.velocity = self.velocity - away.scaled(2.0 * approach / away.dot(away));
        }
        let speed = self.velocity.length();
        if self.velocity.y > FLATTEST_KICK.y * speed {
            self.velocity =
                Vec2::new(FLATTEST_KICK.x.copysign(away.x), FLATTEST_KICK.y).scaled(speed);
        }
    }

    /// Curves the ball's path towards `x` by adding up to `strength` times its speed sideways. The
    /// ball keeps its total speed, and goes on rising or falling.
    pub fn bend_towards(&mut self, x: f64, strength: f64) {
        let (old, speed) = (self.velocity, self.velocity.length());
        let bent_x =
            old.x + strength * speed * ((x - self.centre.x) / WEAK_BEND_DISTANCE).clamp(-1.0, 1.0);
        if bent_x.abs() < old.x.abs().max(MAX_SIDEWAYS_SHARE_OF_SPEED * speed) {
            self.velocity =
                Vec2::new(bent_x, (speed * speed - bent_x * bent_x).sqrt().copysign(old.y));
        }
    }

    /// The milliseconds until the bottom of a falling ball reaches `y`.
    pub fn ms_until(&self, y: f64) -> f64 {
        ((y - self.bounds().bottom) / self.velocity.y).max(0.0)
    }

    /// The x at which a falling ball reaches `y`, allowing for bounces off the side walls.
    pub fn landing_x(&self, y: f64, court: Court) -> f64 {
        let ms = self.ms_until(y);
        let span = f64::from(court.width) - self.size;
        let unfolded = (self.bounds().left + self.velocity.x * ms).rem_euclid(2.0 * span);
        self.radius() + span - (unfolded - span).abs()
    }

    pub fn is_on_floor(&self, court: Court) -> bool {
        self.centre.y >= f64::from(court.height) - self.radius()
    }
}
