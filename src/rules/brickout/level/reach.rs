//! Which parts of a level a plain ball can get to, and which bricks hang from an anchor.

use super::{Brick, Cells, FIELD, Fixture, Level};
use crate::rules::brickout::{Bounds, Slot, Vec2};

impl Cells<Brick> {
    /// The slots that a plain ball can get to by breaking bricks, flying through portals and
    /// opening gates. Movement is ignored.
    pub fn reachable_slots(&self, fixtures: &[Fixture]) -> Vec<Slot> {
        let slots_at = |position: Vec2| {
            FIELD.slots_under(Bounds::around(position, Fixture::RADIUS, Fixture::RADIUS))
        };
        let mut starts = vec![Slot { row: FIELD.rows - 1, column: 0 }];
        let mut open_bars: Vec<Slot> = Vec::new();
        let mut unused: Vec<_> = fixtures.iter().collect();
        // Each pass but the last uses up a fixture.
        loop {
            let is_open =
                |slot| self.get(slot).is_none_or(Brick::is_required) || open_bars.contains(&slot);
            let reached = FIELD.flood(starts.clone(), is_open);
            let is_reached = |at: &Vec2| slots_at(*at).any(|slot| reached.contains(&slot));
            let next = unused.iter().position(|fixture| fixture.positions().iter().any(is_reached));
            match next.map(|index| unused.remove(index)) {
                Some(Fixture::Portals(ends)) => {
                    starts.extend(ends.map(slots_at).into_iter().flatten())
                }
                Some(Fixture::Gate { bars, .. }) => open_bars.extend(bars.slots()),
                Some(_) => {}
                None => return reached,
            }
        }
    }

    /// The required bricks that a plain ball can never reach.
    pub fn walled_in(&self, fixtures: &[Fixture]) -> Vec<Slot> {
        let reached = self.reachable_slots(fixtures);
        self.to_destroy().filter(|slot| !reached.contains(slot)).collect()
    }
}

impl Level {
    /// The bricks that start as ice: those that are joined to an anchor side by side. Steel does
    /// not freeze, and joins nothing.
    pub fn ice(&self) -> Vec<Slot> {
        let bricks = self.bricks_in_play();
        let can_freeze = |slot| bricks.get(slot).is_some_and(|brick| brick != Brick::Steel);
        let anchors = self.fixtures.iter().filter_map(Fixture::anchor);
        bricks.grid().flood(anchors.collect(), can_freeze)
    }

    /// Whether there is a boss that a plain ball can never touch.
    pub fn is_boss_walled_in(&self) -> bool {
        let Some(body) = self.boss_body() else { return false };
        let reached = self.bricks_in_play().reachable_slots(&self.fixtures);
        let mut beside_body = body.slots().flat_map(|slot| FIELD.side_neighbours(slot));
        !beside_body.any(|slot| reached.contains(&slot))
    }
}
