//! The screen with one finished run of Tower, from which its tower can be climbed again.

use super::build_list::BuildList;
use super::climb::{ClimbChoices, StartClimb};
use super::daily::{LOST_STAGE_MARK, medal_count_of};
use super::sharing::{self, shared_result, tower_of};
use super::stage::short_label;
use crate::art::{medals, perk_art};
use crate::gfx::{Align, Font, Frame, Rect};
use crate::i18n::{Message, msg, number, tr};
use crate::input::{Action, Input};
use crate::menus::{RIVAL_COLOR, describe_ending};
use crate::playfield::verdict_on;
use crate::rules::brickout::tower::{Lead, RULES_VERSION};
use crate::store::history::{Ending, FinishedClimb, FinishedRun};
use crate::ui::scroll::{SCROLL_BAR_WIDTH, Scroll, ScrollExtent};
use crate::ui::{
    BUTTON_HEIGHT, Context, GAP, LINE, Menu, MenuEvent, Screen, Theme, Transition, View, page,
    parts,
};
use crate::words::minutes_and_seconds;

const SCORE_HEIGHT: i32 = 30;
const BUILD_HEIGHT: i32 = 42;
const STAGE_ROW_HEIGHT: i32 = 21;

#[derive(Clone, Copy, PartialEq)]
enum Button {
    PlayAgain,
    Build,
    Copy,
    Back,
}

pub struct ClimbDetails {
    run: FinishedRun,
    climb: FinishedClimb,
    buttons: Menu<Button>,
    scroll: Scroll,
    on_start: StartClimb,
}

/// The parts of the screen, from the top down.
struct DetailsLayout {
    summary: Rect,
    build: Rect,
    stage_headings: Rect,
    stages: Rect,
    extent: ScrollExtent,
    buttons: Rect,
}

impl ClimbDetails {
    /// Returns `None` for a run of another mode.
    pub fn of(run: &FinishedRun, on_start: StartClimb) -> Option<Self> {
        let buttons = Menu::row([
            (msg!("Play again"), Button::PlayAgain),
            (msg!("the perks of a run" => "Build"), Button::Build),
            (msg!("Copy result"), Button::Copy),
            (msg!("Back"), Button::Back),
        ]);
        Some(Self {
            climb: run.result.climb.clone()?,
            run: run.clone(),
            buttons: buttons.with_font(Font::LABEL),
            scroll: Scroll::default(),
            on_start,
        })
    }

    fn layout(&self, area: Rect) -> DetailsLayout {
        let mut body = page::body(area);
        let summary = body.cut_top(SCORE_HEIGHT + 3 * LINE);
        let build = body.cut_top(BUILD_HEIGHT + GAP).inset(0, GAP / 2 + 2);
        let buttons = body.cut_bottom(BUTTON_HEIGHT);
        body.cut_bottom(GAP / 2);
        let count = self.climb.stage_scores.len();
        let shown = ((body.height - LINE) / STAGE_ROW_HEIGHT).max(1) as usize;
        let mut bar = body.cut_right(if count > shown { SCROLL_BAR_WIDTH } else { 0 });
        bar.cut_top(LINE);
        let stage_headings = body.cut_top(LINE);
        let extent = ScrollExtent { count, shown, bar };
        DetailsLayout { summary, build, stage_headings, stages: body, extent, buttons }
    }

    fn draw_summary(&self, frame: &mut Frame, mut area: Rect, view: &View) {
        let (Self { run, climb, .. }, theme) = (self, view.theme);
        let score_area = area.cut_top(SCORE_HEIGHT).moved(0, -3);
        page::heading(frame, score_area, Font::Display(3), theme.text, &number(run.result.score));

        let (ending, date) = (describe_ending(run), run.date);
        let ending = match run.seconds.map(|it| minutes_and_seconds(it.saturating_mul(1000))) {
            Some(time) => tr!("{ending} on {date}, in {time}", ending, date, time),
            None => tr!("{ending} on {date}", ending, date),
        };
        let ending_color = if run.result.ending == Ending::Won { theme.good } else { theme.text };
        Font::BODY.centre(frame, area.cut_top(LINE), ending_color, &ending);

        let mut facts = vec![match climb.daily {
            Some(date) => msg!("Tower of {date}", date),
            None => msg!("Seed {seed}", seed = climb.seed.to_string()),
        }];
        facts.push(msg!("tier {tier}", tier = climb.tier.number()));
        facts.extend(climb.paddle.map(|paddle| paddle.name().into()));
        facts.extend(climb.is_practice.then(|| msg!("practice").into()));
        facts.extend(run.is_custom.then(|| msg!("custom").into()));
        facts.extend((climb.rules != RULES_VERSION).then(|| msg!("other rules").into()));
        Font::BODY.centre(frame, area.cut_top(LINE), theme.dim, &Message::list(facts).translated());

        if let Some(rival) = view.store.progress().tower.rival_on(tower_of(climb)) {
            let verdict = verdict_on(
                Lead::of(run.result.score, rival.pace.score),
                rival.display_name(),
                true,
            );
            Font::BODY.centre(frame, area, theme.legible(RIVAL_COLOR), &verdict.translated());
        }
    }

    /// Draws a row for each stage: its medals, its own points as a bar and a number, and the total.
    fn draw_stages(&self, frame: &mut Frame, layout: &DetailsLayout, theme: &Theme) {
        let totals = &self.climb.stage_scores;
        if totals.is_empty() {
            let text = tr!("This run began before the scores of stages were kept.");
            return page::paragraph(frame, layout.stages, Align::Centre, theme.dim, text);
        }
        let [stage, _, _, points, total] = stage_columns(layout.stage_headings);
        Font::LABEL.left(
            frame,
            Rect { width: points.x - stage.x, ..stage },
            theme.dim,
            tr!("Stage"),
        );
        Font::LABEL.right(frame, points, theme.dim, tr!("Points"));
        Font::LABEL.right(frame, total, theme.dim, tr!("Total"));
        let totals_before = [&0].into_iter().chain(totals);
        let gains = Vec::from_iter(
            totals.iter().zip(totals_before).map(|(after, &before)| after.saturating_sub(before)),
        );
        let largest_gain = gains.iter().copied().max().unwrap_or(0).max(1);
        let mut free_area = layout.stages;
        for index in (self.scroll.top(layout.extent)..totals.len()).take(layout.extent.shown) {
            let row = free_area.cut_top(STAGE_ROW_HEIGHT);
            if index % 2 == 0 {
                frame.fill(row, theme.panel);
            }
            let [stage, medals_cell, bar, points, total] = stage_columns(row);
            Font::BODY.left(frame, stage, theme.text, &short_label(index as u32 + 1));
            let mark = self.climb.marks.chars().nth(index);
            let is_lost = mark == Some(LOST_STAGE_MARK);
            if is_lost {
                Font::LABEL.centre(frame, medals_cell, theme.bad, "×");
            }
            medals::dots(frame, medals_cell, mark.and_then(medal_count_of).unwrap_or(0), theme);
            let bar_color = if is_lost { theme.bad } else { theme.good };
            let fraction = gains[index] as f64 / largest_gain as f64;
            parts::meter(frame, bar.centred(bar.width - GAP, 6), fraction, bar_color, theme);
            Font::BODY.right(frame, points, theme.text, &number(gains[index]));
            Font::BODY.right(frame, total, theme.accent, &number(totals[index]));
        }
        self.scroll.draw(frame, layout.extent, theme);
    }
}

/// The cells of a stage's row: its number, its medals, its bar, its points and the score so far.
fn stage_columns(row: Rect) -> [Rect; 5] {
    let mut bar = row.inset(GAP, 0);
    let [stage, medals] = [bar.cut_left(36), bar.cut_left(24)];
    let [total, points] = [bar.cut_right(70), bar.cut_right(62)];
    [stage, medals, bar, points, total]
}

impl Screen for ClimbDetails {
    fn id(&self) -> &'static str {
        "ClimbDetails"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let layout = self.layout(cx.area);
        if self.scroll.handle_with_keys(input, layout.extent) {
            return Transition::Stay;
        }
        match self.buttons.handle(input, layout.buttons, cx) {
            MenuEvent::Chosen(Button::PlayAgain) => {
                (self.on_start)(ClimbChoices::of_tower(tower_of(&self.climb)), cx)
            }
            MenuEvent::Chosen(Button::Build) => {
                Transition::push(BuildList::screen(&self.climb.build()))
            }
            MenuEvent::Chosen(Button::Copy) => {
                let FinishedRun { result, is_custom, game, .. } = &self.run;
                sharing::copy(&shared_result(&self.climb, result.score, *is_custom, game), cx)
            }
            MenuEvent::Chosen(Button::Back) => Transition::Pop,
            _ if *input == Input::Action(Action::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (layout, theme) = (self.layout(view.area), view.theme);
        let can_scroll = layout.extent.count > layout.extent.shown;
        let scroll_hint = can_scroll.then_some((Action::Down, tr!("scroll")));
        let hints = Vec::from_iter(scroll_hint.into_iter().chain([(Action::Back, tr!("back"))]));
        let title = if self.climb.daily.is_some() { tr!("Daily tower") } else { tr!("Tower run") };
        page::draw(frame, view, title, &hints);
        self.draw_summary(frame, layout.summary, view);
        perk_art::build_row(frame, layout.build, &self.climb.build(), None, theme);
        self.draw_stages(frame, &layout, theme);
        self.buttons.draw(frame, layout.buttons, theme, true);
    }
}
