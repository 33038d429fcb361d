//! The points that float up from broken bricks.

use std::collections::VecDeque;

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
    age_ms: u32,
}

/// The floating score numbers, newest first.
#[derive(Default)]
pub struct Points(VecDeque<FloatingNumber>);

impl Points {
    pub fn add(&mut self, mut points: u32, mut start: Point) {
        if points == 0 {
            return;
        }
        start.x = COURT.keep_inside(start.x.into(), POINTS_LABEL_WIDTH.into()) as i32;
        self.0.retain(|old| {
            let is_near = Rect::around(start, 2 * POINTS_LABEL_WIDTH, 2 * POINTS_LABEL_HEIGHT)
                .contains(old.start);
            if is_near {
                points = points.saturating_add(old.points);
            }
            !is_near
        });
        self.0.push_front(FloatingNumber { points, start, age_ms: 0 });
        self.0.truncate(MAX_POINTS_LABELS);
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|number| {
            number.age_ms += 1;
            number.age_ms < POINTS_LABEL_LIFETIME_MS
        });
    }

    pub fn draw(&self, frame: &mut Frame, theme: &Theme) {
        for FloatingNumber { points, start, age_ms } in &self.0 {
            let y = (start.y - (age_ms / LABEL_RISE_MS_PER_PIXEL) as i32).max(6);
            let text = number(*points);
            let plate = Rect::around(Point { y, ..*start }, Font::LABEL.width(&text) + 4, 11);
            frame.tint(plate, theme.background, 0.85);
            Font::LABEL.centre(frame, plate, theme.accent, &text);
        }
    }
}
