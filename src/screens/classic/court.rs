//! A game of Classic with its effects, and how it is drawn. The title's demo is one too.

use super::effects::Effects;
use crate::formats::config::Access;
use crate::gfx::{Frame, Rect};
use crate::rules::brickout::classic::Classic;
use crate::rules::brickout::{Command, Event, Touch};
use crate::screens::widgets::{Theme, pieces};

/// How far the aiming line looks ahead, and how far apart its dots are.
const AIM_MS: u32 = 4000;
const AIM_DOT_PIXELS: f64 = 9.0;

/// What is seen above the status bar.
pub struct Court {
    pub game: Classic,
    pub effects: Effects,
}

impl Court {
    pub fn new(game: Classic) -> Self {
        Self { game, effects: Effects::default() }
    }

    /// Plays one tick, and gives what happened.
    pub fn tick(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        self.game.tick(command, &mut events);
        self.effects.tick(&self.game, &events);
        events
    }

    pub fn area(&self) -> Rect {
        let court = self.game.rules().court;
        Rect::new(0, 0, court.width as i32, court.height as i32)
    }

    /// The space between the wall and the paddle.
    pub fn open_space(&self) -> Rect {
        let mut space = self.area().cut_top(self.game.paddle().bounds().top as i32);
        space.cut_top(self.game.bricks().grid().bottom() as i32);
        space
    }

    /// Draws all on the background that is there. The ball comes last, so that nothing hides it.
    pub fn draw(&self, frame: &mut Frame, theme: &Theme, access: &Access) {
        let (grid, shake) =
            (self.game.bricks().grid(), if access.shake { self.effects.shake() } else { 0 });
        for slot in self.game.bricks().standing() {
            pieces::wall_brick(
                frame,
                pieces::pixels(grid.bounds(slot)).moved(0, shake),
                slot.row,
                grid.rows,
                theme,
            );
        }
        if access.aim_line {
            self.draw_path(frame, AIM_MS, theme);
        }
        self.effects.draw(frame, grid, theme, access);
        let paddle =
            pieces::pixels(self.game.paddle().bounds()).moved(0, self.effects.paddle_dip() + shake);
        pieces::paddle(frame, paddle, theme);
        if let Some(ball) = self.game.ball() {
            pieces::ball(frame, pieces::pixels(ball.bounds()), theme.ball);
        }
    }

    /// Plays a copy of the game ahead with the paddle still, so the line is the real flight.
    pub fn draw_path(&self, frame: &mut Frame, ms: u32, theme: &Theme) {
        let (mut ahead, mut events, mut path, mut flown) =
            (self.game.clone(), Vec::new(), Vec::new(), 0.0);
        for _ in 0..ms {
            ahead.tick(Command { paddle_x: ahead.paddle().x, fire: false }, &mut events);
            let meets_brick =
                events.drain(..).any(|event| matches!(event, Event::Ball(Touch::Brick, _)));
            let Some(ball) = ahead.ball().filter(|_| !meets_brick) else { break };
            path.push(*ball);
        }
        // Counted from the far end, the dots stand still while the ball flies along them.
        for ball in path.iter().rev() {
            flown -= ball.velocity.length();
            if flown < 0.0 {
                flown += AIM_DOT_PIXELS;
                frame.fill(pieces::pixels(ball.bounds()).middle(2, 2), theme.dim);
            }
        }
    }
}
