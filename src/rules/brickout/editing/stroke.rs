//! Painting and erasing bricks and bonuses in a level.

use crate::rules::brickout::Slot;
use crate::rules::brickout::level::{Area, Bonus, Brick, GRID, Level};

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
    pub fn mirrored_slots(self, slot: Slot) -> impl Iterator<Item = Slot> {
        let row = if self.down { GRID.rows - 1 - slot.row } else { slot.row };
        let column = if self.across { GRID.columns - 1 - slot.column } else { slot.column };
        let mirrored_slots = [Slot { column, ..slot }, Slot { row, ..slot }, Slot { row, column }];
        [slot].into_iter().chain(mirrored_slots.into_iter().filter(move |&image| image != slot))
    }
}

impl Stroke {
    pub(super) fn paint(&self, level: &mut Level) {
        let is_click = self.from == self.to && self.shape == StrokeShape::Line;
        for slot in self.slots(level).into_iter().flat_map(|slot| self.mirror.mirrored_slots(slot))
        {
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
                let line_steps =
                    from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)).max(1);
                let interpolate = |a: u32, b: u32, step: u32| {
                    (a * (line_steps - step) + b * step + line_steps / 2) / line_steps
                };
                let slot_at_step = |step| Slot {
                    row: interpolate(from.row, to.row, step),
                    column: interpolate(from.column, to.column, step),
                };
                (0..=line_steps).map(slot_at_step).collect()
            }
            StrokeShape::Box => Area::between(from, to).slots().collect(),
            StrokeShape::Flood => {
                GRID.flood(vec![to], |slot| level.bricks.get(slot) == level.bricks.get(to))
            }
        }
    }
}
