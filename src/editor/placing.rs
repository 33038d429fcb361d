//! The tool that places, selects, drags and removes the parts of a level.

use crate::rules::brickout::Vec2;
use crate::rules::brickout::editing::{
    Edit, Handle, History, POSITION_STEP, Part, PartKind, handles, snapped,
};
use crate::rules::brickout::level::{Level, Mechanic};

/// What a drag in progress does.
#[derive(Clone, Copy)]
enum Drag {
    Place(PartKind),
    Handle(Handle),
}

/// The state of the tool, which is neither saved nor part of the undo history.
pub struct PlacingTool {
    /// The kind of part in hand, or `None` while a brick or a bonus is.
    pub kind: Option<PartKind>,
    /// The position of the pointer or the keyboard's cursor in the field.
    pub cursor: Vec2,
    pub selected: Option<Part>,
    /// The drag in progress, and where it began.
    drag: Option<(Drag, Vec2)>,
}

impl PlacingTool {
    pub fn new() -> Self {
        Self { kind: None, cursor: Vec2::new(196.0, 273.0), selected: None, drag: None }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Whether a click has placed one portal, so that the pointer carries the other until the next.
    pub fn carries_second_portal(&self) -> bool {
        matches!(self.drag, Some((Drag::Place(PartKind::Fixture(Mechanic::Portals)), start))
            if (self.cursor - start).length() < POSITION_STEP)
    }

    pub fn handle_at_cursor(&self, level: &Level) -> Option<Handle> {
        let mut handles = handles(level, self.kind?).into_iter();
        handles.find(|(_, bounds)| bounds.holds(self.cursor)).map(|(handle, _)| handle)
    }

    /// Takes hold of the part at the cursor or removes it, or else places a new one. Returns false
    /// if the level has no room for a new one.
    pub fn press(&mut self, removes: bool, history: &mut History) -> bool {
        let Some((kind, level)) = self.kind.zip(history.page().level()) else { return true };
        match (self.handle_at_cursor(level), removes) {
            (Some(handle), true) => {
                self.selected = None;
                history.edit(&Edit::Remove(handle.part));
            }
            (Some(handle), false) => {
                self.selected = Some(handle.part);
                self.drag = Some((Drag::Handle(handle), self.cursor));
            }
            (None, true) => {}
            (None, false) => {
                let Some(part) = kind.next_part(level) else { return false };
                self.selected = Some(part);
                self.drag = Some((Drag::Place(kind), self.cursor));
                self.move_cursor_to(self.cursor, history);
            }
        }
        true
    }

    /// Moves the cursor, and makes the drag in progress again from its start.
    pub fn move_cursor_to(&mut self, position: Vec2, history: &mut History) {
        self.cursor = position;
        let Some((drag, start)) = self.drag else { return };
        history.abandon_step();
        history.edit(&match drag {
            Drag::Place(kind) => Edit::Place(kind, start, position),
            Drag::Handle(handle) => Edit::Drag(handle, position - start),
        });
    }

    pub fn move_cursor_by(&mut self, right: i32, down: i32, history: &mut History) {
        let offset = Vec2::new(right.into(), down.into()).scaled(POSITION_STEP);
        self.move_cursor_to(snapped(self.cursor + offset), history);
    }

    pub fn end_drag(&mut self) {
        self.drag = None;
    }
}
