//! What a screen draws: a list of draw commands, which is cheap to build for every frame. `Pixels`
//! paints only the tiles whose commands changed.

use std::rc::Rc;

use super::command::{IMAGE_ZOOM, Primitive};
use super::command_list::{CommandList, Recording};
use super::{Color, Image, Point, Rect, Size};

/// A picture as a list of draw commands, from back to front. Anything outside it is clipped.
#[derive(Debug, Default)]
pub struct Frame {
    size: Size,
    /// The size of the central area that a screen lays itself out in. The rest is margins.
    content_size: Size,
    pub(super) list: CommandList,
    clip_rect: Option<Rect>,
    /// The position in the frame of the drawing coordinates (0, 0).
    origin: (i32, i32),
    /// The text drawn in this frame, recorded only if this is `Some`. Tests use it to read the
    /// screen.
    pub labels: Option<Vec<Label>>,
    /// How many times `start_layer` has been called for this picture.
    layer: u32,
    /// The button or row that has the focus.
    pub focus: Option<Rect>,
    /// The caret of the text field, if there is one.
    pub caret: Option<Rect>,
}

/// A line of text that was drawn, and the position of its centre.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Label {
    pub text: String,
    pub x: i32,
    pub y: i32,
    /// The box around the letters.
    #[serde(skip)]
    pub area: Rect,
    /// Whether the text ends in an ellipsis, or lies partly outside the clipping area.
    #[serde(skip)]
    pub is_cut: bool,
    /// Text may cover only the text of lower layers.
    #[serde(skip)]
    pub layer: u32,
}

impl Frame {
    /// Starts a new picture, reusing the memory. The caller must then cover every pixel.
    /// Coordinates are relative to the content area, and drawing is clipped to that area.
    pub fn begin(&mut self, size: Size, content: Size) {
        let content_rect = size.rect().centred(content.width, content.height);
        self.size = size;
        self.content_size = content;
        self.origin = (content_rect.x, content_rect.y);
        self.clip_rect = Some(content_rect);
        self.caret = None;
        self.layer = 0;
        self.list.clear();
        self.focus = None;
        if let Some(labels) = &mut self.labels {
            labels.clear();
        }
    }

    /// Marks that what follows, such as a dialog, is meant to cover the labels drawn so far. This
    /// changes no pixel: the tests that look for overlapping text read it.
    pub fn start_layer(&mut self) {
        self.layer += 1;
    }

    pub(super) fn record_label(&mut self, text: &str, area: Rect, is_shortened: bool) {
        let visible_area = self.visible_rect(area);
        if let Some(labels) = &mut self.labels {
            let area = area.moved(self.origin.0, self.origin.1);
            let Point { x, y } = area.centre();
            let is_cut = is_shortened || visible_area != area;
            labels.push(Label { text: text.into(), x, y, area, is_cut, layer: self.layer });
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The content area, without the margins.
    pub fn rect(&self) -> Rect {
        self.content_size.rect()
    }

    /// The content with its margins.
    pub fn picture(&self) -> Rect {
        self.size.rect().moved(-self.origin.0, -self.origin.1)
    }

    /// Runs `draw` with clipping off, and passes it the rectangle that includes the margins.
    pub fn with_margins(&mut self, draw: impl FnOnce(&mut Self, Rect)) {
        let saved_clip = self.clip_rect.take();
        draw(self, self.picture());
        self.clip_rect = saved_clip;
    }

    /// Runs `draw` with drawing clipped to `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let inner_clip = self.visible_rect(area);
        let outer_clip = self.clip_rect.replace(inner_clip);
        draw(self);
        self.clip_rect = outer_clip;
    }

    /// Like `clipped`, and the coordinates in `draw` count from the area's top left.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.clipped(area, |frame| {
            let outer_origin @ (x, y) = frame.origin;
            frame.origin = (x + area.x, y + area.y);
            draw(frame);
            frame.origin = outer_origin;
        });
    }

    /// Whether any drawing in `area` would be seen.
    pub fn shows(&self, area: Rect) -> bool {
        !self.visible_rect(area).is_empty()
    }

    /// The pixels that drawing in `area` would touch.
    fn visible_rect(&self, area: Rect) -> Rect {
        area.moved(self.origin.0, self.origin.1)
            .intersection(self.clip_rect.unwrap_or(self.size.rect()))
    }

    fn push_command(
        &mut self,
        unclipped_area: Rect,
        paint: Primitive,
        data: impl IntoIterator<Item = u32>,
    ) {
        let area = self.visible_rect(unclipped_area);
        if !area.is_empty() {
            let unclipped_area = unclipped_area.moved(self.origin.0, self.origin.1);
            self.list.push(area, unclipped_area, paint, data);
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.push_command(area, Primitive::Fill(color), []);
    }

    /// Blends `color` over `area`. `strength` runs from transparent at 0 to opaque at 1.
    pub fn tint(&mut self, area: Rect, color: Color, strength: f32) {
        self.push_command(area, Primitive::Tint(color, Color::in_256ths(strength)), []);
    }

    /// Sets each pixel of `area` to the colour that `shader` returns for it. `None` skips the
    /// pixel.
    pub fn shade(&mut self, area: Rect, shader: impl Fn(Point) -> Option<Color>) {
        let points = (area.y..area.bottom())
            .flat_map(|y| (area.x..area.right()).map(move |x| Point { x, y }));
        let colors =
            points.map(|point| shader(point).map_or(Primitive::TRANSPARENT, |color| color.0));
        self.push_command(area, Primitive::Bitmap, colors);
    }

    pub fn image(&mut self, corner: Point, image: Rc<Image>) {
        let Size { width, height } = image.size();
        let unclipped_area = Rect::new(corner.x, corner.y, width * IMAGE_ZOOM, height * IMAGE_ZOOM);
        self.push_command(
            unclipped_area,
            Primitive::Image { index: self.list.images.len(), id: image.id },
            [],
        );
        self.list.images.push(image);
    }

    /// Records what `draw` draws into a frame of this size. Its text is not listed in `labels`.
    pub fn record(size: Size, draw: impl FnOnce(&mut Self)) -> Recording {
        let mut frame = Self::default();
        frame.begin(size, size);
        draw(&mut frame);
        Recording::new(size, frame.list)
    }

    pub fn recording(&mut self, corner: Point, recording: Rc<Recording>) {
        let area = recording.size.rect().moved(corner.x, corner.y);
        let paint = Primitive::Recording { index: self.list.recordings.len(), id: recording.id };
        self.push_command(area, paint, []);
        self.list.recordings.push(recording);
    }

    /// Draws a square of `zoom` pixels for each set bit. A row's lowest bit is its leftmost.
    pub(super) fn stencil(
        &mut self,
        corner: Point,
        width: i32,
        rows: &[u32],
        zoom: i32,
        color: Color,
    ) {
        let unclipped_area = Rect::new(corner.x, corner.y, width * zoom, rows.len() as i32 * zoom);
        self.push_command(unclipped_area, Primitive::Stencil { color, zoom }, rows.iter().copied());
    }

    /// Draws a border one pixel wide just inside `area`.
    pub fn outline(&mut self, area: Rect, color: Color) {
        self.bevel(area, color, color);
    }

    /// Draws an outline with one colour for the top and left, and another for the bottom and
    /// right.
    pub fn bevel(&mut self, area: Rect, top_left: Color, bottom_right: Color) {
        self.push_command(area, Primitive::Bevel { top_left, bottom_right }, []);
    }

    /// Draws the disc that fills `square`.
    pub fn disc(&mut self, square: Rect, color: Color) {
        self.ring(square, square.width, color, 1.0);
    }

    /// Tints the outer `thickness` pixels of the disc that fills `square`.
    pub fn ring(&mut self, square: Rect, thickness: i32, color: Color, strength: f32) {
        let hole_diameter = (square.width - 2 * thickness).max(0);
        let opacity_256ths = Color::in_256ths(strength);
        self.push_command(square, Primitive::Ring { color, opacity_256ths, hole_diameter }, []);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Font, Pixels};

    fn draw_shapes(frame: &mut Frame) {
        frame.fill(Rect::new(-3, 2, 30, 9), Color::RED);
        frame.ring(Rect::new(12, 5, 25, 25), 3, Color::GREEN, 0.5);
        Font::BODY.left(frame, Rect::new(1, 14, 30, 13), Color::WHITE, "Ab");
    }

    #[test]
    fn a_recording_paints_the_same_as_its_commands_wherever_it_is() {
        let recording = Rc::new(Frame::record(Size::new(33, 28), draw_shapes));
        for (x, y) in [(0, 0), (7, 19), (-9, -4), (30, 35)] {
            let area = Rect::new(x, y, 33, 28);
            let on_blue = |draw: &dyn Fn(&mut Frame)| {
                Pixels::of(Size::new(50, 50), |frame| {
                    frame.fill(frame.rect(), Color(0x2040ff));
                    draw(frame);
                })
            };
            let recorded = on_blue(&|frame| frame.recording((x, y).into(), recording.clone()));
            assert!(recorded == on_blue(&|frame| frame.within(area, draw_shapes)), "at {x}, {y}");
        }
    }
}
