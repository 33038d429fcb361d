//! What fills the margins, where the window has another shape than the screen's content.

use super::Theme;
use crate::gfx::{Frame, Rect};

/// Dim brickwork.
pub fn draw(frame: &mut Frame, theme: &Theme) {
    if frame.size() == frame.rect().size() {
        return;
    }
    frame.with_margins(|frame, picture| {
        frame.fill(picture, theme.background);
        for row in 0..=picture.height / 20 {
            for column in 0..=picture.width / 40 + 1 {
                let brick = Rect::new(40 * column - 20 * (row % 2), 20 * row, 38, 18);
                frame.fill(
                    brick.moved(picture.x, picture.y),
                    theme.background.mix(theme.panel, 0.6),
                );
            }
        }
    });
}
