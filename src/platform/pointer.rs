//! The mouse pointer, which is hidden and held to the court while a ball is in play.

use sdl2::video::Window;

use crate::gfx::{Point, Rect};

const USUAL_SPEED: u32 = 100;

/// How the pointer is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grab {
    /// In the window's points.
    pub area: Rect,
    /// In percent.
    pub speed: u32,
}

/// Where the pointer is, as the game sees it.
#[derive(Default)]
pub struct Pointer {
    grab: Option<Grab>,
    x: f64,
    y: i32,
    /// The next move is the game's doing, not the player's.
    is_being_moved: bool,
}

impl Pointer {
    /// A grab that has another speed than the desktop's own. Only moves are read then, not places.
    fn relative_grab(&self) -> Option<Grab> {
        self.grab.filter(|grab| grab.speed != USUAL_SPEED)
    }

    pub fn set_grab(&mut self, window: &mut Window, grab: Option<Grab>) {
        if grab == self.grab {
            return;
        }
        let was_relative = self.relative_grab().is_some();
        self.grab = grab;
        let mouse = window.subsystem().sdl().mouse();
        // The desktop pulls in a pointer that is outside the window.
        self.is_being_moved = grab.is_some() && !window.has_mouse_focus();
        window.set_mouse_grab(grab.is_some());
        mouse.show_cursor(grab.is_none());
        mouse.set_relative_mouse_mode(self.relative_grab().is_some());
        let area = grab.map(|Grab { area, .. }| {
            sdl2::rect::Rect::new(area.x, area.y, area.width as u32, area.height as u32)
        });
        _ = window.set_mouse_rect(area);

        // The real pointer goes where the paddle has seen it, so that neither jumps.
        let is_outside = grab.is_some_and(|it| !it.area.contains((self.x as i32, self.y)));
        if let Some(Grab { area, .. }) = grab {
            self.keep_inside(area);
        }
        if (is_outside || was_relative) && window.has_input_focus() {
            mouse.warp_mouse_in_window(window, self.x as i32, self.y);
            self.is_being_moved = true;
        }
    }

    fn keep_inside(&mut self, area: Rect) {
        self.x = self.x.min(f64::from(area.right() - 1)).max(area.x.into());
        self.y = self.y.min(area.bottom() - 1).max(area.y);
    }

    /// Takes a mouse event's place and how far it moved to the right. Returns where the pointer is.
    pub fn follow(&mut self, place: Point, moved: i32) -> Point {
        if let Some(Grab { area, speed }) = self.relative_grab() {
            self.x += f64::from(moved) * f64::from(speed) / f64::from(USUAL_SPEED);
            self.keep_inside(area);
        } else {
            self.x = place.x.into();
            self.y = place.y;
        }
        Point { x: self.x as i32, y: self.y }
    }

    /// Whether the event that has just come is the game's own doing.
    pub fn take_is_being_moved(&mut self) -> bool {
        std::mem::take(&mut self.is_being_moved)
    }
}
