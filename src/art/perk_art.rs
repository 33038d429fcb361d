//! Draws perks, paddles and fusions as tiles, wherever they appear.

use crate::gfx::{Color, Font, Frame, Rect, Sprite};
use crate::rules::brickout::perks::{Build, PERK_SLOTS, Perk, PerkKind, TakenPerk};
use crate::ui::{GAP, LINE, Theme, parts};

pub const FUSION_COLOR: Color = Color(0xffe040);
pub const FUSION_FACE_COLOR: Color = Color(0x5020a0);
/// The height under a tile that the dots for its levels take.
const PERK_LEVEL_DOTS_HEIGHT: i32 = 5;
pub const CAPTIONED_TILE_SIZE: i32 = 33;

pub fn color(perk: Perk) -> Color {
    match perk.kind() {
        PerkKind::Power => Color(0xffa030),
        PerkKind::Control => Color(0x58c8ff),
        PerkKind::Risk => Color(0xff78b8),
        PerkKind::Paddle => Color(0x68e088),
        PerkKind::Fusion => FUSION_COLOR,
    }
}

/// Draws the perk's picture on a tile of its kind's colour. A fusion's tile is dark, with a golden
/// picture and frame.
pub fn tile(frame: &mut Frame, square: Rect, perk: Perk) {
    tile_with_light(frame, square, perk, false);
}

/// Like `tile`, and lighter if `is_lit`.
pub fn tile_with_light(frame: &mut Frame, square: Rect, perk: Perk, is_lit: bool) {
    let is_fusion = perk.kind() == PerkKind::Fusion;
    let unlit_face = if is_fusion { FUSION_FACE_COLOR } else { color(perk) };
    let face = unlit_face.lighter(if is_lit { 0.5 } else { 0.0 });
    let ink = if is_fusion { FUSION_COLOR } else { face.darker(0.85) };
    draw_icon_on_block(frame, square, &format!("perk-{}", perk.id()), [face, ink]);
    if is_fusion && square.width > 16 {
        frame.outline(square, FUSION_COLOR);
    }
}

/// Draws a padlock in place of a perk's tile.
pub fn locked_tile(frame: &mut Frame, square: Rect, theme: &Theme) {
    draw_icon_on_block(frame, square, "padlock", [theme.line, theme.dim]);
}

/// Draws a perk's tile, or a padlock, in the middle of a card, with the perk's name under it.
pub fn captioned_tile(
    frame: &mut Frame,
    mut card: Rect,
    perk: Perk,
    is_unlocked: bool,
    theme: &Theme,
) {
    let caption = card.cut_bottom(LINE).moved(0, -2);
    let square = card.centred(CAPTIONED_TILE_SIZE, CAPTIONED_TILE_SIZE).moved(0, 1);
    if is_unlocked {
        tile(frame, square, perk);
    } else {
        locked_tile(frame, square, theme);
    }
    let color = if is_unlocked { theme.text } else { theme.dim };
    Font::BODY.centre(frame, caption, color, perk.name().translated());
}

fn draw_icon_on_block(frame: &mut Frame, square: Rect, icon: &str, [face, ink]: [Color; 2]) {
    frame.fill(square, face);
    if square.width > 16 {
        parts::bevelled_block(frame, square, face);
    }
    Sprite::icon(icon).draw_zoomed(frame, square.centre(), (square.width / 11).max(1), ink);
}

/// The perk's name, with its level from the second on.
pub fn name(perk: Perk, level: u32) -> String {
    let name = perk.name().translated();
    if level > 1 { format!("{name} {level}") } else { name.into() }
}

/// Draws a build in a row: its paddle and then its slots, with a dot under a tile for each level.
/// The tile of `highlighted` gets a frame.
pub fn build_row(
    frame: &mut Frame,
    area: Rect,
    build: &Build,
    highlighted: Option<Perk>,
    theme: &Theme,
) {
    let slot_count = build.slots().count().max(PERK_SLOTS) as i32;
    let room_per_tile = (area.width - GAP) / (slot_count + 1);
    let size = (room_per_tile - 2).min(area.height - PERK_LEVEL_DOTS_HEIGHT);
    let step = room_per_tile.min(size + GAP / 2);
    let mut row = area.centred((slot_count + 1) * step + GAP, size + PERK_LEVEL_DOTS_HEIGHT);
    if let Some(paddle) = build.paddle() {
        tile(frame, Rect { width: size, height: size, ..row }, paddle.perk);
    }
    row.cut_left(step + GAP);
    let mut slots = build.slots();
    for _ in 0..slot_count {
        let mut cell = row.cut_left(step).cut_left(size);
        let square = cell.cut_top(size);
        let Some(&TakenPerk { perk, .. }) = slots.next() else {
            parts::card(frame, square, theme);
            continue;
        };
        tile(frame, square, perk);
        if highlighted.is_some_and(|it| it == perk || it.fusion() == Some(perk)) {
            parts::selection_frame(frame, square.inset(-2, -2), theme.text);
        }
        // A fusion shows the levels of its two parts together.
        let levels = perk.parts().map(|part| build.level(part)).sum::<u32>().max(build.level(perk));
        let mut dots = cell.cut_bottom(2).centred(4 * levels as i32, 2);
        for _ in 0..levels {
            frame.fill(dots.cut_left(4).cut_left(3), theme.text);
        }
    }
}
