//! The mouse pointer, which is hidden and confined to the court while a ball is in play.

use std::time::{Duration, Instant};

use sdl2::video::Window;

use crate::gfx::{Point, Rect};

const DESKTOP_MOUSE_SPEED_PERCENT: u32 = 100;
/// When the window changes under a resting pointer, the desktop reports a motion within this time.
const RESIZE_MOTION_TIME: Duration = Duration::from_millis(250);

/// The area and speed of a confined pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointerGrab {
    /// The area that the pointer cannot leave, in window coordinates.
    pub area: Rect,
    /// The pointer's speed, in percent of its speed on the desktop.
    pub speed_percent: u32,
}

/// Where the pointer is, as the game sees it.
#[derive(Default)]
pub struct Pointer {
    grab: Option<PointerGrab>,
    x: f64,
    y: i32,
    /// Whether the next motion event is caused by the game rather than the player.
    is_moved_by_game: bool,
    /// Whether the game has resized the window since the last frame was shown.
    has_just_resized: bool,
    /// When the first frame after the game's latest resize was shown.
    resize_shown_at: Option<Instant>,
}

impl Pointer {
    /// The grab, if its speed differs from the desktop's. Such a grab reads relative motion.
    fn relative_grab(&self) -> Option<PointerGrab> {
        self.grab.filter(|grab| grab.speed_percent != DESKTOP_MOUSE_SPEED_PERCENT)
    }

    pub fn set_grab(&mut self, window: &mut Window, grab: Option<PointerGrab>) {
        if grab == self.grab {
            return;
        }
        let was_relative_mouse_mode = self.relative_grab().is_some();
        self.grab = grab;
        let mouse = window.subsystem().sdl().mouse();
        // The desktop pulls in a pointer that is outside the window.
        self.is_moved_by_game = grab.is_some() && !window.has_mouse_focus();
        window.set_mouse_grab(grab.is_some());
        mouse.show_cursor(grab.is_none());
        mouse.set_relative_mouse_mode(self.relative_grab().is_some());
        let area = grab.map(|PointerGrab { area, .. }| {
            sdl2::rect::Rect::new(area.x, area.y, area.width as u32, area.height as u32)
        });
        _ = window.set_mouse_rect(area);

        // Move the system pointer to the game's position for it, so that the paddle does not jump.
        let is_outside_grab_area =
            grab.is_some_and(|it| !it.area.contains((self.x as i32, self.y)));
        if let Some(PointerGrab { area, .. }) = grab {
            self.keep_inside(area);
        }
        if (is_outside_grab_area || was_relative_mouse_mode) && window.has_input_focus() {
            mouse.warp_mouse_in_window(window, self.x as i32, self.y);
            self.is_moved_by_game = true;
        }
    }

    fn keep_inside(&mut self, area: Rect) {
        self.x = self.x.min(f64::from(area.right() - 1)).max(area.x.into());
        self.y = self.y.min(area.bottom() - 1).max(area.y);
    }

    /// Applies a mouse event's position and rightward motion. Returns the pointer's new position.
    pub fn follow(&mut self, position: Point, motion_x: i32) -> Point {
        if let Some(PointerGrab { area, speed_percent }) = self.relative_grab() {
            self.x += f64::from(motion_x) * f64::from(speed_percent)
                / f64::from(DESKTOP_MOUSE_SPEED_PERCENT);
            self.keep_inside(area);
        } else {
            self.x = position.x.into();
            self.y = position.y;
        }
        Point { x: self.x as i32, y: self.y }
    }

    pub fn note_resize_by_game(&mut self) {
        self.has_just_resized = true;
    }

    /// Starts the time for a resize's motion only now, as no event is read during a slow frame.
    pub fn note_frame_shown(&mut self) {
        if std::mem::take(&mut self.has_just_resized) {
            self.resize_shown_at = Some(Instant::now());
        }
    }

    /// Returns whether the game caused the latest motion event, and clears that flag.
    pub fn take_is_moved_by_game(&mut self) -> bool {
        let follows_resize = self.has_just_resized
            || self.resize_shown_at.is_some_and(|time| time.elapsed() < RESIZE_MOTION_TIME);
        std::mem::take(&mut self.is_moved_by_game) || follows_resize
    }
}
