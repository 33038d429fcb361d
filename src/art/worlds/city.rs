//! Neon City: towers, signs and a night train.

use super::animator::SceneryAnimator;
use super::canvas::SceneryCanvas;
use super::noise::{hash_in_range, hash_noise, smooth_noise};
use super::world::World;
use crate::audio::Track;
use crate::gfx::{Color, Point, Rect, lettering};
use crate::i18n::msg;

const NEON_PINK: u32 = 0xff50c0;
const NEON_CYAN: u32 = 0x40e8ff;
const NEON_AMBER: u32 = 0xffc860;
const STEEL_COLOR: u32 = 0x0c0820;
const RAILWAY_Y: i32 = 96;
const WATER_SURFACE_Y: i32 = 114;
/// The centre x and top y of each foreground tower.
const SKYSCRAPER_TOPS: [(i32, i32); 6] =
    [(-300, -30), (-212, -64), (-142, 34), (146, 22), (214, -40), (296, -70)];

pub const WORLD: World = World {
    name: msg!("world" => "Neon City"),
    color: Color(0xff78d8),
    track: Track::City,
    court_tint: Color(0x603478),
    border: ("tube", &[0x0c0820, 0x342c58, 0x6860a0, 0xe030a8, 0xffb0f0, 0x40e8ff]),
    paint,
    animate,
};

fn paint(canvas: &mut SceneryCanvas) {
    canvas.gradient(canvas.area, (-130, 80), &[0x0a0624, 0x1c0c48, 0x401470, 0x882090, 0xe04898]);
    canvas.stars(-30);
    // Paint the searchlights.
    for (foot, lean) in [(-170, -0.3), (-20, 0.35), (30, -0.3), (180, 0.16)] {
        canvas.shade(canvas.horizontal_strip(canvas.area.y, 80), |x, y, sky| {
            let height_above_ground = (80 - y) as f32;
            let is_in_searchlight = ((x - foot) as f32 - lean * height_above_ground).abs()
                < 1.0 + height_above_ground / 16.0;
            if is_in_searchlight { sky.mix(Color(0xa0c0ff), 0.14) } else { sky }
        });
    }
    for (spacing, tops, wall, lit) in [(15, (-6, 56), 0x581c80, 0.1), (27, (6, 70), 0x2c1058, 0.22)]
    {
        for (index, x) in canvas.spaced_positions(spacing, 3) {
            let roof_y = hash_in_range(index, spacing, tops.0, tops.1);
            paint_tower(
                canvas,
                Rect::new(x, roof_y, hash_in_range(index, 5, spacing - 4, spacing + 4), 200),
                wall,
                lit,
            );
        }
    }
    paint_tower(canvas, Rect::new(-13, -44, 26, 200), 0x2c1058, 0.3);
    for (index, (x, roof_y)) in SKYSCRAPER_TOPS.into_iter().enumerate() {
        paint_tower(canvas, Rect::new(x - 21, roof_y, 42, 200), 0x140a30, 0.4);
        let neon_color = [NEON_PINK, NEON_CYAN][index % 2];
        canvas.fill(x - 21, roof_y, 42, 1, neon_color);
        canvas.fill(if x < 0 { x + 20 } else { x - 21 }, roof_y, 1, 200, neon_color);
    }
    let neon_signs = [
        ("HOTEL", (-212, 8), NEON_PINK),
        ("NOODLES", (-146, 56), NEON_AMBER),
        ("ARCADE", (148, 44), NEON_CYAN),
    ];
    for (word, place, color) in neon_signs
        .into_iter()
        .chain([("24", (212, -12), NEON_AMBER), ("JAZZ", (208, 64), NEON_PINK)])
    {
        paint_sign(canvas, word, place, color);
    }
    paint_railway(canvas);
    canvas.shade(canvas.horizontal_strip(WATER_SURFACE_Y, canvas.area.bottom()), |x, y, _| {
        let reflection_color = [NEON_PINK, NEON_CYAN, 0x6030c0, NEON_AMBER]
            [hash_in_range((x + hash_in_range(y, 0, 0, 4)).div_euclid(9), 7, 0, 4) as usize];
        let reflection_strength =
            smooth_noise(x, 4, y) + smooth_noise(x, 9, 2) - (y - WATER_SURFACE_Y) as f32 / 40.0;
        Color(0x140c38).mix(
            Color(reflection_color),
            if reflection_strength > 0.3 && y % 2 == 0 { 0.6 } else { 0.0 },
        )
    });
}

/// Paints a tower. `lit_fraction` is the fraction of its windows that are lit.
fn paint_tower(canvas: &mut SceneryCanvas, area: Rect, wall_color: u32, lit_fraction: f32) {
    let centre_x = area.centre().x;
    canvas.fill(area.x + area.width / 4, area.y - 4, area.width / 2, 4, wall_color);
    canvas.fill(centre_x, area.y - area.width / 2, 1, area.width / 2, wall_color);
    let window_spacing = 2 + area.width / 18;
    canvas.shade(area, |x, y, _| {
        let (x_in_tower, y_in_tower) = (x - area.x, y - area.y);
        if x_in_tower % window_spacing == 0
            || y_in_tower % (window_spacing + 1) < 2
            || !area.inset(2, 3).contains((x, y))
        {
            return Color(wall_color);
        }
        let storey = y_in_tower / (window_spacing + 1);
        let window_color = if hash_noise(centre_x, storey) < 0.3 { NEON_CYAN } else { NEON_AMBER };
        let is_window_lit = hash_noise(centre_x + x_in_tower / window_spacing, storey)
            < 2.0 * lit_fraction * hash_noise(storey, centre_x);
        Color(wall_color)
            .mix(Color(window_color), if is_window_lit { 0.3 + lit_fraction } else { 0.05 })
    });
}

fn paint_sign(canvas: &mut SceneryCanvas, word: &str, (x, y): (i32, i32), color: u32) {
    let text_area =
        Rect::around(Point { x, y }, lettering::width(word).unwrap_or(0), lettering::LETTER_HEIGHT);
    canvas.glow((x, y), text_area.width / 2 + 16, color, 0.5);
    canvas.shade(text_area.inset(-4, -4), |_, _, _| Color(color).darker(0.2));
    canvas.shade(text_area.inset(-3, -3), |_, _, _| Color(color).darker(0.82));
    for dot in lettering::dots(word) {
        canvas.fill(text_area.x + dot.x, text_area.y + dot.y, 1, 1, Color(color).lighter(0.35).0);
    }
}

fn paint_railway(canvas: &mut SceneryCanvas) {
    canvas.shade(canvas.horizontal_strip(RAILWAY_Y, WATER_SURFACE_Y), |x, y, old| {
        let (x_from_arch_centre, depth_below_rails) = (x.rem_euclid(48) - 24, y - RAILWAY_Y);
        match depth_below_rails {
            0 => Color(0x8078c0),
            2 if x_from_arch_centre % 6 == 0 => Color(NEON_CYAN),
            _ if depth_below_rails < 5 + x_from_arch_centre * x_from_arch_centre / 44 => {
                Color(STEEL_COLOR)
            }
            _ => old,
        }
    });
}

fn animate(animator: &mut SceneryAnimator) {
    for carriage in 0..3 {
        let x = animator.wrapping_x(130.0 + 27.0 * carriage as f32, 8.0);
        animator.stamp(
            "carriage",
            (x, RAILWAY_Y),
            &[STEEL_COLOR, 0xb8b8e0, 0x6860a0, 0xfff0b0, NEON_PINK],
        );
    }
    for (x, top) in SKYSCRAPER_TOPS {
        animator.dots(
            Rect::new(x - 1, top - 23, 3, 2),
            Color(0xff4040),
            2.0 * animator.pulse(3.0, x) - 0.8,
        );
    }
}
