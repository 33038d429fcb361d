//! A menu: a row or a column of items to pick with the pointer or the keys.

use super::{BUTTON_HEIGHT, GAP, Theme, parts};
use crate::audio::Sound;
use crate::gfx::{Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::ui::Context;

const SPACING: i32 = GAP / 2;

/// What an input did to a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuEvent<T> {
    Nothing,
    /// The selection moved here.
    Selected(T),
    Chosen(T),
}

/// A list of labelled items with one selected. The items share the menu's area equally.
pub struct Menu<T> {
    items: Vec<(String, T)>,
    selected: usize,
    is_row: bool,
    font: Font,
}

/// The index after or before `index` among `count`, wrapping at the ends.
pub fn cycle(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}

impl<T: Copy + PartialEq> Menu<T> {
    pub fn column<Label: Into<String>>(items: impl IntoIterator<Item = (Label, T)>) -> Self {
        let items = items.into_iter().map(|(label, item)| (label.into(), item)).collect();
        Self { items, selected: 0, is_row: false, font: Font::LARGE }
    }

    pub fn row(items: impl IntoIterator<Item = (impl Into<String>, T)>) -> Self {
        Self { is_row: true, ..Self::column(items) }
    }

    pub fn push(&mut self, label: &str, item: T) {
        self.items.push((label.into(), item));
    }

    pub fn with_font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// The height that gives each button its full size.
    pub fn height(&self) -> i32 {
        let rows = if self.is_row { self.items.len().min(1) } else { self.items.len() };
        (rows as i32 * (BUTTON_HEIGHT + SPACING) - SPACING).max(0)
    }

    pub fn selected(&self) -> Option<T> {
        self.items.get(self.selected).map(|(_, item)| *item)
    }

    pub fn select(&mut self, wanted: T) {
        self.selected =
            self.items.iter().position(|(_, item)| *item == wanted).unwrap_or(self.selected);
    }

    /// Each item with its rectangle.
    pub fn cells(&self, area: Rect) -> impl Iterator<Item = (Rect, T)> {
        let split = if self.is_row { Rect::column } else { Rect::row };
        self.items
            .iter()
            .enumerate()
            .map(move |(index, (_, item))| (split(area, index, self.items.len(), SPACING), *item))
    }

    pub fn handle(&mut self, input: &Input, area: Rect, cx: &mut Context) -> MenuEvent<T> {
        let count = self.items.len().max(1);
        let (back, forward) =
            if self.is_row { (Action::Left, Action::Right) } else { (Action::Up, Action::Down) };
        let target = match *input {
            Input::Hover(position) | Input::Click(position) => {
                self.cells(area).position(|(cell, _)| cell.contains(position))
            }
            Input::Action(action) if action == back || action == forward => {
                Some(cycle(self.selected, count, action == forward))
            }
            Input::Action(Action::Confirm) => Some(self.selected),
            _ => None,
        };
        let Some(index) = target else { return MenuEvent::Nothing };
        let Some(&(_, item)) = self.items.get(index) else { return MenuEvent::Nothing };
        let has_moved = index != self.selected;
        self.selected = index;
        if input.is_confirm() {
            cx.play(Sound::Choose);
            MenuEvent::Chosen(item)
        } else if has_moved {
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
        let font = self.font_in(area);
        for (index, (cell, _)) in self.cells(area).enumerate() {
            let text_color = parts::button(frame, cell, theme, has_focus && index == self.selected);
            font.centre(frame, cell, text_color, &self.items[index].0);
        }
    }

    pub fn draw_as_tabs(&self, frame: &mut Frame, area: Rect, theme: &Theme) {
        let font = self.font_in(area);
        for (index, (mut cell, _)) in self.cells(area).enumerate() {
            let (text_color, underline) = if index == self.selected {
                (theme.text, theme.accent)
            } else {
                (theme.dim, theme.line)
            };
            frame.fill(cell.cut_bottom(2), underline);
            let label = &self.items[index].0;
            font.or_body_font(label, cell.width).centre(frame, cell, text_color, label);
        }
    }

    /// The font for all the labels, shrunk until the longest one fits.
    fn font_in(&self, area: Rect) -> Font {
        let width = self.cells(area).next().map_or(0, |(cell, _)| cell.width - GAP);
        self.items.iter().fold(self.font, |font, (label, _)| font.shrunk_to_fit(label, width))
    }
}
