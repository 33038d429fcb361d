//! A scrolling grid or list of tiles to choose from, with a row of buttons under it.

use super::page::Hint;
use super::scroll::{self, Scroll, ScrollExtent};
use super::{GAP, Menu, MenuEvent, Theme};
use crate::audio::Sound;
use crate::gfx::{Color, Frame, Rect};
use crate::i18n::tr;
use crate::input::{Action, Device, Input};
use crate::ui::{Context, View};

/// What can be picked in a gallery.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item<Button> {
    Tile(usize),
    Button(Button),
}

/// Where a gallery's parts go.
#[derive(Clone, Copy)]
pub struct GalleryLayout {
    pub tiles: Rect,
    pub columns: usize,
    /// The minimum height of a tile. Tiles are stretched a little to fill their area.
    pub min_height: i32,
    pub buttons: Rect,
}

/// The hints for a gallery. `move_hint` is left out for the mouse, which does not need it.
pub fn hints<'a>(view: &View, move_hint: Hint<'a>, verb: &'a str) -> Vec<Hint<'a>> {
    let move_hint = (view.controls.device() != Device::Mouse).then_some(move_hint);
    move_hint.into_iter().chain([(Action::Confirm, verb), (Action::Back, tr!("back"))]).collect()
}

/// The hints for a gallery whose tiles are only there to be read.
pub fn browsing_hints(view: &View) -> Vec<Hint<'static>> {
    let mut hints = hints(view, (Action::Up, tr!("move")), "");
    hints.retain(|&(action, _)| action != Action::Confirm);
    hints
}

/// A grid or list of tiles. Going up from its first row or down from its last leads to the buttons.
#[derive(Clone)]
pub struct Gallery<Button> {
    buttons: Menu<Button>,
    tile_count: usize,
    selected_tile: usize,
    is_button_row_focused: bool,
    scroll: Scroll,
}

impl<Button: Copy + PartialEq> Gallery<Button> {
    pub fn new(tile_count: usize, buttons: Menu<Button>) -> Self {
        Self {
            buttons,
            tile_count,
            selected_tile: 0,
            is_button_row_focused: tile_count == 0,
            scroll: Scroll::default(),
        }
    }

    /// The tile that has the focus, or last had it.
    pub fn selected(&self) -> usize {
        self.selected_tile
    }

    pub fn focused_button(&self) -> Option<Button> {
        if self.is_button_row_focused { self.buttons.selected() } else { None }
    }

    /// Replaces the buttons with ones whose labels are up to date, and keeps the selection.
    pub fn relabel_buttons(&mut self, mut buttons: Menu<Button>) {
        if let Some(selected) = self.buttons.selected() {
            buttons.select(selected);
        }
        self.buttons = buttons;
    }

    pub fn select(&mut self, tile: usize, layout: GalleryLayout) {
        self.selected_tile = tile.min(self.tile_count.saturating_sub(1));
        self.is_button_row_focused = self.tile_count == 0;
        self.scroll.reveal(self.selected_tile / layout.columns, self.scroll_extent(layout));
    }

    fn scroll_extent(&self, mut layout: GalleryLayout) -> ScrollExtent {
        ScrollExtent {
            count: self.tile_count.div_ceil(layout.columns),
            shown: (layout.tiles.height / layout.min_height).max(1) as usize,
            bar: layout.tiles.cut_right(scroll::SCROLL_BAR_WIDTH),
        }
    }

    /// The rectangle and index of each visible tile.
    pub fn tiles(&self, layout: GalleryLayout) -> impl Iterator<Item = (Rect, usize)> {
        let extent = self.scroll_extent(layout);
        let GalleryLayout { mut tiles, columns, .. } = layout;
        tiles.cut_right(if extent.count > extent.shown { scroll::SCROLL_BAR_WIDTH } else { 0 });
        let tile_gap = if columns > 1 { GAP / 2 } else { 0 };
        let visible_tile_indexes =
            (self.scroll.top(extent) * columns..self.tile_count).take(extent.shown * columns);
        visible_tile_indexes.enumerate().map(move |(visible_index, tile)| {
            let row = tiles.row(visible_index / columns, extent.shown, tile_gap);
            (row.column(visible_index % columns, columns, tile_gap), tile)
        })
    }

    pub fn handle(
        &mut self,
        input: &Input,
        layout: GalleryLayout,
        cx: &mut Context,
    ) -> MenuEvent<Item<Button>> {
        let extent = self.scroll_extent(layout);
        if self.scroll.handle(input, extent) {
            return MenuEvent::Nothing;
        }
        let previous_focus = (self.selected_tile, self.is_button_row_focused);
        let columns = layout.columns;
        let tiles_per_page = columns * extent.shown;
        let is_in_last_row = self.selected_tile / columns + 1 >= extent.count;
        match *input {
            Input::Hover(position) | Input::Click(position)
                if layout.buttons.contains(position) =>
            {
                self.is_button_row_focused = true
            }
            Input::Hover(position) | Input::Click(position) => {
                let hovered_tile = self.tiles(layout).find(|(area, _)| area.contains(position));
                let Some((_, tile)) = hovered_tile else { return MenuEvent::Nothing };
                self.select(tile, layout);
            }
            Input::Action(Action::Up | Action::Down) if self.is_button_row_focused => {
                self.select(self.selected_tile, layout)
            }
            Input::Action(Action::Up) if self.selected_tile < columns => {
                self.is_button_row_focused = true
            }
            Input::Action(Action::Down) if is_in_last_row => self.is_button_row_focused = true,
            Input::Action(Action::Up) => self.select(self.selected_tile - columns, layout),
            Input::Action(Action::Down) => self.select(self.selected_tile + columns, layout),
            Input::Action(Action::PageUp) => {
                self.select(self.selected_tile.saturating_sub(tiles_per_page), layout)
            }
            Input::Action(Action::PageDown) => {
                self.select(self.selected_tile + tiles_per_page, layout)
            }
            Input::Action(Action::Left | Action::Right) if self.is_button_row_focused => {}
            // In a list with one column, left and right are a short cut to the buttons.
            Input::Action(Action::Left | Action::Right) if columns == 1 => {
                self.is_button_row_focused = true;
                cx.play(Sound::Move);
                return MenuEvent::Nothing;
            }
            Input::Action(Action::Left) => {
                self.select(self.selected_tile.saturating_sub(1), layout)
            }
            Input::Action(Action::Right) => self.select(self.selected_tile + 1, layout),
            _ => {}
        }
        let has_focus_moved = previous_focus != (self.selected_tile, self.is_button_row_focused);
        match self.is_button_row_focused.then(|| self.buttons.handle(input, layout.buttons, cx)) {
            Some(MenuEvent::Chosen(button)) => MenuEvent::Chosen(Item::Button(button)),
            Some(MenuEvent::Selected(button)) => MenuEvent::Selected(Item::Button(button)),
            None if input.is_confirm() => MenuEvent::Chosen(Item::Tile(self.selected_tile)),
            _ if has_focus_moved => {
                cx.play(Sound::Move);
                let item =
                    self.focused_button().map_or(Item::Tile(self.selected_tile), Item::Button);
                MenuEvent::Selected(item)
            }
            _ => MenuEvent::Nothing,
        }
    }

    /// Draws the background of a list row. Returns the area for its text, and the colours for its
    /// primary and secondary text.
    pub fn draw_list_row(
        &self,
        frame: &mut Frame,
        row: Rect,
        index: usize,
        theme: &Theme,
    ) -> (Rect, [Color; 2]) {
        self.draw_row_with_focus(frame, row, index, !self.is_button_row_focused, theme)
    }

    /// Like `draw_list_row`, for a list that shares the focus with more than its own buttons.
    pub fn draw_row_with_focus(
        &self,
        frame: &mut Frame,
        row: Rect,
        index: usize,
        has_focus: bool,
        theme: &Theme,
    ) -> (Rect, [Color; 2]) {
        let (background, text_colors) = match (index == self.selected_tile, has_focus) {
            (true, true) => (theme.accent, [Theme::text_color_on(theme.accent); 2]),
            (true, false) => (theme.line, [theme.text; 2]),
            (false, _) if index.is_multiple_of(2) => (theme.panel, [theme.text, theme.dim]),
            (false, _) => (theme.background, [theme.text, theme.dim]),
        };
        frame.fill(row, background);
        if index == self.selected_tile && has_focus {
            frame.focus = Some(row);
        }
        (row.inset(GAP, 0), text_colors)
    }

    /// Draws the scroll bar and the buttons.
    pub fn draw(&self, frame: &mut Frame, layout: GalleryLayout, theme: &Theme) {
        self.scroll.draw(frame, self.scroll_extent(layout), theme);
        self.buttons.draw(frame, layout.buttons, theme, self.is_button_row_focused);
    }
}
