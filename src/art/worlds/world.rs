//! One world, and how its scenery is painted once and then shown.

use std::cell::RefCell;
use std::rc::Rc;

use super::animator::SceneryAnimator;
use super::canvas::Canvas;
use crate::audio::Track;
use crate::gfx::{Color, Frame, IMAGE_ZOOM, Image, Point, Rect, Size};
use crate::ui::Theme;

/// The player's pieces are made to show on the player's background, so that all but hides the scenery.
const OWN_BACKGROUND_STRENGTH: f32 = 0.85;

/// One world.
pub struct World {
    pub name: &'static str,
    pub color: Color,
    pub track: Track,
    /// Inside the border the scenery is seen as through glass of this colour, so the ball stands out.
    pub(super) shade: Color,
    /// The tile of its border in `assets/scenery.txt`, and the colours for that.
    pub(super) border: (&'static str, &'static [u32]),
    pub(super) paint: fn(&mut Canvas),
    pub(super) animate: fn(&mut SceneryAnimator),
}

/// What a painted image depends on: the world's name, the picture and the area in the border.
type Key = (&'static str, Rect, Option<Rect>);

thread_local! {
    /// A frame shows one world, so only the last is kept.
    static PAINTED: RefCell<Option<(Key, Rc<Image>)>> = const { RefCell::new(None) };
}

impl World {
    /// Fills the whole picture, with the border around `framed`. Given a time, things move in it.
    pub fn draw(&self, frame: &mut Frame, framed: Option<Rect>, ms: Option<u32>, theme: &Theme) {
        let anchor = framed.unwrap_or(frame.rect());
        frame.with_margins(|frame, picture| {
            if !theme.has_scenery {
                frame.fill(picture, theme.background);
                if let Some(area) = framed {
                    frame.fill(area.inset(-4, -4), theme.line);
                    frame.fill(area, theme.background);
                }
                return;
            }
            // The scenery's large pixels line up with the border.
            let Point { x, y } = picture.centre();
            let middle =
                Point { x: x + (anchor.x - x) % IMAGE_ZOOM, y: y + (anchor.y - y) % IMAGE_ZOOM };
            let image = self.image(picture, middle, framed);
            let Size { width, height } = image.size();
            let Rect { x, y, .. } = Rect::around(middle, width * IMAGE_ZOOM, height * IMAGE_ZOOM);
            frame.image(Point { x, y }, image);
            if let Some(ms) = ms {
                (self.animate)(&mut SceneryAnimator::new(
                    frame,
                    middle,
                    framed.map(|it| (it, self.shade)),
                    ms,
                ));
            }
            if let Some(area) = framed.filter(|_| theme.has_own_background) {
                frame.tint(area, theme.background, OWN_BACKGROUND_STRENGTH);
            }
        });
    }

    fn image(&self, picture: Rect, middle: Point, framed: Option<Rect>) -> Rc<Image> {
        let key = (self.name, picture, framed);
        let kept = PAINTED.take().filter(|(old, _)| *old == key);
        let image = kept.map_or_else(|| self.paint_image(picture, middle, framed), |(_, it)| it);
        PAINTED.set(Some((key, image.clone())));
        image
    }

    fn paint_image(&self, picture: Rect, middle: Point, framed: Option<Rect>) -> Rc<Image> {
        let reach = |length: i32| length / IMAGE_ZOOM / 2 + 2;
        let mut canvas = Canvas::new(reach(picture.width), reach(picture.height));
        (self.paint)(&mut canvas);
        if let Some(area) = framed {
            let Rect { x, y, width, height } = area.moved(-middle.x, -middle.y);
            let [x, y, width, height] = [x, y, width, height].map(|length| length / IMAGE_ZOOM);
            let inside = Rect { x, y, width, height };
            canvas.shade(inside, |_, _, color| color.times(self.shade).mix(self.shade, 0.06));
            canvas.border(inside, self.border);
        }
        Rc::new(canvas.into_image())
    }
}
