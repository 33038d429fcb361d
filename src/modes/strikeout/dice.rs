//! Draws a 3D die as a rounded cube, ray marched pixel by pixel.

use crate::gfx::{Color, Frame, Point, Rect};

pub const DIE_COLOR: Color = Color(0xf8f4e4);
const PIP_COLOR: Color = Color(0x1c1830);
/// The radius of the die's rounded edges. All lengths here are in units of half the die's width.
const DIE_EDGE_RADIUS: f32 = 0.28;
const PIP_RADIUS: f32 = 0.19;
const PIP_SPACING: f32 = 0.48;
/// The radius of a sphere that encloses the die.
const BOUNDING_SPHERE_RADIUS: f32 = 1.55;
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
            let unrotated = vector;
            vector[a] = cos * unrotated[a] + sin * unrotated[b];
            vector[b] = cos * unrotated[b] - sin * unrotated[a];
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
    let light_direction = rotation.into_die_space(LIGHT_DIRECTION);
    let faces = faces_by_axis(face);
    shade(frame, centre, size, rotation, |surface_point| {
        let facing_axis = (0..3)
            .max_by(|&a, &b| surface_point[a].abs().total_cmp(&surface_point[b].abs()))
            .unwrap_or(0);
        let face = if surface_point[facing_axis] > 0.0 {
            faces[facing_axis]
        } else {
            7 - faces[facing_axis]
        };
        let surface_color = if is_on_pip(
            face,
            surface_point[(facing_axis + 1) % 3],
            surface_point[(facing_axis + 2) % 3],
        ) {
            PIP_COLOR
        } else {
            color
        };
        let surface_normal = offset_from_inner_cube(surface_point);
        let brightness = dot_product(surface_normal, light_direction)
            / dot_product(surface_normal, surface_normal).sqrt();
        surface_color.darker(0.7 * (LIGHT_DIRECTION[2] - brightness))
    });
}

/// Draws one flat face of a die, for pictures redrawn every frame, where ray marching is too slow.
pub fn draw_flat(frame: &mut Frame, centre: Point, size: i32, face: u32) {
    let die_square = Rect::around(centre, size, size);
    frame.fill(die_square.inset(1, 0), DIE_COLOR.darker(0.3));
    frame.fill(die_square.inset(0, 1), DIE_COLOR.darker(0.3));
    frame.fill(die_square.inset(1, 1), DIE_COLOR);
    for (across, down) in (0..9).map(|place| (place % 3 - 1, place / 3 - 1)) {
        if is_on_pip(face, across as f32 * PIP_SPACING, down as f32 * PIP_SPACING) {
            frame.disc(
                die_square.centred(4, 4).moved(across * size / 4, down * size / 4),
                PIP_COLOR,
            );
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
    let half_die_size = size as f32 / 2.0;
    frame.shade(Rect::around(centre, size * 8 / 5, size * 8 / 5), |pixel| {
        let [x, y] = [pixel.x - centre.x, pixel.y - centre.y]
            .map(|offset| (offset as f32 + 0.5) / half_die_size);
        ray_march(std::array::from_fn(|i| x * right[i] + y * down[i]), eye).map(&paint)
    });
}

fn dot_product(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The vector to `point` from the nearest point of the die's inner cube. The die consists of all
/// points within `DIE_EDGE_RADIUS` of that cube.
fn offset_from_inner_cube(point: Vector) -> Vector {
    point.map(|along| along - along.clamp(DIE_EDGE_RADIUS - 1.0, 1.0 - DIE_EDGE_RADIUS))
}

/// Finds the point on the die's surface that is visible at `origin`, or `None` if the ray misses.
fn ray_march(origin: Vector, eye: Vector) -> Option<Vector> {
    let start_depth = (BOUNDING_SPHERE_RADIUS * BOUNDING_SPHERE_RADIUS
        - dot_product(origin, origin))
    .max(0.0)
    .sqrt();
    let mut ray_depth = start_depth;
    while ray_depth > -start_depth {
        let ray_point = std::array::from_fn(|i| origin[i] + ray_depth * eye[i]);
        let distance_to_surface =
            dot_product(offset_from_inner_cube(ray_point), offset_from_inner_cube(ray_point))
                .sqrt()
                - DIE_EDGE_RADIUS;
        if distance_to_surface < 0.02 {
            return Some(ray_point);
        }
        ray_depth -= distance_to_surface;
    }
    None
}

/// The faces towards +x, +y and +z of a die that shows `top_face`. Opposite faces add up to 7.
fn faces_by_axis(top_face: u32) -> [u32; 3] {
    let opposite_pair_number = top_face.min(7 - top_face);
    [opposite_pair_number % 3 + 1, (opposite_pair_number + 1) % 3 + 1, top_face]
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
        let rotated_vector = DieRotation([0.4, 1.3, 2.9]).into_die_space([0.6, 0.0, 0.8]);
        assert!(
            (dot_product(rotated_vector, rotated_vector) - 1.0).abs() < 1e-5,
            "{rotated_vector:?}"
        );
    }

    #[test]
    fn a_die_at_rest_shows_as_many_pips_as_its_face() {
        for face in 1..=6 {
            let frame = Pixels::of(Size::new(80, 80), |frame| {
                draw(frame, Point { x: 40, y: 40 }, 80, face, DieRotation::AT_REST, DIE_COLOR)
            });
            let pip_position_colors =
                [20, 40, 60].into_iter().flat_map(|y| [20, 40, 60].map(|x| frame.row(y)[x]));
            assert_eq!(pip_position_colors.filter(|spot| !spot.is_light()).count(), face as usize);
        }
    }
}
