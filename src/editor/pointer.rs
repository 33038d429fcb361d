//! What pointing, pressing and moving the cursor do in the editor, with the mouse or with keys.

use super::commands::EditorCommand;
use super::layout::{EditorLayout, PointerTarget};
use super::palette;
use super::state::Editor;
use super::status::StatusMessage;
use crate::audio::Sound;
use crate::i18n::msg;
use crate::input::Position;
use crate::rules::brickout::editing::{Edit, cycle, slot_at};
use crate::rules::brickout::level::{GRID, MAX_FIXTURES, MAX_GROUPS};
use crate::ui::Context;

impl Editor {
    /// Ends any drag, and groups the pending changes into one undo step.
    pub(super) fn finish_edit(&mut self, cx: &mut Context) {
        self.tools.end_stroke();
        self.placing.end_drag();
        self.is_dragging_level = false;
        if self.history.finish_step() {
            self.update_draft(cx);
            cx.play(Sound::Move);
        }
    }

    pub(super) fn handle_hover(&mut self, position: Position, layout: &EditorLayout) {
        let in_field = layout.field_position(position);
        self.pointer_target = layout.target_at(position);
        self.is_using_keyboard = false;
        let is_in_field = self.pointer_target == Some(PointerTarget::Field);
        if is_in_field && self.placing.kind.is_none() && in_field.y >= GRID.bottom().into() {
            // No brick can be painted in the lower rows of the field.
            self.pointer_target = None;
        }
        match self.pointer_target {
            Some(PointerTarget::Thumbnail(visible_index)) if self.is_dragging_level => {
                self.history.edit(&Edit::MoveTo(self.first_thumbnail_index() + visible_index))
            }
            // A drag goes on outside the field.
            _ if is_in_field || self.is_mid_gesture() => {
                self.placing.move_cursor_to(in_field, &mut self.history);
                self.tools.move_cursor_to(slot_at(in_field, GRID), &mut self.history);
            }
            _ => {}
        }
    }

    /// Handles a click, and returns the command that it stands for, if any.
    pub(super) fn press(&mut self, erases: bool) -> Option<EditorCommand> {
        self.status = None;
        match self.pointer_target? {
            PointerTarget::Field => self.press_in_field(erases),
            _ if erases => {}
            PointerTarget::Button(&(command, ..)) => return Some(command),
            PointerTarget::Stepper(&(property, ..), step) => {
                return Some(EditorCommand::Adjust(property, step));
            }
            PointerTarget::Swatch(swatch) => self.take_in_hand(swatch),
            PointerTarget::Thumbnail(visible_index) => {
                let level_index = self.first_thumbnail_index() + visible_index;
                let level_count = self.history.document().pages.len();
                if level_index <= level_count {
                    self.open_level(level_index);
                }
                self.is_dragging_level = level_index < level_count;
                // Clicking the empty thumbnail after the last level adds a new level.
                return (level_index == level_count).then_some(EditorCommand::Add);
            }
        }
        None
    }

    fn press_in_field(&mut self, erases: bool) {
        if self.placing.kind.is_none() {
            self.tools.press(erases, &mut self.history);
        } else if !self.placing.press(erases, &mut self.history) {
            self.status = Some(StatusMessage::Bad(msg!(
                "A level has room for {frames} moving frames and {others} other mechanics. Remove \
                 one first.",
                frames = MAX_GROUPS,
                others = MAX_FIXTURES,
            )));
        }
    }

    pub(super) fn open_level(&mut self, index: usize) {
        self.history.open_page(index);
        self.placing.selected = None;
    }

    pub(super) fn step_through_palette(&mut self, steps: i32) {
        let swatches = palette::sections().map(|section| section.swatches).concat();
        let mut swatch = self.in_hand();
        cycle(&mut swatch, &swatches, steps);
        self.take_in_hand(swatch);
    }

    /// Moves the cursor or uses the tool with the keyboard. A drag needs a key press at each end.
    pub(super) fn use_keys_in_field(&mut self, command: EditorCommand, cx: &mut Context) {
        match command {
            EditorCommand::Cursor(right, down) if self.placing.kind.is_some() => {
                self.placing.move_cursor_by(right, down, &mut self.history)
            }
            EditorCommand::Cursor(right, down) => {
                self.tools.move_cursor_by(right, down, &mut self.history)
            }
            EditorCommand::ApplyTool { erases } if !self.is_mid_gesture() => {
                self.press_in_field(erases);
                let is_painting_a_box =
                    self.placing.kind.is_none() && self.tools.takes_two_corners();
                if !is_painting_a_box && !self.placing.is_dragging() {
                    self.finish_edit(cx);
                }
            }
            _ => self.finish_edit(cx),
        }
        self.pointer_target = Some(PointerTarget::Field);
        self.is_using_keyboard = true;
    }
}
