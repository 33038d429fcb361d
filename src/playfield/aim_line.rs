//! The dotted line that shows where a ball will fly.

use crate::art::pieces;
use crate::gfx::Frame;
use crate::rules::brickout::Ball;
use crate::ui::Theme;

/// How far the aiming line looks ahead.
pub const AIM_MS: u32 = 4000;
/// This much of a ball's flight is shown while it stands still, to say where it will go.
pub const PREVIEW_MS: u32 = 150;
const DOT_PIXELS: f64 = 9.0;

/// Dots along a flight, given as the ball at each tick.
pub fn draw_path(frame: &mut Frame, path: &[Ball], theme: &Theme) {
    let mut flown = 0.0;
    // Counted from the far end, the dots stand still while the ball flies along them.
    for ball in path.iter().rev() {
        flown -= ball.velocity.length();
        if flown < 0.0 {
            flown += DOT_PIXELS;
            frame.fill(pieces::pixels(ball.bounds()).middle(2, 2), theme.dim);
        }
    }
}
