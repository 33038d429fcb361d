//! Classic's wall.

use super::{BrickBounce, Event};
use crate::rules::brickout::{Ball, Bounds, Grid, Slot, Vec2};

/// The bricks that still stand.
#[derive(Clone, Debug, PartialEq)]
pub struct BrickSet {
    grid: Grid,
    standing: Vec<bool>,
    left: u32,
}

impl BrickSet {
    /// Creates a wall with a brick in each slot for which `has_brick` returns true.
    pub fn new(grid: Grid, has_brick: impl Fn(Slot) -> bool) -> Self {
        let standing: Vec<bool> = grid.slots().map(has_brick).collect();
        let left = standing.iter().map(|&has_brick| u32::from(has_brick)).sum();
        Self { grid, standing, left }
    }

    pub fn full(grid: Grid) -> Self {
        Self::new(grid, |_| true)
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn left(&self) -> u32 {
        self.left
    }

    pub fn standing(&self) -> impl Iterator<Item = Slot> {
        self.grid.slots().filter(|&slot| self.has_brick(slot))
    }

    pub fn has_brick(&self, slot: Slot) -> bool {
        self.standing[self.grid.index(slot)]
    }

    fn overlaps_brick(&self, area: Bounds) -> bool {
        self.grid.overlaps_vertically(area)
            && self.grid.slots_under(area).any(|slot| self.has_brick(slot))
    }

    /// Destroys every brick that the ball overlaps after moving from `from`, and bounces the ball
    /// once however many bricks it hit. Returns whether any brick was hit.
    pub fn bounce(
        &mut self,
        ball: &mut Ball,
        from: Vec2,
        bounce_mode: BrickBounce,
        events: &mut Vec<Event>,
    ) -> bool {
        if !self.overlaps_brick(ball.bounds()) {
            return false;
        }
        match bounce_mode {
            BrickBounce::Vertical => ball.velocity.y = -ball.velocity.y,
            BrickBounce::Face => ball.bounce_off_face(from, |area| self.overlaps_brick(area)),
        }
        for slot in self.grid.slots_under(ball.bounds()) {
            if std::mem::take(&mut self.standing[self.grid.index(slot)]) {
                self.left -= 1;
                events.push(Event::Broke(slot));
            }
        }
        true
    }
}
