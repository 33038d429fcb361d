//! The one palette.

use crate::formats::config::Settings;
use crate::gfx::Color;

/// The colours of every screen. They follow from the config's three, so any background works.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub background: Color,
    pub panel: Color,
    pub line: Color,
    pub dim: Color,
    pub text: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
}

impl Theme {
    pub fn new(settings: &Settings) -> Self {
        let (background, text) = (settings.colors.background, settings.colors.text);
        let legible = |color: Color| {
            if background.is_light() && color.is_light() { color.darker(0.45) } else { color }
        };
        // A touch of blue keeps the greys from looking like dirt.
        let shade = |share| background.mix(text.mix(Color(0x6070ff), 0.45), share);
        Self {
            background,
            panel: shade(0.12),
            line: shade(0.32),
            dim: shade(0.5).mix(text, 0.35),
            text,
            accent: legible(settings.colors.accent),
            good: legible(Color(0x68e888)),
            bad: legible(Color(0xff6070)),
        }
    }

    /// For lettering on a face of this colour.
    pub fn ink_on(face: Color) -> Color {
        if face.is_light() { face.darker(0.88) } else { face.lighter(0.9) }
    }
}
