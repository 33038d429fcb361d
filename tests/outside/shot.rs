//! A screenshot, and finding colours in it.

/// What the window showed at one moment.
#[derive(PartialEq)]
pub struct Shot {
    pub width: i32,
    pub pixels: Vec<u32>,
}

impl Shot {
    pub fn count(&self, color: u32) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == color).count()
    }

    pub fn rows(&self, rows: std::ops::Range<i32>) -> Self {
        let pixels =
            &self.pixels[(rows.start * self.width) as usize..(rows.end * self.width) as usize];
        Self { width: self.width, pixels: pixels.into() }
    }

    /// The middle of the box around all pixels of a colour.
    pub fn find(&self, color: u32) -> Option<(i32, i32)> {
        let places = || {
            (0..).zip(&self.pixels).filter(|(_, pixel)| **pixel == color).map(|(index, _)| index)
        };
        let middle = |along: &dyn Fn(i32) -> i32| {
            Some((places().map(along).min()? + places().map(along).max()? + 1) / 2)
        };
        middle(&|index| index % self.width).zip(middle(&|index| index / self.width))
    }
}
