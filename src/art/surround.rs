//! The background and margins of screens that have no scenery of their own.

use super::worlds::World;
use crate::gfx::{Color, Frame};
use crate::ui::Theme;

/// How strongly the scenery is dimmed in the margins. `CONTENT_SCENERY_DIMMING` is added under the
/// content.
const MARGIN_SCENERY_DIMMING: f32 = 0.5;
const CONTENT_SCENERY_DIMMING: f32 = 0.74;

/// Draws a world's scenery, still and dimmed, with an outline around the content.
pub fn draw(frame: &mut Frame, world: &World, theme: &Theme) {
    let content_area = frame.rect();
    world.draw(frame, None, None, theme);
    frame.with_margins(|frame, picture| {
        frame.tint(
            picture,
            Color(0x080830),
            if theme.has_scenery { MARGIN_SCENERY_DIMMING } else { 0.0 },
        );
        for edge in 1..=2 {
            frame.outline(content_area.inset(-edge, -edge), theme.line);
        }
    });
    frame.tint(
        content_area,
        theme.background,
        if theme.has_custom_background { 1.0 } else { CONTENT_SCENERY_DIMMING },
    );
}
