//! The list of the runs that can be continued.

use std::path::PathBuf;

use crate::gfx::{Font, Frame, Rect};
use crate::i18n::tr;
use crate::input::{Action, Input};
use crate::modes::{self, Run};
use crate::store::saves::RunSummary;
use crate::ui::gallery::{self, Gallery, GalleryLayout, Item};
use crate::ui::{Context, GAP, LINE, Menu, MenuEvent, Screen, Transition, View, page};

const SAVED_RUN_ROW_HEIGHT: i32 = 2 * LINE + 2 * GAP;

/// The saved runs as they were when the screen opened, the latest first.
pub struct SavedRuns {
    runs: Vec<(PathBuf, RunSummary)>,
    gallery: Gallery<()>,
}

pub fn continue_run((path, summary): &(PathBuf, RunSummary), cx: &mut Context) -> Transition {
    modes::find(summary.mode).map_or(Transition::Stay, |mode| Run::continue_saved(mode, path, cx))
}

fn run_list_layout(area: Rect) -> GalleryLayout {
    GalleryLayout::list_with_back_button(page::body(area), SAVED_RUN_ROW_HEIGHT)
}

impl SavedRuns {
    pub fn new(view: &View) -> Self {
        let runs = view.store.saves.runs.clone();
        Self { gallery: Gallery::new(runs.len(), Menu::back_button()), runs }
    }
}

impl Screen for SavedRuns {
    fn id(&self) -> &'static str {
        "SavedRuns"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        match self.gallery.handle(input, run_list_layout(cx.area), cx) {
            MenuEvent::Chosen(Item::Tile(index)) => continue_run(&self.runs[index], cx),
            MenuEvent::Chosen(Item::Button(())) => Transition::Pop,
            _ if *input == Input::Action(Action::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let gallery_layout = run_list_layout(view.area);
        page::draw(
            frame,
            view,
            tr!("Saved runs"),
            &gallery::hints(view, (Action::Up, tr!("move")), tr!("choose")),
        );
        for (row, index) in self.gallery.tiles(gallery_layout) {
            let (_, RunSummary { title, text, .. }) = &self.runs[index];
            let (title, text) = (&title.translated(), &text.translated());
            let (row_interior, [text_color, dim_color]) =
                self.gallery.draw_list_row(frame, row, index, view.theme);
            let mut text_area = row_interior.centred(row_interior.width, 2 * LINE + GAP / 2);
            let font = Font::LARGE.or_body_font(title, text_area.width);
            font.left(frame, text_area.cut_top(LINE + GAP / 2), text_color, title);
            Font::BODY.left(frame, text_area, dim_color, text);
        }
        self.gallery.draw(frame, gallery_layout, view.theme);
    }
}
