//! The HUD around Arcade's court: the rails, the readouts above it and the timers below.

use super::text::title_of;
use crate::gfx::{Font, Frame, Rect, Size, Sprite};
use crate::rules::brickout::arcade::{Arcade, COURT, Falling, Round};
use crate::ui::level_art::{self, GOLD};
use crate::ui::{GAP, Theme, View, parts};
use crate::words::with_commas;

pub const MIN_SIZE: Size = Size { width: 400, height: 480 };
const RAIL: i32 = 4;
const MAX_BAR_HEIGHT: i32 = 36;
/// More lives than this are a number.
const MAX_HEARTS: u32 = 7;
const GAUGE_WIDTH: i32 = 64;
/// A timer shows its seconds too if it has this much room.
const WIDE_TIMER: i32 = 52;

/// Where the parts are in the picture.
pub struct Layout {
    pub court: Rect,
    above: Rect,
    below: Rect,
}

impl Layout {
    /// The court must not move while it is played on, so a notice lies over it.
    pub fn new(area: Rect) -> Self {
        let picture = Rect::new(0, 0, area.right(), area.bottom());
        let court = picture.middle(COURT.width as i32, COURT.height as i32).moved(0, RAIL / 2);
        let height = MAX_BAR_HEIGHT.min(picture.height - court.bottom());
        let bar = |y| Rect::new(court.x - RAIL, y, court.width + 2 * RAIL, height);
        Self { court, above: bar(court.y - RAIL - height), below: bar(court.bottom()) }
    }
}

pub fn draw(frame: &mut Frame, layout: &Layout, game: &Arcade, view: &View) {
    let theme = view.theme;
    draw_surround(frame, layout, theme);
    let mut rails = layout.court.inset(-RAIL, -RAIL);
    rails.cut_bottom(RAIL);
    for rail in [rails.cut_top(RAIL), rails.cut_left(RAIL), rails.cut_right(RAIL)] {
        frame.fill(rail, theme.line);
        frame.bevel(rail, theme.dim, theme.line.darker(0.4));
    }
    frame.fill(layout.above, theme.panel);
    frame.fill(layout.below, theme.panel);
    // Until the tally is up, the score does not give away what that will add.
    let score = if view.is_on_top { game.score_before_tally() } else { game.score() };
    draw_readouts(frame, layout.above.inset(GAP, 0), game, score, theme);
    let mut below = layout.below.inset(GAP, 0);
    draw_gauge(frame, below.cut_right(GAUGE_WIDTH), &game.round, theme);
    below.cut_right(GAP);
    if game.round.timers().is_empty() {
        Font::BODY.left(frame, below, theme.dim, &title_of(game.level()));
    }
    draw_timers(frame, below, &game.round, theme);
}

/// Dim brickwork, wherever the picture is larger than the court and its bars.
fn draw_surround(frame: &mut Frame, layout: &Layout, theme: &Theme) {
    let mut middle = frame.rect();
    let left = middle.cut_left(layout.above.x);
    let right = middle.cut_right(middle.right() - layout.above.right());
    let top = middle.cut_top(layout.above.y);
    let bottom = middle.cut_bottom(middle.bottom() - layout.below.bottom());
    for side in [left, right, top, bottom] {
        frame.clipped(side, |frame| {
            frame.fill(side, theme.background);
            for row in side.y / 20..=side.bottom() / 20 {
                for column in side.x / 40..=side.right() / 40 + 1 {
                    let brick = Rect::new(40 * column - 20 * (row % 2), 20 * row, 38, 18);
                    frame.fill(brick, theme.background.mix(theme.panel, 0.6));
                }
            }
        });
    }
}

fn draw_readouts(frame: &mut Frame, bar: Rect, game: &Arcade, score: u64, theme: &Theme) {
    let [mut lives, middle, level] = [0, 1, 2].map(|index| bar.column(index, 3, 0));
    let count = game.round.lives();
    for _ in 0..if count > MAX_HEARTS { 1 } else { count } {
        Sprite::icon("l").draw(frame, lives.cut_left(13).centre(), theme.bad);
    }
    if count > MAX_HEARTS {
        Font::LABEL.left(frame, lives.moved(2, 0), theme.text, &format!("×{count}"));
    }
    Font::LARGE.centre(frame, middle.inset(-GAP, 0), theme.accent, &with_commas(score));
    let of_last = match &game.set().levels[..] {
        [_, .., last] => format!("/{}", last.number),
        _ => String::new(),
    };
    let text = format!("Level {}{of_last}", game.level().number);
    Font::LABEL.right(frame, level, theme.text, &text);
}

fn draw_timers(frame: &mut Frame, mut bar: Rect, round: &Round, theme: &Theme) {
    let width = WIDE_TIMER.min(bar.width / round.timers().len().max(1) as i32);
    for timer in round.timers() {
        let mut cell = bar.cut_left(width).middle(width, 19);
        let mut icon = cell.cut_left(Falling::WIDTH as i32);
        let color = theme.legible(level_art::bonus_color(timer.bonus, theme));
        let fraction = f64::from(timer.left_ms) / f64::from(timer.full_ms.max(1));
        parts::meter(frame, icon.cut_bottom(3), fraction, color, theme);
        level_art::bonus(frame, icon.moved(0, -1).centre(), timer.bonus, theme);
        if width == WIDE_TIMER {
            let seconds = timer.left_ms.div_ceil(1000).min(999).to_string();
            Font::LABEL.left(frame, cell.moved(4, -2), theme.text, &seconds);
        }
    }
}

/// Draws the salvos that are left or, if there are none, how near the next star is.
fn draw_gauge(frame: &mut Frame, mut area: Rect, round: &Round, theme: &Theme) {
    let gold = theme.legible(GOLD);
    let star = if round.rockets().star.is_some() { gold } else { theme.line.mix(gold, 0.5) };
    if round.rockets().salvos == 0 {
        Sprite::icon("spark").draw(frame, area.cut_right(9).centre(), star);
        let meter = area.inset(3, 0).middle(area.width, 3);
        parts::meter(frame, meter, round.star_gauge(), star, theme);
    }
    for _ in 0..round.rockets().salvos.min(GAUGE_WIDTH as u32 / 9) {
        Sprite::icon("rocket").draw(frame, area.cut_right(9).centre(), gold);
    }
}
