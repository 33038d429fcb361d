//! The arcade without its window: input and time go in, and frames and sounds come out.

mod receive;
mod reload;
mod stack;
#[cfg(test)]
pub mod tests;
mod title;

use std::time::Duration;

use reload::Reloader;
pub use stack::Sizes;
use stack::Stack;
use title::Title;

use crate::audio::Cue;
use crate::editor::Editor;
use crate::gfx::{Frame, Rect, Size};
use crate::input::{Action, Controls, Input, InputMode, PadEvent, RawInput};
use crate::modes::{self, Launch};
use crate::store::config::WindowSettings;
use crate::store::levels::Draft;
use crate::store::{DecodeWav, Paths, Store};
use crate::ui::notices::{Notice, Notices};
use crate::ui::{Context, Output, Screen, ScreenFlags, Theme, Transition};

/// A longer gap between frames is a stall, which pauses the game instead of being caught up.
const MAX_FRAME_GAP: Duration = Duration::from_millis(250);

/// The screen to open on.
#[derive(Clone)]
pub enum Start {
    Title,
    Play(Launch),
    Editor(Draft),
}

/// The state stack, and the context that its screens share.
pub struct App {
    stack: Stack,
    pub cx: Context,
    reloader: Reloader,
    /// The size of the picture that fills the window.
    picture: Size,
    /// Time that has passed but is less than a tick.
    leftover: Duration,
    /// The picture has changed since it was last drawn.
    is_dirty: bool,
}

impl App {
    /// `warn` prints a line on standard error.
    pub fn new(paths: Paths, start: Start, seed: u64, warn: fn(&str), decode: DecodeWav) -> Self {
        let store = Store::open(paths, modes::tables(), modes::describe, decode);
        let reloader = Reloader::new();
        let mut cx = Context {
            theme: Theme::new(&store.config.settings),
            store,
            controls: Controls::default(),
            notices: Notices::new(warn),
            pages: modes::pages(),
            window: Size::default(),
            is_fullscreen: false,
            area: Size::default().rect(),
            outputs: Vec::new(),
            today: (reloader.calendar)(),
            next_seed: seed,
            #[cfg(test)]
            commands: None,
            next_id: chrono::Utc::now().timestamp_micros().unsigned_abs(),
        };
        cx.notices.log(&cx.store.config.problems);
        cx.notices.log(&cx.store.scores.problems);
        cx.show_store_reports();
        reload::reload_bounce_sound(&mut cx);
        cx.apply_settings();
        let stack = Stack::new(Title::new());
        let mut app = Self {
            stack,
            cx,
            reloader,
            picture: Size::default(),
            leftover: Duration::ZERO,
            is_dirty: true,
        };
        app.start(start);
        app.stack.skip_fade_in();
        app
    }

    fn start(&mut self, start: Start) {
        self.update_layout();
        self.call_top(|_, cx| match start {
            Start::Title => Transition::Stay,
            Start::Play(launch) => launch(cx),
            Start::Editor(draft) => Editor::open(draft, cx),
        });
    }

    pub fn handle(&mut self, raw: RawInput) {
        // A drifting stick reports all the time, and must not keep a still screen drawing.
        self.is_dirty |= !matches!(raw, RawInput::Pad(_, PadEvent::Stick(..)));
        if raw == RawInput::UnmappedPad {
            let file = self.cx.store.paths.pad_mappings();
            let text = format!(
                "This gamepad's buttons are not known. Add its SDL mapping to {}",
                file.display()
            );
            self.cx.notices.announce(&text);
        }
        let device = self.cx.controls.device();
        if let Some(input) = self.cx.controls.translate(raw, self.flags().input_mode) {
            self.send(input);
        }
        self.is_dirty |= self.cx.controls.device() != device;
    }

    /// Tells the app how the window is now.
    pub fn set_window(&mut self, picture: Size, is_fullscreen: bool) {
        self.is_dirty |= (picture, is_fullscreen) != (self.picture, self.cx.is_fullscreen);
        self.picture = picture;
        self.cx.is_fullscreen = is_fullscreen;
    }

    pub fn show_notice(&mut self, text: &str) {
        self.cx.notices.show(text, false);
        self.is_dirty = true;
    }

    fn send(&mut self, input: Input) {
        if self.stack.should_ignore(&input) {
            return;
        }
        self.is_dirty = true;
        let depth = self.stack.depth();
        let input_mode = self.flags().input_mode;
        match &input {
            Input::Action(Action::Mute) => return self.cx.toggle_sound(),
            Input::Action(Action::Paste) if !self.is_in_play() => {
                return self.cx.outputs.push(Output::Paste);
            }
            // The editor takes pasted levels itself.
            Input::Paste(text) if input_mode != InputMode::Tools => return self.paste(text),
            _ => {}
        }
        self.update_layout();
        self.call_top(|screen, cx| screen.handle(&input, cx));
        if self.flags().input_mode != input_mode {
            self.cx.controls.ignore_held();
        }
        if matches!(input, Input::Click(_)) && self.stack.depth() != depth {
            self.stack.note_click_changed_screen();
        }
    }

    /// Lets real time pass, and starts writing whatever has changed.
    pub fn advance(&mut self, elapsed: Duration) {
        self.advance_screens(elapsed);
        self.cx.store.start_writes();
        self.is_dirty |= self.cx.show_store_reports();
    }

    /// The top screen gets one tick for each whole millisecond.
    fn advance_screens(&mut self, elapsed: Duration) {
        self.is_dirty |= self.is_moving();
        self.is_dirty |= self.cx.notices.advance(elapsed);
        self.is_dirty |= self.reloader.advance(elapsed, self.is_in_play(), &mut self.cx);
        self.stack.advance(elapsed);
        if let Some(repeat) = self.cx.controls.advance(elapsed, self.flags().input_mode) {
            self.send(repeat);
        }
        if elapsed > MAX_FRAME_GAP && self.flags().moving {
            return self.send(Input::Interrupted);
        }
        self.leftover += elapsed;
        let ticks = self.leftover.as_millis() as u64;
        self.leftover -= Duration::from_millis(ticks);
        self.update_layout();
        for _ in 0..ticks {
            if !self.flags().moving {
                break;
            }
            self.call_top(|screen, cx| screen.tick(cx));
        }
    }

    /// Calls the top screen, and makes the transition that it returns.
    fn call_top(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition) {
        let Some(top) = self.stack.top() else { return };
        let transition = call(top, &mut self.cx);
        if matches!(transition, Transition::Stay) {
            return;
        }
        self.cx.controls.ignore_held();
        let answer = self.stack.apply(transition);
        self.update_layout();
        if let Some(answer) = answer {
            self.call_top(answer);
        }
    }

    /// Tells the screens how much room they have.
    fn update_layout(&mut self) {
        let Sizes { window, content } = self.sizes();
        self.cx.window = window;
        self.cx.area = content.rect();
        if let Some((_, banner)) = self.notice()
            && banner.y < content.height / 2
        {
            self.cx.area.cut_top(banner.bottom());
        }
    }

    /// The notice that is shown, and its place.
    fn notice(&self) -> Option<(&Notice, Rect)> {
        let notice = self.cx.notices.shown(self.is_in_play())?;
        Some((notice, notice.area(self.stack.notice_area(self.sizes().content.rect()))))
    }

    /// For the window's close button. If a screen has unsaved work, it comes to the top and asks
    /// what to do, and this returns true.
    pub fn confirm_close(&mut self) -> bool {
        let Some(depth) = self.stack.depth_of_unsaved_work() else { return false };
        self.close_down_to(depth);
        self.send(Input::Close);
        true
    }

    /// Saves all that is open. A score that no file will take is printed, so that it is not lost.
    pub fn close(&mut self) {
        self.close_down_to(0);
        self.reloader.prepare_files(&mut self.cx);
        self.cx.store.close();
        self.cx.show_store_reports();
        for score in self.cx.store.saves.unwritten_scores() {
            let entry = &score.entry;
            let game = entry.game.as_str();
            self.cx
                .notices
                .warn(&format!("not saved: {} won {game} with {}", entry.name, entry.score));
        }
    }

    /// Closes screens from the top down, so that each can save what it must.
    fn close_down_to(&mut self, depth: usize) {
        while self.stack.depth() > depth
            && let Some(mut screen) = self.stack.pop()
        {
            screen.closing(&mut self.cx);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.update_layout();
        let content = self.sizes().content;
        frame.begin(self.picture.at_least(content), content);
        self.stack.draw(frame, self.cx.view());
        if let Some((notice, area)) = self.notice() {
            notice.draw(frame, area, &self.cx.theme);
        }
        self.is_dirty = false;
    }

    pub fn is_running(&self) -> bool {
        self.stack.depth() > 0
    }

    /// Whether a person has a ball in play.
    fn is_in_play(&self) -> bool {
        self.flags().grab_width.is_some()
    }

    /// Whether the player is there, though the desktop may see no input.
    pub fn keeps_display_awake(&self) -> bool {
        self.is_in_play() || self.cx.controls.is_pad_in_use()
    }

    /// Whether the picture changes without input.
    pub fn is_moving(&self) -> bool {
        self.flags().moving || self.is_fading_in()
    }

    pub fn is_fading_in(&self) -> bool {
        self.stack.is_fading_in()
    }

    pub fn is_dirty(&self) -> bool {
        self.is_dirty || self.is_moving()
    }

    pub fn flags(&self) -> ScreenFlags {
        let mut flags = self.stack.flags();
        flags.moving &= self.cx.controls.has_focus() || !flags.stops_without_focus;
        flags
    }

    /// The music rests while the player is in another window.
    pub fn music(&self) -> Option<Cue> {
        let is_heard = self.cx.controls.has_focus() && self.cx.settings().sound.music_gain() > 0.0;
        if is_heard { self.stack.music() } else { None }
    }

    pub fn screen_id(&self) -> &str {
        self.stack.top_id()
    }

    pub fn sizes(&self) -> Sizes {
        self.stack.sizes(self.window_settings().size())
    }

    pub fn window_settings(&self) -> WindowSettings {
        self.cx.settings().window
    }
}
