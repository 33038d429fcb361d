//! The grid of slots that bricks occupy.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Bounds;

/// A place for a brick, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot {
    pub row: u32,
    pub column: u32,
}

/// Rows and columns of brick slots. The columns divide the court's width evenly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    pub rows: u32,
    pub columns: u32,
    pub top: u32,
    pub row_height: u32,
    pub width: u32,
}

impl Grid {
    pub fn bottom(&self) -> u32 {
        self.top + self.rows * self.row_height
    }

    /// The slot's index in a row-by-row list of all slots.
    pub fn index(&self, slot: Slot) -> usize {
        (slot.row * self.columns + slot.column) as usize
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        slots_in(0..self.rows, 0..self.columns)
    }

    pub fn holds(&self, slot: Slot) -> bool {
        slot.row < self.rows && slot.column < self.columns
    }

    /// The slots that share a side or a corner with this one.
    pub fn neighbours(&self, slot: Slot) -> impl Iterator<Item = Slot> + use<> {
        let around = |middle: u32, count: u32| middle.saturating_sub(1)..count.min(middle + 2);
        slots_in(around(slot.row, self.rows), around(slot.column, self.columns))
            .filter(move |&other| other != slot)
    }

    /// The slot at the same place in the other half of its row.
    pub fn mirror_image(&self, slot: Slot) -> Slot {
        Slot { column: self.columns - 1 - slot.column, ..slot }
    }

    /// The slots that share a side with this one.
    pub fn side_neighbours(&self, slot: Slot) -> impl Iterator<Item = Slot> + use<> {
        self.neighbours(slot).filter(move |next| next.row == slot.row || next.column == slot.column)
    }

    /// Flood fill: the open slots that can be reached from `starts` without moving diagonally.
    pub fn flood(&self, mut starts: Vec<Slot>, is_open: impl Fn(Slot) -> bool) -> Vec<Slot> {
        let mut is_reached = vec![false; (self.rows * self.columns) as usize];
        while let Some(slot) = starts.pop() {
            if is_open(slot) && !is_reached[self.index(slot)] {
                is_reached[self.index(slot)] = true;
                starts.extend(self.side_neighbours(slot));
            }
        }
        self.slots().filter(|&slot| is_reached[self.index(slot)]).collect()
    }

    /// The slot's rectangle. Its edges are on whole pixels, so that drawing and collisions agree.
    pub fn bounds(&self, slot: Slot) -> Bounds {
        let x = |column| f64::from(column * self.width / self.columns);
        let y = |row| f64::from(self.top + row * self.row_height);
        Bounds {
            left: x(slot.column),
            top: y(slot.row),
            right: x(slot.column + 1),
            bottom: y(slot.row + 1),
        }
    }

    /// Whether `area` overlaps the grid's range of y. This cheap check rules out a collision with
    /// a brick in most ticks.
    pub fn overlaps_vertically(&self, area: Bounds) -> bool {
        area.top < f64::from(self.bottom()) && area.bottom > f64::from(self.top)
    }

    /// Every slot that `area` overlaps.
    pub fn slots_under(&self, area: Bounds) -> impl Iterator<Item = Slot> + use<> {
        let grid = *self;
        let row = |y: f64| ((y - f64::from(grid.top)) / f64::from(grid.row_height)) as u32;
        let column = |x: f64| (x * f64::from(grid.columns) / f64::from(grid.width)) as u32;
        let rows = row(area.top)..(row(area.bottom) + 1).min(grid.rows);
        // Rounding an edge down to a pixel can bring the next column within reach.
        let columns = column(area.left)..(column(area.right + 1.0) + 1).min(grid.columns);
        slots_in(rows, columns).filter(move |&slot| grid.bounds(slot).overlaps(area))
    }
}

fn slots_in(rows: Range<u32>, columns: Range<u32>) -> impl Iterator<Item = Slot> {
    rows.flat_map(move |row| columns.clone().map(move |column| Slot { row, column }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded_config;

    proptest! {
        #![proptest_config(seeded_config(500))]

        #[test]
        fn slots_under_agrees_with_trying_every_slot(
            columns in 1..80_u32, width in 320..900_u32, row_height in 3..30_u32,
            left in -10.0..900.0, top in 0.0..400.0, size in 2.0..40.0,
        ) {
            let grid = Grid { rows: 12, columns, top: 60, row_height, width };
            let area = Bounds { left, top, right: left + size, bottom: top + size };
            let expected: Vec<_> =
                grid.slots().filter(|&slot| grid.bounds(slot).overlaps(area)).collect();
            prop_assert!(expected.is_empty() || grid.overlaps_vertically(area));
            prop_assert_eq!(grid.slots_under(area).collect::<Vec<_>>(), expected);
        }
    }
}
