//! The page of Records that lists the finished runs, the latest first.

use super::page::{OpenFinishedRun, RecordsPage};
use crate::art::perk_art;
use crate::audio::Sound;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::i18n::{Message, Phrase, msg, number, tr};
use crate::input::{Action, Input};
use crate::store::history::{Ending, FinishedRun};
use crate::ui::gallery::{Gallery, GalleryLayout, Item};
use crate::ui::page::{self, Hint};
use crate::ui::{Context, GAP, LINE, Menu, MenuEvent, Transition, View};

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
pub fn describe_ending(run: &FinishedRun) -> Message {
    let is_climb = run.result.climb.is_some();
    match (run.result.ending, run.result.stage.filter(|&stage| stage > 1)) {
        (Ending::Won, _) => msg!("Won").into(),
        (Ending::Lost, Some(stage)) if is_climb => msg!("Lost at stage {stage}", stage),
        (Ending::Lost, Some(level)) => msg!("Lost at level {level}", level),
        (Ending::Lost, None) => msg!("Lost").into(),
        (Ending::Ended, Some(stage)) if is_climb => msg!("Ended at stage {stage}", stage),
        (Ending::Ended, Some(level)) => msg!("Ended at level {level}", level),
        (Ending::Ended, None) => msg!("Ended").into(),
    }
}

fn layout(mut area: Rect) -> GalleryLayout {
    area.cut_bottom(GAP);
    GalleryLayout { tiles: area, columns: 1, min_height: RUN_ROW_HEIGHT, buttons: area.cut_top(0) }
}

impl RunsPage {
    pub fn new(mut runs: Vec<FinishedRun>, openers: Vec<OpenFinishedRun>) -> Self {
        runs.reverse();
        Self { list: Gallery::new(runs.len(), Menu::empty_row()), runs, openers }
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

        let score = number(run.result.score);
        let is_highlighted = has_focus && index == self.list.selected();
        let score_color = if is_highlighted { text_color } else { theme.accent };
        let score_area = upper_line.cut_right(Font::LABEL.width(&score) + GAP);
        Font::LABEL.right(frame, score_area, score_color, &score);
        let title = run.game.title(view.store.scores.kinds()).translated();
        let title_font = Font::LABEL.or_body_font(&title, upper_line.width);
        title_font.left(frame, upper_line, text_color, &title);

        if let Some(climb) = &run.result.climb {
            let build = climb.build();
            let tiles = Vec::from_iter(build.paddle().into_iter().chain(build.slots()));
            for taken in tiles.iter().take(MAX_PERK_TILES).rev() {
                let cell = lower_line.cut_right(PERK_TILE_SIZE + 1).cut_right(PERK_TILE_SIZE);
                perk_art::tile(frame, cell.centred(cell.width, PERK_TILE_SIZE), taken.perk);
            }
        }
        let note = match (run.is_practice(), run.is_custom) {
            (true, _) => Some(msg!("practice").into()),
            (false, true) => Some(msg!("custom").into()),
            (false, false) => None,
        };
        let ending = Message::list([describe_ending(run)].into_iter().chain(note));
        let text = format!("{}  {}", Message::from(run.date).translated(), ending.translated());
        Font::BODY.left(frame, lower_line, dim_color, &text);
    }
}

impl RecordsPage for RunsPage {
    fn title(&self) -> Phrase {
        msg!("Runs")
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
            let text = tr!("No runs yet. Every run that you finish is listed here, won or lost.");
            let text_area = area.inset(4 * GAP, 0);
            return page::paragraph(frame, text_area, Align::Centre, view.theme.dim, text);
        }
        for (row, index) in self.list.tiles(layout(area)) {
            self.draw_run(frame, row, index, has_focus, view);
        }
        self.list.draw(frame, layout(area), view.theme);
    }

    fn hints(&self, _: &View) -> Vec<Hint<'static>> {
        let details_hint = self.details().map(|_| (Action::Confirm, tr!("details")));
        [(Action::Left, tr!("page")), (Action::Up, tr!("move"))]
            .into_iter()
            .chain(details_hint)
            .collect()
    }
}
