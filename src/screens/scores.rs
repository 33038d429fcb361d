//! The high-score tables.

use std::collections::BTreeSet;

use super::widgets::banner::Notice;
use super::widgets::scroll::{self, Scroll, ScrollExtent};
use super::widgets::{BUTTON_HEIGHT, GAP, LINE, Menu, MenuEvent, Theme, cycle, page, parts};
use super::{Choice, Context, Screen, ScreenFlags, Transition, View};
use crate::audio::Sound;
use crate::formats::scores::{Entry, Game, Rules, ranked};
use crate::formats::words::with_commas;
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::input::{Action, Input};

const ROW_HEIGHT: i32 = 18;
/// More tabs than this would not be legible, so a page turner takes their place.
const MAX_TABS: usize = 3;

/// One game's scores, best first.
struct Table {
    game: Game,
    entries: Vec<Entry>,
}

impl Table {
    /// Short, for a tab.
    fn title(&self) -> String {
        if let Game::Arcade(Some(set)) = &self.game { set.clone() } else { self.game.title() }
    }
}

/// The scores screen: every game's table from the title, or one game's after a win.
pub struct ScoreTable {
    tables: Vec<Table>,
    open: usize,
    scroll: Scroll,
    /// The row that was just added.
    marked: Option<usize>,
    back: Menu<()>,
}

/// Where the screen's parts are.
struct Layout {
    tabs: Rect,
    labels: Rect,
    rows: Rect,
    scroll_bar: Rect,
    note: Rect,
    button: Rect,
}

impl Layout {
    fn new(view: &View) -> Self {
        let mut body = page::body(view.area);
        let tabs = body.cut_top(24);
        let button = body.cut_bottom(BUTTON_HEIGHT);
        let note = body
            .cut_bottom(problem(view).map_or(LINE, |notice| notice.height(body.width)) + GAP)
            .inset(0, GAP / 2);
        let mut labels = body.cut_top(ROW_HEIGHT + GAP / 2).moved(0, GAP / 4);
        labels.cut_right(scroll::BAR_WIDTH);
        let mut rows = body.cut_top(body.height / ROW_HEIGHT * ROW_HEIGHT);
        Self { tabs, labels, scroll_bar: rows.cut_right(scroll::BAR_WIDTH), rows, note, button }
    }

    fn rows_shown(&self) -> usize {
        (self.rows.height / ROW_HEIGHT) as usize
    }
}

fn problem(view: &View) -> Option<Notice> {
    view.score_problem.map(|text| Notice { text: text.into(), is_problem: true })
}

impl ScoreTable {
    pub fn of_all_games(view: &View) -> Self {
        let mut games = vec![Game::Classic, Game::Arcade(None), Game::StrikeOut];
        let sets = view
            .scores
            .iter()
            .map(|entry| &entry.game)
            .filter(|game| matches!(game, Game::Arcade(Some(_))));
        games.extend(BTreeSet::from_iter(sets).into_iter().cloned());
        Self::of(games, view)
    }

    pub fn of(games: impl IntoIterator<Item = Game>, view: &View) -> Self {
        let ranked = ranked(view.scores);
        let table = |game: Game| {
            let own = ranked[ranked.partition_point(|entry| entry.game < game)..].iter();
            Table {
                entries: own.take_while(|entry| entry.game == game).copied().cloned().collect(),
                game,
            }
        };
        let (tables, back) = (games.into_iter().map(table).collect(), Menu::row([("Back", ())]));
        Self { tables, open: 0, scroll: Scroll::default(), marked: None, back }
    }

    /// The table that a new line stands in, scrolled to it.
    pub fn marking(line: &Entry, view: &View) -> Self {
        let mut screen = Self::of([line.game.clone()], view);
        let row = line.position_in(screen.entries()).unwrap_or(0);
        screen.marked = Some(row);
        screen.scroll.centre_on(row, screen.extent(&Layout::new(view)));
        screen
    }

    fn entries(&self) -> &[Entry] {
        self.tables.get(self.open).map_or(&[], |table| &table.entries)
    }

    /// Whether the new line's run is not over, but waits to be continued.
    fn run_waits(&self, view: &View) -> bool {
        let line = self.marked.and_then(|row| self.entries().get(row));
        line.is_some() && view.saved_runs.iter().any(|run| run.line.as_ref() == line)
    }

    fn tabs(&self) -> Menu<usize> {
        let mut tabs = Menu::row(self.tables.iter().map(Table::title).zip(0..));
        tabs.select(self.open);
        tabs
    }

    /// The table that an input turns to, if it does.
    fn turned_to(&self, input: &Input, area: Rect, cx: &mut Context) -> Option<usize> {
        match *input {
            Input::Click(place) if self.tables.len() > MAX_TABS => {
                area.contains(place).then(|| {
                    cx.play(Sound::Move);
                    cycle(self.open, self.tables.len(), parts::turns_forward(area, place))
                })
            }
            _ => {
                let mut tabs = self.tabs();
                tabs.handle_as_tabs(input, area, cx).then(|| tabs.selected())?
            }
        }
    }

    fn extent(&self, layout: &Layout) -> ScrollExtent {
        ScrollExtent {
            count: self.entries().len(),
            shown: layout.rows_shown(),
            bar: layout.scroll_bar,
        }
    }

    fn top(&self, layout: &Layout) -> usize {
        self.scroll.top(self.extent(layout))
    }

    /// What is wrong with the file, or else what wants explaining.
    fn draw_note(&self, frame: &mut Frame, layout: &Layout, view: &View) {
        if let Some(notice) = problem(view) {
            return notice.draw(frame, layout.note, view.theme);
        }
        let mut line = layout.note.inset(GAP / 2, 0);
        let mut shown = self.entries().iter().skip(self.top(layout)).take(layout.rows_shown());
        if shown.any(|entry| entry.rules == Some(Rules::Custom)) {
            let text = "* custom rules";
            let area = line.cut_right(Font::BODY.width(text) + GAP);
            Font::BODY.draw(frame, area, Align::Left, view.theme.dim, text);
        }
        if self.run_waits(view) {
            Font::BODY.draw(
                frame,
                line,
                Align::Left,
                view.theme.text,
                "Continue goes on with this run.",
            );
        }
    }

    fn draw_rows(&self, frame: &mut Frame, layout: &Layout, theme: &Theme) {
        let rank_width =
            Font::BODY.width(&(self.top(layout) + layout.rows_shown()).to_string()).max(12) + GAP;
        let labels = ["", "Name", "Score", "", "Date"].map(String::from);
        draw_row(frame, layout.labels, rank_width, Font::LABEL, [theme.dim; 3], labels);
        let mut rest = layout.rows;
        for (index, entry) in
            self.entries().iter().enumerate().skip(self.top(layout)).take(layout.rows_shown())
        {
            let (area, is_marked) = (rest.cut_top(ROW_HEIGHT), self.marked == Some(index));
            if is_marked || index % 2 == 0 {
                frame.fill(area, if is_marked { theme.accent } else { theme.panel });
            }
            let inks = if is_marked {
                [Theme::text_color_on(theme.accent); 3]
            } else {
                [theme.dim, theme.text, theme.accent]
            };
            let mark = if entry.rules == Some(Rules::Custom) { "*" } else { "" };
            let date = entry.date.map_or("-".into(), |date| date.to_string());
            let cells = [
                (index + 1).to_string(),
                entry.name.clone(),
                with_commas(entry.score),
                mark.into(),
                date,
            ];
            draw_row(frame, area, rank_width, Font::BODY, inks, cells);
        }
    }
}

fn draw_row(
    frame: &mut Frame,
    area: Rect,
    rank_width: i32,
    font: Font,
    [dim, plain, bright]: [Color; 3],
    cells: [String; 5],
) {
    let [rank, name, score, mark, date] = cells;
    let mut rest = area.inset(GAP / 2, 0);
    font.draw(
        frame,
        rest.cut_left(rank_width).inset(GAP / 2, 0).moved(-GAP / 2, 0),
        Align::Right,
        dim,
        &rank,
    );
    font.draw(frame, rest.cut_right(60), Align::Right, dim, &date);
    font.draw(frame, rest.cut_right(2 * GAP).moved(1, 0), Align::Left, plain, &mark);
    font.draw(
        frame,
        rest.cut_right(font.width(&score).max(36) + GAP / 2),
        Align::Right,
        bright,
        &score,
    );
    font.draw(frame, rest, Align::Left, plain, &name);
}

impl Screen for ScoreTable {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let layout = Layout::new(&cx.view);
        let (extent, page) = (self.extent(&layout), layout.rows_shown() as isize);
        match *input {
            Input::Action(Action::Up) => self.scroll.by(-1, extent),
            Input::Action(Action::Down) => self.scroll.by(1, extent),
            Input::Action(Action::PageUp) => self.scroll.by(-page, extent),
            Input::Action(Action::PageDown) => self.scroll.by(page, extent),
            _ if self.scroll.handle(input, extent) => {}
            Input::Action(Action::Back) if self.marked.is_some() => return Transition::ToTitle,
            _ if self.run_waits(&cx.view) && input.is_confirm() => return Transition::ToTitle,
            _ if self.marked.is_some() && input.is_confirm() => {
                return Transition::choose(Choice::PlayAgain);
            }
            Input::Action(Action::Back) => return Transition::Pop(None),
            _ if self.back.handle(input, parts::lone_button(layout.button), cx)
                == MenuEvent::Chosen(()) =>
            {
                return Transition::Pop(None);
            }
            _ => {
                if let Some(table) = self.turned_to(input, layout.tabs, cx) {
                    (self.open, self.scroll) = (table, Scroll::default());
                }
            }
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (layout, theme) = (Layout::new(view), view.theme);
        let hints = [
            page::paging_hint(view).filter(|_| self.tables.len() > 1),
            Some((Action::Down, "scroll")).filter(|_| self.entries().len() > layout.rows_shown()),
            Some((Action::Back, if self.marked.is_some() { "title" } else { "back" })),
        ];
        page::draw(frame, view, "High scores", &Vec::from_iter(hints.into_iter().flatten()));
        if self.tables.len() > MAX_TABS {
            let (title, place) = (self.tables[self.open].title(), (self.open, self.tables.len()));
            parts::pager(frame, layout.tabs, &title, place, false, theme);
        } else {
            self.tabs().draw_as_tabs(frame, layout.tabs, theme);
        }
        if self.entries().is_empty() {
            page::paragraph(
                frame,
                layout.rows,
                Align::Centre,
                theme.dim,
                "No scores yet. The first line is yours.",
            );
        } else {
            self.draw_rows(frame, &layout, theme);
            self.scroll.draw(frame, self.extent(&layout), theme);
        }
        self.draw_note(frame, &layout, view);
        if self.marked.is_some() {
            page::action_prompt(
                frame,
                layout.button,
                view,
                theme.accent,
                (Action::Serve, if self.run_waits(view) { "leave" } else { "play again" }),
            );
        } else {
            self.back.draw(frame, parts::lone_button(layout.button), theme, true);
        }
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { result: self.marked.is_some(), ..ScreenFlags::default() }
    }
}
