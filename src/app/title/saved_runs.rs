//! The list of the runs that can be continued.

use std::path::PathBuf;

use crate::gfx::{Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::modes::{self, Run};
use crate::store::saves::RunSummary;
use crate::ui::gallery::{self, Gallery, GalleryLayout, Item};
use crate::ui::{
    BUTTON_HEIGHT, Context, GAP, LINE, Menu, MenuEvent, Screen, Transition, View, page, parts,
};

const ROW_HEIGHT: i32 = 2 * LINE + 2 * GAP;

/// The saved runs as they were when the screen opened, the latest first.
pub struct SavedRuns {
    runs: Vec<(PathBuf, RunSummary)>,
    gallery: Gallery<()>,
}

pub fn continue_run((path, summary): &(PathBuf, RunSummary), cx: &mut Context) -> Transition {
    modes::find(summary.mode).map_or(Transition::Stay, |mode| Run::continue_saved(mode, path, cx))
}

fn buttons() -> Menu<()> {
    Menu::row([("Back", ())])
}

fn layout(area: Rect) -> GalleryLayout {
    let mut tiles = page::body(area);
    let buttons = parts::centred_button_rect(tiles.cut_bottom(BUTTON_HEIGHT));
    tiles.cut_bottom(GAP);
    GalleryLayout { tiles, columns: 1, min_height: ROW_HEIGHT, buttons }
}

impl SavedRuns {
    pub fn new(view: &View) -> Self {
        let runs = view.store.saves.runs.clone();
        Self { gallery: Gallery::new(runs.len(), buttons()), runs }
    }
}

impl Screen for SavedRuns {
    fn id(&self) -> &'static str {
        "SavedRuns"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        match self.gallery.handle(input, layout(cx.area), cx) {
            MenuEvent::Chosen(Item::Tile(index)) => continue_run(&self.runs[index], cx),
            MenuEvent::Chosen(Item::Button(())) => Transition::Pop,
            _ if *input == Input::Action(Action::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let gallery_layout = layout(view.area);
        page::draw(
            frame,
            view,
            "Saved runs",
            &gallery::hints(view, (Action::Up, "move"), "choose"),
        );
        for (row, index) in self.gallery.tiles(gallery_layout) {
            let (_, RunSummary { title, text, .. }) = &self.runs[index];
            let (room, [ink, dim]) = self.gallery.draw_list_row(frame, row, index, view.theme);
            let mut text_area = room.centred(room.width, 2 * LINE + GAP / 2);
            let font = Font::LARGE.or_body_font(title, text_area.width);
            font.left(frame, text_area.cut_top(LINE + GAP / 2), ink, title);
            Font::BODY.left(frame, text_area, dim, text);
        }
        self.gallery.draw(frame, gallery_layout, buttons(), view.theme);
    }
}
