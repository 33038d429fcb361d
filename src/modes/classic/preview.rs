//! The settings preview: a miniature court, and the bricks, ball and paddle at full size.

use crate::art::pieces;
use crate::gfx::{Frame, Rect};
use crate::rules::brickout::classic::Classic;
use crate::rules::brickout::{Bounds, Command, Game, PaddleInput};
use crate::store::config::Page;
use crate::ui::{GAP, Theme, View};

/// The settings pages that show this preview.
pub const PREVIEW_SETTINGS_PAGES: &[Page] =
    &[Page::Access, Page::Colours, Page::Pieces, Page::Wall, Page::More];
const MIN_PREVIEW_HEIGHT: i32 = 48;
const MAX_PREVIEW_HEIGHT: i32 = 150;

pub fn draw(frame: &mut Frame, mut area: Rect, view: &View) {
    if area.height < MIN_PREVIEW_HEIGHT {
        return;
    }
    let mut game = Classic::new(view.settings.classic_rules(), 0);
    game.apply(Command::tick(PaddleInput::new(game.paddle().x, true)));
    let mut area = area.cut_bottom(MAX_PREVIEW_HEIGHT);
    let window_size = view.settings.window.display.size();
    let miniature_scale = (f64::from(area.height) / f64::from(window_size.height))
        .min(f64::from(area.width / 2) / f64::from(window_size.width));
    let miniature_area = area
        .cut_left((f64::from(window_size.width) * miniature_scale) as i32)
        .centred(area.width, (f64::from(window_size.height) * miniature_scale) as i32);
    area.cut_left(GAP);
    draw_miniature_court(frame, miniature_area, miniature_scale, &game, view.theme);
    frame.clipped(area.inset(1, 1), |frame| draw_full_size_pieces(frame, area, &game, view.theme));
    frame.outline(miniature_area, view.theme.line);
    frame.outline(area, view.theme.line);
}

fn draw_miniature_court(
    frame: &mut Frame,
    mut area: Rect,
    miniature_scale: f64,
    game: &Classic,
    theme: &Theme,
) {
    let grid = game.bricks().grid();
    let to_miniature = |Bounds { left, top, right, bottom }| {
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|length| (length * miniature_scale) as i32);
        Rect::new(area.x + left, area.y + top, (right - left).max(1), (bottom - top).max(1))
    };
    for slot in grid.slots() {
        let brick = pieces::without_gap(to_miniature(grid.bounds(slot)), 1);
        frame.fill(brick, theme.band(slot.row, grid.rows));
    }
    let paddle = to_miniature(game.paddle().bounds());
    frame.fill(paddle, theme.paddle);
    if let Some(ball) = game.ball().map(|ball| to_miniature(ball.bounds())) {
        frame.fill(ball.moved(0, (paddle.y - ball.y) / 2), theme.ball);
    }
    area.cut_top((f64::from(game.rules().court.height) * miniature_scale) as i32);
    frame.fill(area, theme.line);
}

fn draw_full_size_pieces(frame: &mut Frame, area: Rect, game: &Classic, theme: &Theme) {
    let grid = game.bricks().grid();
    let visible_rows = (area.height as u32 / 2 / grid.row_height).clamp(1, grid.rows);
    for slot in grid.slots().filter(|slot| slot.row < visible_rows) {
        let brick_slot =
            pieces::pixels(grid.bounds(slot)).moved(area.x + 1, area.y + 1 - grid.top as i32);
        pieces::wall_brick(
            frame,
            brick_slot,
            slot.row * grid.rows / visible_rows,
            grid.rows,
            theme,
        );
    }
    let paddle = pieces::pixels(game.paddle().bounds());
    let paddle = Rect {
        x: area.centre().x - paddle.width / 2,
        y: area.bottom() - paddle.height - GAP / 2,
        ..paddle
    };
    pieces::paddle(frame, paddle, theme);
    let ball_size = game.rules().ball.size as i32;
    let ball_y = (area.y + (visible_rows * grid.row_height) as i32 + paddle.y) / 2;
    let ball_square =
        Rect::around((area.centre().x + 2 * GAP, ball_y).into(), ball_size, ball_size);
    pieces::ball(frame, ball_square, theme.ball);
}
