//! The points that float up from broken bricks.

use crate::art::Expiring;
use crate::gfx::{Font, Frame, Point, Rect};
use crate::i18n::number;
use crate::rules::brickout::level::COURT;
use crate::ui::Theme;

const POINTS_LABEL_LIFETIME_MS: u32 = 650;
const LABEL_RISE_MS_PER_PIXEL: u32 = 36;
const MAX_POINTS_LABELS: usize = 6;
/// The width reserved for one number. Numbers that would overlap are added together instead.
const POINTS_LABEL_WIDTH: i32 = 44;
const POINTS_LABEL_HEIGHT: i32 = 22;

struct FloatingNumber {
    points: u32,
    start: Point,
}

/// The floating score numbers.
#[derive(Default)]
pub struct Points(Expiring<FloatingNumber, POINTS_LABEL_LIFETIME_MS>);

impl Points {
    pub fn add(&mut self, mut points: u32, mut start: Point) {
        if points == 0 {
            return;
        }
        start.x = COURT.keep_inside(start.x.into(), POINTS_LABEL_WIDTH.into()) as i32;
        let vicinity = Rect::around(start, 2 * POINTS_LABEL_WIDTH, 2 * POINTS_LABEL_HEIGHT);
        while let Some(near) = self.0.take(|old| vicinity.contains(old.start)) {
            points = points.saturating_add(near.points);
        }
        self.0.push(FloatingNumber { points, start });
        self.0.keep_newest(MAX_POINTS_LABELS);
    }

    pub fn tick(&mut self) {
        self.0.tick();
    }

    pub fn draw(&self, frame: &mut Frame, theme: &Theme) {
        for (FloatingNumber { points, start }, age_ms) in self.0.iter().rev() {
            let y = (start.y - (age_ms / LABEL_RISE_MS_PER_PIXEL) as i32).max(6);
            let text = number(*points);
            let plate = Rect::around(Point { y, ..*start }, Font::LABEL.width(&text) + 4, 11);
            frame.tint(plate, theme.background, 0.85);
            Font::LABEL.centre(frame, plate, theme.accent, &text);
        }
    }
}
