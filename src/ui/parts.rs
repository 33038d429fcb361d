//! Small widgets: cards, buttons, meters and the pager.

use super::{GAP, Theme};
use crate::gfx::{Color, Font, Frame, Point, Rect};
use crate::input::Position;

/// Draws an outlined box that stands out from the background.
pub fn card(frame: &mut Frame, area: Rect, theme: &Theme) {
    frame.fill(area, theme.panel);
    frame.outline(area, theme.line);
}

/// Draws a button's background, and returns the colour for its label.
pub fn button(frame: &mut Frame, area: Rect, theme: &Theme, has_focus: bool) -> Color {
    if has_focus {
        frame.focus = Some(area);
        bevelled_block(frame, area, theme.accent);
        Theme::text_color_on(theme.accent)
    } else {
        card(frame, area, theme);
        theme.text
    }
}

/// The rectangle of a single button centred in `line`.
pub fn centred_button_rect(line: Rect) -> Rect {
    line.centred(160, line.height)
}

/// Draws the pager: the line that names the page and turns it.
pub fn pager(
    frame: &mut Frame,
    line: Rect,
    name: &str,
    (page, pages): (usize, usize),
    has_focus: bool,
    theme: &Theme,
) {
    let text_color = stepper(frame, line, name, has_focus, theme);
    let page_number_area = line.inset(GAP + GAP / 2, 0).moved(-2 * GAP, 0);
    Font::LABEL.right(frame, page_number_area, text_color, &format!("{}/{pages}", page + 1));
}

/// Draws a name between two arrows, and returns the colour of the text.
pub fn stepper(frame: &mut Frame, line: Rect, name: &str, has_focus: bool, theme: &Theme) -> Color {
    let text_color = button(frame, line, theme, has_focus);
    let arrows_area = line.inset(GAP + GAP / 2, 0);
    Font::LARGE.left(frame, arrows_area, text_color, "◀");
    let title_area = arrows_area.inset(7 * GAP, 0);
    Font::LARGE.or_body_font(name, title_area.width).centre(frame, title_area, text_color, name);
    Font::LARGE.right(frame, arrows_area, text_color, "▶");
    text_color
}

/// Whether a click here on a pager asks for the next page.
pub fn turns_forward(line: Rect, (x, _): Position) -> bool {
    x > line.x + line.width / 3
}

/// Draws a bar that is filled from the left by `fraction`, from 0 to 1.
pub fn meter(frame: &mut Frame, mut area: Rect, fraction: f64, color: Color, theme: &Theme) {
    frame.fill(area, theme.line);
    frame.fill(area.cut_left((f64::from(area.width) * fraction).round() as i32), color);
}

/// Draws the bevelled block that is used for bricks, focused buttons and stripes.
pub fn bevelled_block(frame: &mut Frame, area: Rect, color: Color) {
    frame.fill(area, color);
    if area.height >= 5 && area.width >= 5 {
        frame.bevel(area, color.lighter(0.45), color.darker(0.45));
    }
    if area.height >= 10 && area.width >= 12 {
        let shadow_line = Rect::new(area.x + 1, area.bottom() - 2, area.width - 2, 1);
        frame.fill(shadow_line, color.darker(0.2));
        frame.fill(Rect::new(area.x + 2, area.y + 2, 4, 1), color.lighter(0.7));
    }
}

/// Draws a word or two on a block that is just large enough.
pub fn badge(frame: &mut Frame, centre: Point, color: Color, text: &str) {
    let area = Rect::around(centre, Font::LABEL.width(text) + GAP, Font::LABEL.height_of(text) + 4);
    bevelled_block(frame, area, color);
    Font::LABEL.centre(frame, area, Theme::text_color_on(color), text);
}

/// Draws the thick frame that marks a card as selected.
pub fn selection_frame(frame: &mut Frame, card: Rect, color: Color) {
    frame.outline(card, color);
    frame.outline(card.inset(1, 1), color);
}

/// Draws one item of a key at the right end of `line`, and cuts it off. The item is a patch of
/// this colour and height, and its meaning.
pub fn legend_item(
    frame: &mut Frame,
    line: &mut Rect,
    (color, height): (Color, i32),
    meaning: &str,
    theme: &Theme,
) {
    Font::BODY.take_right(frame, line, 0, theme.dim, meaning);
    frame.fill(line.cut_right(13).centred(7, height), color);
    line.cut_right(GAP / 2);
}
