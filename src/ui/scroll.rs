//! The scroll position of a long list, and its scroll bar.

use super::{GAP, Theme};
use crate::gfx::{Frame, Rect};
use crate::input::{Action, Input};

pub const SCROLL_BAR_WIDTH: i32 = 8;

/// How many rows a list has, how many are shown, and where its scroll bar is.
#[derive(Clone, Copy)]
pub struct ScrollExtent {
    pub count: usize,
    pub shown: usize,
    pub bar: Rect,
}

impl ScrollExtent {
    fn hidden_rows(self) -> usize {
        self.count.saturating_sub(self.shown)
    }
}

/// How far a list has been scrolled.
#[derive(Clone, Copy, Default)]
pub struct Scroll(usize);

impl Scroll {
    /// The first row shown.
    pub fn top(self, extent: ScrollExtent) -> usize {
        self.0.min(extent.hidden_rows())
    }

    pub fn by(&mut self, rows: isize, extent: ScrollExtent) {
        self.0 = self.top(extent).saturating_add_signed(rows);
    }

    pub fn centre_on(&mut self, row: usize, extent: ScrollExtent) {
        self.0 = row.saturating_sub(extent.shown / 2);
    }

    /// Scrolls just far enough to show a row.
    pub fn reveal(&mut self, row: usize, extent: ScrollExtent) {
        self.0 = self.top(extent).max((row + 1).saturating_sub(extent.shown)).min(row);
    }

    /// Handles the wheel and clicks on the bar, and returns whether the input was one of those.
    pub fn handle(&mut self, input: &Input, extent: ScrollExtent) -> bool {
        let ScrollExtent { count, shown, bar } = extent;
        match *input {
            Input::Wheel(notches) => {
                self.by(-(shown as isize / 4).clamp(1, 3) * notches as isize, extent)
            }
            Input::Click(position @ (_, y))
                if extent.hidden_rows() > 0 && bar.contains(position) =>
            {
                self.centre_on(count * (y - bar.y) as usize / bar.height as usize, extent)
            }
            _ => return false,
        }
        true
    }

    /// Like `handle`, for a list with no selection, which the keys scroll too. A key that cannot
    /// scroll any further is not handled.
    pub fn handle_with_keys(&mut self, input: &Input, extent: ScrollExtent) -> bool {
        let rows = match *input {
            Input::Action(Action::Up) => -1,
            Input::Action(Action::Down) => 1,
            Input::Action(Action::PageUp) => -(extent.shown as isize),
            Input::Action(Action::PageDown) => extent.shown as isize,
            _ => return self.handle(input, extent),
        };
        let old_top = self.top(extent);
        self.by(rows, extent);
        self.top(extent) != old_top
    }

    pub fn draw(self, frame: &mut Frame, extent: ScrollExtent, theme: &Theme) {
        if extent.hidden_rows() > 0 {
            let scroll_track = extent.bar.inset(2, 0).moved(2, 0);
            let thumb_height = (scroll_track.height as usize * extent.shown / extent.count)
                .max(GAP as usize) as i32;
            let thumb_offset = (scroll_track.height - thumb_height).max(0) as usize
                * self.top(extent)
                / extent.hidden_rows();
            frame.fill(scroll_track, theme.panel);
            frame.fill(
                Rect::new(
                    scroll_track.x,
                    scroll_track.y + thumb_offset as i32,
                    scroll_track.width,
                    thumb_height,
                ),
                theme.dim,
            );
        }
    }
}
