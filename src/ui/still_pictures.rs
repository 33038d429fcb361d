//! Pictures of many parts that would be wasteful to draw anew for each frame.

use std::cell::RefCell;
use std::rc::Rc;

use super::Theme;
use crate::gfx::{Frame, Point, Recording, Rect, Size};

/// A picture for each key, which depends on nothing else but its size and the theme. Each is
/// recorded when it is first drawn, and again when the size or the theme changes.
pub struct StillPictures<Key> {
    draw: fn(&mut Frame, Rect, Key, &Theme),
    recorded: RefCell<Option<Recorded<Key>>>,
}

/// The recordings that have been made for one size and one theme.
struct Recorded<Key> {
    size: Size,
    theme: Theme,
    recordings: Vec<(Key, Rc<Recording>)>,
}

impl<Key: Copy + PartialEq> StillPictures<Key> {
    pub fn new(draw: fn(&mut Frame, Rect, Key, &Theme)) -> Self {
        Self { draw, recorded: RefCell::new(None) }
    }

    /// Draws the picture of `key`, clipped to `area`.
    pub fn draw(&self, frame: &mut Frame, area: Rect, key: Key, theme: &Theme) {
        frame.recording(Point { x: area.x, y: area.y }, self.recording(area.size(), key, theme));
    }

    fn recording(&self, size: Size, key: Key, theme: &Theme) -> Rc<Recording> {
        let mut recorded = self.recorded.borrow_mut();
        recorded.take_if(|old| old.size != size || old.theme != *theme);
        let Recorded { recordings, .. } = recorded.get_or_insert_with(|| Recorded {
            size,
            theme: theme.clone(),
            recordings: Vec::new(),
        });
        if let Some((_, recording)) = recordings.iter().find(|(known, _)| *known == key) {
            return recording.clone();
        }
        let recording =
            Rc::new(Frame::record(size, |frame| (self.draw)(frame, size.rect(), key, theme)));
        recordings.push((key, recording.clone()));
        recording
    }
}
