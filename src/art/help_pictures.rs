//! The pictures that the brick games' help pages share.

use super::pieces;
use crate::gfx::{Frame, Rect};
use crate::ui::Theme;

pub fn paddle(frame: &mut Frame, area: Rect, theme: &Theme) {
    pieces::paddle(frame, area.centred(52, 10), theme);
}

/// Draws a ball with its trail.
pub fn ball(frame: &mut Frame, area: Rect, theme: &Theme) {
    for (steps_behind, opacity) in [(3, 0.15), (2, 0.3), (1, 0.5), (0, 1.0)] {
        let ball_square = area
            .centred(10 - steps_behind, 10 - steps_behind)
            .moved(12 - 8 * steps_behind, 7 - 5 * steps_behind);
        pieces::ball(frame, ball_square, theme.panel.mix(theme.ball, opacity));
    }
}
