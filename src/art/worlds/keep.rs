//! The King's Keep: his castle over a lake of fire.

use super::animator::SceneryAnimator;
use super::canvas::SceneryCanvas;
use super::noise::{dither, hash_in_range, hash_noise, rough_noise, smooth_noise};
use super::world::World;
use crate::audio::Track;
use crate::gfx::{Color, Rect};
use crate::i18n::msg;

const LAVA_SURFACE_Y: i32 = 116;
const FIRE_COLORS: [u32; 4] = [0x801010, 0xd83010, 0xff8020, 0xffd860];

pub const WORLD: World = World {
    name: msg!("world" => "The King's Keep"),
    color: Color(0xff8858),
    track: Track::Keep,
    court_tint: Color(0x843434),
    border: ("masonry", &[0x140810, 0x443444, 0x706070, 0xb87818, 0xffd860, 0xe02838]),
    paint,
    animate,
};

fn paint(canvas: &mut SceneryCanvas) {
    canvas.gradient(canvas.area, (-130, 80), &[0x10040c, 0x300818, 0x681020, 0xb02820, 0xf07028]);
    for (height, colors) in
        [(-96, [0x180610, 0x50101c]), (-40, [0x380c18, 0x982420]), (10, [0x701820, 0xe05828])]
    {
        for (index, x) in canvas.spaced_positions(84, height) {
            canvas.cloud(
                (x, height + hash_in_range(index, height, -16, 16)),
                hash_in_range(index, 2, 60, 110),
                colors,
            );
        }
    }
    paint_volcano(canvas);
    canvas.fill_terrain(
        |x| 74.0 + 14.0 * rough_noise(x, 11, 3) - 8.0 * hash_noise(x / 2, 1).powi(4),
        |_, _, depth| if depth < 1 { 0x902820 } else { 0x280a14 },
    );
    for side in [-1, 1] {
        paint_wall(canvas, Rect::around((side * 280, 104).into(), 340, 70));
        for (x, top, width) in [(140, 44, 24), (208, -30 + 14 * side, 40), (300, 0, 32)] {
            paint_tower(canvas, Rect::new(side * x - width / 2, top, width, LAVA_SURFACE_Y - top));
        }
        canvas.stamp("banner", (side * 208, 62), &[0x600c20, 0xc02038, 0xffd860]);
        canvas.glow((side * 171, 104), 20, FIRE_COLORS[2], 0.5);
        canvas.stamp(
            "gate",
            (side * 171, LAVA_SURFACE_Y),
            &[0x140810, 0x786068, FIRE_COLORS[2], FIRE_COLORS[3]],
        );
    }
    canvas.shade(canvas.horizontal_strip(LAVA_SURFACE_Y - 24, LAVA_SURFACE_Y), |x, y, old| {
        old.mix(
            Color(FIRE_COLORS[2]),
            0.11 * dither((y + 24 - LAVA_SURFACE_Y) as f32 / 6.0, x, y) as f32,
        )
    });
    canvas.fill_terrain(
        |x| LAVA_SURFACE_Y as f32 + 1.5 * smooth_noise(x, 9, 1),
        |x, y, depth| {
            let fire_color_index =
                2.7 - depth.min(18) as f32 / 12.0 + 1.1 * smooth_noise(x + 5 * y, 13, y / 2);
            FIRE_COLORS[(fire_color_index as usize).min(FIRE_COLORS.len() - 1)]
        },
    );
}

fn paint_volcano(canvas: &mut SceneryCanvas) {
    canvas.glow((0, -14), 64, FIRE_COLORS[2], 0.7);
    canvas.fill_terrain(
        |x| 86.0 - 96.0 * (-(x.abs() - 14).max(0) as f32 / 62.0).exp() + 3.0 * rough_noise(x, 9, 4),
        |x, y, depth| {
            let lava_stream_distances = [-0.5, 0.1, 0.62].map(|lean: f32| {
                (x as f32
                    - lean * (y + 24) as f32
                    - 5.0 * smooth_noise(y, 11, lean.to_bits() as i32))
                .abs()
            });
            match lava_stream_distances.into_iter().fold(f32::MAX, f32::min) {
                _ if depth < 2 && x.abs() < 15 => FIRE_COLORS[3],
                ..1.0 => FIRE_COLORS[2],
                ..2.2 => FIRE_COLORS[0],
                _ => 0x340c18,
            }
        },
    );
}

/// Paints a stone wall with battlements on top.
fn paint_wall(canvas: &mut SceneryCanvas, area: Rect) {
    canvas.shade(area, |x, y, old| {
        let (x_in_wall, row) = (x - area.x, (y - area.y) / 4);
        let staggered_x = x_in_wall + row % 2 * 4;
        let stone_color = Color(0x382838).mix(Color(0x584050), hash_noise(staggered_x / 8, row));
        // The volcano lights the side that faces it.
        let distance_from_lit_edge = if area.x < 0 { area.right() - 1 - x } else { x_in_wall };
        match row {
            0 if x_in_wall % 8 >= 4 && x_in_wall < area.width - 4 => old,
            _ if (y - area.y) % 4 == 3 || staggered_x % 8 == 7 => Color(0x20141f),
            _ if distance_from_lit_edge < 5 => stone_color.mix(Color(FIRE_COLORS[2]), 0.3),
            _ if distance_from_lit_edge > area.width * 2 / 3 => stone_color.darker(0.35),
            _ => stone_color,
        }
    });
}

fn paint_tower(canvas: &mut SceneryCanvas, area: Rect) {
    let centre_x = area.centre().x;
    let spire_height = area.width;
    canvas.fill(centre_x, area.y - spire_height - 12, 1, 14, 0x140810);
    canvas.stamp("pennant", (centre_x + 5, area.y - spire_height - 7), &[0xffd860]);
    for spire_row in 0..spire_height {
        let half_width = spire_row * 4 / 9;
        canvas.shade(
            Rect::new(
                centre_x - half_width,
                area.y - spire_height + spire_row,
                2 * half_width + 1,
                1,
            ),
            |x, y, _| {
                let is_lit = (x - centre_x) * centre_x.signum() < -half_width / 3;
                Color(if is_lit { 0x78305c } else { 0x381838 }).darker(if y % 3 == 0 {
                    0.3
                } else {
                    0.0
                })
            },
        );
    }
    canvas.shade(area.inset(-1, 0), |_, _, _| Color(0x140810));
    paint_wall(canvas, area);
    paint_wall(canvas, Rect::new(area.x - 4, area.y - 4, area.width + 8, 12));
    for y in [area.y + 26, area.y + 52].into_iter().filter(|&y| y < LAVA_SURFACE_Y - 30) {
        canvas.glow((centre_x, y - 5), 12, FIRE_COLORS[2], 0.4);
        canvas.stamp("window", (centre_x, y), &[0x140810, FIRE_COLORS[2], FIRE_COLORS[3]]);
    }
}

fn animate(animator: &mut SceneryAnimator) {
    for ember in 0..32 {
        let ember_dot = animator.particle_position(ember, (2.0, -7.0));
        animator.dots(
            ember_dot,
            Color(FIRE_COLORS[2 + ember as usize % 2]),
            (ember_dot.y + 110) as f32 / 200.0,
        );
    }
    for (bat, (start, y)) in (0..).zip([(-160.0, 4), (-180.0, -12), (160.0, -4)]) {
        let bat_sprite_name = animator.wing_sprite_name(["bat-up", "bat-down"], bat);
        animator.stamp(
            bat_sprite_name,
            (animator.wrapping_x(start, 5.0), y + (5.0 * animator.pulse(4.0, bat)) as i32),
            &[0x140810],
        );
    }
}
