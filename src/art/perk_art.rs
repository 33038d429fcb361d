//! Draws perk tiles and names, for every screen that shows perks.

use crate::gfx::{Color, Font, Frame, Rect, Sprite};
use crate::rules::brickout::perks::{Build, Perk, PerkKind, TakenPerk};
use crate::ui::{Theme, parts};

pub fn color(perk: Perk) -> Color {
    match perk.kind() {
        PerkKind::Power => Color(0xffa030),
        PerkKind::Control => Color(0x58c8ff),
        PerkKind::Risk => Color(0xff78b8),
    }
}

/// Draws the perk's icon on a tile in its kind's colour, as large as fits in `square`.
pub fn tile(frame: &mut Frame, square: Rect, perk: Perk, is_lit: bool) {
    let face = color(perk).lighter(if is_lit { 0.7 } else { 0.0 });
    frame.fill(square, face);
    if square.width > 16 {
        parts::bevelled_block(frame, square, face);
    }
    let icon = Sprite::icon(&format!("perk-{}", perk.id()));
    icon.draw_zoomed(frame, square.centre(), (square.width / 11).max(1), face.darker(0.85));
}

/// The perk's name, followed by its level if that is 2 or more.
pub fn name(perk: Perk, level: u32) -> String {
    if level > 1 { format!("{} {level}", perk.name()) } else { perk.name().into() }
}

/// Draws all of a build's perks in a row, with one dot under each tile for each level.
pub fn row(frame: &mut Frame, area: Rect, build: &Build, theme: &Theme) {
    let count = build.perks().len();
    if count == 0 {
        return Font::BODY.centre(frame, area, theme.dim, "No perks yet");
    }
    let size = (area.width / count as i32 - 2).min(area.height - 5);
    let area = area.centred(count as i32 * (size + 2), size + 5);
    for (index, &TakenPerk { perk, level }) in build.perks().iter().enumerate() {
        let mut cell = area.column(index, count, 0).inset(1, 0);
        tile(frame, cell.cut_top(size), perk, false);
        let mut dots = cell.cut_bottom(3).centred(4 * level as i32, 3);
        for _ in 0..level {
            frame.fill(dots.cut_left(4).cut_left(3), theme.text);
        }
    }
}
