//! The drawing tools: the brush, the cursor and the stroke in progress.

use super::commands::Tool;
use crate::rules::brickout::Slot;
use crate::rules::brickout::editing::{Brush, Edit, History, Mirror, Stroke, StrokeShape};
use crate::rules::brickout::level::{Area, Brick, GRID, Hue, Level};

/// The state of the drawing tools, which is neither saved nor part of the undo history.
pub struct DrawingTools {
    pub brush: Brush,
    pub mirror: Mirror,
    pub cursor: Slot,
    tool: Tool,
    /// Whether the next press picks a brush from the grid, after which the previous tool returns.
    is_picking_brush: bool,
    stroke: Option<Stroke>,
    /// The corner where the selection began, while the player is dragging it out.
    selection_start: Option<Slot>,
    pub selection: Option<Area>,
}

impl DrawingTools {
    pub fn new() -> Self {
        Self {
            brush: Brush::Brick(Brick::Plain(Hue::Red)),
            mirror: Mirror::default(),
            cursor: Slot { row: 4, column: 6 },
            tool: Tool::Paint,
            is_picking_brush: false,
            stroke: None,
            selection_start: None,
            selection: None,
        }
    }

    pub fn tool(&self) -> Tool {
        if self.is_picking_brush { Tool::Pick } else { self.tool }
    }

    pub fn set_tool(&mut self, tool: Tool) {
        self.selection = None;
        self.is_picking_brush = tool == Tool::Pick;
        if !self.is_picking_brush {
            self.tool = tool;
        }
    }

    pub fn set_brush(&mut self, brush: Brush) {
        self.brush = brush;
        // Choosing a brush switches from the selection tool to the paint tool.
        self.set_tool(if self.tool == Tool::Select { Tool::Paint } else { self.tool });
    }

    pub fn is_mid_stroke(&self) -> bool {
        self.stroke.is_some() || self.selection_start.is_some()
    }

    /// Whether the current tool needs a press at each of two opposite corners.
    pub fn takes_two_corners(&self) -> bool {
        self.tool() == Tool::Rectangle || self.selection_start.is_some()
    }

    /// Starts a stroke at the cursor.
    pub fn press(&mut self, erases: bool, history: &mut History) {
        let stroke_shape = match self.tool() {
            Tool::Pick if !erases => {
                if let Some(level) = history.page().level() {
                    self.pick_brush(level);
                }
                return;
            }
            Tool::Select if !erases => {
                self.selection_start = Some(self.cursor);
                self.selection = Some(Area::between(self.cursor, self.cursor));
                return;
            }
            Tool::Select if self.selection.is_some() => return self.erase_selection(history),
            Tool::Paint | Tool::Pick | Tool::Select => StrokeShape::Line,
            Tool::Rectangle => StrokeShape::Box,
            Tool::Fill => StrokeShape::Flood,
        };
        let Self { cursor, brush, mirror, .. } = *self;
        let stroke =
            Stroke { from: cursor, to: cursor, shape: stroke_shape, brush, erases, mirror };
        history.edit(&Edit::Paint(stroke));
        self.stroke = Some(stroke);
    }

    fn erase_selection(&mut self, history: &mut History) {
        if let Some(area) = self.selection.take() {
            history.edit(&Edit::Stamp { source: Box::default(), from: area, to: area });
        }
    }

    /// Takes the brick under the cursor as the brush, or the bonus there if that brick is the brush
    /// already.
    fn pick_brush(&mut self, level: &Level) {
        let other_brick_brush = level
            .bricks
            .get(self.cursor)
            .map(Brush::Brick)
            .filter(|&other_brick_brush| other_brick_brush != self.brush);
        self.set_brush(
            other_brick_brush
                .or(level.bonuses.get(self.cursor).map(Brush::Bonus))
                .unwrap_or(self.brush),
        );
    }

    /// Moves the cursor, and extends any stroke to it.
    pub fn move_cursor_to(&mut self, slot: Slot, history: &mut History) {
        let previous_slot = self.cursor;
        self.cursor = slot;
        if let Some(selection_start) = self.selection_start {
            self.selection = Some(Area::between(selection_start, slot));
        }
        if previous_slot == slot {
            return;
        }
        match self.stroke {
            Some(stroke @ Stroke { shape: StrokeShape::Line, .. }) => {
                // The click has become a drag, so undo it and paint its slot as part of the drag.
                if stroke.from == stroke.to {
                    history.abandon_step();
                }
                let stroke_segment = Stroke { from: previous_slot, to: slot, ..stroke };
                history.edit(&Edit::Paint(stroke_segment));
                self.stroke = Some(stroke_segment);
            }
            Some(stroke @ Stroke { shape: StrokeShape::Box, .. }) => {
                history.abandon_step();
                history.edit(&Edit::Paint(Stroke { to: slot, ..stroke }));
            }
            _ => {}
        }
    }

    pub fn move_cursor_by(&mut self, right: i32, down: i32, history: &mut History) {
        let row = self.cursor.row.saturating_add_signed(down).min(GRID.rows - 1);
        let column = self.cursor.column.saturating_add_signed(right).min(GRID.columns - 1);
        self.move_cursor_to(Slot { row, column }, history);
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
        self.selection_start = None;
    }
}
