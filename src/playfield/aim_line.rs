//! The dotted line that shows where a ball will fly.

use crate::art::pieces;
use crate::gfx::Frame;
use crate::rules::brickout::Ball;
use crate::ui::Theme;

/// How far the aiming line looks ahead.
pub const AIM_LINE_LENGTH_MS: u32 = 4000;
/// How much of a stationary ball's coming flight is previewed.
pub const SERVE_PREVIEW_LENGTH_MS: u32 = 150;
const PATH_DOT_SPACING: f64 = 9.0;

/// Draws a dotted line along `path`, which holds the ball's state at each tick.
pub fn draw_path(frame: &mut Frame, path: &[Ball], theme: &Theme) {
    let mut distance_to_next_dot = 0.0;
    // Counted from the far end, the dots stand still while the ball flies along them.
    for ball in path.iter().rev() {
        distance_to_next_dot -= ball.velocity.length();
        if distance_to_next_dot < 0.0 {
            distance_to_next_dot += PATH_DOT_SPACING;
            frame.fill(pieces::pixels(ball.bounds()).centred(2, 2), theme.dim);
        }
    }
}
