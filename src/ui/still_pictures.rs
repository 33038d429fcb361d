//! A picture of many parts that would be wasteful to draw anew for each frame.

use std::cell::RefCell;
use std::rc::Rc;

use super::Theme;
use crate::gfx::{Frame, Point, Recording, Rect};

/// A picture that depends only on its size and the theme, and is recorded again when they change.
pub struct StillPicture {
    draw: fn(&mut Frame, Rect, &Theme),
    recorded: RefCell<Option<(Theme, Rc<Recording>)>>,
}

impl StillPicture {
    pub fn new(draw: fn(&mut Frame, Rect, &Theme)) -> Self {
        Self { draw, recorded: RefCell::new(None) }
    }

    /// Draws the picture, clipped to `area`.
    pub fn draw(&self, frame: &mut Frame, area: Rect, theme: &Theme) {
        let size = area.size();
        let is_up_to_date =
            |(old_theme, old): &(Theme, Rc<Recording>)| old_theme == theme && old.size == size;
        let (theme, recording) = self.recorded.take().filter(is_up_to_date).unwrap_or_else(|| {
            let recording = Frame::record(size, |frame| (self.draw)(frame, size.rect(), theme));
            (theme.clone(), Rc::new(recording))
        });
        frame.recording(Point { x: area.x, y: area.y }, recording.clone());
        self.recorded.replace(Some((theme, recording)));
    }
}
