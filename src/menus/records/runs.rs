//! The page of Records that lists the finished runs, the latest first.

use super::page::{OpenFinishedRun, RecordsPage};
use crate::art::perk_art;
use crate::audio::Sound;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::store::history::{Ending, FinishedRun};
use crate::ui::gallery::{Gallery, GalleryLayout, Item};
use crate::ui::page::{self, Hint};
use crate::ui::{Context, GAP, LINE, Menu, MenuEvent, Transition, View};
use crate::words::with_commas;

const RUN_ROW_HEIGHT: i32 = 2 * LINE + GAP;
const PERK_TILE_SIZE: i32 = 11;
/// The most tiles in a row, which is enough for a paddle and a full build.
const MAX_PERK_TILES: usize = 7;

pub struct RunsPage {
    /// The runs, the latest first.
    runs: Vec<FinishedRun>,
    list: Gallery<()>,
    openers: Vec<OpenFinishedRun>,
}

/// How a run ended, such as "Lost at stage 5".
pub fn describe_ending(run: &FinishedRun) -> String {
    let place = if run.result.climb.is_some() { "stage" } else { "level" };
    match (run.result.ending, run.result.stage.filter(|&stage| stage > 1)) {
        (Ending::Won, _) => "Won".into(),
        (Ending::Lost, Some(stage)) => format!("Lost at {place} {stage}"),
        (Ending::Lost, None) => "Lost".into(),
        (Ending::Ended, Some(stage)) => format!("Ended at {place} {stage}"),
        (Ending::Ended, None) => "Ended".into(),
    }
}

fn no_buttons() -> Menu<()> {
    Menu::column::<&str>([])
}

fn layout(mut area: Rect) -> GalleryLayout {
    area.cut_bottom(GAP);
    GalleryLayout { tiles: area, columns: 1, min_height: RUN_ROW_HEIGHT, buttons: area.cut_top(0) }
}

impl RunsPage {
    pub fn new(mut runs: Vec<FinishedRun>, openers: Vec<OpenFinishedRun>) -> Self {
        runs.reverse();
        Self { list: Gallery::new(runs.len(), no_buttons()), runs, openers }
    }

    /// Opens the details of the selected run, if its mode has any.
    fn details(&self) -> Option<Transition> {
        let run = self.runs.get(self.list.selected())?;
        self.openers.iter().find_map(|open| open(run))
    }

    fn draw_run(&self, frame: &mut Frame, row: Rect, index: usize, has_focus: bool, view: &View) {
        let (run, theme) = (&self.runs[index], view.theme);
        let (inside, [text_color, dim_color]) =
            self.list.draw_row_with_focus(frame, row, index, has_focus, theme);
        if run.result.ending == Ending::Won {
            frame.fill({ row }.cut_left(3), theme.good);
        }
        let mut lower_line = inside.centred(inside.width, 2 * LINE);
        let mut upper_line = lower_line.cut_top(LINE);

        let score = with_commas(run.result.score);
        let is_highlighted = has_focus && index == self.list.selected();
        let score_color = if is_highlighted { text_color } else { theme.accent };
        let score_area = upper_line.cut_right(Font::LABEL.width(&score) + GAP);
        Font::LABEL.right(frame, score_area, score_color, &score);
        let title = run.game.title(view.store.scores.kinds());
        let title_font = Font::LABEL.or_body_font(&title, upper_line.width);
        title_font.left(frame, upper_line, text_color, &title);

        if let Some(climb) = &run.result.climb {
            let build = climb.build();
            let tiles = Vec::from_iter(build.paddle().into_iter().chain(build.slots()));
            for taken in tiles.iter().take(MAX_PERK_TILES).rev() {
                let cell = lower_line.cut_right(PERK_TILE_SIZE + 1).cut_right(PERK_TILE_SIZE);
                perk_art::tile(frame, cell.centred(cell.width, PERK_TILE_SIZE), taken.perk, false);
            }
        }
        let note = match (run.is_practice(), run.is_custom) {
            (true, _) => ", practice",
            (false, true) => ", custom",
            (false, false) => "",
        };
        let text = format!("{}  {}{note}", run.date, describe_ending(run));
        Font::BODY.left(frame, lower_line, dim_color, &text);
    }
}

impl RecordsPage for RunsPage {
    fn title(&self) -> &'static str {
        "Runs"
    }

    fn handle(&mut self, input: &Input, area: Rect, cx: &mut Context) -> Option<Transition> {
        let leaves_list = match input {
            Input::Action(Action::Up) => self.list.selected() == 0,
            Input::Action(Action::Down) => self.list.selected() + 1 == self.runs.len(),
            Input::Action(Action::Left | Action::Right | Action::Back) => true,
            _ => false,
        };
        if leaves_list || self.runs.is_empty() {
            return None;
        }
        if let MenuEvent::Chosen(Item::Tile(_)) = self.list.handle(input, layout(area), cx)
            && let Some(details) = self.details()
        {
            cx.play(Sound::Choose);
            return Some(details);
        }
        Some(Transition::Stay)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, has_focus: bool, view: &View) {
        if self.runs.is_empty() {
            let text = "No runs yet. Every run that you finish is listed here, won or lost.";
            let text_area = area.inset(4 * GAP, 0);
            return page::paragraph(frame, text_area, Align::Centre, view.theme.dim, text);
        }
        for (row, index) in self.list.tiles(layout(area)) {
            self.draw_run(frame, row, index, has_focus, view);
        }
        self.list.draw(frame, layout(area), no_buttons(), view.theme);
    }

    fn hints(&self, _: &View) -> Vec<Hint<'static>> {
        let details_hint = self.details().map(|_| (Action::Confirm, "details"));
        [(Action::Left, "page"), (Action::Up, "move")].into_iter().chain(details_hint).collect()
    }
}
