//! Draws a 3D die as a rounded cube, ray marched pixel by pixel.

use crate::gfx::{Color, Frame, Point, Rect};

pub const IVORY: Color = Color(0xf8f4e4);
const PIP_COLOR: Color = Color(0x1c1830);
/// The radius of the die's rounded edges. All lengths here are in units of half the die's width.
const EDGE_RADIUS: f32 = 0.28;
const PIP_RADIUS: f32 = 0.19;
const PIP_SPACING: f32 = 0.48;
/// The radius of a sphere that encloses the die.
const BOUNDING_RADIUS: f32 = 1.55;
const LIGHT_DIRECTION: Vector = [-0.35, -0.45, 0.82];

type Vector = [f32; 3];

/// A die's rotation, in radians about the screen's x, y and z axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DieRotation(pub Vector);

impl DieRotation {
    pub const AT_REST: Self = Self([0.0; 3]);

    /// Converts a direction from screen space to the die's own coordinate space.
    fn into_die_space(self, mut vector: Vector) -> Vector {
        for axis in (0..3).rev() {
            let (sin, cos) = self.0[axis].sin_cos();
            let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
            let before = vector;
            vector[a] = cos * before[a] + sin * before[b];
            vector[b] = cos * before[b] - sin * before[a];
        }
        vector
    }
}

/// Draws a die `size` pixels wide, which shows `face` when it is not rotated.
pub fn draw(
    frame: &mut Frame,
    centre: Point,
    size: i32,
    face: u32,
    rotation: DieRotation,
    color: Color,
) {
    let light = rotation.into_die_space(LIGHT_DIRECTION);
    let faces = faces_by_axis(face);
    shade(frame, centre, size, rotation, |spot| {
        let axis = (0..3).max_by(|&a, &b| spot[a].abs().total_cmp(&spot[b].abs())).unwrap_or(0);
        let face = if spot[axis] > 0.0 { faces[axis] } else { 7 - faces[axis] };
        let paint = if is_on_pip(face, spot[(axis + 1) % 3], spot[(axis + 2) % 3]) {
            PIP_COLOR
        } else {
            color
        };
        let normal = offset_from_inner_cube(spot);
        let brightness = dot_product(normal, light) / dot_product(normal, normal).sqrt();
        paint.darker(0.7 * (LIGHT_DIRECTION[2] - brightness))
    });
}

/// Draws one flat face of a die, for pictures redrawn every frame, where ray marching is too slow.
pub fn draw_flat(frame: &mut Frame, centre: Point, size: i32, face: u32) {
    let square = Rect::around(centre, size, size);
    frame.fill(square.inset(1, 0), IVORY.darker(0.3));
    frame.fill(square.inset(0, 1), IVORY.darker(0.3));
    frame.fill(square.inset(1, 1), IVORY);
    for (across, down) in (0..9).map(|place| (place % 3 - 1, place / 3 - 1)) {
        if is_on_pip(face, across as f32 * PIP_SPACING, down as f32 * PIP_SPACING) {
            frame.disc(square.centred(4, 4).moved(across * size / 4, down * size / 4), PIP_COLOR);
        }
    }
}

pub fn draw_shadow(
    frame: &mut Frame,
    centre: Point,
    size: i32,
    rotation: DieRotation,
    color: Color,
) {
    shade(frame, centre, size, rotation, |_| color);
}

/// Colours each pixel of a die by calling `paint` with the surface point visible at that pixel.
fn shade(
    frame: &mut Frame,
    centre: Point,
    size: i32,
    rotation: DieRotation,
    paint: impl Fn(Vector) -> Color,
) {
    let [right, down, eye] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]
        .map(|axis| rotation.into_die_space(axis));
    let half = size as f32 / 2.0;
    frame.shade(Rect::around(centre, size * 8 / 5, size * 8 / 5), |pixel| {
        let [x, y] =
            [pixel.x - centre.x, pixel.y - centre.y].map(|offset| (offset as f32 + 0.5) / half);
        ray_march(std::array::from_fn(|i| x * right[i] + y * down[i]), eye).map(&paint)
    });
}

fn dot_product(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The vector to `point` from the nearest point of the die's inner cube. The die consists of all
/// points within `EDGE_RADIUS` of that cube.
fn offset_from_inner_cube(point: Vector) -> Vector {
    point.map(|along| along - along.clamp(EDGE_RADIUS - 1.0, 1.0 - EDGE_RADIUS))
}

/// Finds the point on the die's surface that is visible at `origin`, or `None` if the ray misses.
fn ray_march(origin: Vector, eye: Vector) -> Option<Vector> {
    let start = (BOUNDING_RADIUS * BOUNDING_RADIUS - dot_product(origin, origin)).max(0.0).sqrt();
    let mut depth = start;
    while depth > -start {
        let point = std::array::from_fn(|i| origin[i] + depth * eye[i]);
        let distance = dot_product(offset_from_inner_cube(point), offset_from_inner_cube(point))
            .sqrt()
            - EDGE_RADIUS;
        if distance < 0.02 {
            return Some(point);
        }
        depth -= distance;
    }
    None
}

/// The faces towards +x, +y and +z of a die that shows `top`. Opposite faces add up to 7.
fn faces_by_axis(top: u32) -> [u32; 3] {
    let pair = top.min(7 - top);
    [pair % 3 + 1, (pair + 1) % 3 + 1, top]
}

fn is_on_pip(face: u32, u: f32, v: f32) -> bool {
    let [column, row] = [u, v].map(|along| (along / PIP_SPACING).round().clamp(-1.0, 1.0));
    let has_pip = match (column as i32, row as i32) {
        (0, 0) => face % 2 == 1,
        (1, -1) | (-1, 1) => face >= 2,
        (1, 1) | (-1, -1) => face >= 4,
        (_, 0) => face == 6,
        _ => false,
    };
    has_pip
        && (u - column * PIP_SPACING).powi(2) + (v - row * PIP_SPACING).powi(2) < PIP_RADIUS.powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Pixels, Size};

    #[test]
    fn turning_a_die_does_not_stretch_it() {
        let turned = DieRotation([0.4, 1.3, 2.9]).into_die_space([0.6, 0.0, 0.8]);
        assert!((dot_product(turned, turned) - 1.0).abs() < 1e-5, "{turned:?}");
    }

    #[test]
    fn a_die_at_rest_shows_as_many_pips_as_its_face() {
        for face in 1..=6 {
            let frame = Pixels::of(Size::new(80, 80), |frame| {
                draw(frame, Point { x: 40, y: 40 }, 80, face, DieRotation::AT_REST, IVORY)
            });
            let spots =
                [20, 40, 60].into_iter().flat_map(|y| [20, 40, 60].map(|x| frame.row(y)[x]));
            assert_eq!(spots.filter(|spot| !spot.is_light()).count(), face as usize);
        }
    }
}
