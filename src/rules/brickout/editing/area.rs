//! A rectangle of slots.

use crate::rules::brickout::Slot;
use crate::rules::brickout::level::{GRID, Level};

/// A rectangle of slots from `first` at the top left to `last` at the bottom right, inclusive.
#[derive(Clone, Copy, Debug, PartialEq)]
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
        GRID.slots().filter(move |slot| {
            (first.row..=last.row).contains(&slot.row)
                && (first.column..=last.column).contains(&slot.column)
        })
    }

    /// Moves the area so that its top left is at `corner`, or as near as fits in the grid.
    pub fn moved_to(self, corner: Slot) -> Self {
        let (row_span, column_span) =
            (self.last.row - self.first.row, self.last.column - self.first.column);
        let top_row = corner.row.min(GRID.rows - 1 - row_span);
        let left_column = corner.column.min(GRID.columns - 1 - column_span);
        Self {
            first: Slot { row: top_row, column: left_column },
            last: Slot { row: top_row + row_span, column: left_column + column_span },
        }
    }

    /// Copies this area of `source`, empty slots too, to the area `to` of `target`.
    pub fn copy(self, source: &Level, to: Self, target: &mut Level) {
        for (from, to) in self.slots().zip(to.slots()) {
            target.bricks.set(to, source.bricks.get(from));
            target.bonuses.set(to, source.bonuses.get(from));
        }
    }
}
