//! Computes the window's size and position.

use crate::gfx::{Point, Rect, Size};
use crate::store::config::WindowSettings;
use crate::store::placement::{Borders, Placement};

pub const MIN_WINDOW_SIZE: Size = Size { width: 160, height: 160 };
/// A generous guess at the window's borders, used until the desktop reports the real ones.
const DEFAULT_WINDOW_BORDERS: Borders = Borders { top: 40, left: 4, bottom: 8, right: 4 };

/// One of the desktop's displays.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub bounds: Rect,
    /// The part that no panel or dock covers.
    pub usable_area: Rect,
}

/// What the open screens need from the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Content {
    /// The size before any zoom.
    pub size: Size,
    pub wants_wide_window: bool,
}

/// The window's position, size and zoom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowGeometry {
    /// The window's rectangle on the desktop, without its borders.
    pub rect: Rect,
    /// The zoom in use, which is less than `window.scale` if that does not fit the display.
    pub zoom: u32,
}

pub fn borders(placement: Placement) -> Borders {
    placement.borders.unwrap_or(DEFAULT_WINDOW_BORDERS)
}

/// The display that the window was last on or, if that is gone, the first.
pub fn display_of(displays: &[Display], placement: Placement) -> Option<Display> {
    let contains_window =
        |display: &&Display| placement.centre.is_some_and(|it| display.bounds.contains(it));
    displays.iter().find(contains_window).or(displays.first()).copied()
}

/// Chooses a size and position that keep the window and its borders within the display's usable
/// area.
pub fn window_geometry(
    display: Display,
    content: Content,
    settings: WindowSettings,
    placement: Placement,
) -> WindowGeometry {
    let available_area = without_borders(display.usable_area, borders(placement));
    let zoom = zoom(display.usable_area, available_area, content.size, settings);
    let zoomed_size = Size { width: content.size.width * zoom, height: content.size.height * zoom };
    let window_size = match placement.size {
        Some([width, height]) => {
            grown_to_hold(Size::new(width.into(), height.into()), content.size, settings.size())
        }
        None if content.wants_wide_window && settings.scale == 0 => {
            wide_size(display).shrunk_to_fit(available_area.size()).at_least(zoomed_size)
        }
        None => zoomed_size,
    };
    let Size { width, height } =
        window_size.shrunk_to_fit(available_area.size()).at_least(MIN_WINDOW_SIZE);
    let centre = match placement.centre {
        Some(centre) if display.bounds.contains(centre) => Point::from(centre),
        _ => available_area.centre(),
    };
    WindowGeometry {
        rect: Rect::around(centre, width, height).moved_into(available_area),
        zoom: zoom as u32,
    }
}

/// The size of a wide window: 16:9, at three quarters of the display's height.
fn wide_size(display: Display) -> Size {
    let height = display.bounds.height * 3 / 4;
    Size { width: height * 16 / 9, height }
}

/// The size for a window that the player has resized. It grows only if `content_size` does not
/// fit at the zoom that the `usual` size has in it.
fn grown_to_hold(dragged: Size, content_size: Size, usual: Size) -> Size {
    let zoomed = |length: i32| {
        (length * dragged.width / usual.width).min(length * dragged.height / usual.height)
    };
    dragged
        .at_least(Size { width: zoomed(content_size.width), height: zoomed(content_size.height) })
}

fn without_borders(mut area: Rect, borders: Borders) -> Rect {
    area.cut_top(borders.top.into());
    area.cut_left(borders.left.into());
    area.cut_bottom(borders.bottom.into());
    area.cut_right(borders.right.into());
    area
}

fn zoom(usable: Rect, available_area: Rect, content_size: Size, settings: WindowSettings) -> i32 {
    let requested_zoom = match settings.scale {
        0 => usable.height * 3 / 4 / settings.size().height,
        scale => scale as i32,
    };
    requested_zoom
        .min(available_area.width / content_size.width)
        .min(available_area.height / content_size.height)
        .max(1)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::store::config::Settings;
    use crate::testing::seeded_config;

    const WINDOW_BORDERS: Borders = Borders { top: 30, left: 2, bottom: 2, right: 2 };
    const DEFAULT_CONTENT_SIZE: Size = Size { width: 400, height: 500 };
    const EDITOR_CONTENT_SIZE: Size = Size { width: 640, height: 500 };

    /// A display with a panel 40 pixels high at the bottom.
    fn display(x: i32, width: i32, height: i32) -> Display {
        let bounds = Rect::new(x, 0, width, height);
        Display { bounds, usable_area: Rect { height: height - 40, ..bounds } }
    }

    fn narrow(size: Size) -> Content {
        Content { size, wants_wide_window: false }
    }

    fn placement_with_borders() -> Placement {
        Placement { borders: Some(WINDOW_BORDERS), ..Placement::default() }
    }

    fn window_settings_with_scale(scale: u32) -> WindowSettings {
        WindowSettings { scale, ..Settings::default().window.display }
    }

    #[test]
    fn a_new_window_is_centred_at_the_zoom_that_suits_its_display() {
        for ((width, height), content_size, scale, rect, zoom) in [
            ((1366, 768), DEFAULT_CONTENT_SIZE, 0, [483, 128, 400, 500], 1),
            ((1920, 1080), DEFAULT_CONTENT_SIZE, 0, [760, 284, 400, 500], 1),
            ((2560, 1440), DEFAULT_CONTENT_SIZE, 0, [880, 214, 800, 1000], 2),
            ((3840, 2160), DEFAULT_CONTENT_SIZE, 0, [1320, 324, 1200, 1500], 3),
            ((3840, 2160), EDITOR_CONTENT_SIZE, 0, [960, 324, 1920, 1500], 3),
            ((3840, 2160), DEFAULT_CONTENT_SIZE, 1, [1720, 824, 400, 500], 1),
            ((1920, 1080), DEFAULT_CONTENT_SIZE, 3, [560, 34, 800, 1000], 2),
            ((1080, 1920), EDITOR_CONTENT_SIZE, 0, [220, 704, 640, 500], 1),
            ((1366, 768), Size::new(400, 900), 0, [529, 30, 309, 696], 1),
        ] {
            let geometry = window_geometry(
                display(0, width, height),
                narrow(content_size),
                window_settings_with_scale(scale),
                placement_with_borders(),
            );
            let [x, y, width, height] = rect;
            assert_eq!(geometry, WindowGeometry { rect: Rect::new(x, y, width, height), zoom });
        }
    }

    #[test]
    fn a_remembered_window_returns_to_its_display_or_else_fits_the_first() {
        let two_displays = [display(0, 1366, 768), display(1366, 2560, 1440)];
        let large_placement = Placement {
            size: Some([1000, 1250]),
            centre: Some((2400, 700)),
            ..placement_with_borders()
        };
        let wide_placement = Placement {
            size: Some([1280, 680]),
            centre: Some((683, 370)),
            ..placement_with_borders()
        };
        let edge_placement = Placement { centre: Some((202, 300)), ..placement_with_borders() };
        for (displays, placement, content_size, [x, y, width, height]) in [
            (&two_displays[..], large_placement, DEFAULT_CONTENT_SIZE, [1900, 75, 1000, 1250]),
            (&two_displays[..], large_placement, EDITOR_CONTENT_SIZE, [1600, 75, 1600, 1250]),
            (&two_displays[..], wide_placement, EDITOR_CONTENT_SIZE, [43, 30, 1280, 680]),
            (&two_displays[..1], large_placement, DEFAULT_CONTENT_SIZE, [405, 30, 556, 696]),
            (&two_displays[..], edge_placement, DEFAULT_CONTENT_SIZE, [2, 50, 400, 500]),
            (&two_displays[..], edge_placement, EDITOR_CONTENT_SIZE, [2, 50, 640, 500]),
        ] {
            let display = display_of(displays, placement).unwrap();
            let geometry = window_geometry(
                display,
                narrow(content_size),
                window_settings_with_scale(0),
                placement,
            );
            assert_eq!(geometry.rect, Rect::new(x, y, width, height));
        }
    }

    #[test]
    fn only_a_window_with_its_automatic_size_is_widened() {
        let wide_content = Content { size: DEFAULT_CONTENT_SIZE, wants_wide_window: true };
        for ((width, height), scale, size, expected_size) in [
            ((1366, 768), 0, None, Size::new(1024, 576)),
            ((1920, 1080), 0, None, Size::new(1440, 810)),
            ((3840, 2160), 0, None, Size::new(2880, 1620)),
            ((1280, 1024), 0, None, Size::new(1276, 717)),
            ((1080, 1920), 0, None, Size::new(1076, 1000)),
            ((1920, 1080), 1, None, Size::new(400, 500)),
            ((1920, 1080), 0, Some([480, 600]), Size::new(480, 600)),
        ] {
            let geometry = window_geometry(
                display(0, width, height),
                wide_content,
                window_settings_with_scale(scale),
                Placement { size, ..placement_with_borders() },
            );
            assert_eq!(geometry.rect.size(), expected_size);
        }
    }

    proptest! {
        #![proptest_config(seeded_config(2000))]

        #[test]
        fn whatever_is_remembered_the_window_and_its_frame_fit(
            (width, height) in (640..8000_i32, 480..5000_i32),
            (config_width, config_height) in (320..=3840_u32, 400..=2160_u32),
            scale in 0..=8_u32,
            wants_wide_window in any::<bool>(),
            size in any::<Option<[u16; 2]>>(),
            centre in any::<Option<(i32, i32)>>(),
        ) {
            let settings = WindowSettings {
                width: config_width,
                height: config_height,
                ..window_settings_with_scale(scale)
            };
            let display = display(-width, width, height);
            let content = Content { size: settings.size().at_least(EDITOR_CONTENT_SIZE), wants_wide_window };
            let placement = Placement { size, centre, ..placement_with_borders() };
            let rect = window_geometry(display, content, settings, placement).rect;
            let available_area = without_borders(display.usable_area, WINDOW_BORDERS);
            prop_assert_eq!(rect.intersection(available_area), rect);
        }
    }
}
