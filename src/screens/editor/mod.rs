//! The level editor: it turns input into commands, and those into edits.

mod canvas;
mod commands;
mod file_state;
mod layout;
mod look;
mod playtest;
mod status;

use canvas::{Canvas, Tool};
use commands::Command;
use file_state::{FileState, Outcome, PendingAction};
use layout::{Layout, Target};
use playtest::Playtest;
use status::Message;

use super::widgets::scroll::{Scroll, ScrollExtent};
use super::widgets::{Panel, Prompt};
use super::{Context, Reply, Screen, ScreenFlags, Transition, View};
use crate::audio::Sound;
use crate::formats::levels::{self, Draft};
use crate::gfx::Frame;
use crate::input::{Input, InputMode, Position};
use crate::rules::brickout::arcade::Level;
use crate::rules::brickout::editing::{BotTest, Edit, History};

/// As much as LBreakout shows.
const MAX_CAPTION_CHARS: usize = 30;
/// For each millisecond that passes. It takes a small part of one, so the window stays quick.
const BOT_STEPS_PER_TICK: usize = 2500;

/// The editor's screen.
pub struct Editor {
    history: History,
    canvas: Canvas,
    file_state: FileState,
    bot_test: Option<BotTest>,
    strip: Scroll,
    /// What the pointer, or the cursor of the keys, is on.
    target: Option<Target>,
    is_dragging_level: bool,
    /// The cursor was last moved by keys. A shortcut beside the mouse does not count.
    is_keyed: bool,
    /// The edit that the text being asked for will make.
    caption: Option<fn(String) -> Edit>,
}

impl Editor {
    pub fn new(draft: Draft, cx: &mut Context) -> Self {
        Self {
            file_state: FileState::new(&draft, cx),
            history: History::new(draft.document),
            canvas: Canvas::new(),
            bot_test: None,
            strip: Scroll::default(),
            target: None,
            is_dragging_level: false,
            is_keyed: false,
            caption: None,
        }
    }

    /// `None` on a damaged page.
    fn level(&self) -> Option<&Level> {
        self.history.page().level()
    }

    /// The trial, for as long as the level is still the one that it tried.
    fn bot_test(&self) -> Option<&BotTest> {
        let is_same = |bot_test: &&BotTest| {
            self.level().is_some_and(|level| {
                level.bricks == bot_test.level.bricks && level.bonuses == bot_test.level.bonuses
            })
        };
        self.bot_test.as_ref().filter(is_same)
    }

    /// Ends whatever is being dragged, and makes a step of all that has changed.
    fn finish(&mut self, cx: &mut Context) {
        self.canvas.release();
        self.is_dragging_level = false;
        if self.history.finish() {
            self.file_state.keep_draft(self.history.document(), cx);
            cx.play(Sound::Move);
        }
    }

    fn hover(&mut self, place: Position, layout: &Layout) {
        (self.target, self.is_keyed) = (layout.target(place), false);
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

    fn first_shown(&self) -> usize {
        self.strip.top(self.strip_extent())
    }

    /// With the empty place after the last level.
    fn strip_extent(&self) -> ScrollExtent {
        layout::strip_extent(self.history.document().pages.len() + 1)
    }

    fn press(&mut self, erases: bool, cx: &mut Context) -> Transition {
        self.file_state.status = None;
        match self.target {
            Some(Target::Slot(_)) => self.canvas.press(erases, &mut self.history),
            _ if erases => {}
            Some(Target::Button(&(command, ..))) => return self.execute(command, cx),
            Some(Target::Swatch(brush)) => self.canvas.hold(brush),
            Some(Target::Thumbnail(shown)) => {
                let index = self.first_shown() + shown;
                // The first empty place in the strip is the way to a new level.
                if index == self.history.document().pages.len() {
                    self.history.turn_to(index);
                    return self.execute(Command::Add, cx);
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

    /// With keys, a rectangle takes a press at each corner.
    fn work_with_keys(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Cursor(right, down) => self.canvas.move_by(right, down, &mut self.history),
            Command::Apply { erases } if !self.canvas.is_stroking() => {
                self.canvas.press(erases, &mut self.history);
                if self.canvas.tool() != Tool::Rectangle {
                    self.finish(cx);
                }
            }
            _ => self.finish(cx),
        }
        (self.target, self.is_keyed) = (Some(Target::Slot(self.canvas.cursor)), true);
    }

    fn execute(&mut self, command: Command, cx: &mut Context) -> Transition {
        self.file_state.status = None;
        if !matches!(command, Command::Cursor(..) | Command::Apply { .. }) {
            self.finish(cx);
        }
        let (index, mut transition) = (self.history.index(), Transition::Stay);
        match command {
            Command::Cursor(..) | Command::Apply { .. } => self.work_with_keys(command, cx),
            Command::Save => {
                let outcome = self.file_state.save(self.history.document(), cx);
                transition = self.follow(outcome);
            }
            Command::Leave(pending) => {
                let outcome = self.file_state.leave(pending, self.history.document(), cx);
                transition = self.follow(outcome);
            }
            Command::Undo => self.travel(History::undo, cx),
            Command::Redo => self.travel(History::redo, cx),
            Command::Use(tool) => self.canvas.take(tool),
            Command::MirrorAcross => self.canvas.mirror.across ^= true,
            Command::MirrorDown => self.canvas.mirror.down ^= true,
            Command::Choose(by) => self.canvas.step_through_palette(by),
            Command::Turn(by) => self.history.turn_to(index.saturating_add_signed(by)),
            Command::Shift(right, down) => self.make(&Edit::Shift(right, down), cx),
            Command::Add => self.make(&Edit::Add, cx),
            Command::Copy => self.make(&Edit::Copy, cx),
            Command::Delete => {
                self.make(&Edit::Delete, cx);
                self.file_state.status = Some(Message::Plain(format!(
                    "Level {} is deleted. Undo brings it back.",
                    index + 1
                )));
            }
            Command::Move(by) => self.make(&Edit::MoveTo(index.saturating_add_signed(by)), cx),
            Command::Title | Command::Author => transition = self.ask_for_caption(command),
            Command::Play | Command::Test => transition = self.try_out(command, cx),
        }
        // With its neighbours, to show what comes next.
        for index in [self.history.index().saturating_sub(1), self.history.index() + 1] {
            self.strip.reveal(index, self.strip_extent());
        }
        transition
    }

    fn make(&mut self, edit: &Edit, cx: &mut Context) {
        self.history.edit(edit);
        self.finish(cx);
    }

    fn travel(&mut self, go: fn(&mut History), cx: &mut Context) {
        go(&mut self.history);
        self.file_state.keep_draft(self.history.document(), cx);
    }

    fn follow(&mut self, outcome: Outcome) -> Transition {
        match outcome {
            Outcome::Go(transition) => return transition,
            Outcome::Load(document) => {
                (self.history, self.strip) = (History::new(document), Scroll::default())
            }
        }
        Transition::Stay
    }

    fn ask_for_caption(&mut self, command: Command) -> Transition {
        let Some(level) = self.level() else { return Transition::Stay };
        let (title, request, offer, edit): (_, _, _, fn(String) -> Edit) = match command {
            Command::Title => ("Name", "What is this level called?", &level.title, Edit::Title),
            _ => ("Author", "Who made it?", &level.author, Edit::Author),
        };
        let panel = Panel::plain(title, String::new());
        let offer = levels::caption(offer);
        let prompt =
            Prompt::new(panel, request, &offer, MAX_CAPTION_CHARS.max(offer.chars().count()));
        self.caption = Some(edit);
        Transition::push(prompt)
    }

    fn try_out(&mut self, command: Command, cx: &mut Context) -> Transition {
        let number = self.history.index() as u32 + 1;
        match self.level().filter(|level| level.bricks.to_destroy().next().is_some()).cloned() {
            None => {
                self.file_state.status = Some(Message::Bad(
                    "There is nothing to play yet. Paint some bricks first.".into(),
                ))
            }
            Some(level) if command == Command::Play => {
                return Playtest::new(levels::with_tidy_captions(Level { number, ..level }), cx)
                    .map_or(Transition::Stay, Transition::push);
            }
            Some(_) if self.bot_test().is_some() => self.bot_test = None,
            Some(level) => self.bot_test = Some(BotTest::new(cx.view.settings.arcade, &level)),
        }
        Transition::Stay
    }
}

impl Screen for Editor {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let layout = Layout::new(cx.view.area);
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
            Input::Close => return self.execute(Command::Leave(PendingAction::Quit), cx),
            Input::Chord(ref chord, is_repeat) => match Command::for_chord(chord) {
                Some(Command::Leave(PendingAction::Back)) if self.canvas.is_stroking() => {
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
        self.bot_test.iter_mut().for_each(|bot_test| bot_test.advance(BOT_STEPS_PER_TICK));
        Transition::Stay
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        self.target = None;
        match (reply, self.caption.take()) {
            (Reply::Typed(typed), Some(edit)) => {
                typed.into_iter().for_each(|text| self.make(&edit(levels::caption(&text)), cx))
            }
            (Reply::Played(how), _) => self.file_state.status = Some(Message::Plain(how)),
            (other, _) => {
                let outcome = self.file_state.reply(other, self.history.document(), cx);
                return self.follow(outcome);
            }
        }
        Transition::Stay
    }

    fn has_unsaved_work(&self) -> bool {
        self.file_state.has_changes(self.history.document())
    }

    fn closing(&mut self, cx: &mut Context) {
        self.finish(cx);
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.draw_all(frame, view);
    }

    fn flags(&self) -> ScreenFlags {
        let moving = self.bot_test().is_some_and(|bot_test| !bot_test.is_done());
        ScreenFlags {
            moving,
            input_mode: InputMode::Tools,
            min_size: Some(layout::MIN_SIZE),
            ..ScreenFlags::default()
        }
    }
}
