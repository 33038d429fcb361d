//! The application without its window: it takes input and elapsed time, and produces frames and
//! sounds.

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
use crate::i18n::{Message, msg};
use crate::input::{Action, Controls, Input, InputMode, PadEvent, RawInput};
use crate::modes::{self, Launch};
use crate::store::config::WindowSettings;
use crate::store::levels::Draft;
use crate::store::{DecodeWav, Paths, Store};
use crate::ui::notices::{Notice, Notices};
use crate::ui::{Context, PlatformRequest, Screen, ScreenFlags, Theme, Transition, WindowShape};

/// The longest gap between frames that the game catches up on. A longer gap pauses the game.
const MAX_FRAME_GAP: Duration = Duration::from_millis(250);

/// The screen that the app shows first.
#[derive(Clone)]
pub enum Start {
    Title,
    Play(Launch),
    Editor(Draft),
}

/// What the app needs from the program that it runs in.
pub struct Host {
    /// Prints a line on standard error.
    pub warn: fn(&str),
    pub decode_wav: DecodeWav,
    /// The languages that the system asks for, the preferred one first.
    pub system_languages: Vec<String>,
}

/// The stack of screens, and the context that they share.
pub struct App {
    screen_stack: Stack,
    pub cx: Context,
    reloader: Reloader,
    /// The size of the picture that fills the window.
    picture_size: Size,
    /// Elapsed time left over after the last whole tick.
    unticked_time: Duration,
    /// Whether the picture has changed since it was last drawn.
    is_dirty: bool,
}

impl App {
    pub fn new(paths: Paths, start: Start, seed: u64, host: Host) -> Self {
        let Host { warn, decode_wav, system_languages } = host;
        let store =
            Store::open(paths, modes::tables(), modes::describe, decode_wav, system_languages);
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
            screen_stack: stack,
            cx,
            reloader,
            picture_size: Size::default(),
            unticked_time: Duration::ZERO,
            is_dirty: true,
        };
        app.start(start);
        app.screen_stack.skip_fade_in();
        app
    }

    fn start(&mut self, start: Start) {
        self.update_layout();
        self.call_top_screen(|_, cx| match start {
            Start::Title => Transition::Stay,
            Start::Play(launch) => launch(cx),
            Start::Editor(draft) => Editor::open(draft, cx),
        });
    }

    pub fn handle(&mut self, raw_input: RawInput) {
        // A drifting stick sends events constantly, so stick events alone must not trigger a
        // redraw.
        self.is_dirty |= !matches!(raw_input, RawInput::Pad(_, PadEvent::Stick(..)));
        if raw_input == RawInput::UnmappedPad {
            let mappings_path = self.cx.store.paths.pad_mappings();
            let unmapped_pad_notice = msg!(
                "This gamepad's buttons are not known. Add its SDL mapping to {file}",
                file = Message::path(mappings_path)
            );
            self.cx.notices.announce(unmapped_pad_notice);
        }
        let previous_device = self.cx.controls.device();
        if let Some(input) = self.cx.controls.translate(raw_input, self.flags().input_mode) {
            self.send(input);
        }
        self.is_dirty |= self.cx.controls.device() != previous_device;
    }

    /// Updates the window's picture size and full-screen state.
    pub fn set_window(&mut self, picture_size: Size, is_fullscreen: bool) {
        self.is_dirty |=
            (picture_size, is_fullscreen) != (self.picture_size, self.cx.is_fullscreen);
        self.picture_size = picture_size;
        self.cx.is_fullscreen = is_fullscreen;
    }

    pub fn show_notice(&mut self, text: Message) {
        self.cx.notices.show(text, false);
        self.is_dirty = true;
    }

    fn send(&mut self, input: Input) {
        if self.screen_stack.should_ignore(&input) {
            return;
        }
        self.is_dirty = true;
        let previous_depth = self.screen_stack.depth();
        let previous_input_mode = self.flags().input_mode;
        match &input {
            Input::Action(Action::Mute) => return self.cx.toggle_sound(),
            Input::Action(Action::Paste) if !self.is_in_play() => {
                return self.cx.outputs.push(PlatformRequest::Paste);
            }
            // The editor handles pasted text itself.
            Input::Paste(text) if previous_input_mode != InputMode::Tools => {
                return self.paste(text);
            }
            _ => {}
        }
        self.update_layout();
        self.call_top_screen(|screen, cx| screen.handle(&input, cx));
        if self.flags().input_mode != previous_input_mode {
            self.cx.controls.ignore_held();
        }
        if matches!(input, Input::Click(_)) && self.screen_stack.depth() != previous_depth {
            self.screen_stack.note_click_changed_screen();
        }
    }

    /// Advances the app by `elapsed` real time, and starts writing any changed files.
    pub fn advance(&mut self, elapsed: Duration) {
        self.advance_screens(elapsed);
        self.cx.store.start_writes();
        self.is_dirty |= self.cx.show_store_reports();
    }

    /// Advances the timers, and ticks the top screen once for each whole millisecond.
    fn advance_screens(&mut self, elapsed: Duration) {
        self.is_dirty |= self.is_moving();
        self.is_dirty |= self.cx.notices.advance(elapsed);
        self.is_dirty |= self.reloader.advance(elapsed, self.is_in_play(), &mut self.cx);
        self.screen_stack.advance(elapsed);
        if let Some(repeated_input) = self.cx.controls.advance(elapsed, self.flags().input_mode) {
            self.send(repeated_input);
        }
        if elapsed > MAX_FRAME_GAP && self.flags().is_animating {
            return self.send(Input::Interrupted);
        }
        self.unticked_time += elapsed;
        let whole_ms = self.unticked_time.as_millis() as u64;
        self.unticked_time -= Duration::from_millis(whole_ms);
        self.update_layout();
        for _ in 0..whole_ms {
            if !self.flags().is_animating {
                break;
            }
            self.call_top_screen(|screen, cx| screen.tick(cx));
        }
    }

    /// Calls the top screen, and applies the transition that it returns.
    fn call_top_screen(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition) {
        let Some(top_screen) = self.screen_stack.top_screen() else { return };
        let transition = call(top_screen, &mut self.cx);
        if matches!(transition, Transition::Stay) {
            return;
        }
        self.cx.controls.ignore_held();
        let callback = self.screen_stack.apply(transition);
        self.update_layout();
        if let Some(callback) = callback {
            self.call_top_screen(callback);
        }
    }

    /// Updates the window size and the content area in the screens' context.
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

    /// The visible notice, if any, and its area on screen.
    fn notice(&self) -> Option<(&Notice, Rect)> {
        let notice = self.cx.notices.shown(self.is_in_play())?;
        Some((notice, notice.area(self.screen_stack.notice_area(self.sizes().content.rect()))))
    }

    /// Handles the window's close button. If a screen has unsaved work, brings that screen to the
    /// top to ask the player, and returns true.
    pub fn confirm_close(&mut self) -> bool {
        let Some(unsaved_depth) = self.screen_stack.depth_of_unsaved_work() else { return false };
        self.close_down_to(unsaved_depth);
        self.send(Input::Close);
        true
    }

    /// Saves and closes all screens. A score that cannot be written is printed, so it is not lost.
    pub fn close(&mut self) {
        self.close_down_to(0);
        self.reloader.prepare_files(&mut self.cx);
        self.cx.store.close();
        self.cx.show_store_reports();
        for score in self.cx.store.saves.unwritten_scores() {
            let entry = &score.entry;
            let table_id = entry.game.as_str();
            self.cx
                .notices
                .warn(&format!("not saved: {} won {table_id} with {}", entry.name, entry.score));
        }
    }

    /// Closes screens from the top until `depth` remain, letting each save its state.
    fn close_down_to(&mut self, depth: usize) {
        while self.screen_stack.depth() > depth
            && let Some(mut screen) = self.screen_stack.pop()
        {
            screen.closing(&mut self.cx);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.update_layout();
        let content_size = self.sizes().content;
        frame.begin(self.picture_size.at_least(content_size), content_size);
        self.screen_stack.draw(frame, self.cx.view());
        if let Some((notice, area)) = self.notice() {
            frame.start_layer();
            notice.draw(frame, area, &self.cx.theme);
        }
        self.is_dirty = false;
    }

    pub fn is_running(&self) -> bool {
        self.screen_stack.depth() > 0
    }

    /// Whether a person has a ball in play.
    pub fn is_in_play(&self) -> bool {
        self.flags().grab_width.is_some()
    }

    /// Whether to keep the display awake, as the desktop may not see any input during play.
    pub fn keeps_display_awake(&self) -> bool {
        self.is_in_play() || self.cx.controls.is_pad_in_use()
    }

    /// Whether the picture changes without input.
    pub fn is_moving(&self) -> bool {
        self.flags().is_animating || self.is_fading_in()
    }

    pub fn is_fading_in(&self) -> bool {
        self.screen_stack.is_fading_in()
    }

    pub fn is_dirty(&self) -> bool {
        self.is_dirty || self.is_moving()
    }

    pub fn flags(&self) -> ScreenFlags {
        let mut flags = self.screen_stack.flags();
        flags.is_animating &= self.cx.controls.has_focus() || !flags.stops_without_focus;
        flags
    }

    /// The music to play, or `None` while the window has no focus or the music is muted.
    pub fn music(&self) -> Option<Cue> {
        let is_music_audible =
            self.cx.controls.has_focus() && self.cx.settings().sound.music_gain() > 0.0;
        if is_music_audible { self.screen_stack.music() } else { None }
    }

    pub fn screen_id(&self) -> &str {
        self.screen_stack.top_screen_id()
    }

    pub fn sizes(&self) -> Sizes {
        self.screen_stack.sizes(self.window_settings().size())
    }

    /// Whether a window that still has its automatic size should be wide.
    pub fn wants_wide_window(&self) -> bool {
        self.window_settings().widen && self.screen_stack.window_shape() == WindowShape::Wide
    }

    pub fn window_settings(&self) -> WindowSettings {
        self.cx.settings().window.display
    }
}
