//! Whole-pixel geometry. Screens lay themselves out by cutting pieces off a `Rect`.

/// A pixel's position, measured from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width: width as i32, height: height as i32 }
    }

    pub fn at_least(self, minimum: Self) -> Self {
        Self { width: self.width.max(minimum.width), height: self.height.max(minimum.height) }
    }

    /// The smallest size with this aspect ratio that contains `minimum`.
    pub fn scaled_to_hold(self, minimum: Self) -> Self {
        let width = (self.width * minimum.height / self.height.max(1)).max(minimum.width);
        Self {
            width,
            height: (self.height * minimum.width / self.width.max(1)).max(minimum.height),
        }
    }

    /// This size, scaled down if necessary to fit in `bounds`, keeping its aspect ratio.
    pub fn shrunk_to_fit(self, bounds: Self) -> Self {
        if self.width <= bounds.width && self.height <= bounds.height {
            return self;
        }
        let [width, height] = [self.width, self.height].map(|length| i64::from(length.max(1)));
        Self {
            width: (width * i64::from(bounds.height) / height).min(bounds.width.into()) as i32,
            height: (height * i64::from(bounds.width) / width).min(bounds.height.into()) as i32,
        }
    }

    /// The rectangle of this size at the origin.
    pub fn rect(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}

/// An axis-aligned rectangle, whose width and height are never negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn around(centre: Point, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    pub fn size(self) -> Size {
        Size { width: self.width, height: self.height }
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point { x: self.x + self.width / 2, y: self.y + self.height / 2 }
    }

    pub fn contains(self, point: impl Into<Point>) -> bool {
        let Point { x, y } = point.into();
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// This rectangle, moved by the shortest distance that puts it inside `bounds`.
    pub fn moved_into(self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right() - self.width).max(bounds.x);
        Self { x, y: self.y.min(bounds.bottom() - self.height).max(bounds.y), ..self }
    }

    /// This rectangle, shrunk by `dx` at the left and right and by `dy` at the top and bottom.
    pub fn inset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)
    }

    /// A rectangle of the given size centred in this one, and no larger than this one.
    pub fn centred(self, width: i32, height: i32) -> Self {
        Self::around(self.centre(), width.min(self.width), height.min(self.height))
    }

    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// Takes a strip off the top and returns it.
    pub fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self::new(self.x, self.y, self.width, height.min(self.height));
        *self = Self::new(self.x, strip.bottom(), self.width, self.height - strip.height);
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Self {
        let remaining_area = self.cut_top(self.height - height);
        std::mem::replace(self, remaining_area)
    }

    pub fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self::new(self.x, self.y, width.min(self.width), self.height);
        *self = Self::new(strip.right(), self.y, self.width - strip.width, self.height);
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Self {
        let remaining_area = self.cut_left(self.width - width);
        std::mem::replace(self, remaining_area)
    }

    /// One of `count` equal columns with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: i32) -> Self {
        let (x, width) = equal_span(self.width, index, count, gap);
        Self::new(self.x + x, self.y, width, self.height)
    }

    /// Columns with `gap` between them. Each has its width, and an equal share of what is left.
    pub fn columns_for(self, widths: &[i32], gap: i32) -> Vec<Self> {
        let spans = measured_spans(self.width, widths, gap);
        spans.map(|(x, width)| Self::new(self.x + x, self.y, width, self.height)).collect()
    }

    /// Rows with `gap` between them. Each has its height, and an equal share of what is left.
    pub fn rows_for(self, heights: &[i32], gap: i32) -> Vec<Self> {
        let spans = measured_spans(self.height, heights, gap);
        spans.map(|(y, height)| Self::new(self.x, self.y + y, self.width, height)).collect()
    }

    /// One of `count` equal rows with `gap` between them.
    pub fn row(self, index: usize, count: usize, gap: i32) -> Self {
        let (y, height) = equal_span(self.height, index, count, gap);
        Self::new(self.x, self.y + y, self.width, height)
    }
}

/// The start and length of each part of `length`, where the parts share what they do not need.
fn measured_spans(length: i32, needs: &[i32], gap: i32) -> impl Iterator<Item = (i32, i32)> {
    let spare_length = length - needs.iter().sum::<i32>();
    (0..needs.len()).map(move |index| {
        let (spare_before, share) = equal_span(spare_length, index, needs.len(), gap);
        (needs[..index].iter().sum::<i32>() + spare_before, needs[index] + share)
    })
}

/// The start and length of one of `count` parts of `length`. Parts differ by a pixel at most.
fn equal_span(length: i32, index: usize, count: usize, gap: i32) -> (i32, i32) {
    let span_start = |index: usize| (length + gap) * index as i32 / count.max(1) as i32;
    (span_start(index), span_start(index + 1) - span_start(index) - gap)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_share_a_rectangle_out_and_never_take_more_than_there_is() {
        let mut area = Rect::new(10, 10, 100, 50);
        assert_eq!(area.cut_top(10), Rect::new(10, 10, 100, 10));
        assert_eq!(area.cut_right(30), Rect::new(80, 20, 30, 40));
        assert_eq!(area.cut_bottom(99), Rect::new(10, 20, 70, 40));
        assert_eq!(area.height, 0);
    }

    #[test]
    fn a_size_shrinks_around_another_and_keeps_its_shape() {
        let scaled_sizes = [(400, 500), (800, 600), (1200, 2000)]
            .map(|(width, height)| Size::new(width, height).scaled_to_hold(Size::new(400, 480)));
        assert_eq!(scaled_sizes, [Size::new(400, 500), Size::new(640, 480), Size::new(400, 666)]);
    }

    #[test]
    fn columns_fill_the_width() {
        let columns = [0, 1, 2].map(|index| Rect::new(0, 0, 100, 5).column(index, 3, 4));
        assert_eq!(columns.map(|column| (column.x, column.width)), [(0, 30), (34, 31), (69, 31)]);
    }
}
