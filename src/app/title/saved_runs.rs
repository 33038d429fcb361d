//! The list of the runs that can be continued.

use std::path::PathBuf;

use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::{Phrase, msg};
use crate::modes::{self, Run};
use crate::store::saves::RunSummary;
use crate::ui::{Context, GAP, LINE, List, Transition};

/// The saved runs as they were when the screen opened, the latest first.
pub struct SavedRuns(pub Vec<(PathBuf, RunSummary)>);

pub fn continue_run((path, summary): &(PathBuf, RunSummary), cx: &mut Context) -> Transition {
    modes::find(summary.mode).map_or(Transition::Stay, |mode| Run::continue_saved(mode, path, cx))
}

impl List for SavedRuns {
    const SCREEN_ID: &'static str = "SavedRuns";
    const TITLE: Phrase = msg!("Saved runs");
    const HAS_CHOICES: bool = true;

    fn row_count(&self) -> usize {
        self.0.len()
    }

    fn row_height(&self, _: i32) -> i32 {
        2 * LINE + 2 * GAP
    }

    fn draw_row(&self, frame: &mut Frame, area: Rect, index: usize, colors: [Color; 2]) {
        let [title_color, text_color] = colors;
        let (_, summary) = &self.0[index];
        let title = summary.title.translated();
        let mut area = area.centred(area.width, 2 * LINE + GAP / 2);
        let font = Font::LARGE.or_body_font(&title, area.width);
        font.left(frame, area.cut_top(LINE + GAP / 2), title_color, &title);
        Font::BODY.left(frame, area, text_color, &summary.text.translated());
    }

    fn choose(&self, index: usize, cx: &mut Context) -> Transition {
        continue_run(&self.0[index], cx)
    }
}
