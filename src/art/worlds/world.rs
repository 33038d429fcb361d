//! A world's definition, and the painting and caching of its scenery.

use std::cell::RefCell;
use std::rc::Rc;

use super::animator::SceneryAnimator;
use super::canvas::SceneryCanvas;
use crate::audio::Track;
use crate::gfx::{Color, Frame, IMAGE_ZOOM, Image, Point, Rect, Size};
use crate::ui::Theme;

/// How strongly a custom background covers the scenery. The scenery is nearly hidden, because the
/// player chose their colours to stand out against that background.
const OWN_BACKGROUND_STRENGTH: f32 = 0.85;

/// A visual and musical theme for a group of levels.
pub struct World {
    pub name: &'static str,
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
    /// animated if `ms` is given.
    pub fn draw(
        &self,
        frame: &mut Frame,
        bordered_area: Option<Rect>,
        ms: Option<u32>,
        theme: &Theme,
    ) {
        let anchor = bordered_area.unwrap_or(frame.rect());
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
            let middle =
                Point { x: x + (anchor.x - x) % IMAGE_ZOOM, y: y + (anchor.y - y) % IMAGE_ZOOM };
            let image = self.image(picture, middle, bordered_area);
            let Size { width, height } = image.size();
            let Rect { x, y, .. } = Rect::around(middle, width * IMAGE_ZOOM, height * IMAGE_ZOOM);
            frame.image(Point { x, y }, image);
            if let Some(ms) = ms {
                (self.animate)(&mut SceneryAnimator::new(
                    frame,
                    middle,
                    bordered_area.map(|it| (it, self.court_tint)),
                    ms,
                ));
            }
            if theme.has_custom_background
                && let Some(area) = bordered_area
            {
                frame.tint(area, theme.background, OWN_BACKGROUND_STRENGTH);
            }
        });
    }

    fn image(&self, picture: Rect, middle: Point, bordered_area: Option<Rect>) -> Rc<Image> {
        let key = (self.name, picture, bordered_area);
        let cached = IMAGE_CACHE.take().filter(|(old, _)| *old == key);
        let image =
            cached.map_or_else(|| self.paint_image(picture, middle, bordered_area), |(_, it)| it);
        IMAGE_CACHE.set(Some((key, image.clone())));
        image
    }

    fn paint_image(&self, picture: Rect, middle: Point, bordered_area: Option<Rect>) -> Rc<Image> {
        let reach = |length: i32| length / IMAGE_ZOOM / 2 + 2;
        let mut canvas = SceneryCanvas::new(reach(picture.width), reach(picture.height));
        (self.paint)(&mut canvas);
        if let Some(area) = bordered_area {
            let Rect { x, y, width, height } = area.moved(-middle.x, -middle.y);
            let [x, y, width, height] = [x, y, width, height].map(|length| length / IMAGE_ZOOM);
            let inside = Rect { x, y, width, height };
            canvas.shade(inside, |_, _, color| {
                color.times(self.court_tint).mix(self.court_tint, 0.06)
            });
            canvas.border(inside, self.border);
        }
        Rc::new(canvas.into_image())
    }
}
