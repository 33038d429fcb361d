//! Draws what stands and flies in Classic's court.

use crate::formats::config::Settings;
use crate::gfx::{Color, Frame, Rect};
use crate::rules::brickout::classic::{BrickSet, Classic};
use crate::rules::brickout::{Grid, Slot};
use crate::screens::widgets::pieces;

/// Where the brick of a slot is drawn, and in what colour.
pub fn brick_look(grid: &Grid, slot: Slot, settings: &Settings) -> (Rect, Color) {
    let area = pieces::without_gap(pieces::pixels(grid.bounds(slot)), settings.bricks.gap);
    (area, pieces::band(&settings.bricks.colors, slot.row, grid.rows))
}

pub fn draw_bricks(frame: &mut Frame, bricks: &BrickSet, settings: &Settings) {
    for slot in bricks.standing() {
        let (area, color) = brick_look(bricks.grid(), slot, settings);
        pieces::brick(frame, area, color);
    }
}

/// The ball comes last, so that nothing ever hides it.
pub fn draw_ball_and_paddle(
    frame: &mut Frame,
    game: &Classic,
    paddle_dip: i32,
    settings: &Settings,
) {
    pieces::paddle(
        frame,
        pieces::pixels(game.paddle().bounds()).moved(0, paddle_dip),
        settings.paddle.color,
    );
    if let Some(ball) = game.ball() {
        pieces::ball(frame, pieces::pixels(ball.bounds()), settings.ball.color);
    }
}

/// The space between the wall and the paddle.
pub fn open_space(game: &Classic) -> Rect {
    let top = game.bricks().grid().bottom() as i32;
    Rect::new(0, top, game.rules().court.width as i32, game.paddle().bounds().top as i32 - top)
}
