//! A menu: a row or a column of items to pick with the pointer or the keys.

use super::{BUTTON_HEIGHT, GAP, Theme, parts};
use crate::audio::Sound;
use crate::gfx::{Font, Frame, Rect};
use crate::i18n::{Message, msg};
use crate::input::{Action, Input};
use crate::ui::Context;

const MENU_ITEM_GAP: i32 = GAP / 2;

/// What an input did to a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuEvent<T> {
    Nothing,
    /// The selection moved here.
    Selected(T),
    Chosen(T),
}

/// A list of labelled items with one selected. The items share the menu's area equally, unless a
/// label in a row needs more.
#[derive(Clone)]
pub struct Menu<T> {
    items: Vec<(Message, T)>,
    selected_index: usize,
    is_horizontal: bool,
    font: Font,
}

/// The index after or before `index` among `count`, wrapping at the ends.
pub fn cycle(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}

impl Menu<()> {
    pub fn back_button() -> Self {
        Self::row([(msg!("Back"), ())])
    }
}

impl<T: Copy + PartialEq> Menu<T> {
    pub fn column<Label: Into<Message>>(items: impl IntoIterator<Item = (Label, T)>) -> Self {
        let items = items.into_iter().map(|(label, item)| (label.into(), item)).collect();
        Self { items, selected_index: 0, is_horizontal: false, font: Font::LARGE }
    }

    pub fn row(items: impl IntoIterator<Item = (impl Into<Message>, T)>) -> Self {
        Self { is_horizontal: true, ..Self::column(items) }
    }

    pub fn empty_row() -> Self {
        Self { is_horizontal: true, ..Self::column::<&str>([]) }
    }

    pub fn push(&mut self, label: impl Into<Message>, item: T) {
        self.items.push((label.into(), item));
    }

    pub fn with_font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// The height that gives each button its full size.
    pub fn height(&self) -> i32 {
        let row_count = if self.is_horizontal { self.items.len().min(1) } else { self.items.len() };
        (row_count as i32 * (BUTTON_HEIGHT + MENU_ITEM_GAP) - MENU_ITEM_GAP).max(0)
    }

    pub fn selected(&self) -> Option<T> {
        self.items.get(self.selected_index).map(|(_, item)| *item)
    }

    pub fn select(&mut self, wanted: T) {
        self.selected_index =
            self.items.iter().position(|(_, item)| *item == wanted).unwrap_or(self.selected_index);
    }

    /// Each item with its rectangle.
    pub fn cells(&self, area: Rect) -> impl Iterator<Item = (Rect, T)> {
        let count = self.items.len();
        let rects = if self.is_horizontal {
            self.columns(area)
        } else {
            (0..count).map(|index| area.row(index, count, MENU_ITEM_GAP)).collect()
        };
        rects.into_iter().zip(self.items.iter().map(|(_, item)| *item))
    }

    fn columns(&self, area: Rect) -> Vec<Rect> {
        let least_width = |(label, _): &(Message, T)| Font::LABEL.width(&label.translated()) + GAP;
        let mut widths = Vec::from_iter(self.items.iter().map(least_width));
        let equal_width = area.column(0, widths.len(), MENU_ITEM_GAP).width;
        if widths.iter().all(|&width| width <= equal_width) {
            widths.fill(0);
        }
        area.columns_for(&widths, MENU_ITEM_GAP)
    }

    pub fn handle(&mut self, input: &Input, area: Rect, cx: &mut Context) -> MenuEvent<T> {
        let item_count = self.items.len().max(1);
        let (previous_action, next_action) = if self.is_horizontal {
            (Action::Left, Action::Right)
        } else {
            (Action::Up, Action::Down)
        };
        let target_index = match *input {
            Input::Hover(position) | Input::Click(position) => {
                self.cells(area).position(|(cell, _)| cell.contains(position))
            }
            Input::Action(action) if action == previous_action || action == next_action => {
                Some(cycle(self.selected_index, item_count, action == next_action))
            }
            Input::Action(Action::Confirm) => Some(self.selected_index),
            _ => None,
        };
        let Some(index) = target_index else { return MenuEvent::Nothing };
        let Some(&(_, item)) = self.items.get(index) else { return MenuEvent::Nothing };
        let has_selection_moved = index != self.selected_index;
        self.selected_index = index;
        if input.is_confirm() {
            cx.play(Sound::Choose);
            MenuEvent::Chosen(item)
        } else if has_selection_moved {
            cx.play(Sound::Move);
            MenuEvent::Selected(item)
        } else {
            MenuEvent::Nothing
        }
    }

    /// Like `handle`, for tabs, which hovering or Enter must not switch. Returns whether one was
    /// picked.
    pub fn handle_as_tabs(&mut self, input: &Input, area: Rect, cx: &mut Context) -> bool {
        matches!(input, Input::Click(_) | Input::Action(Action::Left | Action::Right))
            && self.handle(input, area, cx) != MenuEvent::Nothing
    }

    /// Draws the items as buttons. The selected one is highlighted if the menu `has_focus`.
    pub fn draw(&self, frame: &mut Frame, area: Rect, theme: &Theme, has_focus: bool) {
        let font = self.font_fitting_labels(area);
        for (index, (cell, _)) in self.cells(area).enumerate() {
            let text_color =
                parts::button(frame, cell, theme, has_focus && index == self.selected_index);
            font.centre(frame, cell, text_color, &self.items[index].0.translated());
        }
    }

    pub fn draw_as_tabs(&self, frame: &mut Frame, area: Rect, theme: &Theme) {
        let font = self.font_fitting_labels(area);
        for (index, (mut cell, _)) in self.cells(area).enumerate() {
            let (text_color, underline) = if index == self.selected_index {
                (theme.text, theme.accent)
            } else {
                (theme.dim, theme.line)
            };
            frame.fill(cell.cut_bottom(2), underline);
            let label = &self.items[index].0.translated();
            font.or_body_font(label, cell.width).centre(frame, cell, text_color, label);
        }
    }

    /// The font for all the labels, shrunk until the longest one fits.
    fn font_fitting_labels(&self, area: Rect) -> Font {
        self.cells(area).zip(&self.items).fold(self.font, |font, ((cell, _), (label, _))| {
            font.shrunk_to_fit(&label.translated(), cell.width - GAP)
        })
    }
}
