//! Draws the moving parts of the scenery. Positions are computed from the time, so no state is
//! kept.

use super::canvas::BORDER;
use super::noise::hash_noise;
use crate::gfx::{Color, Frame, IMAGE_ZOOM, Point, Rect, Stamp};

/// The time between scenery animation steps, long enough that most frames need no repaint.
const ANIMATION_STEP_MS: u32 = 125;
/// The width and height, in dots, after which drifting objects wrap around.
const DRIFT_WRAP_SIZE: (f32, f32) = (560.0, 290.0);

/// Draws moving scenery in `SceneryCanvas` dots, without covering the border.
pub struct SceneryAnimator<'a> {
    frame: &'a mut Frame,
    scenery_centre: Point,
    /// The area inside the border, and the colour that shades it.
    bordered_area: Option<(Rect, Color)>,
    pub seconds: f32,
}

impl<'a> SceneryAnimator<'a> {
    pub fn new(
        frame: &'a mut Frame,
        scenery_centre: Point,
        bordered_area: Option<(Rect, Color)>,
        ms: u32,
    ) -> Self {
        Self {
            frame,
            scenery_centre,
            bordered_area,
            seconds: (ms / ANIMATION_STEP_MS * ANIMATION_STEP_MS) as f32 / 1000.0,
        }
    }

    fn to_screen(&self, Rect { x, y, width, height }: Rect) -> Rect {
        let [x, y, width, height] = [x, y, width, height].map(|length| length * IMAGE_ZOOM);
        Rect { x, y, width, height }.moved(self.scenery_centre.x, self.scenery_centre.y)
    }

    pub fn dots(&mut self, area: Rect, color: Color, strength: f32) {
        let screen_area = self.to_screen(area);
        let overlaps = |other: Rect| !screen_area.intersection(other).is_empty();
        let color = match self.bordered_area {
            _ if strength <= 0.0 => return,
            Some((inside, shade)) if screen_area.intersection(inside) == screen_area => {
                color.times(shade)
            }
            Some((inside, _)) if overlaps(inside.inset(-BORDER, -BORDER)) => return,
            _ => color,
        };
        self.frame.tint(screen_area, color, strength);
    }

    /// Draws a sprite from `assets/scenery.txt` with its base at the given dot.
    pub fn stamp(&mut self, name: &str, (x, y): (i32, i32), palette: &[u32]) {
        let stamp = Stamp::new(name, palette);
        let area = stamp.area(x, y);
        if !self.frame.shows(self.to_screen(area)) {
            return;
        }
        for row in 0..area.height {
            let row_colors: Vec<_> =
                (0..area.width).map(|column| stamp.color(column, row)).collect();
            let mut x = area.x;
            for color_run in row_colors.chunk_by(|left, right| left == right) {
                if let Some(color) = color_run[0] {
                    self.dots(Rect::new(x, area.y + row, color_run.len() as i32, 1), color, 1.0);
                }
                x += color_run.len() as i32;
            }
        }
    }

    /// The current x of an object that moves at `speed` dots a second and wraps around the
    /// scenery.
    pub fn wrapping_x(&self, start: f32, speed: f32) -> i32 {
        ((start + DRIFT_WRAP_SIZE.0 / 2.0 + speed * self.seconds).rem_euclid(DRIFT_WRAP_SIZE.0)
            - DRIFT_WRAP_SIZE.0 / 2.0) as i32
    }

    /// A value that oscillates between 0 and 1 every `period` seconds. `seed` sets the phase.
    pub fn pulse(&self, period: f32, seed: i32) -> f32 {
        0.5 + 0.5 * (std::f32::consts::TAU * (self.seconds / period + hash_noise(seed, 1))).sin()
    }

    /// The position of particle `index`, which sways and drifts at about this many dots a second.
    pub fn particle_position(&self, index: i32, (speed_x, speed_y): (f32, f32)) -> Rect {
        let speed_factor = 0.6 + 0.8 * hash_noise(index, 2);
        let x = self.wrapping_x(
            DRIFT_WRAP_SIZE.0 * hash_noise(index, 3) + 8.0 * self.pulse(7.0, index),
            speed_x * speed_factor,
        );
        let y = (DRIFT_WRAP_SIZE.1 * hash_noise(index, 4) + speed_y * speed_factor * self.seconds)
            .rem_euclid(DRIFT_WRAP_SIZE.1);
        Rect::new(x, (y - DRIFT_WRAP_SIZE.1 / 2.0) as i32, 1, 1)
    }

    /// Alternates between two sprite names, to animate flapping wings.
    pub fn wing_sprite_name(&self, [up, down]: [&'static str; 2], seed: i32) -> &'static str {
        if self.pulse(1.0, seed) > 0.5 { up } else { down }
    }
}
