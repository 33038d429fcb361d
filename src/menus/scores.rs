//! The high-score tables.

use std::collections::{BTreeMap, BTreeSet};

use crate::audio::Sound;
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::store::scores::{Entry, RulesTag, TableId};
use crate::ui::notices::Notice;
use crate::ui::scroll::{self, Scroll, ScrollExtent};
use crate::ui::{
    BUTTON_HEIGHT, Context, GAP, LINE, Menu, MenuEvent, Screen, ScreenFlags, Theme, Transition,
    View, cycle, page, parts,
};
use crate::words::{minutes_and_seconds, with_commas};

const ROW_HEIGHT: i32 = 22;
/// Gold, silver and bronze.
const MEDAL_COLORS: [Color; 3] = [Color(0xffc830), Color(0xc8d0e0), Color(0xd08848)];
/// With more tables than this, a pager takes the place of the tabs.
const MAX_TABS: usize = 4;

/// One game's scores, best first.
struct ScoreTab {
    title: String,
    entries: Vec<Entry>,
    /// Whether any entry says which levels it covers.
    has_levels: bool,
    /// Whether any entry says how long it took.
    has_time: bool,
}

/// The scores screen: every game's table from the title, or one game's after a win.
pub struct ScoreTable {
    tables: Vec<ScoreTab>,
    open_table: usize,
    scroll: Scroll,
    /// The row that was just added.
    new_row: Option<usize>,
    /// What a click does after a finished run, or `None` if the run can be continued.
    on_play_again: Option<fn() -> Transition>,
    back: Menu<()>,
}

/// Where the screen's parts are.
struct ScoresLayout {
    tabs: Rect,
    labels: Rect,
    rows: Rect,
    scroll_bar: Rect,
    note: Rect,
    button: Rect,
}

impl ScoresLayout {
    fn new(view: &View) -> Self {
        let mut body = page::body(view.area);
        let tabs = body.cut_top(24);
        let button = body.cut_bottom(BUTTON_HEIGHT);
        let note = body
            .cut_bottom(problem_notice(view).map_or(LINE, |notice| notice.area(body).height) + GAP)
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

fn problem_notice(view: &View) -> Option<Notice> {
    view.store.scores.problems.summary().map(|text| Notice { text, is_problem: true })
}

impl ScoreTable {
    /// Each mode's main table, and then every other that has a score.
    pub fn of_all_games(view: &View) -> Self {
        let scores = &view.store.scores;
        let main = scores
            .kinds()
            .iter()
            .filter(|kind| kind.is_always_shown)
            .map(|kind| TableId::new(kind.id, None));
        let others = scores.entries.iter().map(|it| &it.game);
        let mut ids: Vec<_> = main.collect();
        let others: Vec<_> = BTreeSet::from_iter(others)
            .into_iter()
            .filter(|it| !ids.contains(it))
            .cloned()
            .collect();
        ids.extend(others);
        Self::of(ids, view)
    }

    pub fn of(ids: impl IntoIterator<Item = TableId>, view: &View) -> Self {
        let scores = &view.store.scores;
        let ranked = scores.ranked();
        let chunks = ranked.chunk_by(|a, b| a.game == b.game);
        let by_table: BTreeMap<_, _> = chunks.map(|chunk| (&chunk[0].game, chunk)).collect();
        let table = |id: TableId| {
            let entries = by_table.get(&id).copied().unwrap_or_default();
            let has_levels = entries.iter().any(|entry| entry.from.is_some());
            ScoreTab {
                title: id.title(scores.kinds()),
                entries: entries.iter().copied().cloned().collect(),
                has_levels,
                has_time: entries.iter().any(|entry| entry.seconds.is_some()),
            }
        };
        let tables = ids.into_iter().map(table).collect();
        let back = Menu::row([("Back", ())]);
        Self {
            tables,
            open_table: 0,
            scroll: Scroll::default(),
            new_row: None,
            on_play_again: None,
            back,
        }
    }

    /// Opens the table that holds the new entry `line`, with that entry highlighted and in view.
    pub fn with_new_entry(
        line: &Entry,
        on_play_again: Option<fn() -> Transition>,
        view: &View,
    ) -> Self {
        let mut screen = Self { on_play_again, ..Self::of([line.game.clone()], view) };
        let row = line.position_in(screen.entries()).unwrap_or(0);
        screen.new_row = Some(row);
        screen.scroll.centre_on(row, screen.extent(&ScoresLayout::new(view)));
        screen
    }

    fn entries(&self) -> &[Entry] {
        self.tables.get(self.open_table).map_or(&[], |table| &table.entries)
    }

    fn tabs(&self) -> Menu<usize> {
        let mut tabs = Menu::row(self.tables.iter().map(|table| &table.title).zip(0..));
        tabs.select(self.open_table);
        tabs
    }

    /// The index of the table that `input` switches to, if any.
    fn table_selected_by(&self, input: &Input, area: Rect, cx: &mut Context) -> Option<usize> {
        if let Input::Click(position) = *input
            && self.tables.len() > MAX_TABS
            && area.contains(position)
        {
            cx.play(Sound::Move);
            return Some(cycle(
                self.open_table,
                self.tables.len(),
                parts::turns_forward(area, position),
            ));
        }
        let mut tabs = self.tabs();
        if tabs.handle_as_tabs(input, area, cx) { tabs.selected() } else { None }
    }

    fn extent(&self, layout: &ScoresLayout) -> ScrollExtent {
        ScrollExtent {
            count: self.entries().len(),
            shown: layout.rows_shown(),
            bar: layout.scroll_bar,
        }
    }

    fn top(&self, layout: &ScoresLayout) -> usize {
        self.scroll.top(self.extent(layout))
    }

    /// Draws the file's problem if it has one, and otherwise the notes under the table.
    fn draw_note(&self, frame: &mut Frame, layout: &ScoresLayout, view: &View) {
        if let Some(notice) = problem_notice(view) {
            return notice.draw(frame, layout.note, view.theme);
        }
        let mut line = layout.note.inset(GAP / 2, 0);
        let mut shown = self.entries().iter().skip(self.top(layout)).take(layout.rows_shown());
        if shown.any(|entry| entry.rules == Some(RulesTag::Custom)) {
            let text = "* custom rules";
            let area = line.cut_right(Font::BODY.width(text) + GAP);
            Font::BODY.left(frame, area, view.theme.dim, text);
        }
        if self.new_row.is_some() && self.on_play_again.is_none() {
            let text = "The run is saved. Continue is on the title.";
            Font::BODY.left(frame, line, view.theme.text, text);
        }
    }

    fn draw_rows(&self, frame: &mut Frame, layout: &ScoresLayout, theme: &Theme) {
        let rank_width =
            Font::BODY.width(&(self.top(layout) + layout.rows_shown()).to_string()).max(12) + GAP;
        let ScoreTab { has_levels, has_time, .. } = self.tables[self.open_table];
        let columns = ScoreColumns { rank_width, has_levels, has_time };
        let labels = ["", "Name", "Score", "", "Level", "Time", "Date"].map(String::from);
        columns.draw_row(frame, layout.labels, Font::LABEL, [theme.dim; 3], labels);
        let mut rest = layout.rows;
        for index in (self.top(layout)..).take(layout.rows_shown()) {
            let area = rest.cut_top(ROW_HEIGHT);
            let is_new = self.new_row == Some(index);
            if is_new || index % 2 == 0 {
                frame.fill(area, if is_new { theme.accent } else { theme.panel });
            }
            let text_colors = if is_new {
                [Theme::text_color_on(theme.accent); 3]
            } else {
                [theme.dim, theme.text, theme.accent]
            };
            let Some(entry) = self.entries().get(index) else {
                let mut cells: [String; 7] = Default::default();
                cells[0] = (index + 1).to_string();
                columns.draw_row(frame, area, Font::BODY, [theme.line; 3], cells);
                continue;
            };
            let mut text_colors = text_colors;
            if !is_new && let Some(&color) = MEDAL_COLORS.get(index) {
                frame.fill({ area }.cut_left(3), color);
                text_colors[1] = theme.legible(color);
            }
            columns.draw_row(frame, area, Font::BODY, text_colors, cells(index + 1, entry));
        }
    }
}

fn cells(rank: usize, entry: &Entry) -> [String; 7] {
    let mark = if entry.rules == Some(RulesTag::Custom) { "*" } else { "" };
    let time = entry.seconds.map(|seconds| minutes_and_seconds(seconds.saturating_mul(1000)));
    let details = [entry.levels(), time, entry.date.map(|date| date.to_string())];
    let [levels, time, date] = details.map(|cell| cell.unwrap_or("-".into()));
    [
        rank.to_string(),
        entry.name.clone(),
        with_commas(entry.score),
        mark.into(),
        levels,
        time,
        date,
    ]
}

/// What differs from one table's columns to another's.
struct ScoreColumns {
    rank_width: i32,
    has_levels: bool,
    has_time: bool,
}

impl ScoreColumns {
    fn draw_row(
        &self,
        frame: &mut Frame,
        area: Rect,
        font: Font,
        text_colors: [Color; 3],
        cells: [String; 7],
    ) {
        let [dim, plain, bright] = text_colors;
        let [rank, name, score, mark, levels, time, date] = cells;
        let mut rest = area.inset(GAP / 2, 0);
        let rank_area = rest.cut_left(self.rank_width).inset(GAP / 2, 0).moved(-GAP / 2, 0);
        font.right(frame, rank_area, dim, &rank);
        font.right(frame, rest.cut_right(72), dim, &date);
        if self.has_time {
            font.right(frame, rest.cut_right(44), dim, &time);
        }
        if self.has_levels {
            font.right(frame, rest.cut_right(42), plain, &levels);
        }
        font.left(frame, rest.cut_right(GAP).moved(1, 0), plain, &mark);
        let score_area = rest.cut_right(font.width(&score).max(36) + GAP / 2);
        font.right(frame, score_area, bright, &score);
        font.left(frame, rest, plain, &name);
    }
}

impl Screen for ScoreTable {
    fn id(&self) -> &'static str {
        "ScoreTable"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let layout = ScoresLayout::new(&cx.view());
        let extent = self.extent(&layout);
        let page = layout.rows_shown() as isize;
        match *input {
            Input::Action(Action::Up) => self.scroll.by(-1, extent),
            Input::Action(Action::Down) => self.scroll.by(1, extent),
            Input::Action(Action::PageUp) => self.scroll.by(-page, extent),
            Input::Action(Action::PageDown) => self.scroll.by(page, extent),
            _ if self.scroll.handle(input, extent) => {}
            Input::Action(Action::Back) if self.new_row.is_some() => return Transition::ToTitle,
            _ if self.new_row.is_some() && input.is_confirm() => {
                return self.on_play_again.map_or(Transition::ToTitle, |play_again| play_again());
            }
            Input::Action(Action::Back) => return Transition::Pop,
            _ if self.back.handle(input, parts::centred_button_rect(layout.button), cx)
                == MenuEvent::Chosen(()) =>
            {
                return Transition::Pop;
            }
            _ => {
                if let Some(table) = self.table_selected_by(input, layout.tabs, cx) {
                    self.open_table = table;
                    self.scroll = Scroll::default();
                }
            }
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let layout = ScoresLayout::new(view);
        let theme = view.theme;
        let mut hints = Vec::new();
        if self.tables.len() > 1 {
            hints.extend(page::paging_hint(view));
        }
        if self.entries().len() > layout.rows_shown() {
            hints.push((Action::Down, "scroll"));
        }
        hints.push((Action::Back, if self.new_row.is_some() { "title" } else { "back" }));
        page::draw(frame, view, "High scores", &hints);
        if self.tables.len() > MAX_TABS {
            let title = &self.tables[self.open_table].title;
            parts::pager(
                frame,
                layout.tabs,
                title,
                (self.open_table, self.tables.len()),
                false,
                theme,
            );
        } else {
            self.tabs().draw_as_tabs(frame, layout.tabs, theme);
        }
        if self.entries().is_empty() {
            let text = "No scores yet. Win, and the first line is yours.";
            page::paragraph(frame, layout.rows, Align::Centre, theme.dim, text);
        } else {
            self.draw_rows(frame, &layout, theme);
            self.scroll.draw(frame, self.extent(&layout), theme);
        }
        self.draw_note(frame, &layout, view);
        if self.new_row.is_some() {
            let verb = if self.on_play_again.is_some() { "play again" } else { "leave" };
            page::action_prompt(frame, layout.button, view, theme.accent, (Action::Serve, verb));
        } else {
            self.back.draw(frame, parts::centred_button_rect(layout.button), theme, true);
        }
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { input_grace: self.new_row.is_some(), ..ScreenFlags::default() }
    }
}
