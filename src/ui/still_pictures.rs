//! Pictures of many parts that would be wasteful to draw anew for each frame.

use std::cell::RefCell;
use std::rc::Rc;

use super::Theme;
use crate::gfx::{Frame, Point, Recording, Rect, Size};

/// A picture for each key, which depends on nothing else but its size and the theme. Each is
/// recorded when it is first drawn, and again when the size or the theme changes.
pub struct StillPictures<Key> {
    draw: fn(&mut Frame, Rect, Key, &Theme),
    recorded: RefCell<Vec<Recorded<Key>>>,
}

/// The latest recording of one picture.
struct Recorded<Key> {
    key: Key,
    theme: Theme,
    recording: Rc<Recording>,
}

impl<Key: Copy + PartialEq> StillPictures<Key> {
    pub fn new(draw: fn(&mut Frame, Rect, Key, &Theme)) -> Self {
        Self { draw, recorded: RefCell::default() }
    }

    /// Draws the picture of `key`, clipped to `area`.
    pub fn draw(&self, frame: &mut Frame, area: Rect, key: Key, theme: &Theme) {
        frame.recording(Point { x: area.x, y: area.y }, self.recording(area.size(), key, theme));
    }

    fn recording(&self, size: Size, key: Key, theme: &Theme) -> Rc<Recording> {
        let mut recorded = self.recorded.borrow_mut();
        if let Some(known) = recorded.iter().find(|it| it.key == key)
            && known.recording.size == size
            && known.theme == *theme
        {
            return known.recording.clone();
        }
        let recording =
            Rc::new(Frame::record(size, |frame| (self.draw)(frame, size.rect(), key, theme)));
        recorded.retain(|it| it.key != key);
        recorded.push(Recorded { key, theme: theme.clone(), recording: recording.clone() });
        recording
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::config::Settings;

    #[test]
    fn a_picture_is_recorded_again_only_when_its_own_size_changes() {
        let theme = Theme::new(&Settings::default());
        let pictures =
            StillPictures::new(|frame, area, _: char, theme| frame.fill(area, theme.text));
        let recording = |key, width| pictures.recording(Size::new(width, 9), key, &theme);
        let first = recording('a', 10);
        recording('b', 11);
        assert!(Rc::ptr_eq(&first, &recording('a', 10)));
        assert_eq!(recording('a', 12).size.width, 12);
    }
}
