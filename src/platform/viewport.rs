//! The one mapping between the picture and the window that shows it.

use crate::gfx::{Rect, Size};

/// Where the picture stands in a window: as large as fits, in the middle, in its own shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub picture: Size,
    /// In real pixels for drawing, and in the desktop's points for the pointer. Only HiDPI tells them apart.
    pub window: Size,
    pub area: Rect,
}

impl Viewport {
    pub fn new(picture: Size, window: Size) -> Self {
        let width = window.width.min(window.height * picture.width / picture.height.max(1));
        let height = window.height.min(window.width * picture.height / picture.width.max(1));
        Self { picture, window, area: window.rect().middle(width, height) }
    }

    /// The pixel of the picture under a place in the window.
    pub fn to_picture(self, x: i32, y: i32) -> (i32, i32) {
        let map = |place: i32, start: i32, shown: i32, picture: i32| {
            ((f64::from(place - start) + 0.5) * f64::from(picture) / f64::from(shown.max(1)))
                .floor() as i32
        };
        (
            map(x, self.area.x, self.area.width, self.picture.width),
            map(y, self.area.y, self.area.height, self.picture.height),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PICTURE: Size = Size { width: 400, height: 500 };

    #[test]
    fn the_picture_keeps_its_shape_in_the_middle() {
        assert_eq!(Viewport::new(PICTURE, Size::new(1000, 700)).area, Rect::new(220, 0, 560, 700));
        assert_eq!(Viewport::new(PICTURE, Size::new(200, 999)).area, Rect::new(0, 374, 200, 250));
    }

    #[test]
    fn the_pointer_meets_the_picture_at_odd_sizes_and_on_hidpi() {
        for (width, height, pixels_a_point) in
            [(400, 500, 1.0), (1001, 703, 1.0), (433, 911, 2.0), (777, 556, 1.5)]
        {
            let pixels = Size::new(
                (width as f32 * pixels_a_point) as u32,
                (height as f32 * pixels_a_point) as u32,
            );
            let viewport = Viewport::new(PICTURE, pixels);
            for (x, y) in [(0, 0), (100, 375), (399, 499)] {
                let point = |place: i32, start: i32, shown: i32, of: i32| {
                    (start as f32 + (place as f32 + 0.5) * shown as f32 / of as f32)
                        / pixels_a_point
                };
                let area = viewport.area;
                let pointer = (
                    point(x, area.x, area.width, 400) as i32,
                    point(y, area.y, area.height, 500) as i32,
                );
                let (seen_x, seen_y) = Viewport::new(PICTURE, Size::new(width, height))
                    .to_picture(pointer.0, pointer.1);
                assert!(
                    seen_x.abs_diff(x) <= 1 && seen_y.abs_diff(y) <= 1,
                    "{seen_x}, {seen_y} in {width} x {height}"
                );
            }
        }
    }
}
