//! A rectangle of slots.

use serde::{Deserialize, Serialize};

use super::GRID;
use crate::rules::brickout::{Bounds, Grid, Slot};

/// A rectangle of slots from `first` at the top left to `last` at the bottom right, inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub first: Slot,
    pub last: Slot,
}

impl Area {
    /// Creates the area that has `a` and `b` as opposite corners.
    pub fn between(a: Slot, b: Slot) -> Self {
        Self {
            first: Slot { row: a.row.min(b.row), column: a.column.min(b.column) },
            last: Slot { row: a.row.max(b.row), column: a.column.max(b.column) },
        }
    }

    pub fn slots(self) -> impl Iterator<Item = Slot> {
        let Self { first, last } = self;
        (first.row..=last.row).flat_map(move |row| {
            (first.column..=last.column).map(move |column| Slot { row, column })
        })
    }

    pub fn holds(self, Slot { row, column }: Slot) -> bool {
        (self.first.row..=self.last.row).contains(&row)
            && (self.first.column..=self.last.column).contains(&column)
    }

    /// Whether the corners are in order and both are in `grid`.
    pub fn fits_in(self, grid: Grid) -> bool {
        self == Self::between(self.first, self.last) && grid.holds(self.last)
    }

    /// The rectangle that the slots cover, before any movement.
    pub fn bounds(self) -> Bounds {
        let Bounds { right, bottom, .. } = GRID.bounds(self.last);
        Bounds { right, bottom, ..GRID.bounds(self.first) }
    }

    /// Moves the area so that its top left is at `corner`, or as near as fits in the grid of
    /// bricks.
    pub fn moved_to(self, corner: Slot) -> Self {
        self.moved_within(GRID, corner)
    }

    /// Moves the area so that its top left is at `corner`, or as near as fits in `grid`.
    pub fn moved_within(self, grid: Grid, corner: Slot) -> Self {
        let row_span = self.last.row - self.first.row;
        let column_span = self.last.column - self.first.column;
        let top_row = corner.row.min(grid.rows - 1 - row_span);
        let left_column = corner.column.min(grid.columns - 1 - column_span);
        Self {
            first: Slot { row: top_row, column: left_column },
            last: Slot { row: top_row + row_span, column: left_column + column_span },
        }
    }
}
