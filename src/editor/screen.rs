//! The editor as a screen: it turns input into commands, and commands into edits.

use super::commands::{EditorCommand, PendingAction};
use super::layout::{self, PointerTarget};
use super::palette::Swatch;
use super::playtest::Playtest;
use super::state::Editor;
use super::status::StatusMessage;
use crate::gfx::{Frame, Rect};
use crate::i18n::msg;
use crate::input::{Input, InputMode};
use crate::menus::Prompt;
use crate::rules::brickout::editing::{BotTest, Edit};
use crate::rules::brickout::level::Level;
use crate::store::levels;
use crate::ui::{
    Context, DialogPanel, Music, PlatformRequest, Screen, ScreenFlags, Transition, View,
};

/// The longest title or author name that LBreakout displays.
const MAX_CAPTION_CHARS: usize = 30;
/// How many simulation steps the bot test runs per tick. This many take well under a millisecond.
const BOT_STEPS_PER_TICK: usize = 2500;

impl Editor {
    fn run_command(&mut self, command: EditorCommand, cx: &mut Context) -> Transition {
        use EditorCommand::*;
        self.status = None;
        if !matches!(command, Cursor(..) | ApplyTool { .. }) {
            self.finish_edit(cx);
        }
        let (level_index, level_count) = self.place_in_set();
        let mut transition = Transition::Stay;
        match command {
            Cursor(..) | ApplyTool { .. } => self.use_keys_in_field(command, cx),
            Save => transition = self.save(None, cx),
            Leave(action) => transition = self.leave(action, cx),
            Undo => {
                self.history.undo();
                self.update_draft(cx);
            }
            Redo => {
                self.history.redo();
                self.update_draft(cx);
            }
            UseTool(tool) => {
                self.take_in_hand(Swatch::Brush(self.tools.brush));
                self.tools.set_tool(tool);
            }
            MirrorLeftRight => self.tools.mirror.across ^= true,
            MirrorTopBottom => self.tools.mirror.down ^= true,
            CycleBrush(by) => self.step_through_palette(by),
            Adjust(property, by) => {
                self.apply_edit(&Edit::Adjust(property, self.placing.selected, by), cx)
            }
            SwitchLevel(by) => self.open_level(level_index.saturating_add_signed(by)),
            Shift(right, down) => self.apply_edit(&Edit::Shift(right, down), cx),
            Add => self.apply_edit(&Edit::Add, cx),
            Duplicate => self.apply_edit(&Edit::Duplicate, cx),
            Copy => self.copy_to_clipboard(cx),
            CopyCode => self.copy_code(cx),
            Paste => cx.outputs.push(PlatformRequest::Paste),
            Delete => {
                let text = msg!(
                    "Level {number} is deleted. Undo brings it back.",
                    number = level_index + 1
                );
                self.status = Some(StatusMessage::Plain(text));
                self.apply_edit(&Edit::Delete, cx);
            }
            Move(by) => self.apply_edit(&Edit::MoveTo(level_index.saturating_add_signed(by)), cx),
            Title | Author => transition = self.ask_for_caption(command),
            Play | Test => transition = self.play_or_test(command, cx),
        }
        if self.place_in_set() != (level_index, level_count) {
            self.placing.selected = None;
        }
        self.scroll_to_open_level();
        transition
    }

    /// The index of the open level, and the number of levels.
    fn place_in_set(&self) -> (usize, usize) {
        (self.history.page_index(), self.history.document().pages.len())
    }

    /// Scrolls the thumbnail row so that the open level and its neighbours are visible.
    fn scroll_to_open_level(&mut self) {
        for index in [self.history.page_index().saturating_sub(1), self.history.page_index() + 1] {
            self.thumbnail_scroll.reveal(index, self.thumbnail_scroll_extent());
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        self.finish_edit(cx);
        if let Some(edit) = self.edit_for_pasted(text) {
            self.tools.selection = None;
            self.placing.selected = None;
            self.apply_edit(&edit, cx);
            self.scroll_to_open_level();
        }
    }

    fn apply_edit(&mut self, edit: &Edit, cx: &mut Context) {
        self.history.edit(edit);
        self.finish_edit(cx);
    }

    fn ask_for_caption(&mut self, command: EditorCommand) -> Transition {
        let Some(level) = self.level() else { return Transition::Stay };
        let (title, question, current_text, edit): (_, _, _, fn(String) -> Edit) = match command {
            EditorCommand::Title => (
                msg!("editor" => "Name"),
                msg!("What is this level called?"),
                &level.title,
                Edit::Title,
            ),
            _ => (msg!("editor" => "Author"), msg!("Who made it?"), &level.author, Edit::Author),
        };
        let panel = DialogPanel::plain(title, String::new());
        let current_text = levels::caption(current_text);
        let text_and_limit =
            (current_text.as_str(), MAX_CAPTION_CHARS.max(current_text.chars().count()));
        Transition::push(Prompt::new(panel, question, text_and_limit, move |typed| {
            Transition::answer(move |editor: &mut Self, cx| {
                let edit = edit(levels::caption(&typed));
                if let Edit::Author(author) = &edit {
                    cx.store.update_recent(|recent| recent.author.clone_from(author));
                }
                editor.apply_edit(&edit, cx);
                Transition::Stay
            })
        }))
    }

    fn play_or_test(&mut self, command: EditorCommand, cx: &mut Context) -> Transition {
        let level_number = self.history.page_index() as u32 + 1;
        match self.level().filter(|level| level.is_playable()).cloned() {
            None => {
                let text = msg!("There is nothing to play yet. Paint some bricks first.");
                self.status = Some(StatusMessage::Bad(text.into()));
            }
            Some(level) if command == EditorCommand::Play => {
                let level = levels::with_tidy_captions(Level { number: level_number, ..level });
                return Transition::push(Playtest::new(&level, cx));
            }
            Some(_) if self.bot_test().is_some() => self.bot_test = None,
            Some(level) => self.bot_test = Some(BotTest::new(cx.settings().arcade, &level)),
        }
        Transition::Stay
    }
}

impl Screen for Editor {
    fn id(&self) -> &'static str {
        "Editor"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let layout = self.layout(cx.area);
        match *input {
            Input::Hover(position) => self.handle_hover(position, &layout),
            Input::Click(position) | Input::RightClick(position) => {
                self.finish_edit(cx);
                self.handle_hover(position, &layout);
                if let Some(command) = self.press(matches!(input, Input::RightClick(_))) {
                    return self.run_command(command, cx);
                }
            }
            Input::Release if self.placing.carries_second_portal() => {}
            Input::Release | Input::Interrupted => self.finish_edit(cx),
            Input::Wheel(notches) => match self.pointer_target {
                Some(PointerTarget::Thumbnail(_)) => {
                    self.thumbnail_scroll.by(-notches as isize, self.thumbnail_scroll_extent())
                }
                Some(PointerTarget::Stepper(&(property, ..), _)) => {
                    return self.run_command(EditorCommand::Adjust(property, notches.signum()), cx);
                }
                _ if self.placing.is_dragging() => {}
                _ => self.step_through_palette(-notches.clamp(-100, 100)),
            },
            Input::Paste(ref text) => self.paste(text, cx),
            Input::Close => return self.run_command(EditorCommand::Leave(PendingAction::Quit), cx),
            Input::Chord(ref chord, is_repeat) => match EditorCommand::for_shortcut(chord) {
                Some(EditorCommand::Leave(PendingAction::Back))
                    if self.is_mid_gesture() || self.tools.selection.is_some() =>
                {
                    self.tools.selection = None;
                    self.history.abandon_step();
                    self.finish_edit(cx);
                }
                Some(command) if command.repeats_while_held() || !is_repeat => {
                    return self.run_command(command, cx);
                }
                _ => {}
            },
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.preview_ms = if self.is_previewing() { self.preview_ms.wrapping_add(1) } else { 0 };
        if let Some(test) = &mut self.bot_test {
            test.advance(BOT_STEPS_PER_TICK);
        }
        Transition::Stay
    }

    fn uncovered(&mut self) {
        // The pointer may have moved while another screen covered the editor.
        self.pointer_target = None;
    }

    fn has_unsaved_work(&self) -> bool {
        self.has_unsaved_changes()
    }

    fn closing(&mut self, cx: &mut Context) {
        self.finish_edit(cx);
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.draw_all(frame, view);
    }

    fn notice_area(&self, mut content: Rect) -> Rect {
        content.cut_bottom(layout::NOTICE_HEIGHT)
    }

    fn flags(&self) -> ScreenFlags {
        let is_animating =
            self.is_previewing() || self.bot_test().is_some_and(|bot_test| !bot_test.is_done());
        ScreenFlags {
            is_animating,
            input_mode: InputMode::Tools,
            music: Music::Silent,
            min_size: Some(layout::MIN_EDITOR_SIZE),
            ..ScreenFlags::default()
        }
    }
}
