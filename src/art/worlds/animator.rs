//! The things that move in the scenery. They have no state: where each is follows from the time.

use super::canvas::BORDER;
use super::noise::chance;
use crate::gfx::{Color, Frame, IMAGE_ZOOM, Point, Rect, Stamp};

/// They move only this often, so that most frames paint none of them.
const STEP_MS: u32 = 125;
/// Drifting things come round again after so many dots.
const SPAN: (f32, f32) = (560.0, 290.0);

/// Draws in the dots of the `Canvas`, and never over the border.
pub struct SceneryAnimator<'a> {
    frame: &'a mut Frame,
    middle: Point,
    /// The area inside the border, and the colour that shades it.
    framed: Option<(Rect, Color)>,
    pub seconds: f32,
}

impl<'a> SceneryAnimator<'a> {
    pub fn new(
        frame: &'a mut Frame,
        middle: Point,
        framed: Option<(Rect, Color)>,
        ms: u32,
    ) -> Self {
        Self { frame, middle, framed, seconds: (ms / STEP_MS * STEP_MS) as f32 / 1000.0 }
    }

    pub fn dots(&mut self, Rect { x, y, width, height }: Rect, color: Color, strength: f32) {
        let [x, y, width, height] = [x, y, width, height].map(|length| length * IMAGE_ZOOM);
        let area = Rect { x, y, width, height }.moved(self.middle.x, self.middle.y);
        let touches = |other: Rect| !area.intersection(other).is_empty();
        let color = match self.framed {
            _ if strength <= 0.0 => return,
            Some((inside, shade)) if area.intersection(inside) == area => color.times(shade),
            Some((inside, _)) if touches(inside.inset(-BORDER, -BORDER)) => return,
            _ => color,
        };
        self.frame.tint(area, color, strength);
    }

    /// A picture from `assets/scenery.txt`, standing on this dot.
    pub fn stamp(&mut self, name: &str, (x, y): (i32, i32), palette: &[u32]) {
        let stamp = Stamp::new(name, palette);
        let area = stamp.area(x, y);
        for row in 0..area.height {
            let colors: Vec<_> = (0..area.width).map(|column| stamp.color(column, row)).collect();
            let mut x = area.x;
            for run in colors.chunk_by(|left, right| left == right) {
                if let Some(color) = run[0] {
                    self.dots(Rect::new(x, area.y + row, run.len() as i32, 1), color, 1.0);
                }
                x += run.len() as i32;
            }
        }
    }

    /// The x of something that crosses the scenery again and again, at so many dots a second.
    pub fn crossing(&self, start: f32, speed: f32) -> i32 {
        ((start + SPAN.0 / 2.0 + speed * self.seconds).rem_euclid(SPAN.0) - SPAN.0 / 2.0) as i32
    }

    /// From 0 to 1 and back in so many seconds. Each `seed` is at another point of that.
    pub fn pulse(&self, period: f32, seed: i32) -> f32 {
        0.5 + 0.5 * (std::f32::consts::TAU * (self.seconds / period + chance(seed, 1))).sin()
    }

    /// Where one of a swarm is that sways along at about so many dots a second.
    pub fn drifting(&self, index: i32, (right, down): (f32, f32)) -> Rect {
        let pace = 0.6 + 0.8 * chance(index, 2);
        let x =
            self.crossing(SPAN.0 * chance(index, 3) + 8.0 * self.pulse(7.0, index), right * pace);
        let y = (SPAN.1 * chance(index, 4) + down * pace * self.seconds).rem_euclid(SPAN.1);
        Rect::new(x, (y - SPAN.1 / 2.0) as i32, 1, 1)
    }

    /// Two pictures in turn, as of wings.
    pub fn flap(&self, [up, down]: [&'static str; 2], seed: i32) -> &'static str {
        if self.pulse(1.0, seed) > 0.5 { up } else { down }
    }
}
