//! What every full screen shares: a heading, a body, and a bar of hints.

use super::{GAP, LINE, Theme, parts};
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::i18n::{Phrase, tr};
use crate::input::{Action, Device};
use crate::ui::View;

const PAGE_HEADING_HEIGHT: i32 = 52;
pub const HINT_BAR_HEIGHT: i32 = 24;
/// The widest that a page gets. In a larger window it is centred.
const MAX_PAGE_WIDTH: i32 = 440;
const MAX_PAGE_HEIGHT: i32 = 520;

/// An action, and the words that say what it does on this screen.
pub type Hint<'a> = (Action, &'a str);

/// The area of a page, without the bar of hints.
pub fn page_area(mut area: Rect) -> Rect {
    area.cut_bottom(HINT_BAR_HEIGHT);
    area.inset(2 * GAP, 0).centred(MAX_PAGE_WIDTH, MAX_PAGE_HEIGHT)
}

/// The area under the heading, which each screen fills itself.
pub fn body(area: Rect) -> Rect {
    let mut body = page_area(area);
    body.cut_top(PAGE_HEADING_HEIGHT);
    body.inset(0, GAP)
}

/// Draws the heading and the bar of hints, but not the body.
pub fn draw(frame: &mut Frame, view: &View, title: &str, hints: &[Hint]) {
    let hint_bar = draw_footer(frame, view.theme);
    hint_line(frame, hint_bar, view, hints);
    let mut heading_area = page_area(view.area).cut_top(PAGE_HEADING_HEIGHT);
    let brick_stripe = heading_area.cut_bottom(5);
    heading(frame, heading_area.moved(0, 2), Font::Display(3), view.theme.accent, title);
    const STRIPE_BRICK_COUNT: u32 = 10;
    for index in 0..STRIPE_BRICK_COUNT {
        let color = view.theme.band(index, STRIPE_BRICK_COUNT);
        parts::bevelled_block(
            frame,
            brick_stripe.column(index as usize, STRIPE_BRICK_COUNT as usize, 2),
            color,
        );
    }
}

/// Draws the bar at the bottom of a page, and returns the area inside it.
pub fn draw_footer(frame: &mut Frame, theme: &Theme) -> Rect {
    bar(frame, frame.rect().cut_bottom(HINT_BAR_HEIGHT), theme)
}

/// Draws a bar with a line along its top in `area`, and returns the area inside it.
pub fn bar(frame: &mut Frame, mut area: Rect, theme: &Theme) -> Rect {
    frame.fill(area, theme.panel);
    frame.fill(area.cut_top(1), theme.line);
    area.inset(GAP, 0)
}

/// Draws large text with a drop shadow.
pub fn heading(frame: &mut Frame, area: Rect, font: Font, color: Color, text: &str) {
    for (depth, shade) in [(3, 0.7), (2, 0.55), (1, 0.45), (0, 0.0)] {
        font.centre(frame, area.moved(0, depth), color.darker(shade), text);
    }
}

/// The hint for turning pages, or `None` while the mouse is in use.
pub fn paging_hint(view: &View) -> Option<Hint<'static>> {
    (view.controls.device() != Device::Mouse).then_some((Action::Left, tr!("page")))
}

/// Draws hints side by side, with each button named for the device in use.
pub fn hint_line(frame: &mut Frame, area: Rect, view: &View, hints: &[Hint]) {
    let labelled_hints: Vec<_> =
        hints.iter().map(|&(action, effect)| (view.controls.name(action), effect)).collect();
    draw_key_hints(frame, area, view.theme, &labelled_hints);
}

pub fn key_hints_width(hints: &[(impl AsRef<str>, &str)]) -> i32 {
    let width_of = |(name, effect): &(_, &str)| {
        Font::BODY.width(AsRef::as_ref(name)) + Font::BODY.width(effect) + 3 * GAP
    };
    hints.iter().map(width_of).sum()
}

/// Draws button names as key caps, each followed by what it does.
pub fn draw_key_hints(
    frame: &mut Frame,
    area: Rect,
    theme: &Theme,
    hints: &[(impl AsRef<str>, &str)],
) {
    let mut remaining_area = area.centred(key_hints_width(hints), LINE + 1).moved(GAP / 2, 0);
    for (name, effect) in hints {
        let name = name.as_ref();
        let key_cap = remaining_area.cut_left(Font::BODY.width(name) + GAP);
        frame.fill(key_cap.inset(1, 0), theme.line);
        frame.fill(key_cap.inset(0, 1), theme.line);
        Font::BODY.centre(frame, key_cap, theme.text, name);
        remaining_area.cut_left(GAP / 2);
        Font::BODY.take_left(frame, &mut remaining_area, 3 * GAP / 2, theme.dim, effect);
    }
}

/// Draws as many lines of `text` as fit, vertically centred in `area`.
pub fn paragraph(frame: &mut Frame, area: Rect, align: Align, color: Color, text: &str) {
    // The last line takes all the rest, so that it ends in an ellipsis if some is missing.
    let lines = Font::BODY.wrap_into(text, area.width, (area.height / LINE).max(1) as usize);
    let mut area = area.centred(area.width, lines.len() as i32 * LINE);
    for line in lines {
        Font::BODY.draw(frame, area.cut_top(LINE), align, color, line);
    }
}

/// The height that `paragraph` needs for all of `text`.
pub fn paragraph_height(text: &str, width: i32) -> i32 {
    Font::BODY.wrap(text, width).len() as i32 * LINE
}

/// Draws a prompt such as "{button} to serve", with the serve button of the device in use.
pub fn action_prompt(frame: &mut Frame, area: Rect, view: &View, color: Color, prompt: Phrase) {
    let text = prompt.with([("button", view.controls.name(Action::Serve).into())]);
    Font::LARGE.centre(frame, area, color, &text.translated());
}
