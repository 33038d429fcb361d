//! Points, boxes and the court that holds them.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A position or a velocity.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vec2 {
    pub x: f64,
    pub y: f64,
}

impl Vec2 {
    pub const ZERO: Self = Self { x: 0.0, y: 0.0 };
    pub const UP: Self = Self { x: 0.0, y: -1.0 };
    pub const DOWN: Self = Self { x: 0.0, y: 1.0 };
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The vector's length. `hypot` is avoided because its last digit differs between platforms.
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }

    pub fn with_length(self, length: f64) -> Self {
        self.scaled(length / self.length())
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The point `fraction` of the way from this one to `other`.
    pub fn towards(self, other: Self, fraction: f64) -> Self {
        self + (other - self).scaled(fraction)
    }
}

impl Add for Vec2 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Bounds {
    pub fn around(Vec2 { x, y }: Vec2, width: f64, height: f64) -> Self {
        let (half_width, half_height) = (width / 2.0, height / 2.0);
        Self {
            left: x - half_width,
            top: y - half_height,
            right: x + half_width,
            bottom: y + half_height,
        }
    }

    pub fn centre(self) -> Vec2 {
        Vec2::new((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    pub fn moved(self, Vec2 { x, y }: Vec2) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    /// Whether the point is inside the box, or on its left or top edge.
    pub fn holds(self, Vec2 { x, y }: Vec2) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    /// The shortest vector from the box to a point outside it.
    pub fn vector_to(self, point: Vec2) -> Vec2 {
        let x = point.x.min(self.right).max(self.left);
        point - Vec2::new(x, point.y.min(self.bottom).max(self.top))
    }

    /// Whether the two boxes overlap. Sharing only an edge does not count.
    pub fn overlaps(self, other: Self) -> bool {
        self.top < other.bottom
            && other.top < self.bottom
            && self.left < other.right
            && other.left < self.right
    }
}

/// The playing field: walls at x = 0 and `width`, the ceiling at y = 0, the floor at `height`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Court {
    pub width: u32,
    pub height: u32,
}

impl Court {
    /// Clamps `x` so that an object of this `width`, centred on `x`, is between the side walls.
    pub fn keep_inside(self, x: f64, width: f64) -> f64 {
        x.min(f64::from(self.width) - width / 2.0).max(width / 2.0)
    }

    /// Clamps a point to the court.
    pub fn nearest(self, Vec2 { x, y }: Vec2) -> Vec2 {
        Vec2::new(self.keep_inside(x, 0.0), y.min(self.height.into()).max(0.0))
    }

    /// Whether the point is inside the court or on its edge.
    pub fn holds(self, Vec2 { x, y }: Vec2) -> bool {
        (0.0..=self.width.into()).contains(&x) && (0.0..=self.height.into()).contains(&y)
    }

    pub fn centre_x(self) -> f64 {
        f64::from(self.width) / 2.0
    }
}
