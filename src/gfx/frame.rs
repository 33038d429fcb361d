//! The one pixel buffer. Whatever is drawn outside it is clipped.

use super::{Color, Point, Rect, Size};

/// A picture, row by row from the top.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    size: Size,
    pixels: Vec<Color>,
    clip: Option<Rect>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self { size, pixels: vec![Color::BLACK; (size.width * size.height) as usize], clip: None }
    }

    /// Becomes a copy of `other` without a new allocation.
    pub fn copy_from(&mut self, other: &Self) {
        self.size = other.size;
        self.pixels.clone_from(&other.pixels);
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rect(&self) -> Rect {
        self.size.rect()
    }

    pub fn row(&self, y: i32) -> &[Color] {
        &self.pixels[(y * self.size.width) as usize..][..self.size.width as usize]
    }

    /// Lets `draw` touch only the pixels of `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip.replace(area.intersection(self.clip.unwrap_or(self.rect())));
        draw(self);
        self.clip = outer;
    }

    /// Hands `paint` each row of `area` that is in the frame, with the place where it starts.
    fn for_rows(&mut self, area: Rect, mut paint: impl FnMut(Point, &mut [Color])) {
        let area = area.intersection(self.clip.unwrap_or(self.rect()));
        if area.width > 0 {
            for y in area.y..area.bottom() {
                let start = (y * self.size.width + area.x) as usize;
                paint(Point { x: area.x, y }, &mut self.pixels[start..][..area.width as usize]);
            }
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.for_rows(area, |_, row| row.fill(color));
    }

    /// Lays `color` over what is there, from clear at 0 to solid at 1.
    pub fn tint(&mut self, area: Rect, color: Color, strength: f32) {
        self.for_rows(area, |_, row| {
            row.iter_mut().for_each(|pixel| *pixel = pixel.mix(color, strength))
        });
    }

    /// Gives each pixel of `area` the colour that `shader` makes of its place and present colour.
    pub fn shade(&mut self, area: Rect, shader: impl Fn(Point, Color) -> Color) {
        self.for_rows(area, |start, row| {
            for (x, pixel) in (start.x..).zip(row) {
                *pixel = shader(Point { x, y: start.y }, *pixel);
            }
        });
    }

    /// A line one pixel wide just inside `area`.
    pub fn outline(&mut self, area: Rect, color: Color) {
        self.bevel(area, color, color);
    }

    /// An outline whose top and left differ from its bottom and right.
    pub fn bevel(&mut self, mut area: Rect, top_left: Color, bottom_right: Color) {
        self.fill(area.cut_bottom(1), bottom_right);
        self.fill(area.cut_top(1), top_left);
        self.fill(area.cut_right(1), bottom_right);
        self.fill(area.cut_left(1), top_left);
    }

    /// The disc that fills a square.
    pub fn disc(&mut self, square: Rect, color: Color) {
        let size = square.width;
        self.shade(square, |Point { x, y }, under| {
            // Doubled, so that the middles of pixels are whole numbers.
            let (dx, dy) = (2 * (x - square.x) + 1 - size, 2 * (y - square.y) + 1 - size);
            if dx * dx + dy * dy <= size * size { color } else { under }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_is_clipped_to_the_frame() {
        let mut frame = Frame::new(Size::new(3, 2));
        frame.fill(Rect::new(-5, 1, 7, 99), Color::RED);
        frame.fill(Rect::new(50, 0, 5, 5), Color::GREEN);
        frame.disc(Rect::new(-20, -20, 8, 8), Color::GREEN);
        assert_eq!(frame.row(0), [Color::BLACK; 3]);
        assert_eq!(frame.row(1), [Color::RED, Color::RED, Color::BLACK]);
    }
}
