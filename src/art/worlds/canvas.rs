//! The canvas that scenery is painted on. Coordinates are in dots, each two pixels wide, with (0,
//! 0) at the centre. The court spans about 100 dots to each side, and a 16:9 display shows 240 by
//! 135.

use super::noise::{dither, hash_noise};
use crate::gfx::{Color, IMAGE_ZOOM, Image, Point, Rect, Stamp};

/// The width of a border, in pixels.
pub const BORDER: i32 = 14;

/// An image with methods for painting scenery. Colours are given as `0xRRGGBB`.
pub struct SceneryCanvas {
    image: Image,
    pub area: Rect,
}

impl SceneryCanvas {
    /// Creates a canvas that extends `half_width` and `half_height` dots each way from its centre.
    pub fn new(half_width: i32, half_height: i32) -> Self {
        let area = Rect::new(-half_width, -half_height, 2 * half_width, 2 * half_height);
        Self { image: Image::new(area.size()), area }
    }

    pub fn into_image(self) -> Image {
        self.image
    }

    /// Sets each dot in `area` to the result of `shader(x, y, old_colour)`.
    pub fn shade(&mut self, area: Rect, shader: impl Fn(i32, i32, Color) -> Color) {
        let Rect { x: left, y: top, .. } = self.area;
        self.image
            .shade(area.moved(-left, -top), |Point { x, y }, old| shader(x + left, y + top, old));
    }

    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, color: u32) {
        self.shade(Rect::new(x, y, width, height), |_, _, _| Color(color));
    }

    /// The full-width rectangle from `top` to `bottom`.
    pub fn horizontal_strip(&self, top: i32, bottom: i32) -> Rect {
        Rect::new(self.area.x, top, self.area.width, bottom - top)
    }

    /// Yields an index and an x position for objects about `spacing` dots apart across the canvas.
    pub fn spaced_positions(
        &self,
        spacing: i32,
        seed: i32,
    ) -> impl Iterator<Item = (i32, i32)> + use<> {
        let count_per_side = self.area.right() / spacing + 2;
        (-count_per_side..count_per_side).map(move |index| {
            (index, index * spacing + (0.7 * hash_noise(index, seed) * spacing as f32) as i32)
        })
    }

    /// Fills `area` with bands of these colours, from the first at `top` to the last at `bottom`.
    pub fn gradient(&mut self, area: Rect, (top, bottom): (i32, i32), colors: &[u32]) {
        // Two shades lie between each colour and the next.
        let last_band_index = 3 * (colors.len() as i32 - 1);
        let band_color = |index: i32| {
            let next_color = colors[(index as usize / 3 + 1).min(colors.len() - 1)];
            Color(colors[index as usize / 3]).mix(Color(next_color), (index % 3) as f32 / 3.0)
        };
        let band_colors: Vec<_> = (0..=last_band_index).map(band_color).collect();
        let bands_per_dot = last_band_index as f32 / (bottom - top) as f32;
        self.shade(area, |x, y, _| {
            band_colors
                [dither((y - top) as f32 * bands_per_dot, x, y).clamp(0, last_band_index) as usize]
        });
    }

    /// Paints stars that fade out towards `bottom`.
    pub fn stars(&mut self, bottom: i32) {
        self.shade(self.horizontal_strip(self.area.y, bottom), |x, y, sky| {
            match hash_noise(x, y) {
                noise @ ..0.006 => {
                    sky.lighter((0.8 - 100.0 * noise) * ((bottom - y) as f32 / 90.0).min(1.0))
                }
                _ => sky,
            }
        });
    }

    /// Fills each column from `top` down. `color` is given the x, the y and the depth of a dot.
    pub fn fill_terrain(&mut self, top: impl Fn(i32) -> f32, color: impl Fn(i32, i32, i32) -> u32) {
        for x in self.area.x..self.area.right() {
            let top = top(x) as i32;
            let column = Rect::new(x, top, 1, self.area.bottom() - top);
            self.shade(column, |x, y, _| Color(color(x, y, y - top)));
        }
    }

    /// Paints an oval. `shader` gets each dot's offset from the centre, scaled so that the rim is
    /// at 1, and the dot's old colour.
    pub fn oval(&mut self, area: Rect, shader: impl Fn(f32, f32, Color) -> Color) {
        let position_across_oval =
            |place: i32, length: i32| (2 * place + 1 - length) as f32 / length as f32;
        self.shade(area, |x, y, old| {
            let (across, down) = (
                position_across_oval(x - area.x, area.width),
                position_across_oval(y - area.y, area.height),
            );
            if across * across + down * down < 1.0 { shader(across, down, old) } else { old }
        });
    }

    /// Paints a glow that fades in steps out to `radius`.
    pub fn glow(
        &mut self,
        (centre_x, centre_y): (i32, i32),
        radius: i32,
        color: u32,
        strength: f32,
    ) {
        let glow_area = Rect::around(Point { x: centre_x, y: centre_y }, 2 * radius, 2 * radius);
        self.shade(glow_area, |x, y, old| {
            let radius_fraction =
                (((x - centre_x).pow(2) + (y - centre_y).pow(2)) as f32).sqrt() / radius as f32;
            let brightness_step = dither(4.0 * (1.0 - radius_fraction), x, y).max(0);
            old.mix(Color(color), strength * (brightness_step * brightness_step) as f32 / 16.0)
        });
    }

    /// Paints a long, flat-bottomed cloud, lit from below.
    pub fn cloud(&mut self, (x, y): (i32, i32), width: i32, [body, lit]: [u32; 2]) {
        for puff in 0..6 {
            let puff_width = (width as f32 * (0.3 + 0.3 * hash_noise(x, puff))) as i32;
            let puff_height = 4 + (width as f32 * 0.2 * hash_noise(y, puff)) as i32;
            let puff_left = x - width / 2 + (width - puff_width) * puff / 5;
            let puff_base_y = y + puff % 3 * 2;
            self.oval(
                Rect::new(puff_left, puff_base_y - puff_height * 2 / 3, puff_width, puff_height),
                |_, down, old| match down {
                    ..-0.05 => Color(body),
                    ..0.35 => Color(lit),
                    _ => old,
                },
            );
        }
    }

    /// Paints a sprite from `assets/scenery.txt` with its base at the given dot.
    pub fn stamp(&mut self, name: &str, (x, y): (i32, i32), palette: &[u32]) {
        let stamp = Stamp::new(name, palette);
        let area = stamp.area(x, y);
        self.shade(area, |x, y, old| stamp.color(x - area.x, y - area.y).unwrap_or(old));
    }

    /// Paints a tiled border around `inside`. The tile's rows run from the outer edge to the
    /// inner.
    pub fn border(&mut self, inside: Rect, (name, palette): (&str, &[u32])) {
        let tile = Stamp::new(name, palette);
        let border_dots = BORDER / IMAGE_ZOOM;
        let tile_length = tile.area(0, 0).height.max(1);
        self.shade(inside.inset(-border_dots - 2, -border_dots - 2), |x, y, old| {
            let distance_outside_x = (inside.x - x).max(x + 1 - inside.right());
            let distance_outside_y = (inside.y - y).max(y + 1 - inside.bottom());
            let position_along_border =
                if distance_outside_x >= distance_outside_y { y } else { x };
            match distance_outside_x.max(distance_outside_y) {
                ..=0 => old,
                distance_outside => tile
                    .color(
                        border_dots - distance_outside,
                        position_along_border.rem_euclid(tile_length),
                    )
                    .unwrap_or(old.darker(0.4)),
            }
        });
    }
}
