//! The editor as a screen: it turns input into commands, and commands into edits.

use super::commands::{EditorCommand, PendingAction};
use super::layout::{self, Layout, Target};
use super::playtest::Playtest;
use super::state::Editor;
use super::status::Message;
use crate::audio::Sound;
use crate::gfx::{Frame, Rect};
use crate::input::{Input, InputMode, Position};
use crate::menus::Prompt;
use crate::rules::brickout::editing::{BotTest, Edit};
use crate::rules::brickout::level::Level;
use crate::store::levels;
use crate::ui::{Context, Music, Output, Panel, Screen, ScreenFlags, Transition, View};

/// LBreakout shows no more of a title or an author than this.
const MAX_CAPTION_CHARS: usize = 30;
/// How much the bot's test plays in each tick. It takes a small part of a millisecond.
const BOT_STEPS_PER_TICK: usize = 2500;

impl Editor {
    /// Ends any drag, and makes one undo step of all that has changed.
    fn finish(&mut self, cx: &mut Context) {
        self.canvas.release();
        self.is_dragging_level = false;
        if self.history.finish() {
            self.update_draft(cx);
            cx.play(Sound::Move);
        }
    }

    fn hover(&mut self, place: Position, layout: &Layout) {
        self.target = layout.target(place);
        self.is_using_keys = false;
        match self.target {
            Some(Target::Thumbnail(shown)) if self.is_dragging_level => {
                self.history.edit(&Edit::MoveTo(self.first_shown() + shown))
            }
            Some(Target::Slot(slot)) => self.canvas.move_to(slot, &mut self.history),
            _ if self.canvas.is_stroking() => {
                self.canvas.move_to(layout.nearest_slot(place), &mut self.history)
            }
            _ => {}
        }
    }

    fn press(&mut self, erases: bool, cx: &mut Context) -> Transition {
        self.status = None;
        match self.target {
            Some(Target::Slot(_)) => self.canvas.press(erases, &mut self.history),
            _ if erases => {}
            Some(Target::Button(&(command, ..))) => return self.execute(command, cx),
            Some(Target::Swatch(brush)) => self.canvas.set_brush(brush),
            Some(Target::Thumbnail(shown)) => {
                let index = self.first_shown() + shown;
                // The first empty place in the strip is the way to a new level.
                if index == self.history.document().pages.len() {
                    self.history.turn_to(index);
                    return self.execute(EditorCommand::Add, cx);
                }
                self.is_dragging_level = index < self.history.document().pages.len();
                if self.is_dragging_level {
                    self.history.turn_to(index);
                }
            }
            None => {}
        }
        Transition::Stay
    }

    /// Moves the cursor or paints, by keys. A rectangle takes a press at each corner.
    fn paint_with_keys(&mut self, command: EditorCommand, cx: &mut Context) {
        match command {
            EditorCommand::Cursor(right, down) => {
                self.canvas.move_by(right, down, &mut self.history)
            }
            EditorCommand::Apply { erases } if !self.canvas.is_stroking() => {
                self.canvas.press(erases, &mut self.history);
                if !self.canvas.takes_two_corners() {
                    self.finish(cx);
                }
            }
            _ => self.finish(cx),
        }
        self.target = Some(Target::Slot(self.canvas.cursor));
        self.is_using_keys = true;
    }

    fn execute(&mut self, command: EditorCommand, cx: &mut Context) -> Transition {
        use EditorCommand::*;
        self.status = None;
        if !matches!(command, Cursor(..) | Apply { .. }) {
            self.finish(cx);
        }
        let (index, mut transition) = (self.history.index(), Transition::Stay);
        match command {
            Cursor(..) | Apply { .. } => self.paint_with_keys(command, cx),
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
            Use(tool) => self.canvas.set_tool(tool),
            MirrorAcross => self.canvas.mirror.across ^= true,
            MirrorDown => self.canvas.mirror.down ^= true,
            Choose(by) => self.canvas.step_through_palette(by),
            Turn(by) => self.history.turn_to(index.saturating_add_signed(by)),
            Shift(right, down) => self.apply_edit(&Edit::Shift(right, down), cx),
            Add => self.apply_edit(&Edit::Add, cx),
            Duplicate => self.apply_edit(&Edit::Duplicate, cx),
            Copy => self.copy(cx),
            Paste => cx.outputs.push(Output::Paste),
            Delete => {
                let text = format!("Level {} is deleted. Undo brings it back.", index + 1);
                self.status = Some(Message::Plain(text));
                self.apply_edit(&Edit::Delete, cx);
            }
            Move(by) => self.apply_edit(&Edit::MoveTo(index.saturating_add_signed(by)), cx),
            Title | Author => transition = self.ask_for_caption(command),
            Play | Test => transition = self.play_or_test(command, cx),
        }
        self.reveal_level();
        transition
    }

    /// Scrolls the strip to the open level and its neighbours.
    fn reveal_level(&mut self) {
        for index in [self.history.index().saturating_sub(1), self.history.index() + 1] {
            self.strip.reveal(index, self.strip_extent());
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        self.finish(cx);
        if let Some(edit) = self.edit_for_pasted(text) {
            self.canvas.selection = None;
            self.apply_edit(&edit, cx);
            self.reveal_level();
        }
    }

    fn apply_edit(&mut self, edit: &Edit, cx: &mut Context) {
        self.history.edit(edit);
        self.finish(cx);
    }

    fn ask_for_caption(&mut self, command: EditorCommand) -> Transition {
        let Some(level) = self.level() else { return Transition::Stay };
        let (title, request, offer, edit): (_, _, _, fn(String) -> Edit) = match command {
            EditorCommand::Title => {
                ("Name", "What is this level called?", &level.title, Edit::Title)
            }
            _ => ("Author", "Who made it?", &level.author, Edit::Author),
        };
        let panel = Panel::plain(title, String::new());
        let offer = levels::caption(offer);
        let field = (offer.as_str(), MAX_CAPTION_CHARS.max(offer.chars().count()));
        Transition::push(Prompt::new(panel, request, field, move |typed| {
            Transition::answer(move |editor: &mut Self, cx| {
                if let Some(text) = typed {
                    let edit = edit(levels::caption(&text));
                    if let Edit::Author(author) = &edit {
                        cx.store.update_recent(|recent| recent.author.clone_from(author));
                    }
                    editor.apply_edit(&edit, cx);
                }
                Transition::Stay
            })
        }))
    }

    fn play_or_test(&mut self, command: EditorCommand, cx: &mut Context) -> Transition {
        let number = self.history.index() as u32 + 1;
        match self.level().filter(|level| level.bricks.to_destroy().next().is_some()).cloned() {
            None => {
                let text = "There is nothing to play yet. Paint some bricks first.";
                self.status = Some(Message::Bad(text.into()));
            }
            Some(level) if command == EditorCommand::Play => {
                return Playtest::new(levels::with_tidy_captions(Level { number, ..level }), cx)
                    .map_or(Transition::Stay, Transition::push);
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
        let layout = Layout::new(cx.area);
        match *input {
            Input::Hover(place) => self.hover(place, &layout),
            Input::Click(place) | Input::RightClick(place) => {
                self.finish(cx);
                self.hover(place, &layout);
                return self.press(matches!(input, Input::RightClick(_)), cx);
            }
            Input::Release | Input::Interrupted => self.finish(cx),
            Input::Wheel(notches) if matches!(self.target, Some(Target::Thumbnail(_))) => {
                self.strip.by(-notches as isize, self.strip_extent())
            }
            Input::Wheel(notches) => self.canvas.step_through_palette(-notches as isize),
            Input::Paste(ref text) => self.paste(text, cx),
            Input::Close => return self.execute(EditorCommand::Leave(PendingAction::Quit), cx),
            Input::Chord(ref chord, is_repeat) => match EditorCommand::for_chord(chord) {
                Some(EditorCommand::Leave(PendingAction::Back))
                    if self.canvas.is_stroking() || self.canvas.selection.is_some() =>
                {
                    self.canvas.selection = None;
                    self.history.abandon();
                    self.finish(cx);
                }
                Some(command) if command.repeats() || !is_repeat => {
                    return self.execute(command, cx);
                }
                _ => {}
            },
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        if let Some(test) = &mut self.bot_test {
            test.advance(BOT_STEPS_PER_TICK);
        }
        Transition::Stay
    }

    fn uncovered(&mut self) {
        // The pointer has moved on since it last reported to this screen.
        self.target = None;
    }

    fn has_unsaved_work(&self) -> bool {
        self.has_changes()
    }

    fn closing(&mut self, cx: &mut Context) {
        self.finish(cx);
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.draw_all(frame, view);
    }

    fn notice_area(&self, mut content: Rect) -> Rect {
        content.cut_bottom(layout::NOTICE_HEIGHT)
    }

    fn flags(&self) -> ScreenFlags {
        let moving = self.bot_test().is_some_and(|bot_test| !bot_test.is_done());
        ScreenFlags {
            moving,
            input_mode: InputMode::Tools,
            music: Music::Silent,
            min_size: Some(layout::MIN_SIZE),
            ..ScreenFlags::default()
        }
    }
}
