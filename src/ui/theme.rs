//! The one palette.

use crate::gfx::Color;
use crate::store::config::{Palette, Settings};

/// The colours of every screen. They follow from the config's few, so any background works.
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
    /// Equal bands from the top.
    pub bricks: Vec<Color>,
    pub brick_gap: u32,
    pub has_patterns: bool,
    /// How strongly pieces catch the light, up to 1.
    pub gloss: f32,
}

impl Theme {
    pub fn new(settings: &Settings) -> Self {
        let (access, colors) = (settings.access, settings.colors);
        let (background, text, accent, ball, paddle) = if access.high_contrast {
            (Color::BLACK, Color::WHITE, Color(0xffff00), Color::WHITE, Color::WHITE)
        } else {
            (
                colors.background,
                colors.text,
                colors.accent,
                settings.ball.color,
                settings.paddle.color,
            )
        };
        // Neighbouring bands differ in brightness too, which every eye can see.
        let (good, bad, bricks) = match access.palette {
            Palette::Usual => (0x68e888, 0xff6070, settings.bricks.colors.clone()),
            Palette::RedGreen => (
                0x68c0ff,
                0xff9830,
                [0xd86000, 0xf8e850, 0x1068e0, 0xa8dcff, 0x808898].map(Color).into(),
            ),
            Palette::BlueYellow => (
                0x40e0e0,
                0xff6070,
                [0xe02030, 0xffb8c8, 0x008890, 0x88f0f0, 0x908088].map(Color).into(),
            ),
        };
        let legible = |color| legible_on(background, color);
        // A touch of blue keeps the greys from looking like dirt.
        let shade = |fraction| background.mix(text.mix(Color(0x6070ff), 0.45), fraction);
        let (line, dim) = if access.high_contrast {
            (shade(0.6), text.darker(0.1))
        } else {
            (shade(0.32), shade(0.5).mix(text, 0.35))
        };
        let brighten = |color: Color| {
            color.lighter(if access.high_contrast && !color.is_light() { 0.3 } else { 0.0 })
        };
        Self {
            background,
            panel: shade(0.12),
            line,
            dim,
            text,
            accent: legible(accent),
            good: legible(Color(good)),
            bad: legible(Color(bad)),
            ball,
            paddle,
            bricks: bricks.into_iter().map(brighten).collect(),
            brick_gap: settings.bricks.gap.max(2 * u32::from(access.high_contrast)),
            has_patterns: access.patterns,
            gloss: 1.0,
        }
    }

    /// The same with the pieces sunk into the background, keeping this much of their colour.
    pub fn faded(&self, strength: f32) -> Self {
        let fade = |color: &Color| self.background.mix(*color, strength);
        let [ball, paddle] =
            [self.ball, self.paddle].map(|color| self.background.mix(color, 2.0 * strength));
        Self {
            ball,
            paddle,
            bricks: self.bricks.iter().map(fade).collect(),
            gloss: strength / 2.0,
            has_patterns: false,
            ..self.clone()
        }
    }

    /// A fixed colour, made fit for lettering on the background.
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

    /// For lettering on a face of this colour.
    pub fn text_color_on(face: Color) -> Color {
        if face.is_light() { face.darker(0.88) } else { face.lighter(0.9) }
    }
}

fn legible_on(background: Color, color: Color) -> Color {
    if background.is_light() && color.is_light() { color.darker(0.45) } else { color }
}
