//! The one pixel buffer. Whatever is drawn outside it is clipped.

use super::{Color, Point, Rect, Size};

/// A picture, row by row from the top.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    size: Size,
    pixels: Vec<Color>,
    clip: Option<Rect>,
    /// Where in the frame the place (0, 0) is drawn.
    origin: (i32, i32),
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            pixels: vec![Color::BLACK; (size.width * size.height) as usize],
            ..Self::default()
        }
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
        let inner = self.in_frame(area);
        let outer = self.clip.replace(inner);
        draw(self);
        self.clip = outer;
    }

    /// The same, and `draw` counts places from the area's top left.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.clipped(area, |frame| {
            let outer @ (x, y) = frame.origin;
            frame.origin = (x + area.x, y + area.y);
            draw(frame);
            frame.origin = outer;
        });
    }

    /// The pixels that drawing in `area` would touch.
    fn in_frame(&self, area: Rect) -> Rect {
        area.moved(self.origin.0, self.origin.1).intersection(self.clip.unwrap_or(self.rect()))
    }

    /// Hands `paint` each row of `area` that is in the frame, with the place where it starts.
    fn for_rows(&mut self, area: Rect, mut paint: impl FnMut(Point, &mut [Color])) {
        let area = self.in_frame(area);
        if area.width > 0 {
            for y in area.y..area.bottom() {
                let start = (y * self.size.width + area.x) as usize;
                let place = Point { x: area.x - self.origin.0, y: y - self.origin.1 };
                paint(place, &mut self.pixels[start..][..area.width as usize]);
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
        self.ring(square, square.width, color, 1.0);
    }

    /// Tints the outer `thickness` pixels of that disc.
    pub fn ring(&mut self, square: Rect, thickness: i32, color: Color, strength: f32) {
        let (size, hole) = (square.width, (square.width - 2 * thickness).max(0));
        self.shade(square, |Point { x, y }, under| {
            // Doubled, so that the middles of pixels are whole numbers.
            let (dx, dy) = (2 * (x - square.x) + 1 - size, 2 * (y - square.y) + 1 - size);
            let is_in = (hole * hole..=size * size).contains(&(dx * dx + dy * dy));
            if is_in { under.mix(color, strength) } else { under }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn within_an_area_places_count_from_its_corner() {
        let mut frame = Frame::new(Size::new(4, 1));
        frame.within(Rect::new(1, 0, 2, 1), |frame| {
            frame.shade(Rect::new(-9, 0, 99, 1), |place, _| Color(10 + place.x as u32))
        });
        assert_eq!(frame.row(0), [0, 10, 11, 0].map(Color));
    }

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
