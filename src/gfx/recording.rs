//! A part of a picture that stands still, recorded once and then drawn as a single command.

use super::image::new_picture_id;
use super::{Frame, Size};

/// A list of draw commands with a unique id. Frames are compared by that id, so showing a recording
/// costs nothing until something near it changes. Text in a recording is not listed in
/// `Frame::labels`.
#[derive(Debug)]
pub struct Recording {
    pub(super) id: u32,
    pub(super) frame: Frame,
}

impl Recording {
    /// Records what `draw` draws into a frame of this size. The rest stays transparent.
    pub fn new(size: Size, draw: impl FnOnce(&mut Frame)) -> Self {
        let mut frame = Frame::default();
        frame.begin(size, size);
        draw(&mut frame);
        Self { id: new_picture_id(), frame }
    }

    pub fn size(&self) -> Size {
        self.frame.size()
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::gfx::{Color, Font, Pixels, Rect};

    fn draw_shapes(frame: &mut Frame) {
        frame.fill(Rect::new(-3, 2, 30, 9), Color::RED);
        frame.ring(Rect::new(12, 5, 25, 25), 3, Color::GREEN, 0.5);
        Font::BODY.left(frame, Rect::new(1, 14, 30, 13), Color::WHITE, "Ab");
    }

    #[test]
    fn a_recording_paints_the_same_as_its_commands_wherever_it_is() {
        let recording = Rc::new(Recording::new(Size::new(33, 28), draw_shapes));
        for (x, y) in [(0, 0), (7, 19), (-9, -4), (30, 35)] {
            let area = Rect::new(x, y, 33, 28);
            let on_blue = |draw: &dyn Fn(&mut Frame)| {
                Pixels::of(Size::new(50, 50), |frame| {
                    frame.fill(frame.rect(), Color(0x2040ff));
                    draw(frame);
                })
            };
            let recorded = on_blue(&|frame| frame.recording((x, y).into(), recording.clone()));
            assert!(recorded == on_blue(&|frame| frame.within(area, draw_shapes)), "at {x}, {y}");
        }
    }
}
