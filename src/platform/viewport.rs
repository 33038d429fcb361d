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
    pub picture_area: Rect,
}

impl Viewport {
    pub fn new(content: Size, window: Size) -> Self {
        let zoom_to_fit =
            |window: i32, content: i32| f64::from(window.max(1)) / f64::from(content.max(1));
        let max_zoom = zoom_to_fit(window.width, content.width)
            .min(zoom_to_fit(window.height, content.height));
        let is_near_whole_zoom = max_zoom.floor() >= max_zoom * MIN_FRACTION_FOR_WHOLE_ZOOM;
        let zoom = if is_near_whole_zoom { max_zoom.floor() } else { max_zoom };
        let picture_length = |window: i32, content: i32| {
            ((f64::from(window) / zoom) as i32).clamp(content, content * MAX_PICTURE_TO_CONTENT)
        };
        let picture = Size {
            width: picture_length(window.width, content.width),
            height: picture_length(window.height, content.height),
        };
        let zoomed_length = |length: i32| (f64::from(length) * zoom).ceil() as i32;
        let area =
            window.rect().centred(zoomed_length(picture.width), zoomed_length(picture.height));
        Self { content, picture, window, picture_area: area }
    }

    /// For each axis, the content's offset and the size of one content pixel, in window points.
    fn axis_offsets_and_scales(self, points: Size) -> [(f64, f64); 2] {
        let content = self.picture.rect().centred(self.content.width, self.content.height);
        [
            [
                self.picture_area.x,
                self.picture_area.width,
                self.picture.width,
                content.x,
                points.width,
                self.window.width,
            ],
            [
                self.picture_area.y,
                self.picture_area.height,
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
        let [x_axis, y_axis] = self.axis_offsets_and_scales(points);
        let to_content_coordinate = |position: i32, (start, zoom): (f64, f64)| {
            ((f64::from(position) + 0.5 - start) / zoom).floor() as i32
        };
        (to_content_coordinate(position.x, x_axis), to_content_coordinate(position.y, y_axis))
    }

    /// Converts a content rectangle to window points. `points` is the window's size in points.
    pub fn to_window(self, part: Rect, points: Size) -> Rect {
        let [x_axis, y_axis] = self.axis_offsets_and_scales(points);
        let to_window_coordinate = |position: i32, (start, zoom): (f64, f64)| {
            (start + f64::from(position) * zoom).round() as i32
        };
        let (x, y) = (to_window_coordinate(part.x, x_axis), to_window_coordinate(part.y, y_axis));
        Rect::new(
            x,
            y,
            to_window_coordinate(part.right(), x_axis) - x,
            to_window_coordinate(part.bottom(), y_axis) - y,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONTENT_SIZE: Size = Size { width: 400, height: 500 };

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
            let viewport = Viewport::new(CONTENT_SIZE, Size::new(window.0, window.1));
            assert_eq!(viewport.picture, Size::new(picture.0, picture.1));
            assert!(
                viewport.picture_area.width >= window.0 as i32 - 1
                    && viewport.picture_area.height >= window.1 as i32 - 1
            );
        }
        assert_eq!(
            Viewport::new(CONTENT_SIZE, Size::new(16_000, 160)).picture,
            Size::new(1600, 500)
        );
    }

    #[test]
    fn the_pointer_meets_the_content_at_odd_sizes_and_on_hidpi() {
        for (points, pixels) in [
            ((400, 500), (400, 500)),
            ((1001, 703), (1001, 703)),
            ((433, 911), (866, 1822)),
            ((777, 556), (1165, 834)),
        ] {
            let viewport = Viewport::new(CONTENT_SIZE, Size::new(pixels.0, pixels.1));
            let points = Size::new(points.0, points.1);
            let content_rect = viewport.to_window(CONTENT_SIZE.rect(), points);
            assert!(
                (2 * content_rect.x + content_rect.width).abs_diff(points.width) <= 3,
                "{content_rect:?}"
            );
            for (x, y) in [(0, 0), (100, 375), (399, 499)] {
                let window_position = viewport.to_window(Rect::new(x, y, 1, 1), points).centre();
                let (seen_x, seen_y) = viewport.to_content(window_position, points);
                assert!(seen_x.abs_diff(x) <= 1 && seen_y.abs_diff(y) <= 1, "{points:?}");
            }
        }
    }
}
