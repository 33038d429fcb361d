//! Tiles to choose from, more than fit at once, with a row of buttons under them.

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
    /// Tiles are stretched a little to fill their room.
    pub min_height: i32,
    pub buttons: Rect,
}

/// The hints for a gallery. `moving` is left out for the mouse, which needs no hint.
pub fn hints<'a>(view: &View, moving: Hint<'a>, verb: &'a str) -> Vec<Hint<'a>> {
    let moving = (view.controls.device() != Device::Mouse).then_some(moving);
    moving.into_iter().chain([(Action::Confirm, verb), (Action::Back, "back")]).collect()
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
        self.buttons.selected().filter(|_| self.is_on_buttons)
    }

    pub fn select(&mut self, tile: usize, places: GalleryLayout) {
        self.selected = tile.min(self.count.saturating_sub(1));
        self.is_on_buttons = self.count == 0;
        self.scroll.reveal(self.selected / places.columns, self.extent(places));
    }

    fn extent(&self, mut places: GalleryLayout) -> ScrollExtent {
        ScrollExtent {
            count: self.count.div_ceil(places.columns),
            shown: (places.tiles.height / places.min_height).max(1) as usize,
            bar: places.tiles.cut_right(scroll::BAR_WIDTH),
        }
    }

    /// Each tile that is in view, with its place.
    pub fn tiles(&self, places: GalleryLayout) -> impl Iterator<Item = (Rect, usize)> {
        let (extent, GalleryLayout { mut tiles, columns, .. }) = (self.extent(places), places);
        tiles.cut_right(if extent.count > extent.shown { scroll::BAR_WIDTH } else { 0 });
        let gap = if columns > 1 { GAP / 2 } else { 0 };
        let indexes = (self.scroll.top(extent) * columns..self.count).take(extent.shown * columns);
        indexes.enumerate().map(move |(place, tile)| {
            let row = tiles.row(place / columns, extent.shown, gap);
            (row.column(place % columns, columns, gap), tile)
        })
    }

    pub fn handle(
        &mut self,
        input: &Input,
        places: GalleryLayout,
        cx: &mut Context,
    ) -> MenuEvent<Item<Button>> {
        let extent = self.extent(places);
        if self.scroll.handle(input, extent) {
            return MenuEvent::Nothing;
        }
        let before = (self.selected, self.is_on_buttons);
        let (row, page) = (places.columns, places.columns * extent.shown);
        let is_in_last_row = self.selected / row + 1 >= extent.count;
        match *input {
            Input::Hover(place) | Input::Click(place) if places.buttons.contains(place) => {
                self.is_on_buttons = true
            }
            Input::Hover(place) | Input::Click(place) => {
                let under = self.tiles(places).find(|(area, _)| area.contains(place));
                let Some((_, tile)) = under else { return MenuEvent::Nothing };
                self.select(tile, places);
            }
            Input::Action(Action::Up | Action::Down) if self.is_on_buttons => {
                self.select(self.selected, places)
            }
            Input::Action(Action::Up) if self.selected < row => self.is_on_buttons = true,
            Input::Action(Action::Down) if is_in_last_row => self.is_on_buttons = true,
            Input::Action(Action::Up) => self.select(self.selected - row, places),
            Input::Action(Action::Down) => self.select(self.selected + row, places),
            Input::Action(Action::PageUp) => {
                self.select(self.selected.saturating_sub(page), places)
            }
            Input::Action(Action::PageDown) => self.select(self.selected + page, places),
            Input::Action(Action::Left | Action::Right) if self.is_on_buttons => {}
            // In a list with one column, left and right are a short cut to the buttons.
            Input::Action(Action::Left | Action::Right) if row == 1 => {
                self.is_on_buttons = true;
                cx.play(Sound::Move);
                return MenuEvent::Nothing;
            }
            Input::Action(Action::Left) => self.select(self.selected.saturating_sub(1), places),
            Input::Action(Action::Right) => self.select(self.selected + 1, places),
            _ => {}
        }
        let has_moved = before != (self.selected, self.is_on_buttons);
        match self.is_on_buttons.then(|| self.buttons.handle(input, places.buttons, cx)) {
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

    /// Draws the face of a tile in a plain list. Returns the room on it, and the colours for its main
    /// text and its lesser text.
    pub fn draw_list_row(
        &self,
        frame: &mut Frame,
        row: Rect,
        index: usize,
        theme: &Theme,
    ) -> (Rect, [Color; 2]) {
        let (face, inks) = match (index == self.selected, self.is_on_buttons) {
            (true, false) => (theme.accent, [Theme::text_color_on(theme.accent); 2]),
            (true, true) => (theme.line, [theme.text; 2]),
            (false, _) if index.is_multiple_of(2) => (theme.panel, [theme.text, theme.dim]),
            (false, _) => (theme.background, [theme.text, theme.dim]),
        };
        frame.fill(row, face);
        if index == self.selected && !self.is_on_buttons {
            frame.focus = Some(row);
        }
        (row.inset(GAP, 0), inks)
    }

    /// Draws the scroll bar and the buttons. `labelled` has the same buttons, with their current
    /// labels.
    pub fn draw(
        &self,
        frame: &mut Frame,
        places: GalleryLayout,
        mut labelled: Menu<Button>,
        theme: &Theme,
    ) {
        self.scroll.draw(frame, self.extent(places), theme);
        if let Some(button) = self.focused_button() {
            labelled.select(button);
        }
        labelled.draw(frame, places.buttons, theme, self.is_on_buttons);
    }
}
