//! The title's menu: a row for the saved runs, a card for each game, and a row for all else.

use crate::gfx::{Font, Frame, Rect};
use crate::modes::{MODES, ModeInfo};
use crate::ui::{GAP, Menu, Theme, View, parts};

const ROW_HEIGHT: i32 = 22;
const CARD_HEIGHT: i32 = 58;
const MAX_CARD_WIDTH: i32 = 124;

/// Something to choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    /// The latest saved run.
    Continue,
    SavedRuns,
    /// With its index in `MODES`.
    Mode(usize),
    Editor,
    Scores,
    Options,
    Help,
    Quit,
}

/// The lowest row: each item with its label and its blurb.
const OTHERS: [(&str, Item, &str); 5] = [
    ("Editor", Item::Editor, "Draw your own levels for Arcade."),
    ("Scores", Item::Scores, "Everyone who has ever won."),
    ("Options", Item::Options, "Window, sound, controls and the rules."),
    ("Help", Item::Help, "How to play: every game, brick and bonus."),
    ("Quit", Item::Quit, "Close the window. Unfinished runs are kept."),
];

/// One row and its place.
pub type Row = (Menu<Item>, Rect);

/// The rows from the top down. They are cut from the bottom of `room`.
pub fn rows(room: &mut Rect, view: &View) -> Vec<Row> {
    let mut cut = |height| room.cut_bottom(height + GAP / 2).inset(GAP / 2, 0).cut_top(height);
    let others = Menu::row(OTHERS.map(|(label, item, _)| (label, item)));
    let mut rows = vec![(others.with_font(Font::LABEL), cut(ROW_HEIGHT))];
    let cards = Menu::row((0..).zip(MODES).map(|(index, mode)| (mode.title, Item::Mode(index))));
    rows.push((
        cards,
        cut(CARD_HEIGHT).middle(MAX_CARD_WIDTH * MODES.len() as i32 + 2 * GAP, CARD_HEIGHT),
    ));
    let saved = [("Continue", Item::Continue), ("Saved runs", Item::SavedRuns)];
    if !view.store.saves.runs.is_empty() {
        rows.push((
            Menu::row(saved.into_iter().take(view.store.saves.runs.len())),
            cut(ROW_HEIGHT),
        ));
    }
    room.cut_bottom(GAP / 2);
    rows.reverse();
    rows
}

pub fn blurb(item: Item, view: &View) -> String {
    let saves = &view.store.saves;
    match item {
        Item::Continue => format!("{}: {}", saves.runs[0].1.title, saves.runs[0].1.text),
        Item::SavedRuns => format!("All {} runs that can be continued.", saves.runs.len()),
        Item::Mode(index) => MODES[index].blurb.into(),
        _ => OTHERS.iter().find(|row| row.1 == item).map_or("", |row| row.2).into(),
    }
}

pub fn draw_row(frame: &mut Frame, (menu, area): &Row, has_focus: bool, view: &View) {
    if !matches!(menu.selected(), Some(Item::Mode(_))) {
        return menu.draw(frame, *area, view.theme, has_focus);
    }
    for ((card, item), mode) in menu.cells(*area).zip(MODES) {
        draw_card(frame, card, mode, has_focus && menu.selected() == Some(item), view);
    }
}

fn draw_card(frame: &mut Frame, mut card: Rect, mode: &ModeInfo, is_lit: bool, view: &View) {
    let theme = view.theme;
    let ink = parts::button(frame, card, theme, is_lit);
    let caption = card.cut_bottom(16);
    Font::LABEL.centre(frame, caption.moved(0, -1), ink, mode.title);
    let picture = card.inset(2, 1).moved(0, 1);
    frame.fill(picture, theme.background);
    frame.clipped(picture, |frame| (mode.picture)(frame, picture.moved(0, 3), theme));
    if let Some(badge) = (mode.badge)(view) {
        let tag =
            Rect::around((card.centre().x, card.y + 2).into(), Font::LABEL.width(&badge) + GAP, 11);
        parts::bevelled_block(frame, tag, theme.good);
        Font::LABEL.centre(frame, tag, Theme::text_color_on(theme.good), &badge);
    }
}
