//! Painting and erasing bricks and bonuses in a level.

use super::Area;
use crate::rules::brickout::Slot;
use crate::rules::brickout::level::{Bonus, Brick, GRID, Level};

/// What a stroke paints with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Brick(Brick),
    Bonus(Bonus),
}

/// Which slots a stroke covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StrokeShape {
    Line,
    Box,
    /// A flood fill from the stroke's end.
    Flood,
}

/// The axes in which a stroke is mirrored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mirror {
    /// Whether the stroke is mirrored between left and right.
    pub across: bool,
    /// Whether the stroke is mirrored between top and bottom.
    pub down: bool,
}

/// One paint or erase operation with a drawing tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub from: Slot,
    pub to: Slot,
    pub shape: StrokeShape,
    pub brush: Brush,
    /// Whether the stroke erases. A bonus brush erases bonuses; a brick brush erases bricks too.
    pub erases: bool,
    pub mirror: Mirror,
}

impl Mirror {
    /// A slot and its mirror images.
    pub fn images(self, slot: Slot) -> impl Iterator<Item = Slot> {
        let row = if self.down { GRID.rows - 1 - slot.row } else { slot.row };
        let column = if self.across { GRID.columns - 1 - slot.column } else { slot.column };
        let images = [Slot { column, ..slot }, Slot { row, ..slot }, Slot { row, column }];
        [slot].into_iter().chain(images.into_iter().filter(move |&image| image != slot))
    }
}

impl Stroke {
    pub(super) fn paint(&self, level: &mut Level) {
        let is_click = self.from == self.to && self.shape == StrokeShape::Line;
        for slot in self.slots(level).into_iter().flat_map(|slot| self.mirror.images(slot)) {
            match (self.brush, self.erases) {
                (Brush::Brick(brick), false) => _ = level.bricks.set(slot, Some(brick)),
                // A drag skips empty cells. Only a click puts a bonus on one, where a brick may
                // grow later.
                (Brush::Bonus(_), false)
                    if level.bricks.get(slot).is_none() && !(is_click && slot == self.to) => {}
                (Brush::Bonus(bonus), false) => _ = level.bonuses.set(slot, Some(bonus)),
                (Brush::Bonus(_), true) => _ = level.bonuses.set(slot, None),
                (Brush::Brick(_), true) => {
                    level.bricks.set(slot, None);
                    level.bonuses.set(slot, None);
                }
            }
        }
    }

    fn slots(&self, level: &Level) -> Vec<Slot> {
        let (from, to) = (self.from, self.to);
        match self.shape {
            StrokeShape::Line => {
                let steps = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)).max(1);
                let along =
                    |a: u32, b: u32, step: u32| (a * (steps - step) + b * step + steps / 2) / steps;
                let slot = |step| Slot {
                    row: along(from.row, to.row, step),
                    column: along(from.column, to.column, step),
                };
                (0..=steps).map(slot).collect()
            }
            StrokeShape::Box => Area::between(from, to).slots().collect(),
            StrokeShape::Flood => {
                GRID.flood(vec![to], |slot| level.bricks.get(slot) == level.bricks.get(to))
            }
        }
    }
}
