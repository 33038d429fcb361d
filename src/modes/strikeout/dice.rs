//! A die in three dimensions: a rounded cube, traced pixel by pixel.

use crate::gfx::{Color, Frame, Point, Rect};

pub const IVORY: Color = Color(0xf8f4e4);
const PIP: Color = Color(0x1c1830);
/// The radius of the die's edges, and its pips' radius and spacing. The unit is half the die's width.
const ROUNDING: f32 = 0.28;
const PIP_RADIUS: f32 = 0.19;
const PIP_SPREAD: f32 = 0.48;
/// The distance from the die's middle to its furthest point.
const REACH: f32 = 1.55;
const LIGHT: Vector = [-0.35, -0.45, 0.82];

type Vector = [f32; 3];

/// How a die is turned, in radians about the screen's x, y and z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose(pub Vector);

impl Pose {
    pub const AT_REST: Self = Self([0.0; 3]);

    /// A direction on the screen, as the die sees it.
    fn into_die(self, mut vector: Vector) -> Vector {
        for axis in (0..3).rev() {
            let ((sin, cos), a, b) = (self.0[axis].sin_cos(), (axis + 1) % 3, (axis + 2) % 3);
            let before = vector;
            vector[a] = cos * before[a] + sin * before[b];
            vector[b] = cos * before[b] - sin * before[a];
        }
        vector
    }
}

/// Draws a die with edges of `size` pixels. At rest it shows `face`.
pub fn draw(frame: &mut Frame, centre: Point, size: i32, face: u32, pose: Pose, color: Color) {
    let (light, faces) = (pose.into_die(LIGHT), faces_around(face));
    shade(frame, centre, size, pose, |spot| {
        let axis = (0..3).max_by(|&a, &b| spot[a].abs().total_cmp(&spot[b].abs())).unwrap_or(0);
        let face = if spot[axis] > 0.0 { faces[axis] } else { 7 - faces[axis] };
        let paint =
            if is_on_pip(face, spot[(axis + 1) % 3], spot[(axis + 2) % 3]) { PIP } else { color };
        let normal = outside_core(spot);
        let brightness = dot(normal, light) / dot(normal, normal).sqrt();
        paint.darker(0.7 * (LIGHT[2] - brightness))
    });
}

/// A die's face alone. Tracing is too slow for a picture that is drawn in every frame.
pub fn draw_flat(frame: &mut Frame, centre: Point, size: i32, face: u32) {
    let square = Rect::around(centre, size, size);
    frame.fill(square.inset(1, 0), IVORY.darker(0.3));
    frame.fill(square.inset(0, 1), IVORY.darker(0.3));
    frame.fill(square.inset(1, 1), IVORY);
    for (across, down) in (0..9).map(|place| (place % 3 - 1, place / 3 - 1)) {
        if is_on_pip(face, across as f32 * PIP_SPREAD, down as f32 * PIP_SPREAD) {
            frame.disc(square.middle(4, 4).moved(across * size / 4, down * size / 4), PIP);
        }
    }
}

pub fn draw_shadow(frame: &mut Frame, centre: Point, size: i32, pose: Pose, color: Color) {
    shade(frame, centre, size, pose, |_| color);
}

/// Gives each pixel of a die the colour that `paint` makes of the spot that is seen there.
fn shade(frame: &mut Frame, centre: Point, size: i32, pose: Pose, paint: impl Fn(Vector) -> Color) {
    let [right, down, eye] =
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(|axis| pose.into_die(axis));
    let half = size as f32 / 2.0;
    frame.shade(Rect::around(centre, size * 8 / 5, size * 8 / 5), |pixel| {
        let [x, y] =
            [pixel.x - centre.x, pixel.y - centre.y].map(|offset| (offset as f32 + 0.5) / half);
        trace(std::array::from_fn(|i| x * right[i] + y * down[i]), eye).map(&paint)
    });
}

fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The vector to a point from the sharp cube inside the die. The die is everything within
/// `ROUNDING` of that cube.
fn outside_core(point: Vector) -> Vector {
    point.map(|along| along - along.clamp(ROUNDING - 1.0, 1.0 - ROUNDING))
}

/// The point of the die that is seen at `origin`, found by ray marching.
fn trace(origin: Vector, eye: Vector) -> Option<Vector> {
    let start = (REACH * REACH - dot(origin, origin)).max(0.0).sqrt();
    let mut depth = start;
    while depth > -start {
        let point = std::array::from_fn(|i| origin[i] + depth * eye[i]);
        let free = dot(outside_core(point), outside_core(point)).sqrt() - ROUNDING;
        if free < 0.02 {
            return Some(point);
        }
        depth -= free;
    }
    None
}

/// The faces towards +x, +y and +z of a real die that shows `top`. Opposite ones add up to 7.
fn faces_around(top: u32) -> [u32; 3] {
    let pair = top.min(7 - top);
    [pair % 3 + 1, (pair + 1) % 3 + 1, top]
}

fn is_on_pip(face: u32, u: f32, v: f32) -> bool {
    let [column, row] = [u, v].map(|along| (along / PIP_SPREAD).round().clamp(-1.0, 1.0));
    let has_pip = match (column as i32, row as i32) {
        (0, 0) => face % 2 == 1,
        (1, -1) | (-1, 1) => face >= 2,
        (1, 1) | (-1, -1) => face >= 4,
        (_, 0) => face == 6,
        _ => false,
    };
    has_pip
        && (u - column * PIP_SPREAD).powi(2) + (v - row * PIP_SPREAD).powi(2) < PIP_RADIUS.powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Pixels, Size};

    #[test]
    fn turning_a_die_does_not_stretch_it() {
        let turned = Pose([0.4, 1.3, 2.9]).into_die([0.6, 0.0, 0.8]);
        assert!((dot(turned, turned) - 1.0).abs() < 1e-5, "{turned:?}");
    }

    #[test]
    fn a_die_at_rest_shows_as_many_pips_as_its_face() {
        for face in 1..=6 {
            let frame = Pixels::of(Size::new(80, 80), |frame| {
                draw(frame, Point { x: 40, y: 40 }, 80, face, Pose::AT_REST, IVORY)
            });
            let spots =
                [20, 40, 60].into_iter().flat_map(|y| [20, 40, 60].map(|x| frame.row(y)[x]));
            assert_eq!(spots.filter(|spot| !spot.is_light()).count(), face as usize);
        }
    }
}
