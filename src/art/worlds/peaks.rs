//! Aurora Peaks: northern lights over snowy mountains, and a cabin among the pines.

use super::animator::SceneryAnimator;
use super::canvas::SceneryCanvas;
use super::noise::{dither, hash_in_range, hash_noise, rough_noise, smooth_noise};
use super::world::World;
use crate::audio::Track;
use crate::gfx::{Color, Rect};
use crate::i18n::msg;

const CABIN_POSITION: (i32, i32) = (160, 119);

pub const WORLD: World = World {
    name: msg!("world" => "Aurora Peaks"),
    color: Color(0x88e0ff),
    track: Track::Peaks,
    court_tint: Color(0x2c4678),
    border: ("ice", &[0x102048, 0x3060a8, 0x58a0e0, 0x98d8f8, 0xf0fcff]),
    paint,
    animate,
};

fn paint(canvas: &mut SceneryCanvas) {
    canvas.gradient(canvas.area, (-130, 70), &[0x060820, 0x0c1440, 0x182868, 0x305090]);
    canvas.stars(50);
    paint_aurora(canvas, -62, 7, [0x50c8e8, 0x8848e0]);
    paint_aurora(canvas, -8, 2, [0x50ffa8, 0x30a0d0]);
    for (index, x) in canvas.spaced_positions(58, 4) {
        let mountain_colors = [0x6884c0, 0x405898, 0x30447c, 0x243464];
        paint_mountain(canvas, (x, hash_in_range(index, 9, 26, 52)), mountain_colors);
    }
    for top in [(-320, 0), (-204, -14), (-128, 36), (14, -4), (212, 4), (330, 14)] {
        paint_mountain(canvas, top, [0xd8ecff, 0x7090d0, 0x3c4c88, 0x1c2454]);
    }
    for (index, x) in canvas.spaced_positions(7, 1) {
        paint_pine(canvas, (x, 108), hash_in_range(index, 2, 10, 26), [0x101c40, 0x284070]);
    }
    for (height, seed, snow) in [(104.0, 3, [0x90b0e8, 0x5874b8]), (117.0, 6, [0xe0f0ff, 0x88a8e0])]
    {
        canvas.fill_terrain(
            |x| height + 5.0 * smooth_noise(x, 46, seed),
            |x, y, depth| snow[dither(depth as f32 / 7.0, x, y).min(1) as usize],
        );
    }
    canvas.glow((CABIN_POSITION.0, CABIN_POSITION.1 - 6), 30, 0xffb050, 0.5);
    canvas.stamp(
        "cabin",
        CABIN_POSITION,
        &[0x1c1020, 0x583028, 0x804830, 0xf0f8ff, 0x98b8e8, 0xffd060],
    );
    canvas.stamp("snowman", (-150, 127), &[0x1c1020, 0xf8fcff, 0xa0b8e8, 0xff7030]);
    for (x, height) in [(-228, 78), (-196, 52), (204, 46), (230, 70), (-290, 64), (284, 58)] {
        paint_pine(canvas, (x, 130), height, [0x0a2030, 0xb8d8f8]);
    }
}

/// Paints an aurora whose lower edge waves around `height`.
fn paint_aurora(canvas: &mut SceneryCanvas, height: i32, seed: i32, [low, high]: [u32; 2]) {
    for x in canvas.area.x..canvas.area.right() {
        let lower_edge =
            height + (26.0 * smooth_noise(x, 70, seed) + 6.0 * smooth_noise(x, 17, seed)) as i32;
        let ray_length =
            58.0 + 18.0 * smooth_noise(x, 4, seed) + 14.0 * smooth_noise(x, 23, seed + 1);
        canvas.shade(Rect::new(x, lower_edge - 90, 1, 96), |x, y, sky| {
            let fade_fraction = if y > lower_edge {
                (y - lower_edge) as f32 / 5.0
            } else {
                (lower_edge - y) as f32 / ray_length
            };
            let brightness = dither(6.0 * (1.0 - fade_fraction), x, y).clamp(0, 6) as f32 / 6.0;
            sky.mix(
                Color(high).mix(Color(low), brightness * brightness),
                0.75 * brightness * brightness.sqrt(),
            )
        });
    }
}

/// Paints a mountain. `colors` holds lit snow, shaded snow, lit rock and shaded rock.
fn paint_mountain(canvas: &mut SceneryCanvas, (peak_x, peak_y): (i32, i32), colors: [u32; 4]) {
    for x in peak_x - 130..peak_x + 130 {
        let distance_from_peak = (x - peak_x).abs() as f32;
        let slope_y = peak_y
            + (1.05 * distance_from_peak
                + (distance_from_peak / 4.0).min(7.0) * rough_noise(x, 15, peak_y))
                as i32;
        let snow_line = peak_y + 40 + (16.0 * rough_noise(x, 8, peak_x)) as i32;
        canvas.shade(Rect::new(x, slope_y, 1, 112 - slope_y), |x, y, _| {
            let ridge_x = peak_x + ((y - peak_y) as f32 * 0.3 * rough_noise(y, 13, peak_x)) as i32;
            let is_gully =
                smooth_noise(x + (y - peak_y) * (peak_x - x).signum() / 2, 5, peak_y + y / 14)
                    > 0.72;
            Color(colors[usize::from(x > ridge_x || is_gully) + 2 * usize::from(y > snow_line)])
        });
    }
}

fn paint_pine(
    canvas: &mut SceneryCanvas,
    (trunk_x, base_y): (i32, i32),
    height: i32,
    [needles, snow]: [u32; 2],
) {
    let branch_tier_height = height / 8 + 2;
    canvas.fill(trunk_x - 1, base_y - height / 2, 3, height / 2, needles);
    for down in 0..height * 9 / 10 {
        let half_width = down / 5 + down % branch_tier_height * 2 / 3;
        canvas.shade(
            Rect::new(trunk_x - half_width, base_y - height + down, 2 * half_width + 1, 1),
            |x, y, _| {
                let is_snow = (x - trunk_x).abs() as f32
                    > half_width as f32 - 1.0 - 3.0 * hash_noise(x, y)
                    && x <= trunk_x + 1;
                Color(if is_snow { snow } else { needles })
            },
        );
    }
}

fn animate(animator: &mut SceneryAnimator) {
    for flake in 0..44 {
        animator.dots(
            animator.particle_position(flake, (-2.0, 6.0)),
            Color(0xe0f0ff),
            0.4 + 0.5 * hash_noise(flake, 0),
        );
    }
    for puff in 0..4 {
        let smoke_age_fraction = (animator.seconds / 6.0 + puff as f32 / 4.0).fract();
        let smoke_puff_size = 2 + (4.0 * smoke_age_fraction) as i32;
        let (x, y) = (
            CABIN_POSITION.0 + 8 - (12.0 * smoke_age_fraction * smoke_age_fraction) as i32,
            CABIN_POSITION.1 - 25 - (26.0 * smoke_age_fraction) as i32,
        );
        animator.dots(
            Rect::new(x, y, smoke_puff_size, smoke_puff_size - 1),
            Color(0xb0c0e0),
            0.6 * (1.0 - smoke_age_fraction),
        );
    }
}
