//! Level editing for Arcade: the document, undo history, drawing tools, placed parts, warnings
//! and bot test.

mod bot_test;
mod document;
mod handles;
mod history;
mod parts;
mod property;
mod stroke;
#[cfg(test)]
mod tests;
mod warnings;

pub use bot_test::BotTest;
pub use document::{Document, Edit, Page};
pub use handles::{Grip, Handle, handles};
pub use history::History;
pub use parts::{POSITION_STEP, Part, PartKind, slot_at, snapped};
pub use property::{Property, cycle};
pub use stroke::{Brush, Mirror, Stroke, StrokeShape};
pub use warnings::Warnings;
