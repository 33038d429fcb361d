//! The bar chart of one game's scores, from its first run to its latest.

use super::totals::{average_score, best_score};
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::i18n::{Message, tr};
use crate::store::history::{Ending, FinishedRun};
use crate::store::scores::Date;
use crate::ui::{GAP, LINE, Theme, page, parts};

/// With more runs than this, each bar stands for several.
const MAX_BARS: usize = 50;
/// A few runs are drawn as if there were this many, so that their bars are not too wide.
const MIN_BAR_PLACES: usize = 12;

const GRID_LINES: u64 = 4;
const BAR_COLOR: Color = Color(0x48a8f8);

/// One or more consecutive runs.
struct Bar {
    best: u64,
    average: u64,
    is_won: bool,
}

pub struct Chart {
    bars: Vec<Bar>,
    runs_per_bar: usize,
    /// The points from one grid line to the next.
    grid_step: u64,
    /// The dates of the first run and of the latest.
    dates: Option<(Date, Date)>,
}

/// The smallest round step for which the grid reaches `best`.
fn grid_step_for(best: u64) -> u64 {
    let least_step = best.div_ceil(GRID_LINES).max(1);
    let power_of_ten = 10_u64.pow(least_step.ilog10());
    least_step.div_ceil(power_of_ten) * power_of_ten
}

/// A number in at most four characters and a suffix, such as "250k" or "1.5M".
fn short_number(number: u64) -> String {
    let in_units_of = |unit: f64| Message::Decimal((number as f64 / unit).to_string());
    match number {
        ..1000 => number.to_string(),
        1000..1_000_000 => tr!("thousands" => "{number}k", number = in_units_of(1e3)),
        1_000_000..1_000_000_000 => tr!("millions" => "{number}M", number = in_units_of(1e6)),
        _ => tr!("billions" => "{number}B", number = in_units_of(1e9)),
    }
}

impl Bar {
    fn of(runs: &[&FinishedRun]) -> Self {
        Self {
            best: best_score(runs).unwrap_or(0),
            average: average_score(runs).unwrap_or(0),
            is_won: matches!(runs, [run] if run.result.ending == Ending::Won),
        }
    }
}

impl Chart {
    /// Builds the chart of `runs`, which are in the order in which they were played.
    pub fn of(runs: &[&FinishedRun]) -> Self {
        let runs_per_bar = runs.len().div_ceil(MAX_BARS).max(1);
        let bars: Vec<_> = runs.chunks(runs_per_bar).map(Bar::of).collect();
        Self {
            grid_step: grid_step_for(bars.iter().map(|bar| bar.best).max().unwrap_or(0)),
            dates: runs.first().zip(runs.last()).map(|(first, last)| (first.date, last.date)),
            bars,
            runs_per_bar,
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, theme: &Theme) {
        parts::card(frame, area, theme);
        let mut plot = area.inset(GAP, GAP / 2);
        let Some((first_date, last_date)) = self.dates else {
            let text = tr!("Finish a run of this game to start its chart.");
            return page::paragraph(frame, plot, Align::Centre, theme.dim, text);
        };
        self.draw_legend(frame, plot.cut_top(LINE), theme);
        plot.cut_top(GAP);
        let mut date_line = plot.cut_bottom(LINE + 2).cut_bottom(LINE);
        let axis_labels =
            (0..=GRID_LINES).map(|line| short_number(self.grid_step.saturating_mul(line)));
        let axis_width = Font::BODY.widest(axis_labels) + GAP / 2;
        date_line.cut_left(axis_width);
        Font::BODY.left(frame, date_line, theme.dim, &Message::from(first_date).translated());
        if last_date != first_date && self.bars.len() >= MIN_BAR_PLACES {
            Font::BODY.right(frame, date_line, theme.dim, &Message::from(last_date).translated());
        }
        let axis = plot.cut_left(axis_width).moved(-GAP / 2, 0);
        for line in 0..=GRID_LINES {
            let score = self.grid_step.saturating_mul(line);
            let y = self.column_of(score, plot).y;
            frame.fill(Rect { y, height: 1, ..plot }, theme.line);
            let label_area = Rect { y: y - LINE / 2, height: LINE, ..axis };
            Font::BODY.right(frame, label_area, theme.dim, &short_number(score));
        }
        self.draw_bars(frame, plot, theme);
    }

    /// The lower part of `area` whose height stands for `score`.
    fn column_of(&self, score: u64, mut area: Rect) -> Rect {
        let fraction = score as f64 / self.grid_step as f64 / GRID_LINES as f64;
        area.cut_bottom((f64::from(area.height) * fraction).round() as i32)
    }

    fn draw_bars(&self, frame: &mut Frame, plot: Rect, theme: &Theme) {
        let [bar_color, faint_bar_color] = bar_colors(theme);
        let places = self.bars.len().max(MIN_BAR_PLACES);
        let mut best_so_far = 0;
        let mut line_y = plot.bottom();
        for (index, bar) in self.bars.iter().enumerate() {
            let place = plot.column(index, places, 0);
            let column = { place }.cut_left(place.width - 1 - place.width / 8);
            frame.fill(self.column_of(bar.best, column), faint_bar_color);
            let color = if bar.is_won { theme.good } else { bar_color };
            parts::bevelled_block(frame, self.column_of(bar.average, column), color);

            best_so_far = bar.best.max(best_so_far);
            let y = self.column_of(best_so_far, place).y - 2;
            frame.fill(Rect { y, height: 1, ..place }, theme.accent);
            if index > 0 {
                frame.fill(Rect::new(place.x - 1, y, 1, line_y - y), theme.accent);
            }
            line_y = y;
        }
    }

    fn draw_legend(&self, frame: &mut Frame, mut line: Rect, theme: &Theme) {
        let [bar_color, faint_bar_color] = bar_colors(theme);
        let [first, second] = match self.runs_per_bar {
            1 => [
                (bar_color, tr!("chart legend" => "a run").into()),
                (theme.good, tr!("chart legend" => "a win").into()),
            ],
            runs => [
                (bar_color, tr!("chart legend" => "average of {runs}", runs)),
                (faint_bar_color, tr!("chart legend" => "best").into()),
            ],
        };
        for ((color, text), height) in
            [((theme.accent, tr!("chart legend" => "record").into()), 1), (second, 7), (first, 7)]
        {
            parts::legend_item(frame, &mut line, (color, height), &text, theme);
        }
    }
}

/// The colour of a bar, and the fainter one from the average of its runs up to their best.
fn bar_colors(theme: &Theme) -> [Color; 2] {
    let color = theme.legible(BAR_COLOR);
    [color, theme.panel.mix(color, 0.35)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_has_round_labels_and_reaches_the_best_score() {
        let label_of_top = |best| short_number(grid_step_for(best) * GRID_LINES);
        assert_eq!([0, 100, 212_400, 1_362_430].map(label_of_top), ["4", "120", "240k", "1.6M"]);
        assert!(grid_step_for(u64::MAX) >= u64::MAX / GRID_LINES);
    }
}
