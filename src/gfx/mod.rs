//! Pixels: the frame that screens draw into, its painting, colours, boxes and text.

mod color;
mod command;
mod command_list;
mod fixed_font;
mod font;
mod frame;
mod image;
pub mod lettering;
mod pixels;
mod rect;
mod sheet;
mod sprite;
mod stamp;
mod text_cells;
mod wide_font;

pub use color::Color;
pub use command::IMAGE_ZOOM;
pub use command_list::Recording;
pub use font::{Align, Font};
pub use frame::Frame;
#[cfg(test)]
pub use frame::Label;
pub use image::Image;
pub use pixels::Pixels;
pub use rect::{Point, Rect, Size};
pub use sprite::Sprite;
pub use stamp::Stamp;
pub use text_cells::TextCell;
