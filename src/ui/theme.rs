//! The colours that all screens use.

use crate::gfx::Color;
use crate::store::config::{Palette, Settings};

/// Classic's brick colours for colour-blind players. Adjacent bands also differ in brightness.
const RED_GREEN_SAFE_BRICK_COLORS: [u32; 5] = [0xd86000, 0xf8e850, 0x1068e0, 0xa8dcff, 0x808898];
const BLUE_YELLOW_SAFE_BRICK_COLORS: [u32; 5] = [0xe02030, 0xffb8c8, 0x008890, 0x88f0f0, 0x908088];

/// The colours of every screen, derived from the few in the config so that any background works.
#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    pub background: Color,
    pub panel: Color,
    pub line: Color,
    pub dim: Color,
    pub text: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    pub ball: Color,
    pub paddle: Color,
    /// The colours of Classic's wall, in equal bands from the top.
    pub bricks: Vec<Color>,
    pub brick_gap: u32,
    pub has_patterns: bool,
    pub has_scenery: bool,
    /// Whether the background colour differs from the default.
    pub has_custom_background: bool,
}

impl Theme {
    pub fn new(settings: &Settings) -> Self {
        let accessibility = settings.access;
        let pick_by_contrast =
            |usual, high_contrast| if accessibility.high_contrast { high_contrast } else { usual };
        let background = pick_by_contrast(settings.colors.background, Color::BLACK);
        let text = pick_by_contrast(settings.colors.text, Color::WHITE);
        let accent = pick_by_contrast(settings.colors.accent, Color(0xffff00));
        let (good, bad, bricks) = match accessibility.palette {
            Palette::Usual => (0x68e888, 0xff6070, settings.bricks.colors.clone()),
            Palette::RedGreen => {
                (0x68c0ff, 0xff9830, RED_GREEN_SAFE_BRICK_COLORS.map(Color).into())
            }
            Palette::BlueYellow => {
                (0x40e0e0, 0xff6070, BLUE_YELLOW_SAFE_BRICK_COLORS.map(Color).into())
            }
        };
        let make_legible = |color| legible_on(background, color);
        // A little blue keeps the greys from looking muddy.
        let background_shade = |fraction| background.mix(text.mix(Color(0x6070ff), 0.45), fraction);
        let brighten_for_contrast = |color: Color| {
            color.lighter(if accessibility.high_contrast && !color.is_light() { 0.3 } else { 0.0 })
        };
        Self {
            background,
            panel: background_shade(0.12),
            line: pick_by_contrast(background_shade(0.32), background_shade(0.6)),
            dim: pick_by_contrast(background_shade(0.5).mix(text, 0.48), text.darker(0.1)),
            text,
            accent: make_legible(accent),
            good: make_legible(Color(good)),
            bad: make_legible(Color(bad)),
            ball: pick_by_contrast(settings.ball.color, Color::WHITE),
            paddle: pick_by_contrast(settings.paddle.color, Color::WHITE),
            bricks: bricks.into_iter().map(brighten_for_contrast).collect(),
            brick_gap: settings.bricks.gap.max(2 * u32::from(accessibility.high_contrast)),
            has_patterns: accessibility.patterns,
            has_scenery: !accessibility.high_contrast,
            has_custom_background: background != Settings::default().colors.background,
        }
    }

    /// `color`, darkened if it would be hard to read on a light background.
    pub fn legible(&self, color: Color) -> Color {
        legible_on(self.background, color)
    }

    /// Which band a row is in, when the bands share `rows` equally.
    pub fn band_index(&self, row: u32, rows: u32) -> usize {
        row as usize * self.bricks.len() / rows.max(1) as usize
    }

    pub fn band(&self, row: u32, rows: u32) -> Color {
        self.bricks.get(self.band_index(row, rows)).copied().unwrap_or(self.text)
    }

    /// A readable text colour for this background.
    pub fn text_color_on(background: Color) -> Color {
        if background.is_light() { background.darker(0.88) } else { background.lighter(0.9) }
    }
}

fn legible_on(background: Color, color: Color) -> Color {
    if background.is_light() && color.is_light() { color.darker(0.45) } else { color }
}
