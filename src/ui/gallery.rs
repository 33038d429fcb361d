//! A scrolling grid or list of tiles to choose from, with a row of buttons under it.

use super::page::Hint;
use super::scroll::{self, Scroll, ScrollExtent};
use super::{GAP, Menu, MenuEvent, Theme};
use crate::audio::Sound;
use crate::gfx::{Color, Frame, Rect};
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
    move_hint.into_iter().chain([(Action::Confirm, verb), (Action::Back, "back")]).collect()
}

/// A grid or list of tiles. Going up from its first row or down from its last leads to the buttons.
pub struct Gallery<Button> {
    buttons: Menu<Button>,
    count: usize,
    selected: usize,
    is_on_buttons: bool,
    scroll: Scroll,
}

impl<Button: Copy + PartialEq> Gallery<Button> {
    pub fn new(count: usize, buttons: Menu<Button>) -> Self {
        Self { buttons, count, selected: 0, is_on_buttons: count == 0, scroll: Scroll::default() }
    }

    /// The tile that has the focus, or last had it.
    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn focused_button(&self) -> Option<Button> {
        if self.is_on_buttons { self.buttons.selected() } else { None }
    }

    pub fn select(&mut self, tile: usize, layout: GalleryLayout) {
        self.selected = tile.min(self.count.saturating_sub(1));
        self.is_on_buttons = self.count == 0;
        self.scroll.reveal(self.selected / layout.columns, self.extent(layout));
    }

    fn extent(&self, mut layout: GalleryLayout) -> ScrollExtent {
        ScrollExtent {
            count: self.count.div_ceil(layout.columns),
            shown: (layout.tiles.height / layout.min_height).max(1) as usize,
            bar: layout.tiles.cut_right(scroll::BAR_WIDTH),
        }
    }

    /// The rectangle and index of each visible tile.
    pub fn tiles(&self, layout: GalleryLayout) -> impl Iterator<Item = (Rect, usize)> {
        let extent = self.extent(layout);
        let GalleryLayout { mut tiles, columns, .. } = layout;
        tiles.cut_right(if extent.count > extent.shown { scroll::BAR_WIDTH } else { 0 });
        let gap = if columns > 1 { GAP / 2 } else { 0 };
        let indexes = (self.scroll.top(extent) * columns..self.count).take(extent.shown * columns);
        indexes.enumerate().map(move |(visible_index, tile)| {
            let row = tiles.row(visible_index / columns, extent.shown, gap);
            (row.column(visible_index % columns, columns, gap), tile)
        })
    }

    pub fn handle(
        &mut self,
        input: &Input,
        layout: GalleryLayout,
        cx: &mut Context,
    ) -> MenuEvent<Item<Button>> {
        let extent = self.extent(layout);
        if self.scroll.handle(input, extent) {
            return MenuEvent::Nothing;
        }
        let before = (self.selected, self.is_on_buttons);
        let columns = layout.columns;
        let tiles_per_page = columns * extent.shown;
        let is_in_last_row = self.selected / columns + 1 >= extent.count;
        match *input {
            Input::Hover(position) | Input::Click(position)
                if layout.buttons.contains(position) =>
            {
                self.is_on_buttons = true
            }
            Input::Hover(position) | Input::Click(position) => {
                let hovered = self.tiles(layout).find(|(area, _)| area.contains(position));
                let Some((_, tile)) = hovered else { return MenuEvent::Nothing };
                self.select(tile, layout);
            }
            Input::Action(Action::Up | Action::Down) if self.is_on_buttons => {
                self.select(self.selected, layout)
            }
            Input::Action(Action::Up) if self.selected < columns => self.is_on_buttons = true,
            Input::Action(Action::Down) if is_in_last_row => self.is_on_buttons = true,
            Input::Action(Action::Up) => self.select(self.selected - columns, layout),
            Input::Action(Action::Down) => self.select(self.selected + columns, layout),
            Input::Action(Action::PageUp) => {
                self.select(self.selected.saturating_sub(tiles_per_page), layout)
            }
            Input::Action(Action::PageDown) => self.select(self.selected + tiles_per_page, layout),
            Input::Action(Action::Left | Action::Right) if self.is_on_buttons => {}
            // In a list with one column, left and right are a short cut to the buttons.
            Input::Action(Action::Left | Action::Right) if columns == 1 => {
                self.is_on_buttons = true;
                cx.play(Sound::Move);
                return MenuEvent::Nothing;
            }
            Input::Action(Action::Left) => self.select(self.selected.saturating_sub(1), layout),
            Input::Action(Action::Right) => self.select(self.selected + 1, layout),
            _ => {}
        }
        let has_moved = before != (self.selected, self.is_on_buttons);
        match self.is_on_buttons.then(|| self.buttons.handle(input, layout.buttons, cx)) {
            Some(MenuEvent::Chosen(button)) => MenuEvent::Chosen(Item::Button(button)),
            Some(MenuEvent::Selected(button)) => MenuEvent::Selected(Item::Button(button)),
            None if input.is_confirm() => MenuEvent::Chosen(Item::Tile(self.selected)),
            _ if has_moved => {
                cx.play(Sound::Move);
                let item = self.focused_button().map_or(Item::Tile(self.selected), Item::Button);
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
        let (background, text_colors) = match (index == self.selected, self.is_on_buttons) {
            (true, false) => (theme.accent, [Theme::text_color_on(theme.accent); 2]),
            (true, true) => (theme.line, [theme.text; 2]),
            (false, _) if index.is_multiple_of(2) => (theme.panel, [theme.text, theme.dim]),
            (false, _) => (theme.background, [theme.text, theme.dim]),
        };
        frame.fill(row, background);
        if index == self.selected && !self.is_on_buttons {
            frame.focus = Some(row);
        }
        (row.inset(GAP, 0), text_colors)
    }

    /// Draws the scroll bar and the buttons. `labelled` has the same buttons, with their current
    /// labels.
    pub fn draw(
        &self,
        frame: &mut Frame,
        layout: GalleryLayout,
        mut labelled: Menu<Button>,
        theme: &Theme,
    ) {
        self.scroll.draw(frame, self.extent(layout), theme);
        if let Some(button) = self.focused_button() {
            labelled.select(button);
        }
        labelled.draw(frame, layout.buttons, theme, self.is_on_buttons);
    }
}
