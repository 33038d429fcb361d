//! Keeps the real window where `layout` wants it, and notes what the player does to it.

use sdl2::VideoSubsystem;
use sdl2::video::{FullscreenType, Window, WindowPos};

use super::layout::{self, Display, Layout};
use crate::gfx::{Rect, Size};
use crate::store::config::WindowSettings;
use crate::store::placement::{Borders, Placement};

/// For a desktop that reports no display at all.
const FALLBACK_BOUNDS: Rect = Rect { x: 0, y: 0, width: 1920, height: 1080 };

/// The window's size, place and state.
pub struct Placer {
    placement: Placement,
    /// What the top screen needs, before any zoom.
    wanted: Size,
    settings: WindowSettings,
    needs_layout: bool,
    /// The config's zoom has not been tried against the display yet.
    is_scale_new: bool,
    /// The size that the window was made with, until it has had that on the display. A tiling
    /// desktop gives it only to a window that floats.
    denied_size: Option<Size>,
}

fn displays(video: &VideoSubsystem) -> Vec<Display> {
    let rect = |it: sdl2::rect::Rect| Rect::new(it.x, it.y, it.w, it.h);
    let display = |index| {
        let bounds = rect(video.display_bounds(index).ok()?);
        // Some desktops give one usable area for all their displays.
        let usable = video.display_usable_bounds(index).map(|it| rect(it).intersection(bounds));
        Some(Display { bounds, usable: usable.ok().filter(|it| !it.is_empty()).unwrap_or(bounds) })
    };
    (0..video.num_video_displays().unwrap_or(0)).filter_map(display).collect()
}

/// Whether SDL2 is really the layer over SDL3 that Arch and Fedora ship. Its patch numbers start at 50.
fn is_sdl2_compat() -> bool {
    sdl2::version::version().patch >= 50
}

fn rect_of(window: &Window) -> Rect {
    let ((x, y), (width, height)) = (window.position(), window.size());
    Rect::new(x, y, width as i32, height as i32)
}

pub fn is_fullscreen(window: &Window) -> bool {
    window.fullscreen_state() != FullscreenType::Off
}

/// A desktop that refuses leaves the window as it is, which still works.
pub fn set_fullscreen(window: &mut Window, is_on: bool) {
    _ = window.set_fullscreen(if is_on { FullscreenType::Desktop } else { FullscreenType::Off });
}

/// Whether the window is maximised or in full screen. SDL takes a full screen that the desktop
/// began for an ordinary window as large as the display.
fn fills_display(window: &Window) -> bool {
    let fills = |display: &Display| display.bounds == rect_of(window);
    is_fullscreen(window) || window.is_maximized() || displays(window.subsystem()).iter().any(fills)
}

impl Placer {
    pub fn new(wanted: Size, settings: WindowSettings, placement: Placement) -> Self {
        Self {
            placement,
            wanted,
            settings,
            needs_layout: true,
            is_scale_new: true,
            denied_size: None,
        }
    }

    fn display(&self, video: &VideoSubsystem) -> Display {
        let fallback = Display { bounds: FALLBACK_BOUNDS, usable: FALLBACK_BOUNDS };
        layout::display_of(&displays(video), self.placement).unwrap_or(fallback)
    }

    fn layout(&self, video: &VideoSubsystem, placement: Placement) -> Layout {
        layout::decide(self.display(video), self.wanted, self.settings, placement)
    }

    /// What to ask for when the window is made.
    pub fn first_rect(&self, video: &VideoSubsystem) -> Rect {
        let (rect, borders) =
            (self.layout(video, self.placement).rect, layout::borders(self.placement));
        // X11 takes a new window's place for that of its frame. sdl2-compat allows for that itself.
        if video.current_video_driver() == "x11" && !is_sdl2_compat() {
            return rect.moved(-i32::from(borders.left), -i32::from(borders.top));
        }
        rect
    }

    /// Shows the new window in the state in which it was left.
    pub fn show(&mut self, window: &mut Window) {
        self.denied_size = Some(rect_of(window).size());
        window.show();
        if self.placement.is_maximized {
            window.maximize();
        }
        set_fullscreen(window, self.placement.fullscreen.unwrap_or(self.settings.fullscreen));
    }

    pub fn placement(&self, window: &Window) -> Placement {
        let is_on = is_fullscreen(window);
        let fullscreen = (is_on != self.settings.fullscreen).then_some(is_on);
        Placement { is_maximized: window.is_maximized(), fullscreen, ..self.placement }
    }

    /// Follows the app's wishes. Returns a message for the player if the zoom does not fit.
    pub fn update(
        &mut self,
        window: &mut Window,
        wanted: Size,
        settings: WindowSettings,
    ) -> Option<String> {
        let old = std::mem::replace(&mut self.settings, settings);
        if settings.fullscreen != old.fullscreen {
            set_fullscreen(window, settings.fullscreen);
        }
        if (settings.size(), settings.scale) != (old.size(), old.scale) {
            let Display { usable, .. } = self.display(window.subsystem());
            self.placement.size = None;
            self.placement.centre = Some((usable.centre().x, usable.centre().y));
            self.needs_layout = true;
            self.is_scale_new = true;
        }
        self.needs_layout |= std::mem::replace(&mut self.wanted, wanted) != wanted;
        // SDL would believe in a size that the desktop refuses, so wait until the window is restored.
        if !self.needs_layout || self.is_sized_by_desktop(window) {
            return None;
        }
        let zoom = self.lay_out(window);
        let is_too_large = zoom < settings.scale && self.placement.size.is_none();
        (std::mem::take(&mut self.is_scale_new) && is_too_large).then(|| {
            format!("A zoom of {} does not fit this display. Using {zoom}.", settings.scale)
        })
    }

    /// Also forgets `denied_size` once the window has it, so that a later drag is not taken for a tile.
    fn is_sized_by_desktop(&mut self, window: &Window) -> bool {
        self.denied_size.take_if(|size| *size == rect_of(window).size());
        self.denied_size.is_some() || fills_display(window)
    }

    /// Returns the zoom.
    fn lay_out(&mut self, window: &mut Window) -> u32 {
        self.needs_layout = false;
        if let Ok((top @ 1.., left, bottom, right)) = window.border_size() {
            self.placement.borders = Some(Borders { top, left, bottom, right });
        }
        let Layout { rect, zoom } = self.layout(window.subsystem(), self.placement);
        if rect.size() != rect_of(window).size() {
            _ = window.set_size(rect.width as u32, rect.height as u32);
        }
        if rect != rect_of(window) {
            window.set_position(WindowPos::Positioned(rect.x), WindowPos::Positioned(rect.y));
        }
        zoom
    }

    /// The window has moved or changed its size.
    pub fn note_change(&mut self, window: &Window) {
        let rect = rect_of(window);
        let centre = (rect.centre().x, rect.centre().y);
        if self.is_sized_by_desktop(window) {
            // Its own place is kept for later, unless it has gone to another display.
            if !self.display(window.subsystem()).bounds.contains(centre) {
                self.placement.centre = Some(centre);
            }
            return;
        }
        self.placement.centre = Some(centre);
        if !self.needs_layout && self.wanted == self.settings.size() {
            let usual = self.layout(window.subsystem(), Placement { size: None, ..self.placement });
            let is_dragged = rect.size() != usual.rect.size();
            self.placement.size = is_dragged.then_some([rect.width as u16, rect.height as u16]);
        }
    }
}
