//! Applies the size and position from `layout`, and records the player's moves and resizes.

use sdl2::VideoSubsystem;
use sdl2::video::{FullscreenType, Window, WindowPos};

use super::layout::{self, Content, Display, WindowGeometry};
use crate::gfx::{Rect, Size};
use crate::i18n::{Message, msg};
use crate::store::config::WindowSettings;
use crate::store::placement::{Borders, Placement};

/// The display bounds to assume if the desktop reports no display.
const FALLBACK_DISPLAY_BOUNDS: Rect = Rect { x: 0, y: 0, width: 1920, height: 1080 };

/// The window's size, place and state.
pub struct Placer {
    placement: Placement,
    content: Content,
    settings: WindowSettings,
    needs_layout: bool,
    /// Whether the configured zoom has yet to be checked against the display.
    needs_zoom_check: bool,
    /// The size requested at creation, until the desktop grants it. A tiling window manager grants
    /// it only to a floating window.
    pending_size: Option<Size>,
}

fn displays(video: &VideoSubsystem) -> Vec<Display> {
    let from_sdl_rect = |it: sdl2::rect::Rect| Rect::new(it.x, it.y, it.w, it.h);
    let display_at_index = |index| {
        let bounds = from_sdl_rect(video.display_bounds(index).ok()?);
        // Some desktops give one usable area for all their displays.
        let usable =
            video.display_usable_bounds(index).map(|it| from_sdl_rect(it).intersection(bounds));
        Some(Display {
            bounds,
            usable_area: usable.ok().filter(|it| !it.is_empty()).unwrap_or(bounds),
        })
    };
    (0..video.num_video_displays().unwrap_or(0)).filter_map(display_at_index).collect()
}

/// Whether SDL2 is sdl2-compat, the layer over SDL3 that Arch and Fedora ship. Its patch numbers
/// start at 50.
fn is_sdl2_compat() -> bool {
    sdl2::version::version().patch >= 50
}

fn window_rect(window: &Window) -> Rect {
    let (x, y) = window.position();
    let (width, height) = window.size();
    Rect::new(x, y, width as i32, height as i32)
}

pub fn is_fullscreen(window: &Window) -> bool {
    window.fullscreen_state() != FullscreenType::Off
}

/// Enters or leaves full screen. If the desktop refuses, the window stays as it is.
pub fn set_fullscreen(window: &mut Window, wants_fullscreen: bool) {
    _ = window.set_fullscreen(if wants_fullscreen {
        FullscreenType::Desktop
    } else {
        FullscreenType::Off
    });
}

/// Whether the window is maximised or in full screen. If the desktop started the full screen, SDL
/// reports an ordinary window as large as the display.
fn fills_display(window: &Window) -> bool {
    let is_filled_by_window = |display: &Display| display.bounds == window_rect(window);
    is_fullscreen(window)
        || window.is_maximized()
        || displays(window.subsystem()).iter().any(is_filled_by_window)
}

impl Placer {
    pub fn new(content: Content, settings: WindowSettings, placement: Placement) -> Self {
        Self {
            placement,
            content,
            settings,
            needs_layout: true,
            needs_zoom_check: true,
            pending_size: None,
        }
    }

    fn display(&self, video: &VideoSubsystem) -> Display {
        let fallback_display =
            Display { bounds: FALLBACK_DISPLAY_BOUNDS, usable_area: FALLBACK_DISPLAY_BOUNDS };
        layout::display_of(&displays(video), self.placement).unwrap_or(fallback_display)
    }

    fn window_geometry(&self, video: &VideoSubsystem, placement: Placement) -> WindowGeometry {
        layout::window_geometry(self.display(video), self.content, self.settings, placement)
    }

    /// The rectangle to create the window with.
    pub fn initial_rect(&self, video: &VideoSubsystem) -> Rect {
        let rect = self.window_geometry(video, self.placement).rect;
        let borders = layout::borders(self.placement);
        // X11 puts the frame, not the content, at the requested position. sdl2-compat corrects for
        // this itself.
        if video.current_video_driver() == "x11" && !is_sdl2_compat() {
            return rect.moved(-i32::from(borders.left), -i32::from(borders.top));
        }
        rect
    }

    /// Shows the new window in the state in which it was left.
    pub fn show(&mut self, window: &mut Window) {
        self.pending_size = Some(window_rect(window).size());
        window.show();
        if self.placement.is_maximized {
            window.maximize();
        }
        set_fullscreen(window, self.placement.fullscreen.unwrap_or(self.settings.fullscreen));
    }

    pub fn placement(&self, window: &Window) -> Placement {
        let is_now_fullscreen = is_fullscreen(window);
        let fullscreen_override =
            (is_now_fullscreen != self.settings.fullscreen).then_some(is_now_fullscreen);
        Placement {
            is_maximized: window.is_maximized(),
            fullscreen: fullscreen_override,
            ..self.placement
        }
    }

    /// Applies the wanted size and the settings. A new size waits while a ball is in play. Returns
    /// a message if the zoom does not fit.
    pub fn update(
        &mut self,
        window: &mut Window,
        content: Content,
        settings: WindowSettings,
        is_in_play: bool,
    ) -> Option<Message> {
        let old_settings = std::mem::replace(&mut self.settings, settings);
        if settings.fullscreen != old_settings.fullscreen {
            set_fullscreen(window, settings.fullscreen);
        }
        if (settings.size(), settings.scale) != (old_settings.size(), old_settings.scale) {
            let Display { usable_area: usable, .. } = self.display(window.subsystem());
            self.placement.size = None;
            self.placement.centre = Some((usable.centre().x, usable.centre().y));
            self.needs_layout = true;
            self.needs_zoom_check = true;
        }
        self.needs_layout |= std::mem::replace(&mut self.content, content) != content;
        // SDL would report a size that the desktop has refused, so wait until the window is
        // restored.
        if !self.needs_layout || is_in_play || self.is_sized_by_desktop(window) {
            return None;
        }
        let zoom = self.apply_geometry(window);
        let is_zoom_too_large = zoom < settings.scale && self.placement.size.is_none();
        (std::mem::take(&mut self.needs_zoom_check) && is_zoom_too_large).then(|| {
            msg!(
                "A zoom of {wanted} does not fit this display. Using {zoom}.",
                wanted = settings.scale,
                zoom
            )
        })
    }

    /// Whether the window is tiled, maximised or in full screen. Clears `pending_size` once the
    /// window has that size, so that a later resize by the player is not mistaken for tiling.
    fn is_sized_by_desktop(&mut self, window: &Window) -> bool {
        self.pending_size.take_if(|size| *size == window_rect(window).size());
        self.pending_size.is_some() || fills_display(window)
    }

    /// Resizes and moves the window, and returns the zoom in use.
    fn apply_geometry(&mut self, window: &mut Window) -> u32 {
        self.needs_layout = false;
        if let Ok((top @ 1.., left, bottom, right)) = window.border_size() {
            self.placement.borders = Some(Borders { top, left, bottom, right });
        }
        let WindowGeometry { rect, zoom } =
            self.window_geometry(window.subsystem(), self.placement);
        if rect.size() != window_rect(window).size() {
            _ = window.set_size(rect.width as u32, rect.height as u32);
        }
        if rect != window_rect(window) {
            window.set_position(WindowPos::Positioned(rect.x), WindowPos::Positioned(rect.y));
        }
        zoom
    }

    /// Records the window's new position or size.
    pub fn record_move_or_resize(&mut self, window: &Window) {
        let rect = window_rect(window);
        let centre = (rect.centre().x, rect.centre().y);
        if self.is_sized_by_desktop(window) {
            // Keep the position to restore to, unless the window has moved to another display.
            if !self.display(window.subsystem()).bounds.contains(centre) {
                self.placement.centre = Some(centre);
            }
            return;
        }
        self.placement.centre = Some(centre);
        if !self.needs_layout && self.content.size == self.settings.size() {
            let default_geometry = self
                .window_geometry(window.subsystem(), Placement { size: None, ..self.placement });
            let is_resized = rect.size() != default_geometry.rect.size();
            self.placement.size = is_resized.then_some([rect.width as u16, rect.height as u16]);
        }
    }
}
