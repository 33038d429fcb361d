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
    /// A wall with a brick in each slot for which `stands` holds.
    pub fn new(grid: Grid, stands: impl Fn(Slot) -> bool) -> Self {
        let standing: Vec<bool> = grid.slots().map(stands).collect();
        let left = standing.iter().map(|&stands| u32::from(stands)).sum();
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
        self.grid.slots().filter(|&slot| self.stands(slot))
    }

    pub fn stands(&self, slot: Slot) -> bool {
        self.standing[self.grid.index(slot)]
    }

    fn blocks(&self, area: Bounds) -> bool {
        self.grid.overlaps_vertically(area)
            && self.grid.slots_under(area).any(|slot| self.stands(slot))
    }

    /// Destroys every brick that the ball overlaps after its step from `from`, turns the ball
    /// once however many they are, and returns whether there was any.
    pub fn bounce(
        &mut self,
        ball: &mut Ball,
        from: Vec2,
        how: BrickBounce,
        events: &mut Vec<Event>,
    ) -> bool {
        if !self.blocks(ball.bounds()) {
            return false;
        }
        match how {
            BrickBounce::Vertical => ball.velocity.y = -ball.velocity.y,
            BrickBounce::Face => ball.bounce_off_face(from, |area| self.blocks(area)),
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
