//! What a screen draws: a list of draw commands, which is cheap to build for every frame. `Pixels`
//! paints only the tiles whose commands changed.

use std::rc::Rc;

use super::command::{DrawCommand, IMAGE_ZOOM, Primitive};
use super::{Color, Image, Point, Rect, Size};

/// A picture as a list of draw commands, from back to front. Anything outside it is clipped.
#[derive(Debug, Default)]
pub struct Frame {
    size: Size,
    /// The part in the middle that a screen lays itself out in. The rest is margins.
    content: Size,
    commands: Vec<DrawCommand>,
    /// The rows of all stencils and the colours of all patches. Each command has a range of it.
    data: Vec<u32>,
    images: Vec<Rc<Image>>,
    clip: Option<Rect>,
    /// Where in the frame the place (0, 0) is drawn.
    origin: (i32, i32),
    /// The frame's text, which is noted only if this is set. Tests read the screen by it.
    pub labels: Option<Vec<Label>>,
    /// The button or row that has the focus.
    pub focus: Option<Rect>,
    /// The caret of the text field, if there is one.
    pub caret: Option<Rect>,
}

/// A line of text that was drawn, and its middle.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Label {
    pub text: String,
    pub x: i32,
    pub y: i32,
}

impl Frame {
    /// Starts a new picture, reusing the memory. Its commands must cover every pixel. Coordinates count
    /// from the corner of the content, and drawing is clipped to that.
    pub fn begin(&mut self, size: Size, content: Size) {
        let middle = size.rect().middle(content.width, content.height);
        self.size = size;
        self.content = content;
        self.origin = (middle.x, middle.y);
        self.clip = Some(middle);
        self.caret = None;
        self.commands.clear();
        self.data.clear();
        self.images.clear();
        self.focus = None;
        if let Some(labels) = &mut self.labels {
            labels.clear();
        }
    }

    pub(super) fn note_label(&mut self, text: &str, area: Rect) {
        if let Some(labels) = &mut self.labels {
            let Point { x, y } = area.moved(self.origin.0, self.origin.1).centre();
            labels.push(Label { text: text.into(), x, y });
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The content.
    pub fn rect(&self) -> Rect {
        self.content.rect()
    }

    /// The content with its margins.
    pub fn picture(&self) -> Rect {
        self.size.rect().moved(-self.origin.0, -self.origin.1)
    }

    /// Lets `draw` touch the margins too. It is given the whole picture.
    pub fn with_margins(&mut self, draw: impl FnOnce(&mut Self, Rect)) {
        let clip = self.clip.take();
        draw(self, self.picture());
        self.clip = clip;
    }

    /// Each command with its data.
    pub(super) fn commands(&self) -> impl Iterator<Item = (&DrawCommand, &[u32])> {
        self.commands.iter().map(|command| match command.paint {
            Primitive::Image { index, .. } => (command, &self.images[index].colors[..]),
            _ => (command, &self.data[command.data.start as usize..command.data.end as usize]),
        })
    }

    /// Lets `draw` touch only the pixels of `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let inner = self.visible(area);
        let outer = self.clip.replace(inner);
        draw(self);
        self.clip = outer;
    }

    /// Like `clipped`, and the coordinates in `draw` count from the area's top left.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.clipped(area, |frame| {
            let outer @ (x, y) = frame.origin;
            frame.origin = (x + area.x, y + area.y);
            draw(frame);
            frame.origin = outer;
        });
    }

    /// The pixels that drawing in `area` would touch.
    fn visible(&self, area: Rect) -> Rect {
        area.moved(self.origin.0, self.origin.1).intersection(self.clip.unwrap_or(self.size.rect()))
    }

    fn add(&mut self, whole: Rect, paint: Primitive, data: impl IntoIterator<Item = u32>) {
        let area = self.visible(whole);
        if !area.is_empty() {
            let start = self.data.len() as u32;
            self.data.extend(data);
            let whole = whole.moved(self.origin.0, self.origin.1);
            self.commands.push(DrawCommand {
                area,
                whole,
                paint,
                data: start..self.data.len() as u32,
            });
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.add(area, Primitive::Fill(color), []);
    }

    /// Lays `color` over what is there, from clear at 0 to solid at 1.
    pub fn tint(&mut self, area: Rect, color: Color, strength: f32) {
        self.add(area, Primitive::Tint(color, Color::in_256ths(strength)), []);
    }

    /// Gives each pixel of `area` the colour that `shader` makes of its place, if it makes one.
    pub fn shade(&mut self, area: Rect, shader: impl Fn(Point) -> Option<Color>) {
        let places = (area.y..area.bottom())
            .flat_map(|y| (area.x..area.right()).map(move |x| Point { x, y }));
        let colors = places.map(|place| shader(place).map_or(Primitive::CLEAR, |color| color.0));
        self.add(area, Primitive::Patch, colors);
    }

    pub fn image(&mut self, corner: Point, image: Rc<Image>) {
        let Size { width, height } = image.size();
        let whole = Rect::new(corner.x, corner.y, width * IMAGE_ZOOM, height * IMAGE_ZOOM);
        self.add(whole, Primitive::Image { index: self.images.len(), id: image.id }, []);
        self.images.push(image);
    }

    /// A square of `zoom` pixels for each bit that is set. A row's lowest bit is its leftmost.
    pub(super) fn stencil(
        &mut self,
        corner: Point,
        width: i32,
        rows: &[u32],
        zoom: i32,
        color: Color,
    ) {
        let whole = Rect::new(corner.x, corner.y, width * zoom, rows.len() as i32 * zoom);
        self.add(whole, Primitive::Stencil { color, zoom }, rows.iter().copied());
    }

    /// A line one pixel wide just inside `area`.
    pub fn outline(&mut self, area: Rect, color: Color) {
        self.bevel(area, color, color);
    }

    /// An outline whose top and left differ from its bottom and right.
    pub fn bevel(&mut self, area: Rect, top_left: Color, bottom_right: Color) {
        self.add(area, Primitive::Bevel { top_left, bottom_right }, []);
    }

    /// The disc that fills a square.
    pub fn disc(&mut self, square: Rect, color: Color) {
        self.ring(square, square.width, color, 1.0);
    }

    /// Tints the outer `thickness` pixels of that disc.
    pub fn ring(&mut self, square: Rect, thickness: i32, color: Color, strength: f32) {
        let (hole, fraction) = ((square.width - 2 * thickness).max(0), Color::in_256ths(strength));
        self.add(square, Primitive::Ring { color, fraction, hole }, []);
    }
}
