//! The window: its size, its icon, the pointer in it, and showing a frame.

use std::time::Duration;

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::Scancode;
use sdl2::rwops::RWops;
use sdl2::video::FullscreenType;
use sdl2::{EventPump, VideoSubsystem};

use super::keyboard;
use super::picture::Picture;
use super::surface::Surface;
use super::viewport::Viewport;
use crate::app::Sizes;
use crate::gfx::{Frame, Size};
use crate::input::{InputMode, RawInput};
use crate::store::config;
use crate::store::placement::Placement;
use crate::ui::ScreenFlags;

const ICON: &[u8] = include_bytes!("../../assets/icon.bmp");
const MIN_SIZE: u32 = 160;
const MAX_SIZE: u32 = 16_384;
const DEFAULT_REFRESH_RATE: u32 = 60;
/// A display that is unplugged or asleep can refuse a frame. So many in a row mean that it is gone.
const MAX_FAILED_FRAMES: u32 = 600;

/// Starts SDL's video, unless all that it can offer is a window that nobody would see.
pub fn open_display() -> Result<VideoSubsystem, String> {
    sdl2::hint::set("SDL_APP_NAME", "Brickout");
    sdl2::hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    sdl2::hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    // Have SDL deliver the click that focuses the window. `input::Focus` drops it on every desktop.
    sdl2::hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    let video = sdl2::init()?.video()?;
    let driver = video.current_video_driver();
    let was_asked_for =
        std::env::var("SDL_VIDEODRIVER").is_ok_and(|wanted| wanted.to_lowercase().contains(driver));
    if matches!(driver, "offscreen" | "dummy" | "evdev") && !was_asked_for {
        return Err(format!("SDL found only its {driver} driver"));
    }
    Ok(video)
}

/// The game's one window.
pub struct Window {
    surface: Surface,
    /// `None` when all must be painted again.
    picture: Option<Picture>,
    /// What the app last asked for. The player may have resized the window since.
    wanted: (Sizes, config::WindowSettings),
    /// Its size when it was last neither maximised nor full screen, if that is not the config's.
    dragged_to: Option<[u32; 2]>,
    grabs_pointer: bool,
    /// Taking hold of a pointer that is outside makes the desktop move it.
    is_pulling_pointer_in: bool,
    refresh_rate: u32,
    failed_frames: u32,
}

impl Window {
    pub fn open(
        video: &VideoSubsystem,
        pump: &EventPump,
        sizes: Sizes,
        settings: config::WindowSettings,
        placement: Placement,
    ) -> Result<Self, String> {
        let dragged_to = placement.size.map(|size| on_display(video, size));
        let [width, height] = wanted_size(video, sizes.window, settings, dragged_to);
        let open = || {
            video
                .window("Brickout", width, height)
                .position_centered()
                .resizable()
                .allow_highdpi()
                .hidden()
                .build()
                .map_err(|error| error.to_string())
        };
        let surface = Surface::new(open, video.current_video_driver(), pump)?;
        let mut window = surface.window_handle();
        if let Ok(icon) = RWops::from_bytes(ICON)
            .and_then(|mut bytes| sdl2::surface::Surface::load_bmp_rw(&mut bytes))
        {
            window.set_icon(icon);
        }
        _ = window.set_minimum_size(MIN_SIZE, MIN_SIZE);
        window.show();
        if placement.is_maximized {
            window.maximize();
        }

        let mut window = Self {
            surface,
            picture: None,
            wanted: (sizes, settings),
            dragged_to,
            grabs_pointer: false,
            is_pulling_pointer_in: false,
            refresh_rate: 0,
            failed_frames: 0,
        };
        window.set_fullscreen(placement.fullscreen.unwrap_or(settings.fullscreen));
        window.set_input_mode(InputMode::Actions);
        window.find_refresh_rate();
        Ok(window)
    }

    pub fn placement(&self) -> Placement {
        let fullscreen = Some(self.is_fullscreen())
            .filter(|&is_fullscreen| is_fullscreen != self.wanted.1.fullscreen);
        Placement {
            size: self.dragged_to,
            is_maximized: self.surface.window().is_maximized(),
            fullscreen,
        }
    }

    fn is_fullscreen(&self) -> bool {
        self.surface.window().fullscreen_state() != FullscreenType::Off
    }

    /// A desktop that refuses leaves the window as it is, which still works.
    fn set_fullscreen(&mut self, is_on: bool) {
        let state = if is_on { FullscreenType::Desktop } else { FullscreenType::Off };
        _ = self.surface.window_handle().set_fullscreen(state);
    }

    /// Makes the window match what the app wants now.
    pub fn update(&mut self, sizes: Sizes, settings: config::WindowSettings, flags: ScreenFlags) {
        let (old_sizes, old) = self.wanted;
        self.wanted = (sizes, settings);
        if settings.fullscreen != old.fullscreen {
            self.set_fullscreen(settings.fullscreen);
        }
        let mut window = self.surface.window_handle();
        if (settings.size(), settings.scale) != (old.size(), old.scale) {
            self.dragged_to = None;
        }
        if (sizes.window, settings.scale) != (old_sizes.window, old.scale) {
            let [width, height] =
                wanted_size(window.subsystem(), sizes.window, settings, self.dragged_to);
            _ = window.set_size(width, height);
        }
        if flags.grabs_pointer != self.grabs_pointer {
            self.grabs_pointer = flags.grabs_pointer;
            self.is_pulling_pointer_in = flags.grabs_pointer && !window.has_mouse_focus();
            window.set_mouse_grab(flags.grabs_pointer);
            window.subsystem().sdl().mouse().show_cursor(!flags.grabs_pointer);
        }
        self.set_input_mode(flags.input_mode);
    }

    /// Text input is on only in a text field; elsewhere a held key would bring up an accent box.
    pub fn set_input_mode(&self, input_mode: InputMode) {
        let text_input = self.surface.window().subsystem().text_input();
        match (text_input.is_active(), input_mode == InputMode::Text) {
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
                    self.set_fullscreen(!self.is_fullscreen());
                }
                return true;
            }
            Event::Window { win_event: SizeChanged(..), .. } => {
                self.picture = None;
                self.note_size();
            }
            Event::Window { win_event: Exposed | Restored | Shown, .. }
            | Event::RenderTargetsReset { .. }
            | Event::RenderDeviceReset { .. } => {
                self.picture = None;
            }
            Event::Window { win_event: Moved(..) | DisplayChanged(_), .. } => {
                self.find_refresh_rate()
            }
            _ => {}
        }
        false
    }

    fn note_size(&mut self) {
        let window = self.surface.window();
        let is_usual = self.wanted.0.window == self.wanted.1.size();
        if is_usual && !self.is_fullscreen() && !window.is_maximized() {
            let wanted = zoomed(window.subsystem(), self.wanted.0.window, self.wanted.1.scale);
            self.dragged_to = Some(window.size().into()).filter(|&size| size != wanted);
        }
    }

    fn find_refresh_rate(&mut self) {
        let window = self.surface.window();
        let mode = window
            .display_index()
            .and_then(|display| window.subsystem().current_display_mode(display));
        let rate = mode.ok().and_then(|mode| u32::try_from(mode.refresh_rate).ok());
        self.refresh_rate = rate.filter(|&rate| rate > 0).unwrap_or(DEFAULT_REFRESH_RATE);
    }

    pub fn present(&mut self, frame: &Frame, pump: &EventPump) -> Result<(), String> {
        let shown = self.surface.size(pump).and_then(|size| {
            let viewport = Viewport::new(frame.size(), size);
            let kept = self.picture.take().filter(|picture| picture.viewport == viewport);
            let mut picture = kept.unwrap_or_else(|| Picture::new(viewport));
            let parts = picture.update(frame);
            self.surface.present(&picture, &parts, pump).map(|()| self.picture = Some(picture))
        });
        self.failed_frames = if shown.is_ok() { 0 } else { self.failed_frames + 1 };
        if self.failed_frames < MAX_FAILED_FRAMES { Ok(()) } else { shown }
    }

    /// The raw input for a pointer at this position in the window.
    pub fn pointer_at(&mut self, x: i32, y: i32) -> RawInput {
        let (width, height) = self.surface.window().size();
        // Use the window's current size, as the last frame may have been shown at another.
        let place = Viewport::new(self.wanted.0.picture, Size::new(width, height)).to_picture(x, y);
        if std::mem::take(&mut self.is_pulling_pointer_in) {
            RawInput::PointerPulledIn(place)
        } else {
            RawInput::Pointer(place)
        }
    }

    /// The time from one frame to the next.
    pub fn frame_time(&self) -> Duration {
        match (self.wanted.1.max_fps, &self.surface) {
            // Slightly too short, so that vsync sets the pace where there is vsync.
            (0, Surface::Rendered(_)) => Duration::from_secs(1) / self.refresh_rate * 9 / 10,
            (0, Surface::Direct(_)) => Duration::from_secs(1) / self.refresh_rate,
            (most, _) => Duration::from_secs(1) / most,
        }
    }

    /// Whether an extra frame is neither a wait for the display nor more than the player allows.
    pub fn can_present_early(&self) -> bool {
        matches!(self.surface, Surface::Direct(_)) && self.wanted.1.max_fps == 0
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
        self.update(self.wanted.0, self.wanted.1, ScreenFlags::default());
    }
}

/// A screen that needs more room than the config gives keeps the zoom that the player dragged to.
fn wanted_size(
    video: &VideoSubsystem,
    size: Size,
    settings: config::WindowSettings,
    dragged_to: Option<[u32; 2]>,
) -> [u32; 2] {
    let Some([width, height]) = dragged_to else { return zoomed(video, size, settings.scale) };
    on_display(
        video,
        [width * size.width as u32 / settings.width, height * size.height as u32 / settings.height],
    )
}

fn on_display(video: &VideoSubsystem, size: [u32; 2]) -> [u32; 2] {
    let display = video
        .display_bounds(0)
        .map_or([MAX_SIZE; 2], |display| [display.width(), display.height()]);
    [0, 1].map(|axis| size[axis].min(display[axis]).max(MIN_SIZE))
}

/// The picture at its zoom, or at the greatest zoom that the display has room for.
fn zoomed(video: &VideoSubsystem, size: Size, scale: u32) -> [u32; 2] {
    let (width, height) = (size.width as u32, size.height as u32);
    let room = video
        .display_bounds(0)
        .map_or(scale, |display| (display.width() / width).min(display.height() / height));
    let zoom = scale.min(room).max(1);
    [width * zoom, height * zoom]
}
