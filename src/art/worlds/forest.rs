//! Firefly Forest: old trees under the moon, and mushrooms that glow.

use super::animator::SceneryAnimator;
use super::canvas::SceneryCanvas;
use super::noise::{dither, hash_in_range, hash_noise, rough_noise, smooth_noise};
use super::world::World;
use crate::audio::Track;
use crate::gfx::{Color, Rect};
use crate::i18n::msg;

pub const WORLD: World = World {
    name: msg!("world" => "Firefly Forest"),
    color: Color(0x90f080),
    track: Track::Forest,
    court_tint: Color(0x205450),
    border: ("vine", &[0x0c140c, 0x3c2818, 0x64442c, 0x2c8040, 0x80d860]),
    paint,
    animate,
};

fn paint(canvas: &mut SceneryCanvas) {
    canvas.gradient(canvas.area, (-130, 90), &[0x081830, 0x0c3048, 0x145860, 0x309078, 0x78d098]);
    canvas.glow((8, 10), 90, 0xc8ffd8, 0.45);
    canvas.oval(Rect::new(-26, -24, 68, 68), |across, down, _| {
        let moon_craters =
            [(-0.4, -0.3, 0.2), (0.3, 0.3, 0.28), (0.25, -0.5, 0.12), (-0.35, 0.45, 0.12)];
        let is_crater =
            moon_craters.iter().any(|(x, y, size)| f32::hypot(across - x, down - y) < *size);
        Color(if is_crater { 0xa8dcb8 } else { 0xd8f8d0 })
    });
    paint_trees(canvas, 23, 3, 84, [0x20706c, 0x2c8474]);
    paint_trees(canvas, 53, 7, 98, [0x104450, 0x1c6460]);
    // Paint slanting shafts of moonlight.
    canvas.shade(canvas.area, |x, y, old| {
        let moonlight = 2.4 * smooth_noise(x + y / 2, 19, 3) * ((y + 120) as f32 / 200.0).min(1.0);
        old.mix(Color(0xa0f8c8), 0.07 * dither(moonlight, x, y).max(0) as f32)
    });
    for x in [-330, -224, 216, 310] {
        paint_trunk(canvas, x, 14, 122, [0x081c24, 0x1c4c40]);
    }
    paint_leaves(canvas, -98, 15, [0x0c3440, 0x14504c]);
    paint_leaves(canvas, -122, 19, [0x06181e, 0x103830]);
    let grass_top_y =
        |x: i32| 119.0 + 5.0 * smooth_noise(x, 40, 9) - 6.0 * hash_noise(x, 3).powi(3);
    canvas.fill_terrain(grass_top_y, |x, y, depth| match depth {
        ..2 => 0x2c7c4c,
        _ if hash_noise(x, y / 3) < 0.1 => 0x14402c,
        _ => 0x0a2420,
    });
    let (pink, blue) = ([0xff68b0, 0xa82878], [0x58e0ff, 0x2068c0]);
    let mushrooms = [(-176, 25, pink), (-143, 14, blue), (-206, 10, blue), (-122, 7, pink)];
    for (x, size, colors) in
        mushrooms.into_iter().chain([(168, 22, blue), (137, 11, pink), (199, 13, pink)])
    {
        paint_mushroom(canvas, (x, 127), size, colors);
    }
    canvas.stamp("owl", (194, 8), &[0x081c24, 0x584838, 0x988060, 0xffe060]);
}

/// Paints a row of trees on a bank. `colors` holds the colours of the bark and of its lit edge.
fn paint_trees(
    canvas: &mut SceneryCanvas,
    spacing: i32,
    half_width: i32,
    base_y: i32,
    colors: [u32; 2],
) {
    for (index, x) in canvas
        .spaced_positions(spacing, base_y)
        .filter(|(_, x)| (x - 8).abs() > 4 * half_width + 16)
    {
        paint_trunk(
            canvas,
            x,
            hash_in_range(index, base_y, half_width / 2 + 1, half_width + 1),
            base_y + 8,
            colors,
        );
    }
    canvas.fill_terrain(
        |x| base_y as f32 + 7.0 * rough_noise(x, 22, base_y),
        |_, _, depth| colors[usize::from(depth < 1)],
    );
}

fn paint_trunk(
    canvas: &mut SceneryCanvas,
    centre_x: i32,
    half_width: i32,
    base_y: i32,
    [bark, lit]: [u32; 2],
) {
    for y in canvas.area.y..base_y {
        let root_flare = (y + 24 - base_y).max(0).pow(2) * half_width / 500;
        let row_half_width = half_width + root_flare;
        let trunk_left = centre_x + (3.0 * smooth_noise(y, 50, centre_x)) as i32 - row_half_width;
        canvas.shade(Rect::new(trunk_left, y, 2 * row_half_width, 1), |x, y, _| {
            // The moon is in the centre, so light the side of the trunk that faces the centre.
            let distance_from_lit_edge =
                if centre_x < 0 { trunk_left + 2 * row_half_width - 1 - x } else { x - trunk_left };
            let is_lit = smooth_noise(y, 9, x - trunk_left)
                > distance_from_lit_edge as f32 / row_half_width as f32 * 1.6 - 0.6;
            Color(if distance_from_lit_edge == 0 || is_lit { lit } else { bark })
        });
    }
    for (branch_y, side) in [(14, -centre_x.signum()), (-44, centre_x.signum())] {
        for branch_step in 0..3 * half_width {
            let y = branch_y
                + hash_in_range(centre_x, branch_y, 0, 40 * i32::from(half_width < 10))
                - branch_step * branch_step / (14 * half_width);
            canvas.fill(
                centre_x + side * branch_step,
                y - 5,
                1,
                (half_width - branch_step / 4) / 2 + 1,
                bark,
            );
        }
    }
}

/// Paints a canopy of leaves down to about `bottom`, with hanging creepers.
fn paint_leaves(canvas: &mut SceneryCanvas, bottom: i32, spacing: i32, [leaf, lit]: [u32; 2]) {
    canvas.shade(canvas.horizontal_strip(canvas.area.y, bottom), |_, _, _| Color(leaf));
    for (index, x) in canvas.spaced_positions(spacing, bottom) {
        for down in 0..hash_in_range(index, 1, -50, 70) {
            let creeper_width = if down % 6 < 2 { 3 } else { 1 };
            canvas.fill(
                x + (2.0 * smooth_noise(down, 12, x)) as i32 - creeper_width / 2,
                bottom + down,
                creeper_width,
                1,
                leaf,
            );
        }
        let leaf_clump_size = hash_in_range(index, bottom, 22, 44);
        canvas.oval(
            Rect::new(
                x - leaf_clump_size / 2,
                bottom - leaf_clump_size / 3,
                leaf_clump_size,
                leaf_clump_size * 3 / 4,
            ),
            |across, down, old| match f32::hypot(across, down)
                + 0.3 * hash_noise((across * 9.0) as i32 + x, (down * 7.0) as i32)
            {
                1.1.. => old,
                0.85.. if down > 0.0 => Color(lit),
                _ => Color(leaf),
            },
        );
    }
}

fn paint_mushroom(
    canvas: &mut SceneryCanvas,
    (x, base_y): (i32, i32),
    cap_radius: i32,
    [cap, shade]: [u32; 2],
) {
    let cap_y = base_y - cap_radius * 3 / 2;
    let stem_half_width = cap_radius / 5 + 1;
    canvas.glow((x, cap_y), 2 * cap_radius + 6, cap, 0.45);
    canvas.fill(x - stem_half_width, cap_y, 2 * stem_half_width, base_y - cap_y, 0x88a8a0);
    canvas.fill(
        x - stem_half_width,
        cap_y + cap_radius / 4,
        stem_half_width + 1,
        base_y - cap_y - cap_radius / 4,
        0xd0e8d0,
    );
    canvas.oval(
        Rect::new(x - cap_radius, cap_y - cap_radius * 3 / 4, 2 * cap_radius, cap_radius * 3 / 2),
        |across, down, old| {
            let cap_spots =
                [(-0.5, -0.3, 0.17), (0.05, -0.62, 0.2), (0.5, -0.25, 0.15), (-0.05, -0.15, 0.1)];
            match down {
                0.2.. => old,
                _ if cap_spots
                    .iter()
                    .any(|(x, y, cap_radius)| f32::hypot(across - x, down - y) < *cap_radius) =>
                {
                    Color(0xf0fff0)
                }
                _ if f32::hypot(across + 0.25, down + 0.65) > 0.85 || down > 0.02 => Color(shade),
                _ => Color(cap),
            }
        },
    );
}

fn animate(animator: &mut SceneryAnimator) {
    for firefly in 0..30 {
        let firefly_dot = animator.particle_position(firefly, (1.5, -1.0));
        let brightness = 2.0 * animator.pulse(5.0, firefly) - 0.7;
        animator.dots(firefly_dot.inset(-1, -1), Color(0xc0f860), 0.25 * brightness);
        animator.dots(firefly_dot, Color(0xf0ff90), brightness);
    }
}
