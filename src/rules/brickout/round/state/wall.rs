//! The bricks in play, and what they do by themselves: heal, explode and grow.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::rules::brickout::level::{Brick, Cells, GRID, Group, Motion};
use crate::rules::brickout::{Bounds, Slot};

pub const BOMB_FUSE_MS: u32 = 150;
const BRICK_HEAL_DELAY_MS: u32 = 4000;

/// A delayed action that is scheduled for a slot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BrickAction {
    Blast,
    Grow,
    Heal,
    /// One ordinary hit.
    Hit,
}

/// The bricks that stand, and their scheduled actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wall {
    bricks: Cells<Brick>,
    /// The number of required bricks that remain.
    left: u32,
    /// Each action with the round's time at which it is due, the soonest first.
    #[serde(rename = "agenda")]
    scheduled: VecDeque<(u32, BrickAction, Slot)>,
    #[serde(default)]
    pub motion: Motion,
}

impl Wall {
    pub fn new(bricks: &Cells<Brick>, groups: &[Group]) -> Self {
        let motion = Motion::new(groups);
        let no_bricks = Cells::with_rows(bricks.grid().rows);
        let mut wall = Self { bricks: no_bricks, left: 0, scheduled: VecDeque::new(), motion };
        for (slot, brick) in bricks.filled() {
            wall.set(slot, Some(brick), 0);
        }
        wall
    }

    pub fn bricks(&self) -> &Cells<Brick> {
        &self.bricks
    }

    pub fn required_left(&self) -> u32 {
        self.left
    }

    /// The brick under `area` with the most negative `gap`, or `None` if no gap is negative.
    pub fn deepest_brick(
        &self,
        area: Bounds,
        gap: impl Fn(Bounds) -> f64,
    ) -> Option<(Slot, Brick)> {
        let (mut deepest, mut smallest_gap) = (None, 0.0);
        self.motion.for_slots_under(self.bricks.grid(), area, |slot| {
            if let Some(brick) = self.bricks.get(slot)
                && gap(self.motion.bounds(slot)) < smallest_gap
            {
                smallest_gap = gap(self.motion.bounds(slot));
                deepest = Some((slot, brick));
            }
        });
        deepest
    }

    /// The y of the lower edge of the lowest brick, or 0 if no brick is left.
    pub fn lowest_edge(&self) -> f64 {
        let mut edges =
            self.bricks.filled().rev().map(|(slot, _)| (slot, self.motion.bounds(slot)));
        match edges.next() {
            None => 0.0,
            // A moving group can bring a brick of a higher row lower down.
            Some((slot, last)) if self.motion.has_groups() && GRID.holds(slot) => {
                edges.fold(last.bottom, |lowest, (_, bounds)| lowest.max(bounds.bottom))
            }
            Some((_, last)) => last.bottom,
        }
    }

    /// The slots that touch this one and move with it.
    pub fn neighbours(&self, slot: Slot) -> Vec<Slot> {
        let group = self.motion.group_of(slot);
        self.bricks
            .grid()
            .neighbours(slot)
            .filter(|&other| self.motion.group_of(other) == group)
            .collect()
    }

    /// Changes a slot, and schedules any explosion, growth or healing that results.
    pub fn set(&mut self, slot: Slot, new: Option<Brick>, now_ms: u32) {
        let old = self.bricks.set(slot, new);
        let count = |brick: Option<Brick>| u32::from(brick.is_some_and(Brick::is_required));
        self.left = self.left + count(new) - count(old);
        self.scheduled.retain(|&(_, action, at)| (action, at) != (BrickAction::Heal, slot));
        let (delay_ms, action) = match (old, new) {
            (Some(Brick::Bomb), None) => (BOMB_FUSE_MS, BrickAction::Blast),
            (Some(Brick::Seed), None) => (0, BrickAction::Grow),
            (_, Some(brick)) if brick.healed().is_some() => {
                (BRICK_HEAL_DELAY_MS, BrickAction::Heal)
            }
            _ => return,
        };
        self.schedule(now_ms.saturating_add(delay_ms), action, slot);
    }

    pub fn schedule(&mut self, due_ms: u32, action: BrickAction, slot: Slot) {
        let place = self.scheduled.partition_point(|&(earlier_ms, ..)| earlier_ms <= due_ms);
        self.scheduled.insert(place, (due_ms, action, slot));
    }

    /// Removes and returns the next action, if it is due.
    pub fn take_due(&mut self, now_ms: u32) -> Option<(BrickAction, Slot)> {
        let &(due_ms, ..) = self.scheduled.front()?;
        if due_ms > now_ms {
            return None;
        }
        self.scheduled.pop_front().map(|(_, action, slot)| (action, slot))
    }

    pub fn has_lit_fuse(&self) -> bool {
        self.scheduled.iter().any(|(_, action, _)| *action == BrickAction::Blast)
    }

    pub fn is_valid(&self, now_ms: u32) -> bool {
        let horizon_ms = now_ms.saturating_add(BRICK_HEAL_DELAY_MS);
        self.left as usize == self.bricks.to_destroy().count()
            && self.motion.is_valid()
            && self
                .scheduled
                .iter()
                .all(|&(due_ms, _, slot)| due_ms <= horizon_ms && self.bricks.grid().holds(slot))
    }
}
