//! A page that is one scrolling list with a Back button.

use super::gallery::{self, Gallery, GalleryLayout, Item};
use super::{BUTTON_HEIGHT, Context, GAP, Menu, MenuEvent, Screen, Transition, View, page, parts};
use crate::gfx::{Color, Frame, Rect};
use crate::i18n::{Phrase, tr};
use crate::input::{Action, Input};

/// What a `ListScreen` shows.
pub trait List: 'static {
    const SCREEN_ID: &'static str;
    const TITLE: Phrase;
    /// Whether a row can be chosen, and is not only there to be read.
    const HAS_CHOICES: bool;

    fn row_count(&self) -> usize;

    /// The least height of a row, in a list of this width.
    fn row_height(&self, width: i32) -> i32;

    /// Draws a row's contents, with `colors` for its primary and its secondary text.
    fn draw_row(&self, frame: &mut Frame, area: Rect, index: usize, colors: [Color; 2]);

    fn choose(&self, _index: usize, _cx: &mut Context) -> Transition {
        Transition::Stay
    }
}

pub struct ListScreen<L> {
    list: L,
    gallery: Gallery<()>,
}

impl<L: List> ListScreen<L> {
    pub fn new(list: L) -> Self {
        Self { gallery: Gallery::new(list.row_count(), Menu::back_button()), list }
    }

    pub fn with_selected_row(mut self, index: usize, view: &View) -> Self {
        self.gallery.select(index, self.layout(view.area));
        self
    }

    fn layout(&self, area: Rect) -> GalleryLayout {
        let mut tiles = page::body(area);
        let buttons = parts::centred_button_rect(tiles.cut_bottom(BUTTON_HEIGHT));
        tiles.cut_bottom(GAP);
        GalleryLayout { tiles, columns: 1, min_height: self.list.row_height(tiles.width), buttons }
    }
}

impl<L: List> Screen for ListScreen<L> {
    fn id(&self) -> &'static str {
        L::SCREEN_ID
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        match self.gallery.handle(input, self.layout(cx.area), cx) {
            MenuEvent::Chosen(Item::Tile(index)) => self.list.choose(index, cx),
            MenuEvent::Chosen(Item::Button(())) => Transition::Pop,
            _ if *input == Input::Action(Action::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let hints = if L::HAS_CHOICES {
            gallery::hints(view, (Action::Up, tr!("move")), tr!("choose"))
        } else {
            gallery::browsing_hints(view)
        };
        page::draw(frame, view, L::TITLE.translated(), &hints);
        let layout = self.layout(view.area);
        for (row, index) in self.gallery.tiles(layout) {
            let (inside, colors) = self.gallery.draw_list_row(frame, row, index, view.theme);
            let area = inside.centred(inside.width, layout.min_height);
            self.list.draw_row(frame, area, index, colors);
        }
        self.gallery.draw(frame, layout, view.theme);
    }
}
