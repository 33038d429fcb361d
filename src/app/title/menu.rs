//! The title screen's menu: a row for saved runs, a card per mode and a row of other items.

use crate::gfx::{Font, Frame, Rect};
use crate::modes::{self, MODES, ModeInfo};
use crate::ui::{GAP, Menu, Theme, View, parts};

const BUTTON_ROW_HEIGHT: i32 = 22;
const MODE_CARD_HEIGHT: i32 = 58;
const MAX_MODE_CARD_WIDTH: i32 = 124;

/// An item in the title screen's menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TitleItem {
    /// Continues the most recently saved run.
    Continue,
    SavedRuns,
    /// A game mode, with its index in `MODES`.
    Mode(usize),
    Editor,
    Records,
    Options,
    Help,
    Quit,
}

/// The label, item and description of each button in the bottom row.
const BOTTOM_MENU_ITEMS: [(&str, TitleItem, &str); 5] = [
    ("Editor", TitleItem::Editor, "Draw your own levels for Arcade."),
    ("Records", TitleItem::Records, "High scores, your runs, charts and daily towers."),
    ("Options", TitleItem::Options, "Window, sound, controls and the rules."),
    ("Help", TitleItem::Help, "How to play: every game, brick and bonus."),
    ("Quit", TitleItem::Quit, "Close the window. Unfinished runs are kept."),
];

/// One row of the menu, and its area on screen.
pub type MenuRow = (Menu<TitleItem>, Rect);

/// Builds the menu's rows, top row first, and cuts their space from the bottom of `free_area`.
pub fn lay_out_rows(free_area: &mut Rect, view: &View) -> Vec<MenuRow> {
    let mut cut_row_area =
        |height| free_area.cut_bottom(height + GAP / 2).inset(GAP / 2, 0).cut_top(height);
    let bottom_menu = Menu::row(BOTTOM_MENU_ITEMS.map(|(label, item, _)| (label, item)));
    let mut menu_rows = vec![(bottom_menu.with_font(Font::LABEL), cut_row_area(BUTTON_ROW_HEIGHT))];
    let mode_cards =
        Menu::row((0..).zip(MODES).map(|(index, mode)| (mode.title, TitleItem::Mode(index))));
    menu_rows.push((
        mode_cards,
        cut_row_area(MODE_CARD_HEIGHT)
            .centred(MAX_MODE_CARD_WIDTH * MODES.len() as i32 + 2 * GAP, MODE_CARD_HEIGHT),
    ));
    let saved_run_items = [("Continue", TitleItem::Continue), ("Saved runs", TitleItem::SavedRuns)];
    if !view.store.saves.runs.is_empty() {
        menu_rows.push((
            Menu::row(saved_run_items.into_iter().take(view.store.saves.runs.len())),
            cut_row_area(BUTTON_ROW_HEIGHT),
        ));
    }
    free_area.cut_bottom(GAP / 2);
    menu_rows.reverse();
    menu_rows
}

/// The item that is selected until the player moves: Continue if a run is saved, or else the mode
/// that they have just come back from or played last.
pub fn recommended_item(opened_mode: Option<usize>, view: &View) -> TitleItem {
    if view.store.saves.runs.is_empty() {
        TitleItem::Mode(
            opened_mode.unwrap_or_else(|| modes::recommended_index(view.store.progress())),
        )
    } else {
        TitleItem::Continue
    }
}

pub fn item_description(item: TitleItem, view: &View) -> String {
    let saves = &view.store.saves;
    match item {
        TitleItem::Continue => format!("{}: {}", saves.runs[0].1.title, saves.runs[0].1.text),
        TitleItem::SavedRuns => format!("All {} runs that can be continued.", saves.runs.len()),
        TitleItem::Mode(index) => MODES[index].blurb.into(),
        _ => BOTTOM_MENU_ITEMS.iter().find(|row| row.1 == item).map_or("", |row| row.2).into(),
    }
}

pub fn draw_row(frame: &mut Frame, (menu, area): &MenuRow, is_row_focused: bool, view: &View) {
    if !matches!(menu.selected(), Some(TitleItem::Mode(_))) {
        return menu.draw(frame, *area, view.theme, is_row_focused);
    }
    for ((card, item), mode) in menu.cells(*area).zip(MODES) {
        draw_mode_card(frame, card, mode, is_row_focused && menu.selected() == Some(item), view);
    }
}

fn draw_mode_card(
    frame: &mut Frame,
    mut card: Rect,
    mode: &ModeInfo,
    is_selected: bool,
    view: &View,
) {
    let theme = view.theme;
    let text_color = parts::button(frame, card, theme, is_selected);
    let caption_area = card.cut_bottom(16);
    Font::LABEL.centre(frame, caption_area.moved(0, -1), text_color, mode.title);
    let picture_area = card.inset(2, 1).moved(0, 1);
    frame.fill(picture_area, theme.background);
    frame.clipped(picture_area, |frame| (mode.picture)(frame, picture_area.moved(0, 3), theme));
    if let Some(badge) = (mode.badge)(view) {
        let badge_area =
            Rect::around((card.centre().x, card.y + 2).into(), Font::LABEL.width(&badge) + GAP, 11);
        parts::bevelled_block(frame, badge_area, theme.good);
        Font::LABEL.centre(frame, badge_area, Theme::text_color_on(theme.good), &badge);
    }
}
