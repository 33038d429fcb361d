//! The window: its size, its icon, the pointer in it, and showing a frame.

use std::time::Duration;

use sdl2::event::{Event, WindowEvent};
use sdl2::rwops::RWops;
use sdl2::video::FullscreenType;
use sdl2::{EventPump, VideoSubsystem};

use super::picture::Picture;
use super::surface::Surface;
use super::viewport::Viewport;
use crate::formats::config;
use crate::gfx::{Frame, Size};
use crate::screens::Needs;

const ICON: &[u8] = include_bytes!("../../assets/icon.bmp");
const USUAL_REFRESH_RATE: u32 = 60;
/// A display that is unplugged or asleep can refuse a frame. So many in a row mean that it is gone.
const MOST_FAILED_FRAMES: u32 = 600;

/// Starts SDL's video, unless all that it can offer is a window that nobody would see.
pub fn open_display() -> Result<VideoSubsystem, String> {
    sdl2::hint::set("SDL_APP_NAME", "Brickout");
    sdl2::hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    let video = sdl2::init()?.video()?;
    let driver = video.current_video_driver();
    let was_asked_for =
        std::env::var("SDL_VIDEODRIVER").is_ok_and(|asked| asked.to_lowercase().contains(driver));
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
    viewport: Viewport,
    /// What the app last asked for. The player may have resized the window since.
    asked: (Size, config::Window),
    holds_pointer: bool,
    refresh_rate: u32,
    failed_frames: u32,
}

impl Window {
    pub fn open(
        video: &VideoSubsystem,
        pump: &EventPump,
        size: Size,
        settings: config::Window,
    ) -> Result<Self, String> {
        let (width, height) = zoomed(video, size, settings.scale);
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
        let mut surface = Surface::new(open, video.current_video_driver(), pump)?;
        let window = surface.window_mut();
        if let Ok(icon) = RWops::from_bytes(ICON)
            .and_then(|mut bytes| sdl2::surface::Surface::load_bmp_rw(&mut bytes))
        {
            window.set_icon(icon);
        }
        _ = window.set_minimum_size(160, 160);
        window.show();
        video.text_input().stop();
        let asked = (size, config::Window { fullscreen: false, ..settings });
        let viewport = Viewport::new(size, size);
        let mut window = Self {
            surface,
            picture: None,
            viewport,
            asked,
            holds_pointer: false,
            refresh_rate: 0,
            failed_frames: 0,
        };
        window.follow(size, settings, Needs::default());
        window.find_refresh_rate();
        Ok(window)
    }

    /// Brings the window into line with what the app wants now.
    pub fn follow(&mut self, size: Size, settings: config::Window, needs: Needs) {
        let (old_size, old) = std::mem::replace(&mut self.asked, (size, settings));
        let window = self.surface.window_mut();
        // A desktop that refuses a size or a mode leaves the window as it is, which still works.
        if settings.fullscreen != old.fullscreen {
            _ = window.set_fullscreen(if settings.fullscreen {
                FullscreenType::Desktop
            } else {
                FullscreenType::Off
            });
        }
        if (size, settings.scale) != (old_size, old.scale) {
            let (width, height) = zoomed(window.subsystem(), size, settings.scale);
            _ = window.set_size(width, height);
        }
        if std::mem::replace(&mut self.holds_pointer, needs.holds_pointer) != needs.holds_pointer {
            window.set_mouse_grab(needs.holds_pointer);
            window.subsystem().sdl().mouse().show_cursor(!needs.holds_pointer);
        }
        self.set_typing(needs.typing);
    }

    /// Text input is on only in a text field; elsewhere a held key would bring up an accent box.
    pub fn set_typing(&self, typing: bool) {
        let text_input = self.surface.window().subsystem().text_input();
        match (text_input.is_active(), typing) {
            (false, true) => text_input.start(),
            (true, false) => text_input.stop(),
            _ => {}
        }
    }

    /// Keeps up with what the desktop does to the window.
    pub fn notice(&mut self, event: &Event) {
        use WindowEvent::{DisplayChanged, Exposed, Moved, Restored, Shown, SizeChanged};
        match event {
            Event::Window { win_event: Exposed | Restored | Shown | SizeChanged(..), .. }
            | Event::RenderTargetsReset { .. }
            | Event::RenderDeviceReset { .. } => self.picture = None,
            Event::Window { win_event: Moved(..) | DisplayChanged(_), .. }
            | Event::Display { .. } => self.find_refresh_rate(),
            _ => {}
        }
    }

    fn find_refresh_rate(&mut self) {
        let window = self.surface.window();
        let mode = window
            .display_index()
            .and_then(|display| window.subsystem().current_display_mode(display));
        let rate = mode.ok().and_then(|mode| u32::try_from(mode.refresh_rate).ok());
        self.refresh_rate = rate.filter(|&rate| rate > 0).unwrap_or(USUAL_REFRESH_RATE);
    }

    pub fn present(&mut self, frame: &Frame, pump: &EventPump) -> Result<(), String> {
        let shown = self.surface.size(pump).and_then(|size| {
            self.viewport = Viewport::new(frame.size(), size);
            let kept = self.picture.take().filter(|picture| picture.viewport == self.viewport);
            let mut picture = kept.unwrap_or_else(|| Picture::new(self.viewport));
            let parts = picture.update(frame);
            self.surface.present(&picture, &parts, pump).map(|()| self.picture = Some(picture))
        });
        self.failed_frames = if shown.is_ok() { 0 } else { self.failed_frames + 1 };
        if self.failed_frames < MOST_FAILED_FRAMES { Ok(()) } else { shown }
    }

    /// The pixel of the picture under a place in the window.
    pub fn to_picture(&self, x: i32, y: i32) -> (i32, i32) {
        let (width, height) = self.surface.window().size();
        self.viewport.to_picture((x, y), Size::new(width, height))
    }

    /// The time from one frame to the next.
    pub fn frame_time(&self) -> Duration {
        match (self.asked.1.max_fps, &self.surface) {
            // A shade too short, so that the display sets the pace whenever presenting waits for it.
            (0, Surface::Rendered(_)) => Duration::from_secs(1) / self.refresh_rate * 9 / 10,
            (0, Surface::Direct(_)) => Duration::from_secs(1) / self.refresh_rate,
            (most, _) => Duration::from_secs(1) / most,
        }
    }

    /// Whether an extra frame is neither a wait for the display nor more than the player allows.
    pub fn can_present_early(&self) -> bool {
        matches!(self.surface, Surface::Direct(_)) && self.asked.1.max_fps == 0
    }

    pub fn is_stale(&self) -> bool {
        self.picture.is_none()
    }

    pub fn is_visible(&self) -> bool {
        !self.surface.window().is_minimized()
    }
}

/// The picture at its zoom, or at the greatest zoom that the display has room for.
fn zoomed(video: &VideoSubsystem, size: Size, scale: u32) -> (u32, u32) {
    let (width, height) = (size.width as u32, size.height as u32);
    let room = video
        .display_bounds(0)
        .map_or(scale, |display| (display.width() / width).min(display.height() / height));
    let zoom = scale.min(room).max(1);
    (width * zoom, height * zoom)
}
