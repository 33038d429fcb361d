//! A world's definition, and the painting and caching of its scenery.

use std::cell::RefCell;
use std::rc::Rc;

use super::animator::SceneryAnimator;
use super::canvas::SceneryCanvas;
use crate::audio::Track;
use crate::gfx::{Color, Frame, IMAGE_ZOOM, Image, Point, Rect, Size};
use crate::i18n::Phrase;
use crate::ui::Theme;

/// How strongly a custom background covers the scenery. The scenery is nearly hidden, because the
/// player chose their colours to stand out against that background.
const CUSTOM_BACKGROUND_OPACITY: f32 = 0.85;

/// A visual and musical theme for a group of levels.
pub struct World {
    pub name: Phrase,
    pub color: Color,
    pub track: Track,
    /// The colour that tints the scenery inside the border, so that the ball stands out.
    pub(super) court_tint: Color,
    /// The name of the border's tile in `assets/scenery.txt`, and the tile's palette.
    pub(super) border: (&'static str, &'static [u32]),
    pub(super) paint: fn(&mut SceneryCanvas),
    pub(super) animate: fn(&mut SceneryAnimator),
}

/// The key of a cached scenery image: the world's name, the picture's area and the bordered area.
type ImageCacheKey = (&'static str, Rect, Option<Rect>);

thread_local! {
    /// The most recently painted image. One entry is enough, because a frame shows only one world.
    static IMAGE_CACHE: RefCell<Option<(ImageCacheKey, Rc<Image>)>> = const { RefCell::new(None) };
}

impl World {
    /// Fills the picture with scenery, with a border around `bordered_area`. The scenery is
    /// animated if `animation_ms` is given.
    pub fn draw(
        &self,
        frame: &mut Frame,
        bordered_area: Option<Rect>,
        animation_ms: Option<u32>,
        theme: &Theme,
    ) {
        let alignment_area = bordered_area.unwrap_or(frame.rect());
        frame.with_margins(|frame, picture| {
            if !theme.has_scenery {
                frame.fill(picture, theme.background);
                if let Some(area) = bordered_area {
                    frame.fill(area.inset(-4, -4), theme.line);
                    frame.fill(area, theme.background);
                }
                return;
            }
            // Align the scenery's enlarged pixels with the border.
            let Point { x, y } = picture.centre();
            let scenery_centre = Point {
                x: x + (alignment_area.x - x) % IMAGE_ZOOM,
                y: y + (alignment_area.y - y) % IMAGE_ZOOM,
            };
            let image = self.image(picture, scenery_centre, bordered_area);
            let Size { width, height } = image.size();
            let Rect { x, y, .. } =
                Rect::around(scenery_centre, width * IMAGE_ZOOM, height * IMAGE_ZOOM);
            frame.image(Point { x, y }, image);
            if let Some(animation_ms) = animation_ms {
                (self.animate)(&mut SceneryAnimator::new(
                    frame,
                    scenery_centre,
                    bordered_area.map(|it| (it, self.court_tint)),
                    animation_ms,
                ));
            }
            if theme.has_custom_background
                && let Some(area) = bordered_area
            {
                frame.tint(area, theme.background, CUSTOM_BACKGROUND_OPACITY);
            }
        });
    }

    fn image(
        &self,
        picture: Rect,
        scenery_centre: Point,
        bordered_area: Option<Rect>,
    ) -> Rc<Image> {
        let cache_key = (self.name.english(), picture, bordered_area);
        let cached_image = IMAGE_CACHE.take().filter(|(old, _)| *old == cache_key);
        let image = cached_image
            .map_or_else(|| self.paint_image(picture, scenery_centre, bordered_area), |(_, it)| it);
        IMAGE_CACHE.set(Some((cache_key, image.clone())));
        image
    }

    fn paint_image(
        &self,
        picture: Rect,
        scenery_centre: Point,
        bordered_area: Option<Rect>,
    ) -> Rc<Image> {
        let half_size_in_dots = |length: i32| length / IMAGE_ZOOM / 2 + 2;
        let mut canvas =
            SceneryCanvas::new(half_size_in_dots(picture.width), half_size_in_dots(picture.height));
        (self.paint)(&mut canvas);
        if let Some(area) = bordered_area {
            let Rect { x, y, width, height } = area.moved(-scenery_centre.x, -scenery_centre.y);
            let [x, y, width, height] = [x, y, width, height].map(|length| length / IMAGE_ZOOM);
            let area_inside_border = Rect { x, y, width, height };
            canvas.shade(area_inside_border, |_, _, color| {
                color.times(self.court_tint).mix(self.court_tint, 0.06)
            });
            canvas.border(area_inside_border, self.border);
        }
        Rc::new(canvas.into_image())
    }
}
