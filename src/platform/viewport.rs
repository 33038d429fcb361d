//! Maps coordinates between the picture and the window that shows it.
//!
//! The picture has the window's shape. A screen's content lies in its middle, with margins around.

use crate::gfx::{Point, Rect, Size};

/// An integer zoom is sharper and faster, so it is used if it is at least this fraction of the
/// largest zoom that fits.
const MIN_FRACTION_FOR_WHOLE_ZOOM: f64 = 0.875;
/// The picture is at most this many times the content's size, which matters in a very thin window.
const MAX_PICTURE_TO_CONTENT: i32 = 4;

/// The picture's size and position in a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub content: Size,
    pub picture: Size,
    /// The window's size in physical pixels.
    pub window: Size,
    /// The part of the window that shows the picture, which is nearly always all of it.
    pub area: Rect,
}

impl Viewport {
    pub fn new(content: Size, window: Size) -> Self {
        let ratio =
            |window: i32, content: i32| f64::from(window.max(1)) / f64::from(content.max(1));
        let largest = ratio(window.width, content.width).min(ratio(window.height, content.height));
        let is_nearly_whole = largest.floor() >= largest * MIN_FRACTION_FOR_WHOLE_ZOOM;
        let zoom = if is_nearly_whole { largest.floor() } else { largest };
        let length = |window: i32, content: i32| {
            ((f64::from(window) / zoom) as i32).clamp(content, content * MAX_PICTURE_TO_CONTENT)
        };
        let picture = Size {
            width: length(window.width, content.width),
            height: length(window.height, content.height),
        };
        let shown = |length: i32| (f64::from(length) * zoom).ceil() as i32;
        let area = window.rect().centred(shown(picture.width), shown(picture.height));
        Self { content, picture, window, area }
    }

    /// For each axis, the content's offset and the size of one content pixel, in window points.
    fn axes(self, points: Size) -> [(f64, f64); 2] {
        let content = self.picture.rect().centred(self.content.width, self.content.height);
        [
            [
                self.area.x,
                self.area.width,
                self.picture.width,
                content.x,
                points.width,
                self.window.width,
            ],
            [
                self.area.y,
                self.area.height,
                self.picture.height,
                content.y,
                points.height,
                self.window.height,
            ],
        ]
        .map(|lengths| {
            let [start, shown, picture, margin, points, pixels] = lengths.map(f64::from);
            let zoom = shown / picture;
            let points_per_pixel = points / pixels;
            ((start + margin * zoom) * points_per_pixel, zoom * points_per_pixel)
        })
    }

    /// Converts a window position to a content pixel. `points` is the window's size in points.
    pub fn to_content(self, position: Point, points: Size) -> (i32, i32) {
        let [x_axis, y_axis] = self.axes(points);
        let map = |position: i32, (start, zoom): (f64, f64)| {
            ((f64::from(position) + 0.5 - start) / zoom).floor() as i32
        };
        (map(position.x, x_axis), map(position.y, y_axis))
    }

    /// Converts a content rectangle to window points. `points` is the window's size in points.
    pub fn to_window(self, part: Rect, points: Size) -> Rect {
        let [x_axis, y_axis] = self.axes(points);
        let map = |position: i32, (start, zoom): (f64, f64)| {
            (start + f64::from(position) * zoom).round() as i32
        };
        let (x, y) = (map(part.x, x_axis), map(part.y, y_axis));
        Rect::new(x, y, map(part.right(), x_axis) - x, map(part.bottom(), y_axis) - y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONTENT: Size = Size { width: 400, height: 500 };

    #[test]
    fn the_picture_fills_the_window_at_a_whole_zoom_where_one_is_near() {
        for (window, picture) in [
            ((400, 500), (400, 500)),
            ((1280, 720), (888, 500)),
            ((1920, 1080), (960, 540)),
            ((3840, 2160), (960, 540)),
            ((1080, 1920), (400, 711)),
            ((300, 300), (500, 500)),
        ] {
            let viewport = Viewport::new(CONTENT, Size::new(window.0, window.1));
            assert_eq!(viewport.picture, Size::new(picture.0, picture.1));
            assert!(
                viewport.area.width >= window.0 as i32 - 1
                    && viewport.area.height >= window.1 as i32 - 1
            );
        }
        assert_eq!(Viewport::new(CONTENT, Size::new(16_000, 160)).picture, Size::new(1600, 500));
    }

    #[test]
    fn the_pointer_meets_the_content_at_odd_sizes_and_on_hidpi() {
        for (points, pixels) in [
            ((400, 500), (400, 500)),
            ((1001, 703), (1001, 703)),
            ((433, 911), (866, 1822)),
            ((777, 556), (1165, 834)),
        ] {
            let viewport = Viewport::new(CONTENT, Size::new(pixels.0, pixels.1));
            let points = Size::new(points.0, points.1);
            let content = viewport.to_window(CONTENT.rect(), points);
            assert!((2 * content.x + content.width).abs_diff(points.width) <= 3, "{content:?}");
            for (x, y) in [(0, 0), (100, 375), (399, 499)] {
                let under = viewport.to_window(Rect::new(x, y, 1, 1), points).centre();
                let (seen_x, seen_y) = viewport.to_content(under, points);
                assert!(seen_x.abs_diff(x) <= 1 && seen_y.abs_diff(y) <= 1, "{points:?}");
            }
        }
    }
}
