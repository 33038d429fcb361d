//! A game of Classic with its effects, and how it is drawn.

use crate::art::effects::{BurstColor, BurstKind, Effects};
use crate::art::pieces;
use crate::gfx::{Frame, Rect};
use crate::playfield::aim_line;
use crate::playfield::aim_line::AIM_LINE_LENGTH_MS;
use crate::rules::brickout::Touch;
use crate::rules::brickout::classic::{Classic, Event};
use crate::store::config::Access;
use crate::ui::Theme;

/// A game of Classic and its visual effects: everything drawn above the status bar.
pub struct ClassicScene {
    pub game: Classic,
    pub effects: Effects,
}

impl ClassicScene {
    pub fn new(game: Classic) -> Self {
        Self { game, effects: Effects::default() }
    }

    /// Advances the effects by one millisecond, and starts new effects for `events`.
    pub fn tick(&mut self, events: &[Event]) {
        self.effects.tick(self.game.ball());
        for event in events {
            self.start_effects_for(event);
        }
    }

    fn start_effects_for(&mut self, event: &Event) {
        let grid = self.game.bricks().grid();
        let effects = &mut self.effects;
        match *event {
            Event::Broke(slot) => {
                let color = BurstColor::Band(slot.row, grid.rows);
                effects.burst(pieces::pixels(grid.bounds(slot)), BurstKind::Shatter, color);
            }
            Event::Ball(Touch::Lost, ball) => {
                effects.burst(pieces::pixels(ball.bounds()), BurstKind::Shatter, BurstColor::Ball);
                effects.start_shake(1.0);
            }
            Event::Ball(Touch::Paddle, _) => effects.squash_paddle(),
            Event::Ball(..) => {}
        }
    }

    pub fn area(&self) -> Rect {
        let court = self.game.rules().court;
        Rect::new(0, 0, court.width as i32, court.height as i32)
    }

    /// The space between the wall and the paddle.
    pub fn area_below_wall(&self) -> Rect {
        let mut open_area = self.area().cut_top(self.game.paddle().bounds().top as i32);
        open_area.cut_top(self.game.bricks().grid().bottom() as i32);
        open_area
    }

    /// Draws the scene over the existing background. The ball is drawn last so nothing hides it.
    pub fn draw(&self, frame: &mut Frame, theme: &Theme, access: &Access) {
        let grid = self.game.bricks().grid();
        for slot in self.game.bricks().standing() {
            let brick_area = self.effects.flinch(pieces::pixels(grid.bounds(slot)), access);
            pieces::wall_brick(frame, brick_area, slot.row, grid.rows, theme);
        }
        if access.aim_line {
            aim_line::draw_path(frame, &self.game.predict(AIM_LINE_LENGTH_MS), theme);
        }
        self.effects.draw(frame, theme.ball, theme, access);
        let paddle = self.effects.squash(pieces::pixels(self.game.paddle().bounds()), access);
        pieces::paddle(frame, paddle, theme);
        if let Some(ball) = self.game.ball() {
            pieces::ball(frame, pieces::pixels(ball.bounds()), theme.ball);
        }
    }
}
