//! The one mapping between the picture and the window that shows it.
//!
//! The picture has the window's shape. A screen's content lies in its middle, with margins around.

use crate::gfx::{Point, Rect, Size};

/// A whole zoom is crisper and cheaper, so it is taken if it is at least this much of the largest.
const MIN_FRACTION_FOR_WHOLE_ZOOM: f64 = 0.875;
/// A window that is a thin strip would otherwise need a huge picture.
const MAX_PICTURE_TO_CONTENT: i32 = 4;

/// Where the picture stands in a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub content: Size,
    pub picture: Size,
    /// In real pixels.
    pub window: Size,
    /// The pixels that show the picture. They are nearly always the whole window.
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
        let area = window.rect().middle(shown(picture.width), shown(picture.height));
        Self { content, picture, window, area }
    }

    /// Along each axis: the point at which the content starts, and how many points a pixel of it takes.
    fn axes(self, points: Size) -> [(f64, f64); 2] {
        let content = self.picture.rect().middle(self.content.width, self.content.height);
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
            let (zoom, points_a_pixel) = (shown / picture, points / pixels);
            ((start + margin * zoom) * points_a_pixel, zoom * points_a_pixel)
        })
    }

    /// The content's pixel under a place in a window of so many points.
    pub fn to_content(self, place: Point, points: Size) -> (i32, i32) {
        let [across, down] = self.axes(points);
        let map = |place: i32, (start, zoom): (f64, f64)| {
            ((f64::from(place) + 0.5 - start) / zoom).floor() as i32
        };
        (map(place.x, across), map(place.y, down))
    }

    /// Where a part of the content is, in a window of so many points.
    pub fn to_window(self, part: Rect, points: Size) -> Rect {
        let [across, down] = self.axes(points);
        let map = |place: i32, (start, zoom): (f64, f64)| {
            (start + f64::from(place) * zoom).round() as i32
        };
        let (x, y) = (map(part.x, across), map(part.y, down));
        Rect::new(x, y, map(part.right(), across) - x, map(part.bottom(), down) - y)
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
