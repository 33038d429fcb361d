//! What lies around and behind a screen that has no scenery of its own.

use super::worlds::World;
use crate::gfx::{Color, Frame};
use crate::ui::Theme;

/// How far the scenery fades into the background: in the margins, and then again under the content.
const DIMMING: f32 = 0.5;
const CONTENT_DIMMING: f32 = 0.74;

/// A world's scenery, still and dim, with an edge around the content.
pub fn draw(frame: &mut Frame, world: &World, theme: &Theme) {
    let content = frame.rect();
    world.draw(frame, None, None, theme);
    frame.with_margins(|frame, picture| {
        frame.tint(picture, Color(0x080830), if theme.has_scenery { DIMMING } else { 0.0 });
        for edge in 1..=2 {
            frame.outline(content.inset(-edge, -edge), theme.line);
        }
    });
    frame.tint(
        content,
        theme.background,
        if theme.has_own_background { 1.0 } else { CONTENT_DIMMING },
    );
}
