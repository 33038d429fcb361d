//! Takes screenshots of the game's window, finds colours in them, and waits for what they show.

use std::fs;

use crate::desktop::{Desktop, PADDLE_COLOR, WHITE};

/// A screenshot of the game's window.
#[derive(PartialEq)]
pub struct Screenshot {
    pub width: i32,
    pub pixels: Vec<u32>,
}

impl Screenshot {
    pub fn count_pixels(&self, color: u32) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == color).count()
    }

    pub fn crop_to_rows(&self, rows: std::ops::Range<i32>) -> Self {
        let pixels =
            &self.pixels[(rows.start * self.width) as usize..(rows.end * self.width) as usize];
        Self { width: self.width, pixels: pixels.into() }
    }

    /// Returns the centre of the bounding box of all pixels of a colour.
    pub fn centre_of(&self, color: u32) -> Option<(i32, i32)> {
        let matching_indices = || {
            (0..).zip(&self.pixels).filter(|(_, pixel)| **pixel == color).map(|(index, _)| index)
        };
        let midpoint_along = |coordinate: &dyn Fn(i32) -> i32| {
            Some(
                (matching_indices().map(coordinate).min()?
                    + matching_indices().map(coordinate).max()?
                    + 1)
                    / 2,
            )
        };
        midpoint_along(&|index| index % self.width).zip(midpoint_along(&|index| index / self.width))
    }
}

impl Desktop {
    pub fn screenshot(&self) -> Screenshot {
        let [left, top, width, height] = self.window_geometry();
        let framebuffer = fs::read(self.home.path("Xvfb_screen0")).unwrap();
        // Xvfb's framebuffer file ends with the pixel data, so skip the header before it.
        let screen_pixels = framebuffer
            [framebuffer.len() - (self.display_size.0 * self.display_size.1 * 4) as usize..]
            .as_chunks()
            .0;
        let color_at = |x, y| {
            screen_pixels
                .get((y * self.display_size.0 + x) as usize)
                .map_or(0, |&bytes| u32::from_le_bytes(bytes) & WHITE)
        };
        Screenshot {
            width,
            pixels: (top..top + height)
                .flat_map(|y| (left..left + width).map(move |x| color_at(x, y)))
                .collect(),
        }
    }

    #[track_caller]
    pub fn wait_for_screenshot(
        &self,
        description: &str,
        is_expected: impl Fn(&Screenshot) -> bool,
    ) -> Screenshot {
        self.poll_while_playing(description, || Some(self.screenshot()).filter(&is_expected))
    }

    #[track_caller]
    pub fn wait_for_paddle_at(&self, x: i32) {
        self.wait_for_screenshot(&format!("the paddle at {x}"), |shot| {
            shot.centre_of(PADDLE_COLOR).is_some_and(|(seen, _)| seen.abs_diff(x) <= 1)
        });
    }

    /// Waits for the ball to be in two different places.
    #[track_caller]
    pub fn wait_for_ball_to_move(&self) {
        let first_position =
            self.poll_while_playing("a ball", || self.screenshot().centre_of(WHITE));
        self.poll_while_playing("the ball move", || {
            self.screenshot().centre_of(WHITE).filter(|&position| position != first_position)
        });
    }

    /// Waits until the window has this size and the playfield has been redrawn to fit. Before the
    /// redraw, SDL still clamps the pointer's position to the old size.
    #[track_caller]
    pub fn wait_for_redraw_at_size(&self, width: i32, height: i32) {
        self.wait_for_window_size(width, height);
        self.wait_for_screenshot("the court drawn anew", |shot| {
            shot.centre_of(PADDLE_COLOR)
                .is_some_and(|(_, y)| (height - y).abs_diff(height / 10) < 6)
        });
    }
}
