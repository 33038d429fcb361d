//! The hand over the grid: what it holds, where it is, and the stroke that it is making.

use super::commands::Tool;
use super::layout;
use crate::rules::brickout::Slot;
use crate::rules::brickout::arcade::{Brick, GRID, Hue, Level};
use crate::rules::brickout::editing::{Brush, Edit, History, Mirror, Shape, Stroke};

/// The state of the tools. None of it is undone or saved.
pub struct Canvas {
    pub brush: Brush,
    pub mirror: Mirror,
    pub cursor: Slot,
    tool: Tool,
    /// It picks once, and then goes back to the tool.
    is_picking: bool,
    stroke: Option<Stroke>,
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            brush: Brush::Brick(Brick::Plain(Hue::Red)),
            mirror: Mirror::default(),
            cursor: Slot { row: 4, column: 6 },
            tool: Tool::Paint,
            is_picking: false,
            stroke: None,
        }
    }

    pub fn tool(&self) -> Tool {
        if self.is_picking { Tool::Pick } else { self.tool }
    }

    pub fn take(&mut self, tool: Tool) {
        self.is_picking = tool == Tool::Pick;
        if !self.is_picking {
            self.tool = tool;
        }
    }

    pub fn hold(&mut self, brush: Brush) {
        (self.brush, self.is_picking) = (brush, false);
    }

    pub fn step_through_palette(&mut self, by: isize) {
        let brushes: Vec<_> = layout::brushes().collect();
        let place = brushes.iter().position(|&brush| brush == self.brush).unwrap_or(0) as isize;
        self.hold(brushes[(place + by).rem_euclid(brushes.len() as isize) as usize]);
    }

    pub fn is_stroking(&self) -> bool {
        self.stroke.is_some()
    }

    /// Starts a stroke at the cursor.
    pub fn press(&mut self, erases: bool, history: &mut History) {
        let shape = match self.tool() {
            Tool::Pick if !erases => {
                return history.page().level().into_iter().for_each(|level| self.pick(level));
            }
            Tool::Paint | Tool::Pick => Shape::Line,
            Tool::Rectangle => Shape::Box,
            Tool::Fill => Shape::Flood,
        };
        let stroke = Stroke {
            from: self.cursor,
            to: self.cursor,
            shape,
            brush: self.brush,
            erases,
            mirror: self.mirror,
        };
        history.edit(&Edit::Paint(stroke));
        self.stroke = Some(stroke);
    }

    /// The brick, or the bonus if that brick is in hand already.
    fn pick(&mut self, level: &Level) {
        let brick =
            level.bricks.get(self.cursor).map(Brush::Brick).filter(|&brick| brick != self.brush);
        self.hold(brick.or(level.bonuses.get(self.cursor).map(Brush::Bonus)).unwrap_or(self.brush));
    }

    /// Takes any stroke along.
    pub fn move_to(&mut self, slot: Slot, history: &mut History) {
        let from = std::mem::replace(&mut self.cursor, slot);
        match self.stroke.filter(|_| from != slot) {
            Some(stroke @ Stroke { shape: Shape::Line, .. }) => {
                // What began as a click is a sweep after all, which treats its first slot like the rest.
                if stroke.from == stroke.to {
                    history.abandon();
                }
                let piece = Stroke { from, to: slot, ..stroke };
                history.edit(&Edit::Paint(piece));
                self.stroke = Some(piece);
            }
            Some(stroke @ Stroke { shape: Shape::Box, .. }) => {
                history.abandon();
                history.edit(&Edit::Paint(Stroke { to: slot, ..stroke }));
            }
            _ => {}
        }
    }

    pub fn move_by(&mut self, right: i32, down: i32, history: &mut History) {
        let row = self.cursor.row.saturating_add_signed(down).min(GRID.rows - 1);
        let column = self.cursor.column.saturating_add_signed(right).min(GRID.columns - 1);
        self.move_to(Slot { row, column }, history);
    }

    pub fn release(&mut self) {
        self.stroke = None;
    }
}
