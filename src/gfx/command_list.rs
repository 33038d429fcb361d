//! The draw commands of a picture, with the data that they refer to.

use std::ops::Range;
use std::rc::Rc;

use super::command::{DrawCommand, Primitive};
use super::image::new_picture_id;
use super::{Color, Image, Rect, Size};

/// Draw commands, from back to front.
#[derive(Debug, Default)]
pub struct CommandList {
    pub commands: Vec<DrawCommand>,
    /// The rows of all stencils and the colours of all bitmaps. Each command refers to a range.
    data: Vec<u32>,
    pub images: Vec<Rc<Image>>,
    pub recordings: Vec<Rc<Recording>>,
}

/// Commands that are recorded once and then drawn as one. Frames are compared by a recording's
/// unique id, so showing it costs nothing until something near it changes.
#[derive(Debug)]
pub struct Recording {
    pub(super) id: u32,
    pub size: Size,
    list: CommandList,
}

impl Recording {
    pub(super) fn new(size: Size, list: CommandList) -> Self {
        Self { id: new_picture_id(), size, list }
    }
}

impl CommandList {
    pub fn clear(&mut self) {
        self.commands.clear();
        self.data.clear();
        self.images.clear();
        self.recordings.clear();
    }

    pub fn push(
        &mut self,
        area: Rect,
        unclipped_area: Rect,
        paint: Primitive,
        data: impl IntoIterator<Item = u32>,
    ) {
        let data_start = self.data.len() as u32;
        self.data.extend(data);
        let data_range = data_start..self.data.len() as u32;
        self.commands.push(DrawCommand { area, unclipped_area, paint, data_range });
    }

    pub fn data_of(&self, command: &DrawCommand) -> &[u32] {
        let Range { start, end } = command.data_range;
        match command.paint {
            Primitive::Image { index, .. } => &self.images[index].colors,
            _ => &self.data[start as usize..end as usize],
        }
    }

    /// Paints `part` of one of this list's commands, as `DrawCommand::paint` does.
    pub fn paint(&self, command: &DrawCommand, part: Rect, picture: &mut [Color], pitch: usize) {
        let Primitive::Recording { index, .. } = command.paint else {
            return command.paint(self.data_of(command), part, picture, pitch);
        };
        let recorded_list = &self.recordings[index].list;
        let Rect { x, y, .. } = command.unclipped_area;
        for recorded in &recorded_list.commands {
            let shared_part = recorded.area.moved(x, y).intersection(part);
            if !shared_part.is_empty() {
                recorded_list.paint(&recorded.moved(x, y), shared_part, picture, pitch);
            }
        }
    }
}
