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

const SCORE_ROW_HEIGHT: i32 = 22;
/// Gold, silver and bronze.
const MEDAL_COLORS: [Color; 3] = [Color(0xffc830), Color(0xc8d0e0), Color(0xd08848)];
/// With more tables than this, a pager takes the place of the tabs.
const MAX_SCORE_TABS: usize = 4;

/// One game's scores, best first.
struct ScoreTab {
    title: String,
    entries: Vec<Entry>,
    /// Whether any entry says which levels it covers.
    has_level_column: bool,
    /// Whether any entry says how long it took.
    has_time_column: bool,
    has_tier_column: bool,
}

/// The scores screen: every game's table from the title, or one game's after a win.
pub struct ScoreTable {
    tables: Vec<ScoreTab>,
    open_table_index: usize,
    scroll: Scroll,
    /// The row that was just added.
    new_entry_row: Option<usize>,
    /// What a click does after a finished run, or `None` if the run can be continued.
    on_play_again: Option<fn() -> Transition>,
    back_button: Menu<()>,
}

/// Where the screen's parts are.
struct ScoresLayout {
    tabs_area: Rect,
    header_area: Rect,
    rows_area: Rect,
    scroll_bar: Rect,
    footnote_area: Rect,
    button_area: Rect,
}

impl ScoresLayout {
    fn new(view: &View) -> Self {
        let mut body = page::body(view.area);
        let tabs_area = body.cut_top(24);
        let button_area = body.cut_bottom(BUTTON_HEIGHT);
        let footnote_area = body
            .cut_bottom(problem_notice(view).map_or(LINE, |notice| notice.area(body).height) + GAP)
            .inset(0, GAP / 2);
        let mut header_area = body.cut_top(SCORE_ROW_HEIGHT + GAP / 2).moved(0, GAP / 4);
        header_area.cut_right(scroll::SCROLL_BAR_WIDTH);
        let mut rows_area = body.cut_top(body.height / SCORE_ROW_HEIGHT * SCORE_ROW_HEIGHT);
        Self {
            tabs_area,
            header_area,
            scroll_bar: rows_area.cut_right(scroll::SCROLL_BAR_WIDTH),
            rows_area,
            footnote_area,
            button_area,
        }
    }

    fn rows_shown(&self) -> usize {
        (self.rows_area.height / SCORE_ROW_HEIGHT) as usize
    }
}

fn problem_notice(view: &View) -> Option<Notice> {
    view.store.scores.problems.summary().map(|text| Notice { text, is_problem: true })
}

impl ScoreTable {
    /// Each mode's main table, and then every other that has a score.
    pub fn of_all_games(view: &View) -> Self {
        let scores = &view.store.scores;
        let main_table_ids = scores
            .kinds()
            .iter()
            .filter(|kind| kind.is_always_shown)
            .map(|kind| TableId::new(kind.id, None));
        let other_table_ids = scores.entries.iter().map(|it| &it.game);
        let mut table_ids: Vec<_> = main_table_ids.collect();
        let other_table_ids: Vec<_> = BTreeSet::from_iter(other_table_ids)
            .into_iter()
            .filter(|it| !table_ids.contains(it))
            .cloned()
            .collect();
        table_ids.extend(other_table_ids);
        Self::of(table_ids, view)
    }

    pub fn of(ids: impl IntoIterator<Item = TableId>, view: &View) -> Self {
        let scores = &view.store.scores;
        let ranked_entries = scores.ranked();
        let table_chunks = ranked_entries.chunk_by(|a, b| a.game == b.game);
        let entries_by_table: BTreeMap<_, _> =
            table_chunks.map(|chunk| (&chunk[0].game, chunk)).collect();
        let score_tab_for = |id: TableId| {
            let entries = entries_by_table.get(&id).copied().unwrap_or_default();
            let has_level_column = entries.iter().any(|entry| entry.from.is_some());
            ScoreTab {
                title: id.title(scores.kinds()),
                entries: entries.iter().copied().cloned().collect(),
                has_level_column,
                has_time_column: entries.iter().any(|entry| entry.seconds.is_some()),
                has_tier_column: entries.iter().any(|entry| entry.tier.is_some()),
            }
        };
        let tables = ids.into_iter().map(score_tab_for).collect();
        let back_button = Menu::row([("Back", ())]);
        Self {
            tables,
            open_table_index: 0,
            scroll: Scroll::default(),
            new_entry_row: None,
            on_play_again: None,
            back_button,
        }
    }

    /// Opens the table that holds the new entry `line`, with that entry highlighted and in view.
    pub fn with_new_entry(
        line: &Entry,
        on_play_again: Option<fn() -> Transition>,
        view: &View,
    ) -> Self {
        let mut screen = Self { on_play_again, ..Self::of([line.game.clone()], view) };
        let entry_row = line.position_in(screen.entries()).unwrap_or(0);
        screen.new_entry_row = Some(entry_row);
        screen.scroll.centre_on(entry_row, screen.scroll_extent(&ScoresLayout::new(view)));
        screen
    }

    fn entries(&self) -> &[Entry] {
        self.tables.get(self.open_table_index).map_or(&[], |table| &table.entries)
    }

    fn tabs(&self) -> Menu<usize> {
        let mut tabs = Menu::row(self.tables.iter().map(|table| &table.title).zip(0..));
        tabs.select(self.open_table_index);
        tabs
    }

    /// The index of the table that `input` switches to, if any.
    fn table_selected_by(&self, input: &Input, area: Rect, cx: &mut Context) -> Option<usize> {
        if let Input::Click(position) = *input
            && self.tables.len() > MAX_SCORE_TABS
            && area.contains(position)
        {
            cx.play(Sound::Move);
            return Some(cycle(
                self.open_table_index,
                self.tables.len(),
                parts::turns_forward(area, position),
            ));
        }
        let mut tabs = self.tabs();
        if tabs.handle_as_tabs(input, area, cx) { tabs.selected() } else { None }
    }

    fn scroll_extent(&self, layout: &ScoresLayout) -> ScrollExtent {
        ScrollExtent {
            count: self.entries().len(),
            shown: layout.rows_shown(),
            bar: layout.scroll_bar,
        }
    }

    fn first_visible_row(&self, layout: &ScoresLayout) -> usize {
        self.scroll.top(self.scroll_extent(layout))
    }

    /// Draws the file's problem if it has one, and otherwise the notes under the table.
    fn draw_note(&self, frame: &mut Frame, layout: &ScoresLayout, view: &View) {
        if let Some(notice) = problem_notice(view) {
            return notice.draw(frame, layout.footnote_area, view.theme);
        }
        let mut note_area = layout.footnote_area.inset(GAP / 2, 0);
        let mut visible_entries =
            self.entries().iter().skip(self.first_visible_row(layout)).take(layout.rows_shown());
        if visible_entries.any(|entry| entry.rules == Some(RulesTag::Custom)) {
            let text = "* custom rules";
            let area = note_area.cut_right(Font::BODY.width(text) + GAP);
            Font::BODY.left(frame, area, view.theme.dim, text);
        }
        if self.new_entry_row.is_some() && self.on_play_again.is_none() {
            let text = "The run is saved. Continue is on the title.";
            Font::BODY.left(frame, note_area, view.theme.text, text);
        }
    }

    fn draw_rows(&self, frame: &mut Frame, layout: &ScoresLayout, theme: &Theme) {
        let rank_width = Font::BODY
            .width(&(self.first_visible_row(layout) + layout.rows_shown()).to_string())
            .max(12)
            + GAP;
        let ScoreTab { has_level_column, has_time_column, has_tier_column, .. } =
            self.tables[self.open_table_index];
        let columns =
            ScoreColumns { rank_width, has_level_column, has_time_column, has_tier_column };
        let column_headings =
            ["", "Name", "Score", "", "Tier", "Level", "Time", "Date"].map(String::from);
        columns.draw_row(frame, layout.header_area, Font::LABEL, [theme.dim; 3], column_headings);
        let mut remaining_area = layout.rows_area;
        for index in (self.first_visible_row(layout)..).take(layout.rows_shown()) {
            let row_area = remaining_area.cut_top(SCORE_ROW_HEIGHT);
            let is_new_entry = self.new_entry_row == Some(index);
            if is_new_entry || index % 2 == 0 {
                frame.fill(row_area, if is_new_entry { theme.accent } else { theme.panel });
            }
            let text_colors = if is_new_entry {
                [Theme::text_color_on(theme.accent); 3]
            } else {
                [theme.dim, theme.text, theme.accent]
            };
            let Some(entry) = self.entries().get(index) else {
                let mut cells: [String; 8] = Default::default();
                cells[0] = (index + 1).to_string();
                columns.draw_row(frame, row_area, Font::BODY, [theme.line; 3], cells);
                continue;
            };
            let mut text_colors = text_colors;
            if !is_new_entry && let Some(&color) = MEDAL_COLORS.get(index) {
                frame.fill({ row_area }.cut_left(3), color);
                text_colors[1] = theme.legible(color);
            }
            columns.draw_row(frame, row_area, Font::BODY, text_colors, cells(index + 1, entry));
        }
    }
}

fn cells(rank: usize, entry: &Entry) -> [String; 8] {
    let custom_rules_mark = if entry.rules == Some(RulesTag::Custom) { "*" } else { "" };
    let play_time = entry.seconds.map(|seconds| minutes_and_seconds(seconds.saturating_mul(1000)));
    let tier = entry.tier.map(|tier| tier.to_string());
    let optional_cells = [tier, entry.levels(), play_time, entry.date.map(|date| date.to_string())];
    let [tier, levels, play_time, date] = optional_cells.map(|cell| cell.unwrap_or("-".into()));
    [
        rank.to_string(),
        entry.name.clone(),
        with_commas(entry.score),
        custom_rules_mark.into(),
        tier,
        levels,
        play_time,
        date,
    ]
}

/// Which optional columns a score table shows, and the width of its rank column.
struct ScoreColumns {
    rank_width: i32,
    has_level_column: bool,
    has_time_column: bool,
    has_tier_column: bool,
}

impl ScoreColumns {
    fn draw_row(
        &self,
        frame: &mut Frame,
        area: Rect,
        font: Font,
        text_colors: [Color; 3],
        cells: [String; 8],
    ) {
        let [dim, plain, bright] = text_colors;
        let [rank, name, score, mark, tier, levels, time, date] = cells;
        let mut remaining_area = area.inset(GAP / 2, 0);
        let rank_area =
            remaining_area.cut_left(self.rank_width).inset(GAP / 2, 0).moved(-GAP / 2, 0);
        font.right(frame, rank_area, dim, &rank);
        font.right(frame, remaining_area.cut_right(72), dim, &date);
        if self.has_time_column {
            font.right(frame, remaining_area.cut_right(44), dim, &time);
        }
        if self.has_level_column {
            font.right(frame, remaining_area.cut_right(42), plain, &levels);
        }
        if self.has_tier_column {
            font.right(frame, remaining_area.cut_right(28), plain, &tier);
        }
        font.left(frame, remaining_area.cut_right(GAP).moved(1, 0), plain, &mark);
        let score_area = remaining_area.cut_right(font.width(&score).max(36) + GAP / 2);
        font.right(frame, score_area, bright, &score);
        font.left(frame, remaining_area, plain, &name);
    }
}

impl Screen for ScoreTable {
    fn id(&self) -> &'static str {
        "ScoreTable"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let layout = ScoresLayout::new(&cx.view());
        let extent = self.scroll_extent(&layout);
        let rows_per_page = layout.rows_shown() as isize;
        match *input {
            Input::Action(Action::Up) => self.scroll.by(-1, extent),
            Input::Action(Action::Down) => self.scroll.by(1, extent),
            Input::Action(Action::PageUp) => self.scroll.by(-rows_per_page, extent),
            Input::Action(Action::PageDown) => self.scroll.by(rows_per_page, extent),
            _ if self.scroll.handle(input, extent) => {}
            Input::Action(Action::Back) if self.new_entry_row.is_some() => {
                return Transition::ToTitle;
            }
            _ if self.new_entry_row.is_some() && input.is_confirm() => {
                return self.on_play_again.map_or(Transition::ToTitle, |play_again| play_again());
            }
            Input::Action(Action::Back) => return Transition::Pop,
            _ if self.back_button.handle(
                input,
                parts::centred_button_rect(layout.button_area),
                cx,
            ) == MenuEvent::Chosen(()) =>
            {
                return Transition::Pop;
            }
            _ => {
                if let Some(table) = self.table_selected_by(input, layout.tabs_area, cx) {
                    self.open_table_index = table;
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
        hints.push((Action::Back, if self.new_entry_row.is_some() { "title" } else { "back" }));
        page::draw(frame, view, "High scores", &hints);
        if self.tables.len() > MAX_SCORE_TABS {
            let title = &self.tables[self.open_table_index].title;
            parts::pager(
                frame,
                layout.tabs_area,
                title,
                (self.open_table_index, self.tables.len()),
                false,
                theme,
            );
        } else {
            self.tabs().draw_as_tabs(frame, layout.tabs_area, theme);
        }
        if self.entries().is_empty() {
            let text = "No scores yet. Win, and the first line is yours.";
            page::paragraph(frame, layout.rows_area, Align::Centre, theme.dim, text);
        } else {
            self.draw_rows(frame, &layout, theme);
            self.scroll.draw(frame, self.scroll_extent(&layout), theme);
        }
        self.draw_note(frame, &layout, view);
        if self.new_entry_row.is_some() {
            let prompt_verb = if self.on_play_again.is_some() { "play again" } else { "leave" };
            page::action_prompt(
                frame,
                layout.button_area,
                view,
                theme.accent,
                (Action::Serve, prompt_verb),
            );
        } else {
            self.back_button.draw(
                frame,
                parts::centred_button_rect(layout.button_area),
                theme,
                true,
            );
        }
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { input_grace: self.new_entry_row.is_some(), ..ScreenFlags::default() }
    }
}
