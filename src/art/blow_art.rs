//! Draws a boss's blow as it builds up: a flood, a cloud, snow, lightning or fire that fills the
//! court.

use crate::gfx::{Color, Frame, Rect};
use crate::rules::brickout::level::Boss;

/// The width of the strips that a blow is drawn in, in pixels.
const STRIP_WIDTH: i32 = 7;
const BLOW_OPACITY: f32 = 0.3;

/// The edge of the court from which a blow comes.
enum Edge {
    Floor,
    Ceiling,
    Sides,
}

/// How a blow looks.
struct BlowLook {
    edge: Edge,
    color: Color,
    /// How far the front reaches before and behind its mean, in pixels.
    roughness: f32,
    /// The angle between the waves of two neighbouring strips. A large one makes the front ragged.
    wave_step: f32,
    /// The time that a strip takes to swing to and fro.
    period_ms: u32,
}

fn look_of(boss: Boss) -> BlowLook {
    let (edge, color, roughness, wave_step, period_ms) = match boss {
        Boss::Crab => (Edge::Floor, 0x30a0ff, 7.0, 0.35, 1500),
        Boss::Snake => (Edge::Ceiling, 0xc050ff, 26.0, 2.4, 2600),
        Boss::Glacier => (Edge::Ceiling, 0xd8f0ff, 12.0, 0.8, 3400),
        Boss::Builder => (Edge::Sides, 0xffe040, 10.0, 2.0, 700),
        Boss::King => (Edge::Floor, 0xffa020, 20.0, 1.7, 900),
    };
    BlowLook { edge, color: Color(color), roughness, wave_step, period_ms }
}

/// Draws a blow that has come `progress` of its way, from 0 to 1, at the time `ms`.
pub fn draw(frame: &mut Frame, court: Rect, boss: Boss, progress: f32, ms: u32) {
    let look = look_of(boss);
    let turn = std::f32::consts::TAU * (ms % look.period_ms) as f32 / look.period_ms as f32;
    let mut draw_strip = |mut strip: Rect, cut: fn(&mut Rect, i32) -> Rect, length: f32| {
        frame.tint(cut(&mut strip, length as i32), look.color, BLOW_OPACITY);
        frame.tint(cut(&mut strip, 2), look.color, 2.5 * BLOW_OPACITY);
    };
    for index in 0..court.height / STRIP_WIDTH {
        let wave = look.roughness * (turn + look.wave_step * index as f32).sin();
        let length = |whole: i32| (progress * progress * whole as f32 + wave).max(0.0);
        let column = Rect { x: court.x + STRIP_WIDTH * index, width: STRIP_WIDTH, ..court };
        let row = Rect { y: court.y + STRIP_WIDTH * index, height: STRIP_WIDTH, ..court };
        match look.edge {
            Edge::Floor => draw_strip(column, Rect::cut_bottom, length(court.height)),
            Edge::Ceiling => draw_strip(column, Rect::cut_top, length(court.height)),
            Edge::Sides => {
                draw_strip(row, Rect::cut_left, length(court.width / 2));
                draw_strip(row, Rect::cut_right, length(court.width / 2));
            }
        }
    }
}
