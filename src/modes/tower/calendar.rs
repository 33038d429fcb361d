//! The page of Records with the calendar of daily towers, from which a past one can be practised.

use std::collections::BTreeMap;

use chrono::{Datelike, Days, Months};

use super::climb::{ClimbChoices, StartClimb, would_count};
use super::daily::{daily_seed, has_reached_summit, streak_text};
use super::day_results;
use crate::art::level_art::GOLD;
use crate::audio::Sound;
use crate::gfx::{Font, Frame, Rect};
use crate::i18n::{Message, Phrase, month_and_year, msg, tr};
use crate::input::{Action, Input, Position};
use crate::menus::{RIVAL_COLOR, RecordsPage};
use crate::rules::brickout::tower::Setup;
use crate::store::history::FinishedRun;
use crate::store::progress::{DailyResult, TowerId};
use crate::store::scores::Date;
use crate::ui::page::Hint;
use crate::ui::{Context, GAP, LINE, TABS_HEIGHT, Theme, Transition, View, parts};

const WEEKDAYS: [Phrase; 7] =
    [msg!("Mon"), msg!("Tue"), msg!("Wed"), msg!("Thu"), msg!("Fri"), msg!("Sat"), msg!("Sun")];
const CELL_GAP: i32 = 2;

pub struct Calendar {
    /// The selected day, which also decides the month that is shown.
    selected: Date,
    best_practice: BTreeMap<Date, DailyResult>,
    on_start: StartClimb,
}

/// The parts of the page, from the top down.
struct CalendarLayout {
    month: Rect,
    weekdays: Rect,
    days: Rect,
    summary: Rect,
    day_card: Rect,
}

impl CalendarLayout {
    fn new(mut area: Rect) -> Self {
        let month = area.cut_top(TABS_HEIGHT);
        let weekdays = area.cut_top(LINE + GAP / 2);
        area.cut_bottom(GAP);
        let result_lines = (area.height / 4 / LINE).max(2);
        let day_card = area.cut_bottom((1 + result_lines) * LINE + GAP + 2);
        let summary = area.cut_bottom(LINE + GAP);
        Self { month, weekdays, days: area, summary, day_card }
    }
}

impl Calendar {
    pub fn new(runs: &[FinishedRun], on_start: StartClimb, view: &View) -> Self {
        let mut best_practice = BTreeMap::<Date, DailyResult>::new();
        for run in runs.iter().filter(|run| run.is_practice()) {
            let Some(climb) = &run.result.climb else { continue };
            let Some(date) = climb.daily else { continue };
            let result = DailyResult { score: run.result.score, marks: climb.marks.clone() };
            best_practice.entry(date).or_default().raise_to(&result);
        }
        Self { selected: view.today, best_practice, on_start }
    }

    /// Each day of the shown month, with its cell.
    fn cells(&self, area: Rect) -> impl Iterator<Item = (Rect, Date)> {
        let first_day = self.selected.with_day(1).unwrap_or(self.selected);
        let first_index = first_day.weekday().num_days_from_monday() as usize;
        let day_count = usize::from(first_day.num_days_in_month());
        let week_count = (first_index + day_count).div_ceil(WEEKDAYS.len());
        (first_index..).zip(first_day.iter_days().take(day_count)).map(move |(index, day)| {
            let week = area.row(index / WEEKDAYS.len(), week_count, CELL_GAP);
            (week.column(index % WEEKDAYS.len(), WEEKDAYS.len(), CELL_GAP), day)
        })
    }

    fn day_at(&self, position: Position, area: Rect) -> Option<Date> {
        self.cells(area).find(|(cell, _)| cell.contains(position)).map(|(_, day)| day)
    }

    /// The same day of the next or previous month, but no later than today.
    fn in_adjacent_month(&self, is_forward: bool, today: Date) -> Option<Date> {
        let month = Months::new(1);
        let day = if is_forward {
            self.selected.checked_add_months(month)
        } else {
            self.selected.checked_sub_months(month)
        };
        day.map(|day| day.min(today))
    }

    /// The day to which an input moves the selection. Up and down stay within the month, so that
    /// they can also leave the page.
    fn day_selected_by(&self, input: &Input, layout: &CalendarLayout, today: Date) -> Option<Date> {
        let in_same_month = |day: &Date| day.month() == self.selected.month();
        let week = Days::new(7);
        let day = match *input {
            Input::Action(Action::Left) => self.selected.pred_opt(),
            Input::Action(Action::Right) => self.selected.succ_opt().map(|day| day.min(today)),
            Input::Action(Action::Up) => self.selected.checked_sub_days(week).filter(in_same_month),
            Input::Action(Action::Down) => {
                self.selected.checked_add_days(week).filter(in_same_month)
            }
            Input::Action(Action::PageUp) | Input::Wheel(1..) => {
                self.in_adjacent_month(false, today)
            }
            Input::Action(Action::PageDown) | Input::Wheel(..=-1) => {
                self.in_adjacent_month(true, today)
            }
            Input::Click(position) if layout.month.contains(position) => {
                self.in_adjacent_month(parts::turns_forward(layout.month, position), today)
            }
            Input::Hover(position) | Input::Click(position) => self.day_at(position, layout.days),
            _ => None,
        };
        day.filter(|&day| day <= today)
    }

    fn draw_day(&self, frame: &mut Frame, cell: Rect, day: Date, view: &View) {
        let (progress, theme) = (&view.store.progress().tower, view.theme);
        let text_color = match progress.dailies.get(&day) {
            Some(result) => {
                let color =
                    if has_reached_summit(&result.marks) { GOLD } else { theme.good.darker(0.3) };
                parts::bevelled_block(frame, cell, color);
                Theme::text_color_on(color)
            }
            None if day > view.today => theme.line,
            None => {
                parts::card(frame, cell, theme);
                if self.best_practice.contains_key(&day) { theme.good } else { theme.dim }
            }
        };
        Font::LABEL.centre(frame, cell, text_color, &day.day().to_string());
        if progress.rival_on(TowerId::Daily(day)).is_some() {
            draw_rival_mark(frame, cell.inset(3, 0).cut_right(7), theme);
        }
    }

    /// Draws the streak, and the key to the calendar's colours.
    fn draw_summary(&self, frame: &mut Frame, mut line: Rect, view: &View) {
        let theme = view.theme;
        for (color, meaning) in [
            (theme.legible(RIVAL_COLOR), tr!("calendar legend" => "rival")),
            (GOLD, tr!("calendar legend" => "won")),
            (theme.good.darker(0.3), tr!("calendar legend" => "played")),
        ] {
            parts::legend_item(frame, &mut line, (color, 7), meaning, theme);
        }
        let streak = view.store.progress().tower.streak(view.today);
        Font::BODY.left(frame, line, theme.text, &streak_text(streak).translated());
    }

    fn draw_day_card(&self, frame: &mut Frame, card: Rect, view: &View) {
        let (date, theme) = (self.selected, view.theme);
        parts::card(frame, card, theme);
        let mut inside = card.inset(GAP, GAP / 2);
        let heading = inside.cut_top(LINE + 2);
        let title =
            if date == view.today { tr!("Today").into() } else { Message::from(date).translated() };
        Font::LABEL.left(frame, heading, theme.accent, &title);
        let Setup { paddle, tier, .. } = Setup::daily(daily_seed(date));
        Font::BODY.right(
            frame,
            heading,
            theme.dim,
            &tr!("{paddle}, tier {tier}", paddle = paddle.name(), tier = tier.number()),
        );
        let if_unplayed = if would_count(self.selected, view) {
            tr!("Not played yet. Your first try counts.")
        } else {
            tr!("Not played. Choose the day to practise it.")
        };
        day_results::draw(frame, inside, (date, self.best_practice.get(&date)), if_unplayed, view);
    }
}

fn draw_rival_mark(frame: &mut Frame, area: Rect, theme: &Theme) {
    let mark = area.centred(7, 7);
    frame.fill(mark, theme.legible(RIVAL_COLOR));
    frame.outline(mark, theme.background);
}

impl RecordsPage for Calendar {
    fn title(&self) -> Phrase {
        msg!("Daily")
    }

    fn handle(&mut self, input: &Input, area: Rect, cx: &mut Context) -> Option<Transition> {
        let layout = CalendarLayout::new(area);
        let day = self.day_selected_by(input, &layout, cx.today);
        if let Some(day) = day
            && std::mem::replace(&mut self.selected, day) != day
        {
            cx.play(Sound::Move);
        }
        let is_chosen = match *input {
            Input::Click(position) => day.is_some() && layout.days.contains(position),
            _ => input.is_confirm(),
        };
        if is_chosen {
            cx.play(Sound::Choose);
            return Some((self.on_start)(
                ClimbChoices::of_tower(TowerId::Daily(self.selected)),
                cx,
            ));
        }
        day.map(|_| Transition::Stay)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, has_focus: bool, view: &View) {
        let (layout, theme) = (CalendarLayout::new(area), view.theme);
        parts::stepper(frame, layout.month, &month_and_year(self.selected), false, theme);
        for (index, weekday) in WEEKDAYS.iter().enumerate() {
            let cell = layout.weekdays.column(index, WEEKDAYS.len(), CELL_GAP);
            Font::LABEL.centre(frame, cell.moved(0, 1), theme.dim, weekday.translated());
        }
        for (cell, day) in self.cells(layout.days) {
            self.draw_day(frame, cell, day, view);
            if day == self.selected {
                let color = if has_focus { theme.text } else { theme.dim };
                parts::selection_frame(frame, cell.inset(-1, -1), color);
                frame.focus = frame.focus.or(has_focus.then_some(cell));
            }
        }
        self.draw_summary(frame, layout.summary, view);
        self.draw_day_card(frame, layout.day_card, view);
    }

    fn hints(&self, view: &View) -> Vec<Hint<'static>> {
        let verb = if would_count(self.selected, view) { tr!("play") } else { tr!("practise") };
        vec![(Action::PageUp, tr!("month")), (Action::Confirm, verb)]
    }
}
