//! What fills the margins, where the window has another shape than the screen's content.

use super::Theme;
use super::worlds::World;
use crate::gfx::{Color, Frame};

/// How far the scenery fades into the background.
const DIMMING: f32 = 0.6;

/// A world's scenery, still and dim, with an edge around the content.
pub fn draw(frame: &mut Frame, world: &'static World, theme: &Theme) {
    let content = frame.rect();
    if frame.picture() == content {
        return;
    }
    world.draw(frame, None, None, theme);
    frame.with_margins(|frame, picture| {
        frame.tint(picture, theme.background, DIMMING);
        frame.tint(content.inset(-6, -6), Color::BLACK, 0.4);
        frame.fill(content.inset(-2, -2), theme.line);
    });
    frame.fill(content, theme.background);
}
