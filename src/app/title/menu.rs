//! The title screen's menu: a row for saved runs, a card per mode and a row of other items.

use crate::gfx::{Font, Frame, Rect};
use crate::modes::{MODES, ModeInfo};
use crate::ui::{GAP, Menu, Theme, View, parts};

const ROW_HEIGHT: i32 = 22;
const CARD_HEIGHT: i32 = 58;
const MAX_CARD_WIDTH: i32 = 124;

/// An item in the title screen's menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TitleItem {
    /// Continues the most recently saved run.
    Continue,
    SavedRuns,
    /// A game mode, with its index in `MODES`.
    Mode(usize),
    Editor,
    Scores,
    Options,
    Help,
    Quit,
}

/// The label, item and description of each button in the bottom row.
const BOTTOM_ROW_ITEMS: [(&str, TitleItem, &str); 5] = [
    ("Editor", TitleItem::Editor, "Draw your own levels for Arcade."),
    ("Scores", TitleItem::Scores, "Everyone who has ever won."),
    ("Options", TitleItem::Options, "Window, sound, controls and the rules."),
    ("Help", TitleItem::Help, "How to play: every game, brick and bonus."),
    ("Quit", TitleItem::Quit, "Close the window. Unfinished runs are kept."),
];

/// One row of the menu, and its area on screen.
pub type MenuRow = (Menu<TitleItem>, Rect);

/// Builds the menu's rows, top row first, and removes their space from the bottom of `room`.
pub fn rows(room: &mut Rect, view: &View) -> Vec<MenuRow> {
    let mut cut = |height| room.cut_bottom(height + GAP / 2).inset(GAP / 2, 0).cut_top(height);
    let others = Menu::row(BOTTOM_ROW_ITEMS.map(|(label, item, _)| (label, item)));
    let mut rows = vec![(others.with_font(Font::LABEL), cut(ROW_HEIGHT))];
    let cards =
        Menu::row((0..).zip(MODES).map(|(index, mode)| (mode.title, TitleItem::Mode(index))));
    rows.push((
        cards,
        cut(CARD_HEIGHT).centred(MAX_CARD_WIDTH * MODES.len() as i32 + 2 * GAP, CARD_HEIGHT),
    ));
    let saved = [("Continue", TitleItem::Continue), ("Saved runs", TitleItem::SavedRuns)];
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

pub fn blurb(item: TitleItem, view: &View) -> String {
    let saves = &view.store.saves;
    match item {
        TitleItem::Continue => format!("{}: {}", saves.runs[0].1.title, saves.runs[0].1.text),
        TitleItem::SavedRuns => format!("All {} runs that can be continued.", saves.runs.len()),
        TitleItem::Mode(index) => MODES[index].blurb.into(),
        _ => BOTTOM_ROW_ITEMS.iter().find(|row| row.1 == item).map_or("", |row| row.2).into(),
    }
}

pub fn draw_row(frame: &mut Frame, (menu, area): &MenuRow, has_focus: bool, view: &View) {
    if !matches!(menu.selected(), Some(TitleItem::Mode(_))) {
        return menu.draw(frame, *area, view.theme, has_focus);
    }
    for ((card, item), mode) in menu.cells(*area).zip(MODES) {
        draw_card(frame, card, mode, has_focus && menu.selected() == Some(item), view);
    }
}

fn draw_card(frame: &mut Frame, mut card: Rect, mode: &ModeInfo, is_selected: bool, view: &View) {
    let theme = view.theme;
    let ink = parts::button(frame, card, theme, is_selected);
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
