//! Points, boxes and the court that holds them.

use serde::{Deserialize, Serialize};

/// A position or a velocity.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vec2 {
    pub x: f64,
    pub y: f64,
}

impl Vec2 {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// Not `hypot`, whose last digit differs between platforms.
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Bounds {
    /// Boxes that only share an edge do not overlap.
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
    /// The `x` nearest to the given one at which something this wide is between the walls.
    pub fn keep_inside(self, x: f64, width: f64) -> f64 {
        x.min(f64::from(self.width) - width / 2.0).max(width / 2.0)
    }

    pub fn centre_x(self) -> f64 {
        f64::from(self.width) / 2.0
    }
}
