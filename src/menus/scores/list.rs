//! One game's scores as a scrolling list, best first, with those of the player's rivals.

use std::cmp::Reverse;

use super::columns::{ScoreColumns, cells, headings};
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::i18n::tr;
use crate::input::Input;
use crate::store::scores::{Entry, RulesTag, TableId};
use crate::ui::notices::Notice;
use crate::ui::scroll::{SCROLL_BAR_WIDTH, Scroll, ScrollExtent};
use crate::ui::{GAP, LINE, Theme, View, page};

const SCORE_ROW_HEIGHT: i32 = 22;
/// Gold, silver and bronze.
const MEDAL_COLORS: [Color; 3] = [Color(0xffc830), Color(0xc8d0e0), Color(0xd08848)];
pub const RIVAL_COLOR: Color = Color(0xff78d8);

struct ScoreRow {
    entry: Entry,
    is_rival: bool,
}

pub struct ScoreList {
    rows: Vec<ScoreRow>,
    columns: ScoreColumns,
    scroll: Scroll,
    /// The row that was just added.
    new_entry_row: Option<usize>,
}

/// Where the list's parts are.
struct ListLayout {
    header_area: Rect,
    rows_area: Rect,
    footnote_area: Rect,
    extent: ScrollExtent,
}

fn problem_notice(view: &View) -> Option<Notice> {
    view.store.scores.problems.summary().map(|text| Notice { text, is_problem: true })
}

/// The results of the player's rivals in all modes.
pub fn rival_entries(view: &View) -> impl Iterator<Item = Entry> {
    view.pages.rival_entries.iter().flat_map(|entries_in| entries_in(view.store.progress()))
}

impl ScoreList {
    pub fn of(table: &TableId, view: &View) -> Self {
        let own_entries = view.store.scores.entries.iter().filter(|entry| entry.game == *table);
        let own_rows = own_entries.map(|entry| ScoreRow { entry: entry.clone(), is_rival: false });
        let rival_rows = rival_entries(view)
            .filter(|entry| entry.game == *table)
            .map(|entry| ScoreRow { entry, is_rival: true });
        let mut rows: Vec<_> = own_rows.chain(rival_rows).collect();
        rows.sort_by_key(|row| Reverse(row.entry.score));
        let columns = ScoreColumns::of(rows.iter().map(|row| &row.entry));
        Self { rows, columns, scroll: Scroll::default(), new_entry_row: None }
    }

    /// The table that holds `entry`, with that entry highlighted and in view.
    pub fn with_new_entry(entry: &Entry, area: Rect, view: &View) -> Self {
        let mut list = Self::of(&entry.game, view);
        let own_rows = list.rows.iter().enumerate().filter(|(_, row)| !row.is_rival);
        let (row_indexes, own_entries): (Vec<_>, Vec<_>) =
            own_rows.map(|(index, row)| (index, row.entry.clone())).unzip();
        let entry_row = entry.position_in(&own_entries).map_or(0, |index| row_indexes[index]);
        list.new_entry_row = Some(entry_row);
        list.scroll.centre_on(entry_row, list.layout(area, view).extent);
        list
    }

    fn layout(&self, mut area: Rect, view: &View) -> ListLayout {
        let footnote_height = problem_notice(view).map_or(LINE, |notice| notice.area(area).height);
        let footnote_area = area.cut_bottom(footnote_height + GAP).inset(0, GAP / 2);
        let mut header_area = area.cut_top(SCORE_ROW_HEIGHT + GAP / 2).moved(0, GAP / 4);
        header_area.cut_right(SCROLL_BAR_WIDTH);
        let shown = area.height / SCORE_ROW_HEIGHT;
        let mut rows_area = area.cut_top(shown * SCORE_ROW_HEIGHT);
        let bar = rows_area.cut_right(SCROLL_BAR_WIDTH);
        let extent = ScrollExtent { count: self.rows.len(), shown: shown as usize, bar };
        ListLayout { header_area, rows_area, footnote_area, extent }
    }

    pub fn can_scroll(&self, area: Rect, view: &View) -> bool {
        self.rows.len() > self.layout(area, view).extent.shown
    }

    /// Scrolls the list, and returns whether the input was used for that.
    pub fn handle(&mut self, input: &Input, area: Rect, view: &View) -> bool {
        self.scroll.handle_with_keys(input, self.layout(area, view).extent)
    }

    /// Draws the list, and `note` under it unless the score file has a problem to show there.
    pub fn draw(&self, frame: &mut Frame, area: Rect, note: &str, view: &View) {
        let layout = self.layout(area, view);
        let theme = view.theme;
        if self.rows.is_empty() {
            let text =
                tr!("No scores yet. Clear a wall, or win at dice, and the first line is yours.");
            page::paragraph(
                frame,
                layout.rows_area.inset(4 * GAP, 0),
                Align::Centre,
                theme.dim,
                text,
            );
        } else {
            self.draw_rows(frame, &layout, theme);
            self.scroll.draw(frame, layout.extent, theme);
        }
        if let Some(notice) = problem_notice(view) {
            return notice.draw(frame, layout.footnote_area, theme);
        }
        let mut note_area = layout.footnote_area.inset(GAP / 2, 0);
        if let Some(text) = self.meaning_of_star(layout.extent) {
            Font::BODY.take_right(frame, &mut note_area, GAP, theme.dim, text);
        }
        Font::BODY.left(frame, note_area, theme.text, note);
    }

    /// The footnote for the star, if a visible score has one.
    fn meaning_of_star(&self, extent: ScrollExtent) -> Option<&'static str> {
        let visible_rows = self.rows.iter().skip(self.scroll.top(extent)).take(extent.shown);
        let starred_rows =
            Vec::from_iter(visible_rows.filter(|row| row.entry.rules == Some(RulesTag::Custom)));
        if starred_rows.iter().any(|row| row.is_rival) {
            Some(tr!("* practice or other rules"))
        } else {
            (!starred_rows.is_empty()).then_some(tr!("* custom rules"))
        }
    }

    fn draw_rows(&self, frame: &mut Frame, layout: &ListLayout, theme: &Theme) {
        let first_row = self.scroll.top(layout.extent);
        let last_rank = (first_row + layout.extent.shown).to_string();
        let mut columns = self.columns;
        columns.rank_width = Font::BODY.width(&last_rank).max(12) + GAP;

        columns.draw_row(frame, layout.header_area, Font::LABEL, [theme.dim; 3], headings());
        let mut remaining_area = layout.rows_area;
        for index in (first_row..).take(layout.extent.shown) {
            let row_area = remaining_area.cut_top(SCORE_ROW_HEIGHT);
            if index % 2 == 0 {
                frame.fill(row_area, theme.panel);
            }
            let Some(ScoreRow { entry, is_rival }) = self.rows.get(index) else {
                let mut cells: [String; 8] = Default::default();
                cells[0] = (index + 1).to_string();
                columns.draw_row(frame, row_area, Font::BODY, [theme.line; 3], cells);
                continue;
            };
            let mut cells = cells(index + 1, entry);
            let mut text_colors = [theme.dim, theme.text, theme.accent];
            if self.new_entry_row == Some(index) {
                frame.fill(row_area, theme.accent);
                text_colors = [Theme::text_color_on(theme.accent); 3];
            } else if let Some(&color) = MEDAL_COLORS.get(index) {
                frame.fill({ row_area }.cut_left(3), color);
                text_colors[1] = theme.legible(color);
            }
            if *is_rival {
                // A rival's date is that of the table, so its cell has room for the mark.
                let [.., date_cell] = &mut cells;
                *date_cell = tr!("Rival").into();
                text_colors = [theme.legible(RIVAL_COLOR); 3];
            }
            columns.draw_row(frame, row_area, Font::BODY, text_colors, cells);
        }
    }
}
