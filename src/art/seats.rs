//! The colours and cards that identify players in multiplayer games.

use crate::gfx::{Color, Font, Frame, Rect};
use crate::rules::seats::MAX_SEATS;
use crate::store::scores::name;
use crate::ui::{GAP, Theme, parts};

/// A player's colour. Each player is named too, so nothing depends on telling colours apart.
pub fn color(seat: usize) -> Color {
    const PLAYER_COLORS: [u32; MAX_SEATS] = [0x60d8ff, 0xffa850, 0xe0a0ff, 0xc0f070];
    Color(PLAYER_COLORS[seat % MAX_SEATS])
}

/// The area of one of `count` player cards, two per row. An odd last card is centred.
pub fn card_area(area: Rect, seat: usize, count: usize) -> Rect {
    let card_row = area.row(seat / 2, count.div_ceil(2), GAP);
    let card_cell = card_row.column(seat % 2, 2, GAP);
    if seat + 1 == count && count % 2 == 1 {
        card_row.centred(card_cell.width, card_cell.height)
    } else {
        card_cell
    }
}

/// Draws a card with the player's name at the top, and returns the area below the name.
pub fn card(
    frame: &mut Frame,
    mut area: Rect,
    seat: usize,
    is_highlighted: bool,
    theme: &Theme,
) -> Rect {
    let color = theme.legible(color(seat));
    parts::card(frame, area, theme);
    if is_highlighted {
        frame.outline(area, color);
    }
    let name_strip = area.cut_top(13).inset(1, 0).cut_bottom(12);
    frame.fill(name_strip, if is_highlighted { color } else { theme.panel.mix(color, 0.1) });
    let name_color = if is_highlighted { Theme::text_color_on(color) } else { color };
    Font::LABEL.centre(frame, name_strip, name_color, &name::of_seat(seat).translated());
    area
}
