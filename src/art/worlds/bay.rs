//! Sunrise Bay: a lighthouse, palms and a boat on the morning sea.

use super::animator::SceneryAnimator;
use super::canvas::SceneryCanvas;
use super::noise::{hash_in_range, hash_noise, rough_noise, smooth_noise};
use super::world::World;
use crate::audio::Track;
use crate::gfx::{Color, Rect};
use crate::i18n::msg;

const HORIZON_Y: i32 = 52;
const LIGHTHOUSE_POSITION: (i32, i32) = (-203, 78);
const LIGHTHOUSE_LAMP_POSITION: (i32, i32) = (LIGHTHOUSE_POSITION.0, LIGHTHOUSE_POSITION.1 - 78);
const SHADOW_COLOR: u32 = 0x1c1030;

pub const WORLD: World = World {
    name: msg!("world" => "Sunrise Bay"),
    color: Color(0xffb060),
    track: Track::Bay,
    court_tint: Color(0x74385c),
    border: ("bamboo", &[0x2c1420, 0x7c3c28, 0xb86c34, 0xe8a850, 0xffe0a0]),
    paint,
    animate,
};

fn paint(canvas: &mut SceneryCanvas) {
    let sky = [0x141448, 0x2c1c68, 0x602880, 0xa83880, 0xe85868, 0xff9050, 0xffc860];
    canvas.gradient(canvas.area, (-150, HORIZON_Y), &sky);
    canvas.stars(-50);
    canvas.glow((0, HORIZON_Y - 14), 96, 0x9030a0, 0.9);
    canvas.oval(Rect::new(-48, HORIZON_Y - 74, 96, 96), |_, down, sky| {
        let is_gap_in_sun = down > -0.3 && (48.0 * (down + 1.0)) % 8.0 < 2.5 + 4.0 * down;
        if is_gap_in_sun { sky } else { Color(0xffe060).mix(Color(0xffa030), 0.5 + down) }
    });
    let cloud_rows =
        [(-78, [0x3c2070, 0x8c3884]), (-22, [0x883078, 0xf87868]), (22, [0xd85868, 0xffc078])];
    for (height, colors) in cloud_rows {
        for (index, x) in canvas.spaced_positions(104, height) {
            let y = height + hash_in_range(index, height, -14, 14);
            canvas.cloud((x, y), hash_in_range(index, y, 44, 90), colors);
        }
    }
    let island_height =
        |x: i32| (x.abs() as f32 / 170.0).min(1.0) * (10.0 + 16.0 * rough_noise(x, 44, 5));
    canvas.fill_terrain(
        |x| HORIZON_Y as f32 - island_height(x),
        |_, _, depth| if depth < 1 { 0xc85878 } else { 0x803470 },
    );
    paint_sea(canvas);
    canvas.oval(Rect::new(46, HORIZON_Y + 6, 52, 14), |_, down, sea| {
        if down < 0.0 { Color(0x40203c) } else { sea }
    });
    paint_palm(canvas, (72, HORIZON_Y + 9), 52, -8);
    paint_lighthouse(canvas);
    paint_shores(canvas);
    for (foot, height, lean) in
        [((232, 126), 128, -24), ((206, 128), 84, -30), ((300, 122), 104, 14)]
    {
        paint_palm(canvas, foot, height, lean);
    }
}

fn paint_sea(canvas: &mut SceneryCanvas) {
    let sea_area = canvas.horizontal_strip(HORIZON_Y, canvas.area.bottom());
    canvas.gradient(sea_area, (HORIZON_Y, 140), &[0xd05878, 0x70348c, 0x2c2c80, 0x141c58]);
    canvas.shade(sea_area, |x, y, water| {
        let dots_below_horizon = y - HORIZON_Y;
        let wave_height = smooth_noise(x, 5 + dots_below_horizon / 7, y);
        let sun_reflection = 1.0 - x.abs() as f32 / (46.0 + dots_below_horizon as f32 / 3.0);
        match y % 2 {
            0 if wave_height > 0.7 - 1.5 * sun_reflection && sun_reflection > 0.0 => {
                water.mix(Color(0xffd070), 0.8)
            }
            0 if wave_height > 0.62 => {
                water.mix(Color(0xff9078), 0.5 - dots_below_horizon as f32 / 260.0)
            }
            _ if wave_height < -0.75 => water.darker(0.18),
            _ => water,
        }
    });
}

fn paint_lighthouse(canvas: &mut SceneryCanvas) {
    let (centre_x, base_y) = LIGHTHOUSE_POSITION;
    canvas.glow(LIGHTHOUSE_LAMP_POSITION, 30, 0xfff0b0, 0.7);
    for up in 0..72 {
        let half_width = 11 - up / 14;
        let stripe_color = Color(if up / 12 % 2 == 0 { 0xf8e0d8 } else { 0xe03850 });
        canvas.shade(
            Rect::new(centre_x - half_width, base_y - up, 2 * half_width + 1, 1),
            |x, _, _| {
                let shadow_strength = if x - centre_x > half_width / 2 {
                    0.0
                } else if x - centre_x > -half_width / 2 {
                    0.3
                } else {
                    0.55
                };
                stripe_color.mix(Color(0x382058), shadow_strength)
            },
        );
    }
    for up in [29, 53] {
        canvas.fill(centre_x - 1, base_y - up, 3, 5, SHADOW_COLOR);
    }
    canvas.fill(centre_x - 2, base_y - 9, 5, 9, SHADOW_COLOR);
    canvas.stamp(
        "lantern",
        (centre_x, base_y - 70),
        &[SHADOW_COLOR, 0xa02848, 0xf05058, 0xffe080, 0xffffff],
    );
}

/// Paints the cliff on the left and the beach on the right.
fn paint_shores(canvas: &mut SceneryCanvas) {
    let cliff_top_y =
        |x: i32| 76.0 + 3.0 * rough_noise(x, 18, 2) + ((x + 184).max(0) as f32 / 5.5).powf(1.7);
    canvas.fill_terrain(
        |x| cliff_top_y(x) + 4.0 * rough_noise(x, 7, 8) * f32::from(x > -184),
        |x, y, depth| match depth {
            0 => 0xf08868,
            _ if depth < 4 + hash_in_range(x, 0, 0, 3) && x < -178 => 0x406850,
            _ if smooth_noise(x + y / 2, 7, y / 7) > 0.4 => 0x4c2850,
            _ if smooth_noise(x + y / 2, 7, y / 7) > -0.3 => 0x341c40,
            _ => SHADOW_COLOR,
        },
    );
    let beach_top_y =
        |x: i32| 112.0 + 2.0 * smooth_noise(x, 30, 4) + ((215 - x).max(0) as f32 / 15.0).powi(2);
    canvas.fill_terrain(
        |x| beach_top_y(x) - 3.0 + smooth_noise(x, 5, 1),
        |_, _, depth| if depth < 1 { 0xffd8d0 } else { 0x7868b0 },
    );
    canvas.fill_terrain(beach_top_y, |x, y, depth| match depth {
        ..3 => 0xe89870,
        _ if hash_noise(x, y) < 0.05 => 0x884858,
        _ if depth < 12 + hash_in_range(x, y, 0, 4) => 0xc07060,
        _ => 0x985058,
    });
    canvas.stamp("beach-crab", (178, 130), &[SHADOW_COLOR, 0xe83840, 0xffffff]);
}

fn paint_palm(canvas: &mut SceneryCanvas, (x, y): (i32, i32), height: i32, lean: i32) {
    for up in 0..height {
        let left = x + lean * up * up / (height * height);
        let trunk_width = 5 - 2 * up / height;
        canvas.fill(
            left,
            y - up,
            trunk_width,
            1,
            if up % 5 == 0 { SHADOW_COLOR } else { 0x40203c },
        );
        canvas.fill(left, y - up, 1, 1, if up % 5 == 0 { 0x40203c } else { 0xc06050 });
    }
    let frond_directions = [
        (-1.0, 0.15),
        (-0.95, 0.6),
        (-0.6, 1.05),
        (0.1, 1.1),
        (0.7, 0.95),
        (1.0, 0.5),
        (0.85, 0.0),
        (-0.6, -0.2),
    ];
    for (outwards, rise) in frond_directions {
        for step in 0..34 {
            let distance_along_frond = step as f32;
            let left = x + lean + 1 + (outwards * distance_along_frond) as i32;
            let leaf_top = y
                - height
                - (rise * distance_along_frond - distance_along_frond * distance_along_frond / 48.0)
                    as i32;
            let leaf_length = if step % 3 == 2 { 2 } else { 2 + (step * (34 - step)) / 56 };
            canvas.fill(left, leaf_top, 1, leaf_length, 0x142c38);
            canvas.fill(left, leaf_top, 1, 1, 0x38745c);
        }
    }
}

fn animate(animator: &mut SceneryAnimator) {
    let boat_position =
        (animator.wrapping_x(135.0, 1.0), HORIZON_Y + 22 + (animator.pulse(3.0, 0) * 1.9) as i32);
    animator.stamp("boat", boat_position, &[SHADOW_COLOR, 0xffe8d0, 0xe89890]);
    for (gull, (start, y)) in (0..).zip([(-150.0, 14), (-136.0, 22), (190.0, -66)]) {
        let gull_sprite_name = animator.wing_sprite_name(["gull-up", "gull-down"], gull);
        animator.stamp(gull_sprite_name, (animator.wrapping_x(start, -3.0), y), &[0x301848]);
    }
    for glint in 0..16 {
        let glint_area = Rect::new(
            hash_in_range(glint, 5, -170, 190),
            hash_in_range(glint, 6, HORIZON_Y + 4, 104),
            4,
            1,
        );
        animator.dots(glint_area, Color(0xffe0b0), 3.0 * animator.pulse(4.0, glint) - 2.2);
    }
}
