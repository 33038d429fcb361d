//! Opens the window, keeps it in step with the app's state, and shows frames.

use std::time::Duration;

use sdl2::event::{Event, WindowEvent};
use sdl2::hint::Hint;
use sdl2::keyboard::Scancode;
use sdl2::rwops::RWops;
use sdl2::{EventPump, VideoSubsystem};

use super::picture::Picture;
use super::placer::{self, Placer};
use super::pointer::{Pointer, PointerGrab};
use super::surface::Surface;
use super::viewport::Viewport;
use super::{keyboard, layout, pacer, screen_saver};
use crate::app::App;
use crate::gfx::{Frame, Point, Rect, Size};
use crate::input::{InputMode, RawInput};
use crate::store::placement::Placement;

const WINDOW_ICON_BMP: &[u8] = include_bytes!("../../assets/icon.bmp");
const DEFAULT_REFRESH_RATE: u32 = 60;
/// The game gives up after this many failed frames in a row. A display that is unplugged or asleep
/// can refuse a few.
const MAX_FAILED_FRAMES: u32 = 600;

const SDL_HINTS: [(&str, &str); 9] = [
    ("SDL_APP_NAME", "Brickout"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    // Count sizes in the desktop's points, which HiDPI makes larger than pixels.
    ("SDL_WINDOWS_DPI_SCALING", "1"),
    // Deliver the click that focuses the window. `input::Focus` drops it on every desktop.
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // Keep the desktop's acceleration when `controls.mouse_speed` makes the mouse relative.
    ("SDL_MOUSE_RELATIVE_SYSTEM_SCALE", "1"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    ("SDL_IME_SHOW_UI", "1"),
    ("SDL_IME_SUPPORT_EXTENDED_TEXT", "1"),
    // `Events` reads the gamepads. SDL would wake a thousand times a second to do it.
    ("SDL_AUTO_UPDATE_JOYSTICKS", "0"),
];

/// Starts SDL's video. Fails if only an invisible driver is available and it was not requested.
pub fn open_display() -> Result<VideoSubsystem, String> {
    for (name, value) in SDL_HINTS {
        sdl2::hint::set(name, value);
    }
    // Count sizes in points on Wayland too. sdl2-compat sets this hint itself, so override it.
    sdl2::hint::set_with_priority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", &Hint::Override);
    let video = sdl2::init()?.video()?;
    let driver = video.current_video_driver();
    let is_driver_requested =
        std::env::var("SDL_VIDEODRIVER").is_ok_and(|wanted| wanted.to_lowercase().contains(driver));
    if matches!(driver, "offscreen" | "dummy" | "evdev") && !is_driver_requested {
        return Err(format!("SDL found only its {driver} driver"));
    }
    Ok(video)
}

fn content_of(app: &App) -> layout::Content {
    layout::Content { size: app.sizes().window, wants_wide_window: app.wants_wide_window() }
}

/// The game's one window.
pub struct Window {
    surface: Surface,
    placer: Placer,
    pointer: Pointer,
    viewport: Viewport,
    /// What the window shows, or `None` when everything must be painted again.
    picture: Option<Picture>,
    /// Where the input method was last told that the caret is.
    last_reported_caret: Option<Rect>,
    max_fps: u32,
    refresh_rate: u32,
    consecutive_failed_frames: u32,
}

impl Window {
    pub fn open(video: &VideoSubsystem, pump: &EventPump, app: &App) -> Result<Self, String> {
        let sizes = app.sizes();
        let settings = app.window_settings();
        let placement = Placement::load(&app.cx.store.paths, settings);
        let mut placer = Placer::new(content_of(app), settings, placement);
        let window_rect = placer.initial_rect(video);
        let open = || {
            video
                .window("Brickout", window_rect.width as u32, window_rect.height as u32)
                .position(window_rect.x, window_rect.y)
                .resizable()
                .allow_highdpi()
                .hidden()
                .build()
                .map_err(|error| error.to_string())
        };
        let surface = Surface::new(open, video.current_video_driver(), pump)?;
        let mut window = surface.window_handle();
        if let Ok(icon) = RWops::from_bytes(WINDOW_ICON_BMP)
            .and_then(|mut bytes| sdl2::surface::Surface::load_bmp_rw(&mut bytes))
        {
            window.set_icon(icon);
        }
        _ = window.set_minimum_size(
            layout::MIN_WINDOW_SIZE.width as u32,
            layout::MIN_WINDOW_SIZE.height as u32,
        );
        placer.show(&mut window);

        let mut window = Self {
            surface,
            placer,
            pointer: Pointer::default(),
            viewport: Viewport::new(sizes.content, window_rect.size()),
            picture: None,
            last_reported_caret: None,
            max_fps: settings.max_fps,
            refresh_rate: 0,
            consecutive_failed_frames: 0,
        };
        window.set_input_mode(InputMode::Actions);
        window.update_refresh_rate();
        Ok(window)
    }

    pub fn placement(&self) -> Placement {
        self.placer.placement(self.surface.window())
    }

    pub fn toggle_fullscreen(&mut self) {
        let is_fullscreen = placer::is_fullscreen(self.surface.window());
        placer::set_fullscreen(&mut self.surface.window_handle(), !is_fullscreen);
    }

    /// Makes the window match what the app wants now, and tells the app how much room it has.
    pub fn update(&mut self, app: &mut App, pump: &EventPump) {
        let settings = app.window_settings();
        let screen_flags = app.flags();
        let mut window = self.surface.window_handle();
        self.max_fps = settings.max_fps;
        let old_size = window.size();
        let zoom_message =
            self.placer.update(&mut window, content_of(app), settings, app.is_in_play());
        if window.size() != old_size {
            self.pointer.note_resize_by_game();
        }
        if let Some(message) = zoom_message {
            app.show_notice(message);
        }
        self.fit_picture(app, pump);

        let grab = screen_flags.grab_width.map(|width| {
            let content = self.viewport.content.rect();
            let grab_area = self.to_points(content.centred(width, content.height));
            PointerGrab { area: grab_area, speed_percent: app.cx.settings().controls.mouse_speed }
        });
        self.pointer.set_grab(&mut window, grab);
        self.set_input_mode(screen_flags.input_mode);
        screen_saver::set_suspended(&window, app.keeps_display_awake());
    }

    /// Gives the app a picture of the window's shape.
    pub fn fit_picture(&mut self, app: &mut App, pump: &EventPump) {
        let size_in_pixels = self.surface.size(pump).unwrap_or(self.viewport.window);
        self.viewport = Viewport::new(app.sizes().content, size_in_pixels);
        app.set_window(self.viewport.picture, placer::is_fullscreen(self.surface.window()));
    }

    /// The window's size in the desktop's points, which differ from pixels only on HiDPI displays.
    fn size_in_points(&self) -> Size {
        let (width, height) = self.surface.window().size();
        Size::new(width, height)
    }

    fn to_points(&self, in_content: Rect) -> Rect {
        self.viewport.to_window(in_content, self.size_in_points())
    }

    /// Text input is on only in a text field; elsewhere a held key would bring up an accent box.
    pub fn set_input_mode(&self, input_mode: InputMode) {
        let text_input = self.surface.window().subsystem().text_input();
        // A screen keyboard would cover the list, so there the player asks for it with a button.
        let searches_by_typing =
            input_mode == InputMode::Search && !text_input.has_screen_keyboard_support();
        match (text_input.is_active(), input_mode == InputMode::Text || searches_by_typing) {
            (false, true) => text_input.start(),
            (true, false) => text_input.stop(),
            _ => {}
        }
    }

    /// Handles the events that concern the window. Returns true if the app need not see this one.
    pub fn handle_event(&mut self, event: &Event) -> bool {
        use WindowEvent::{DisplayChanged, Exposed, Moved, Restored, Shown, SizeChanged};
        match *event {
            Event::KeyDown { scancode: Some(key), keymod, repeat, .. }
                if key == Scancode::F11
                    || (matches!(key, Scancode::Return | Scancode::KpEnter)
                        && keyboard::has_alt(keymod)) =>
            {
                if !repeat {
                    self.toggle_fullscreen();
                }
                return true;
            }
            Event::Window { win_event: SizeChanged(..), .. } => {
                self.picture = None;
                self.placer.record_move_or_resize(self.surface.window());
            }
            Event::Window { win_event: Exposed | Restored | Shown, .. }
            | Event::RenderTargetsReset { .. }
            | Event::RenderDeviceReset { .. } => {
                self.picture = None;
            }
            Event::Window { win_event: Moved(..) | DisplayChanged(_), .. } => {
                self.placer.record_move_or_resize(self.surface.window());
                self.update_refresh_rate();
            }
            _ => {}
        }
        false
    }

    fn update_refresh_rate(&mut self) {
        let window = self.surface.window();
        let display_mode = window
            .display_index()
            .and_then(|display| window.subsystem().current_display_mode(display));
        let rate = display_mode
            .ok()
            .and_then(|display_mode| u32::try_from(display_mode.refresh_rate).ok());
        self.refresh_rate = rate.filter(|&rate| rate > 0).unwrap_or(DEFAULT_REFRESH_RATE);
    }

    pub fn present(&mut self, frame: &Frame, pump: &EventPump) -> Result<(), String> {
        self.report_caret(frame.caret);
        let reusable_picture =
            self.picture.take().filter(|picture| picture.viewport == self.viewport);
        let mut picture = reusable_picture.unwrap_or_else(|| Picture::new(self.viewport));
        let dirty_rects = picture.update(frame);
        let present_result = self.surface.present(&picture, &dirty_rects, pump);
        self.pointer.note_frame_shown();
        if present_result.is_ok() {
            self.picture = Some(picture);
        }
        self.consecutive_failed_frames =
            if present_result.is_ok() { 0 } else { self.consecutive_failed_frames + 1 };
        if self.consecutive_failed_frames < MAX_FAILED_FRAMES { Ok(()) } else { present_result }
    }

    /// Tells the input method where to put its list of candidates.
    fn report_caret(&mut self, caret: Option<Rect>) {
        if let Some(caret) = caret.map(|it| self.to_points(it))
            && self.last_reported_caret.replace(caret) != Some(caret)
        {
            let rect =
                sdl2::rect::Rect::new(caret.x, caret.y, caret.width as u32, caret.height as u32);
            self.surface.window().subsystem().text_input().set_rect(rect);
        }
    }

    /// The input for a mouse event at `position` in the window that moved `motion_x` to the right.
    pub fn pointer_at(&mut self, position: Point, motion_x: i32) -> RawInput {
        let position = self
            .viewport
            .to_content(self.pointer.follow(position, motion_x), self.size_in_points());
        if self.pointer.take_is_moved_by_game() {
            RawInput::PointerWarped(position)
        } else {
            RawInput::Pointer(position)
        }
    }

    /// The time from one frame to the next.
    pub fn frame_time(&self) -> Duration {
        pacer::frame_time(
            self.max_fps,
            self.refresh_rate,
            matches!(self.surface, Surface::Rendered(_)),
        )
    }

    /// Whether an extra frame can be shown without waiting for vsync or exceeding `max_fps`.
    pub fn can_present_early(&self) -> bool {
        matches!(self.surface, Surface::Direct(_)) && self.max_fps == 0
    }

    pub fn is_dirty(&self) -> bool {
        self.picture.is_none()
    }

    pub fn is_visible(&self) -> bool {
        !self.surface.window().is_minimized()
    }
}

impl Drop for Window {
    /// Frees the pointer, so that a message box after a failure can be clicked.
    fn drop(&mut self) {
        self.pointer.set_grab(&mut self.surface.window_handle(), None);
    }
}
