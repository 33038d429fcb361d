//! Aurora Peaks: northern lights over snowy mountains, and a cabin among the pines.

use super::animator::SceneryAnimator;
use super::canvas::Canvas;
use super::noise::{between, chance, dither, hills, rocks};
use super::world::World;
use crate::audio::Track;
use crate::gfx::{Color, Rect};

const CABIN: (i32, i32) = (160, 119);

pub const WORLD: World = World {
    name: "Aurora Peaks",
    color: Color(0x88e0ff),
    track: Track::Peaks,
    shade: Color(0x2c4678),
    border: ("ice", &[0x102048, 0x3060a8, 0x58a0e0, 0x98d8f8, 0xf0fcff]),
    paint,
    animate,
};

fn paint(canvas: &mut Canvas) {
    canvas.gradient(canvas.area, (-130, 70), &[0x060820, 0x0c1440, 0x182868, 0x305090]);
    canvas.stars(50);
    paint_aurora(canvas, -62, 7, [0x50c8e8, 0x8848e0]);
    paint_aurora(canvas, -8, 2, [0x50ffa8, 0x30a0d0]);
    for (index, x) in canvas.spread(58, 4) {
        let colors = [0x6884c0, 0x405898, 0x30447c, 0x243464];
        paint_mountain(canvas, (x, between(index, 9, 26, 52)), colors);
    }
    for top in [(-320, 0), (-204, -14), (-128, 36), (14, -4), (212, 4), (330, 14)] {
        paint_mountain(canvas, top, [0xd8ecff, 0x7090d0, 0x3c4c88, 0x1c2454]);
    }
    for (index, x) in canvas.spread(7, 1) {
        paint_pine(canvas, (x, 108), between(index, 2, 10, 26), [0x101c40, 0x284070]);
    }
    for (height, seed, snow) in [(104.0, 3, [0x90b0e8, 0x5874b8]), (117.0, 6, [0xe0f0ff, 0x88a8e0])]
    {
        canvas.land(
            |x| height + 5.0 * hills(x, 46, seed),
            |x, y, depth| snow[dither(depth as f32 / 7.0, x, y).min(1) as usize],
        );
    }
    canvas.glow((CABIN.0, CABIN.1 - 6), 30, 0xffb050, 0.5);
    canvas.stamp("cabin", CABIN, &[0x1c1020, 0x583028, 0x804830, 0xf0f8ff, 0x98b8e8, 0xffd060]);
    canvas.stamp("snowman", (-150, 127), &[0x1c1020, 0xf8fcff, 0xa0b8e8, 0xff7030]);
    for (x, height) in [(-228, 78), (-196, 52), (204, 46), (230, 70), (-290, 64), (284, 58)] {
        paint_pine(canvas, (x, 130), height, [0x0a2030, 0xb8d8f8]);
    }
}

/// A curtain of light whose hem waves about this height.
fn paint_aurora(canvas: &mut Canvas, height: i32, seed: i32, [low, high]: [u32; 2]) {
    for x in canvas.area.x..canvas.area.right() {
        let hem = height + (26.0 * hills(x, 70, seed) + 6.0 * hills(x, 17, seed)) as i32;
        let length = 58.0 + 18.0 * hills(x, 4, seed) + 14.0 * hills(x, 23, seed + 1);
        canvas.shade(Rect::new(x, hem - 90, 1, 96), |x, y, sky| {
            let fading = if y > hem { (y - hem) as f32 / 5.0 } else { (hem - y) as f32 / length };
            let step = dither(6.0 * (1.0 - fading), x, y).clamp(0, 6) as f32 / 6.0;
            sky.mix(Color(high).mix(Color(low), step * step), 0.75 * step * step.sqrt())
        });
    }
}

/// The colours are those of lit snow, shaded snow, lit rock and shaded rock.
fn paint_mountain(canvas: &mut Canvas, (middle, top): (i32, i32), colors: [u32; 4]) {
    for x in middle - 130..middle + 130 {
        let out = (x - middle).abs() as f32;
        let edge = top + (1.05 * out + (out / 4.0).min(7.0) * rocks(x, 15, top)) as i32;
        let snow_line = top + 40 + (16.0 * rocks(x, 8, middle)) as i32;
        canvas.shade(Rect::new(x, edge, 1, 112 - edge), |x, y, _| {
            let spine = middle + ((y - top) as f32 * 0.3 * rocks(y, 13, middle)) as i32;
            let is_gully = hills(x + (y - top) * (middle - x).signum() / 2, 5, top + y / 14) > 0.72;
            Color(colors[usize::from(x > spine || is_gully) + 2 * usize::from(y > snow_line)])
        });
    }
}

fn paint_pine(
    canvas: &mut Canvas,
    (middle, foot): (i32, i32),
    height: i32,
    [needles, snow]: [u32; 2],
) {
    let tier = height / 8 + 2;
    canvas.fill(middle - 1, foot - height / 2, 3, height / 2, needles);
    for down in 0..height * 9 / 10 {
        let half = down / 5 + down % tier * 2 / 3;
        canvas.shade(Rect::new(middle - half, foot - height + down, 2 * half + 1, 1), |x, y, _| {
            let is_snow = (x - middle).abs() as f32 > half as f32 - 1.0 - 3.0 * chance(x, y)
                && x <= middle + 1;
            Color(if is_snow { snow } else { needles })
        });
    }
}

fn animate(animator: &mut SceneryAnimator) {
    for flake in 0..44 {
        animator.dots(
            animator.drifting(flake, (-2.0, 6.0)),
            Color(0xe0f0ff),
            0.4 + 0.5 * chance(flake, 0),
        );
    }
    for puff in 0..4 {
        let age = (animator.seconds / 6.0 + puff as f32 / 4.0).fract();
        let size = 2 + (4.0 * age) as i32;
        let (x, y) = (CABIN.0 + 8 - (12.0 * age * age) as i32, CABIN.1 - 25 - (26.0 * age) as i32);
        animator.dots(Rect::new(x, y, size, size - 1), Color(0xb0c0e0), 0.6 * (1.0 - age));
    }
}
