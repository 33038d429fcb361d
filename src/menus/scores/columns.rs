//! The columns of a score table, and the text of an entry in each.

use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::{Message, number, tr};
use crate::store::scores::{Date, Entry, RulesTag, name};
use crate::ui::GAP;
use crate::words::minutes_and_seconds;

pub fn headings() -> [String; 8] {
    let [name, score, date] = [tr!("Name"), tr!("Score"), tr!("Date")];
    let [tier, level, time] = [tr!("Tier"), tr!("Level"), tr!("Time")];
    ["", name, score, "", tier, level, time, date].map(String::from)
}

/// The width of a column whose cells need `cell_width`, and which has this heading.
fn column_width(cell_width: i32, heading: &str) -> i32 {
    cell_width.max(Font::LABEL.width(heading) + GAP / 2)
}

pub fn cells(rank: usize, entry: &Entry) -> [String; 8] {
    let custom_rules_mark = if entry.rules == Some(RulesTag::Custom) { "*" } else { "" };
    let play_time = entry.seconds.map(|seconds| minutes_and_seconds(seconds.saturating_mul(1000)));
    let tier = entry.tier.map(|tier| tier.to_string());
    let date = entry.date.map(|date| Message::from(date).translated());
    let optional_cells = [tier, entry.levels(), play_time, date];
    let [tier, levels, play_time, date] = optional_cells.map(|cell| cell.unwrap_or("-".into()));
    [
        rank.to_string(),
        name::shown(&entry.name).translated(),
        number(entry.score),
        custom_rules_mark.into(),
        tier,
        levels,
        play_time,
        date,
    ]
}

/// Which optional columns a score table shows, and the width of its rank column.
#[derive(Clone, Copy)]
pub struct ScoreColumns {
    pub rank_width: i32,
    has_level_column: bool,
    has_time_column: bool,
    has_tier_column: bool,
}

impl ScoreColumns {
    /// The columns for which any of the entries has a value.
    pub fn of<'a>(mut entries: impl Iterator<Item = &'a Entry> + Clone) -> Self {
        Self {
            rank_width: 0,
            has_level_column: entries.clone().any(|entry| entry.from.is_some()),
            has_time_column: entries.clone().any(|entry| entry.seconds.is_some()),
            has_tier_column: entries.any(|entry| entry.tier.is_some()),
        }
    }

    pub fn draw_row(
        &self,
        frame: &mut Frame,
        area: Rect,
        font: Font,
        text_colors: [Color; 3],
        cells: [String; 8],
    ) {
        let [dim, plain, bright] = text_colors;
        let [rank, name, score, mark, tier, levels, time, date] = cells;
        let date_width = Font::BODY.width(&Message::from(Date::default()).translated()) + 12;
        let mut remaining_area = area.inset(GAP / 2, 0);
        let rank_area =
            remaining_area.cut_left(self.rank_width).inset(GAP / 2, 0).moved(-GAP / 2, 0);
        font.right(frame, rank_area, dim, &rank);
        font.right(frame, remaining_area.cut_right(date_width), dim, &date);
        if self.has_time_column {
            font.right(frame, remaining_area.cut_right(column_width(44, tr!("Time"))), dim, &time);
        }
        if self.has_level_column {
            font.right(
                frame,
                remaining_area.cut_right(column_width(42, tr!("Level"))),
                plain,
                &levels,
            );
        }
        if self.has_tier_column {
            font.right(
                frame,
                remaining_area.cut_right(column_width(28, tr!("Tier"))),
                plain,
                &tier,
            );
        }
        font.left(frame, remaining_area.cut_right(GAP).moved(1, 0), plain, &mark);
        let score_area = remaining_area.cut_right(font.width(&score).max(36) + GAP / 2);
        font.right(frame, score_area, bright, &score);
        font.left(frame, remaining_area, plain, &name);
    }
}
