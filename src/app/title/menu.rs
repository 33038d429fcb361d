//! The title screen's menu: a row for saved runs, a card per mode and a row of other items.

use crate::gfx::{Font, Frame, Rect};
use crate::i18n::{Message, Phrase, msg};
use crate::modes::{self, MODES};
use crate::ui::{GAP, LINE, Menu, StillPictures, View, page, parts};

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
const BOTTOM_MENU_ITEMS: [(Phrase, TitleItem, Phrase); 5] = [
    (msg!("Editor"), TitleItem::Editor, msg!("Draw your own levels for Arcade.")),
    (msg!("Records"), TitleItem::Records, msg!("High scores, your runs, charts and daily towers.")),
    (msg!("Options"), TitleItem::Options, msg!("Window, sound, controls and the rules.")),
    (msg!("Help"), TitleItem::Help, msg!("How to play: every game, brick and bonus.")),
    (msg!("Quit"), TitleItem::Quit, msg!("Close the window. Unfinished runs are kept.")),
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
    let saved_run_items =
        [(msg!("Continue"), TitleItem::Continue), (msg!("Saved runs"), TitleItem::SavedRuns)];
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

pub fn item_description(item: TitleItem, view: &View) -> Message {
    let saves = &view.store.saves;
    match item {
        TitleItem::Continue => saves.runs[0].1.line(),
        TitleItem::SavedRuns => msg!(
            "The {count} run that can be continued." | "All {count} runs that can be continued.",
            count = saves.runs.len()
        ),
        TitleItem::Mode(index) => MODES[index].blurb.into(),
        _ => BOTTOM_MENU_ITEMS
            .iter()
            .find(|row| row.1 == item)
            .map_or(Phrase::EMPTY, |row| row.2)
            .into(),
    }
}

/// The height of the bar that describes the selected item. A language may need two lines.
pub fn description_bar_height(width: i32) -> i32 {
    let blurbs = MODES.iter().map(|mode| mode.blurb);
    let descriptions = blurbs.chain(BOTTOM_MENU_ITEMS.map(|(.., description)| description));
    if Font::BODY.widest(descriptions.map(Phrase::translated)) > width - 2 * GAP {
        2 * LINE + GAP / 2
    } else {
        page::HINT_BAR_HEIGHT
    }
}

pub fn draw_row(
    frame: &mut Frame,
    (menu, area): &MenuRow,
    is_row_focused: bool,
    mode_pictures: &StillPictures<usize>,
    view: &View,
) {
    if !matches!(menu.selected(), Some(TitleItem::Mode(_))) {
        return menu.draw(frame, *area, view.theme, is_row_focused);
    }
    for (index, (card, item)) in menu.cells(*area).enumerate() {
        let is_selected = is_row_focused && menu.selected() == Some(item);
        draw_mode_card(frame, card, index, is_selected, mode_pictures, view);
    }
}

fn draw_mode_card(
    frame: &mut Frame,
    mut card: Rect,
    mode_index: usize,
    is_selected: bool,
    pictures: &StillPictures<usize>,
    view: &View,
) {
    let theme = view.theme;
    let mode = MODES[mode_index];
    let text_color = parts::button(frame, card, theme, is_selected);
    let caption_area = card.cut_bottom(16);
    Font::LABEL.centre(frame, caption_area.moved(0, -1), text_color, mode.title.translated());
    let picture_area = card.inset(2, 1).moved(0, 1);
    frame.fill(picture_area, theme.background);
    frame.clipped(picture_area, |frame| {
        pictures.draw(frame, picture_area.moved(0, 3).inset(0, -3), mode_index, theme)
    });
    if let Some(badge) = (mode.badge)(view) {
        parts::badge(frame, (card.centre().x, card.y + 2).into(), theme.good, &badge);
    }
}
