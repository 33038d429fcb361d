//! Draws what comes with a descending wall: its pistons, the line that it must not reach, the
//! warning, and the fence.

use super::moving_parts::{brick_area, court_area};
use crate::art::level_art::{ENERGY, brick_color};
use crate::art::pieces;
use crate::gfx::{Align, Frame, Rect, Sprite};
use crate::i18n::tr;
use crate::rules::brickout::level::Brick;
use crate::rules::brickout::round::{Descent, Phase, Round};
use crate::store::config::Access;
use crate::ui::{Theme, page, parts};

const DANGER_LINE_DASH_LENGTH: i32 = 8;
/// The period of the warning's pulse, which is that of its sound.
const WARNING_PULSE_MS: u32 = 1000;
const WARNING_GLOW_BANDS: i32 = 4;
const GLOW_BAND_HEIGHT: i32 = 5;
const FENCE_ZIGZAG_WIDTH: i32 = 7;

fn danger_line_area() -> Rect {
    Rect { y: Descent::DANGER_Y as i32, height: 2, ..court_area() }
}

/// Draws the line. It is dashed while the wall is far away, and solid and glowing when it is near.
pub fn draw_line(frame: &mut Frame, round: &Round, theme: &Theme, access: &Access) {
    if round.descent().is_none() {
        return;
    }
    let line = danger_line_area();
    if !round.is_in_danger() || round.has_ended() {
        for x in
            (DANGER_LINE_DASH_LENGTH / 2..line.width).step_by(2 * DANGER_LINE_DASH_LENGTH as usize)
        {
            frame.tint(Rect { x, width: DANGER_LINE_DASH_LENGTH, ..line }, theme.bad, 0.8);
        }
        return;
    }
    let is_pulsing = access.flashes && round.phase() == Phase::InPlay;
    let is_bright = !is_pulsing || round.counts().ms % WARNING_PULSE_MS < WARNING_PULSE_MS / 2;
    for band in 1..=WARNING_GLOW_BANDS {
        let glow = Rect { y: line.y - band * GLOW_BAND_HEIGHT, height: GLOW_BAND_HEIGHT, ..line };
        frame.tint(glow, theme.bad, if is_bright { 0.5 } else { 0.25 } / band as f32);
    }
    frame.fill(line, if is_bright { theme.bad.lighter(0.3) } else { theme.bad });
    for x in [10, line.width - 10] {
        Sprite::icon("warning").draw(frame, (x, line.y + 10).into(), theme.bad);
    }
}

/// Outlines the lowest bricks of a wall that is near the line, which are the ones to hit.
pub fn mark_lowest_bricks(frame: &mut Frame, round: &Round, theme: &Theme) {
    if !round.is_in_danger() {
        return;
    }
    let wall_bottom = round.wall_bottom();
    for slot in
        round.bricks_in_view().filter(|&it| round.brick_bounds(it).bottom > wall_bottom - 1.0)
    {
        let area = brick_area(round, slot);
        frame.outline(area, theme.text);
        frame.outline(area.inset(-1, -1), theme.bad);
    }
}

/// Tells a player what the line means, before the first serve of a run.
pub fn explain_line(frame: &mut Frame, round: &Round, theme: &Theme) {
    if round.descent().is_some() {
        let text = tr!("The wall comes down. If it reaches this line, you lose a life.");
        let height = page::paragraph_height(text, court_area().width);
        let area = Rect { y: danger_line_area().y - height, height, ..court_area() };
        frame.tint(area, theme.background, 0.7);
        page::paragraph(frame, area, Align::Centre, theme.bad.lighter(0.3), text);
    }
}

pub fn draw_fence(frame: &mut Frame, round: &Round, theme: &Theme) {
    let Some(y) = round.stats().fence_y else { return };
    for (index, x) in (0..court_area().width).step_by(FENCE_ZIGZAG_WIDTH as usize).enumerate() {
        let zigzag = Rect::new(x, y as i32 + index as i32 % 2 * 2 - 1, FENCE_ZIGZAG_WIDTH, 1);
        frame.tint(zigzag, theme.legible(ENERGY), 0.7);
    }
}

/// Draws the two pistons that push the wall's roof down.
pub fn draw_pistons(frame: &mut Frame, round: &Round) {
    let Some(roof) = round.roof().map(pieces::pixels).filter(|roof| roof.y > 0) else { return };
    let steel = brick_color(Brick::Steel);
    for x in [roof.width / 4, 3 * roof.width / 4] {
        let rod = Rect::new(x - 5, 0, 10, roof.y);
        frame.fill(rod, steel.darker(0.35));
        frame.fill(Rect { x: rod.x + 2, width: 2, ..rod }, steel.lighter(0.3));
        frame.fill({ rod }.cut_right(2), steel.darker(0.6));
        parts::bevelled_block(frame, { rod }.cut_bottom(6).inset(-9, 0), steel.darker(0.2));
        parts::bevelled_block(frame, { rod }.cut_top(16).inset(-5, 0), steel.darker(0.5));
    }
}
