//! A picture that is painted once and then shown for many frames.

use std::sync::atomic::{AtomicU32, Ordering};

use super::{Color, Point, Rect, Size};

/// A bitmap with a unique id. Frames are compared by that id instead of by pixels, so an image
/// must not change once it has been shown. `Frame::image` takes an `Rc` for that reason.
#[derive(Debug)]
pub struct Image {
    pub(super) id: u32,
    size: Size,
    pub(super) colors: Vec<u32>,
}

/// A number that no other image or recording has.
pub(super) fn new_picture_id() -> u32 {
    static NEXT_ID: AtomicU32 = AtomicU32::new(0);
    NEXT_ID.fetch_add(1, Ordering::Relaxed)
}

impl Image {
    pub fn new(size: Size) -> Self {
        let colors = vec![0; (size.width * size.height) as usize];
        Self { id: new_picture_id(), size, colors }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Sets each pixel of `area` to what `shader` returns for its position and its old colour.
    pub fn shade(&mut self, area: Rect, shader: impl Fn(Point, Color) -> Color) {
        let area = area.intersection(self.size.rect());
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                let pixel = &mut self.colors[(y * self.size.width + x) as usize];
                *pixel = shader(Point { x, y }, Color(*pixel)).0;
            }
        }
    }
}
